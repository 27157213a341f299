package openers

import (
	"math/bits"
	"slices"

	"linefall/game"
	"linefall/internal/bot"
)

// stage is a board on the way to an opener.
type stage struct {
	grid  game.Grid
	moves [game.Grey]bot.Move // of the pieces that can go in next; the others' kind is None
}

// explore adds a stage and all that follow from it.
func (b *Build) explore(down game.KindSet, grid game.Grid) {
	if b.stages[down] != nil {
		return
	}
	s := &stage{grid: grid}
	b.stages[down] = s
	for kind := game.I; kind < game.Grey; kind++ {
		if down.Has(kind) || b.cells[kind] == nil {
			continue
		}
		if move, ok := b.moveOf(kind, down, &grid); ok {
			s.moves[kind] = move
			after := grid
			rules().Place(&after, move.Piece)
			b.explore(down|1<<kind, after)
		}
	}
}

// moveOf returns the move that brings a piece to its place, if that can be reached and holds it up.
func (b *Build) moveOf(kind game.Kind, down game.KindSet, grid *game.Grid) (bot.Move, bool) {
	gone, cells := b.fullRows(down), slices.Clone(b.cells[kind])
	for i := range cells {
		cells[i].Y -= int8(bits.OnesCount64(gone & (1<<cells[i].Y - 1)))
	}
	spins := !b.shape.Has(kind)
	if spins && b.fullRows(down|1<<kind) != b.fullRows(bot.WholeBag) {
		return bot.Move{}, false
	}
	for _, m := range bot.Placements(nil, &bot.Position{Rules: rules(), Grid: *grid, Falling: game.Shape{Kind: kind}}) {
		if at, ok := rules().PieceAt(m.Piece.Shape, [4]game.Cell(cells)); ok && at == m.Piece && spins == (m.Spin == game.FullSpin) {
			return m, true
		}
	}
	return bot.Move{}, false
}

// fullRows returns the rows of the drawing that some of its pieces fill, as bits.
func (b *Build) fullRows(down game.KindSet) (rows uint64) {
	var blocks [game.MaxHeight]int
	for kind, cells := range b.cells {
		for _, c := range cells {
			if down.Has(game.Kind(kind)) {
				if blocks[c.Y]++; blocks[c.Y] == rules().Width() {
					rows |= 1 << c.Y
				}
			}
		}
	}
	return rows
}
