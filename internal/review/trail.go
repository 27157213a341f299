package review

import (
	"math/bits"
	"slices"

	"linefall/game"
)

// trail follows a placement's blocks, and the cells that it covered, as the board changes.
type trail struct {
	rules               *game.Rules
	grid, blocks, shade game.Grid
}

func newTrail(r *game.Rules, d *deed) trail {
	t := trail{rules: r, grid: d.before, blocks: cellsOf(r, d.piece)}
	was := coveredCells(&d.before)
	for y := range t.shade {
		t.shade[y] = ^was[y]
	}
	t.place(d)
	return t
}

func (t *trail) mended() bool { return t.shade == game.Grid{} }

// liftTo lets garbage come in, and reports whether that is all that tells the trail's board from the next.
func (t *trail) liftTo(next *game.Grid) bool {
	for rise := 0; rise+t.grid.Height() <= game.MaxHeight; rise++ {
		if slices.Equal(next[rise:], t.grid[:game.MaxHeight-rise]) {
			t.grid, t.blocks, t.shade = *next, lifted(&t.blocks, rise), lifted(&t.shade, rise)
			return true
		}
	}
	return false
}

// place reports whether a piece fills a cell in the shade, and whether it lies right under one of the blocks.
func (t *trail) place(d *deed) (fills, roofs bool) {
	for _, c := range t.rules.Cells(d.piece) {
		fills = fills || t.shade[c.Y]>>c.X&1 != 0
		roofs = roofs || c.Y+1 < game.MaxHeight && t.blocks[c.Y+1]>>c.X&1 != 0
	}
	rows, _ := t.rules.Place(&t.grid, d.piece)
	for ; rows != 0; rows &^= 1 << (bits.Len64(rows) - 1) {
		for _, marks := range [...]*game.Grid{&t.blocks, &t.shade} {
			y := bits.Len64(rows) - 1
			copy(marks[y:], marks[y+1:])
			marks[game.MaxHeight-1] = 0
		}
	}
	covered := coveredCells(&t.grid)
	for y := range t.shade {
		t.shade[y] &= covered[y]
	}
	return fills, roofs
}

func cellsOf(r *game.Rules, p game.Piece) (g game.Grid) {
	for _, c := range r.Cells(p) {
		g[c.Y] |= 1 << c.X
	}
	return g
}

func lifted(g *game.Grid, rows int) (up game.Grid) {
	copy(up[rows:], g[:])
	return up
}
