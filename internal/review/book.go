package review

import (
	"slices"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/openers"
	"linefall/internal/review/history"
)

// book returns the opener that the played move keeps to, or "", and the line that builds it.
// Of several, it takes the one that the player followed furthest, and then the one that looks most like the board.
func (g *grading) book() (id string, line []bot.Move) {
	closest := [2]int{-1}
	for _, b := range g.aim.builds {
		rest, ok := g.aim.continues(b, g.turn, g.played)
		if !ok {
			continue
		}
		followed := 0
		for ; followed < len(g.sequel) && g.sequel[followed].Round == g.turn.Round; followed++ {
			if _, ok := g.aim.continues(b, &g.sequel[followed], moveOf(&g.sequel[followed])); !ok {
				break
			}
		}
		if fit := [2]int{followed, b.Likeness(&g.turn.Start.Board, floorOf(g.turn))}; slices.Compare(fit[:], closest[:]) > 0 {
			id, line, closest = b.ID, slices.Insert(rest, 0, g.played), fit
			g.built = g.turn.Stats.Pieces+1 >= b.Size()
		}
	}
	return id, line
}

func (a *aim) continues(b *openers.Build, t *history.Turn, m bot.Move) (rest []bot.Move, ok bool) {
	if t.Stats.Pieces >= openers.Pieces {
		return nil, false
	}
	p := a.position(t)
	return b.Continues(&p, t.Stats.Pieces, floorOf(t), m)
}

// floorOf counts the rows of garbage under an opener.
func floorOf(t *history.Turn) (rows int) {
	for rows < game.MaxHeight && isGarbage(&t.Start.Board, rows) {
		rows++
	}
	return rows
}
