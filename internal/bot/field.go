package bot

import (
	"math/bits"

	"linefall/game"
)

// field is a grid by columns: bit y of column x.
type field [game.MaxWidth]uint64

func fieldOf(grid *game.Grid) (f field) {
	for y, row := range grid {
		for ; row != 0; row &= row - 1 {
			f[bits.TrailingZeros16(row)] |= 1 << y
		}
	}
	return f
}

func (f *field) grid() (grid game.Grid) {
	for x, column := range f {
		for ; column != 0; column &= column - 1 {
			grid[bits.TrailingZeros64(column)] |= 1 << x
		}
	}
	return grid
}

// occupied returns the rows that hold a block.
func (f *field) occupied() uint64 {
	return f[0] | f[1] | f[2] | f[3] | f[4] | f[5] | f[6] | f[7] | f[8] | f[9] | f[10] | f[11] | f[12]
}

// remove takes out the rows whose bits are set.
func (f *field) remove(rows uint64) {
	for rows != 0 {
		below := rows&-rows - 1
		for x, column := range f {
			f[x] = column&below | column>>1&^below
		}
		rows = rows & (rows - 1) >> 1
	}
}

// place does to a field what [game.Rules.Place] does to a grid.
func (g *geometry) place(f *field, p game.Piece) (lines int, lost bool) {
	o := &g.outlines[p.Kind][p.Facing]
	x, y := int(p.X+o.corner.X), uint(p.Y+o.corner.Y)&63
	for i, column := range o.columns[:o.width] {
		f[x+i] |= column << y
	}
	full := f[0] & f[1] & f[2] & f[3] & f[4] & f[5] & f[6] & f[7] & f[8] & f[9]
	if full != 0 {
		for _, column := range f[10:g.width] {
			full &= column
		}
		f.remove(full)
		lines = bits.OnesCount64(full)
	}
	return lines, g.lockOut && int(y) >= g.height || g.restAbove && f.occupied()>>g.height != 0
}

// raise pushes garbage in from below, with its hole under the tallest column,
// and reports whether a block left the top.
func (g *geometry) raise(f *field, lines int) (overflow bool) {
	hole := 0
	for x, column := range f[:g.width] {
		if column > f[hole] {
			hole = x
		}
	}
	overflow = bits.Len64(f[hole])+lines > game.MaxHeight
	rows := uint64(1)<<lines - 1
	for x, column := range f[:g.width] {
		f[x] = (column<<lines | rows) & (1<<game.MaxHeight - 1)
	}
	f[hole] &^= rows
	return overflow
}

// blocksSpawn reports whether a new piece would overlap the stack.
func (g *geometry) blocksSpawn(f *field, s game.Shape) bool {
	o := &g.outlines[s.Kind][s.Facing]
	x, y := int(g.spawn.X+o.corner.X), uint(g.spawn.Y+o.corner.Y)&63
	return (f[x]>>y&o.columns[0] | f[x+1]>>y&o.columns[1] | f[x+2]>>y&o.columns[2] | f[x+3]>>y&o.columns[3]) != 0
}
