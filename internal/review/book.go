package review

import (
	"slices"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/openers"
	"linefall/internal/review/history"
)

// book returns the opener that the played move keeps to, or "", and the line that builds it.
// Of several, it takes the one that the player followed furthest.
func (g *grading) book() (id string, line []bot.Move) {
	furthest := -1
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
		if followed > furthest {
			id, line, furthest = b.ID, slices.Insert(rest, 0, g.played), followed
		}
	}
	return id, line
}

func (a *aim) continues(b *openers.Build, t *history.Turn, m bot.Move) (rest []bot.Move, ok bool) {
	if t.Stats.Pieces >= openers.Pieces {
		return nil, false
	}
	p, floor := a.position(t), 0
	for floor < game.MaxHeight && isGarbage(&t.Start.Board, floor) {
		floor++
	}
	return b.Continues(&p, t.Stats.Pieces, floor, m)
}
