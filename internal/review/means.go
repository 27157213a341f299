package review

import (
	"slices"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/review/history"
)

// Technique is a way of playing that a player may not have learnt yet.
type Technique uint8

// The techniques, in the order in which they are best learnt.
const (
	NoTechnique Technique = iota
	Holding
	Tucking
	Spinning
)

// String returns the technique's name in lower case, or "".
func (t Technique) String() string { return [...]string{"", "hold", "tuck", "spin"}[t] }

// means is the set of techniques that advice may call for.
type means uint8

const allMeans means = 1<<Holding | 1<<Tucking | 1<<Spinning

// tellingPieces is the length from which a game shows what its player does not do.
const tellingPieces = 10

func (m means) has(t Technique) bool { return m>>t&1 != 0 }

// meansOf returns what a move calls for on a board.
func meansOf(r *game.Rules, g *game.Grid, move bot.Move) (m means) {
	if move.Hold {
		m |= 1 << Holding
	}
	if underOverhang(r, g, move.Piece) {
		m |= 1 << Tucking
	}
	if after := *g; move.Spin == game.FullSpin {
		if rows, _ := r.Place(&after, move.Piece); rows != 0 {
			m |= 1<<Tucking | 1<<Spinning
		}
	}
	return m
}

// underOverhang reports whether a piece cannot be dropped straight into its place.
func underOverhang(r *game.Rules, g *game.Grid, p game.Piece) bool {
	covered, cells := coveredCells(g), r.Cells(p)
	return slices.ContainsFunc(cells[:], func(c game.Cell) bool { return covered[c.Y]>>c.X&1 != 0 })
}

// limit keeps a search from what the player does not do, as far as a search can be kept.
func (m means) limit(p bot.Position) bot.Position {
	if !m.has(Holding) {
		p.Hold, p.CanHold = game.None, false
	}
	if !m.has(Tucking) && p.Reach == bot.Anywhere {
		p.Reach = bot.NoTucks
	}
	return p
}

// cut ends a line before the first of its later moves that the player could not make.
func (m means) cut(p bot.Position, line []bot.Move) []bot.Move {
	for i, move := range line {
		if i > 0 && meansOf(p.Rules, &p.Grid, move)&^m != 0 {
			return line[:i]
		}
		p, _, _ = p.After(move)
	}
	return line
}

// next returns the first technique that the player lacks and the game has a use for.
func (m means) next(a *aim) Technique {
	switch {
	case !m.has(Holding) && a.rules.Has(game.Hold):
		return Holding
	case !m.has(Tucking) && a.rules.Has(game.Soft):
		return Tucking
	case !m.has(Spinning) && a.rules.HasSpins() && a.rewardsBigClears():
		return Spinning
	}
	return NoTechnique
}

func moveOf(t *history.Turn) bot.Move {
	return bot.Move{Piece: t.Lock.Piece, Spin: t.Lock.Clear.Spin, Hold: t.Held}
}
