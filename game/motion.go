package game

import "slices"

// Cells returns the piece's blocks, sorted by y and then x.
func (r *Rules) Cells(p Piece) [4]Cell {
	cells := r.pictures[p.Kind][p.Facing]
	for i := range cells {
		cells[i].X += p.X
		cells[i].Y += p.Y
	}
	return cells
}

// PieceAt returns the piece of that shape which covers the cells, given in any order.
func (r *Rules) PieceAt(s Shape, cells [4]Cell) (Piece, bool) {
	if !r.hasShape(s) {
		return Piece{}, false
	}
	slices.SortFunc(cells[:], compareCells)
	first := r.pictures[s.Kind][s.Facing][0]
	p := Piece{s, cells[0].X - first.X, cells[0].Y - first.Y}
	return p, r.Cells(p) == cells
}

func compareCells(a, b Cell) int {
	if a.Y != b.Y {
		return int(a.Y) - int(b.Y)
	}
	return int(a.X) - int(b.X)
}

func (r *Rules) solid(g *Grid, x, y int8) bool {
	return x < 0 || int(x) >= r.width || y < 0 || y >= MaxHeight || g[y]>>x&1 != 0
}

// Fits reports whether the piece is clear of blocks, walls and floor.
func (r *Rules) Fits(g *Grid, p Piece) bool {
	for _, c := range &r.pictures[p.Kind][p.Facing] {
		if r.solid(g, p.X+c.X, p.Y+c.Y) {
			return false
		}
	}
	return true
}

// Spawn returns where a new piece starts, and false if the stack is in its way.
func (r *Rules) Spawn(g *Grid, s Shape) (Piece, bool) {
	p := Piece{s, r.spawn.X, r.spawn.Y}
	if !r.Fits(g, p) {
		return p, false
	}
	if lower := p.Moved(0, -1); r.stepDown && r.Fits(g, lower) {
		return lower, true
	}
	return p, true
}

// Dropped returns where the piece would land.
func (r *Rules) Dropped(g *Grid, p Piece) Piece {
	for r.Fits(g, p.Moved(0, -1)) {
		p.Y--
	}
	return p
}

// Kicks returns the shape after a turn (CW, CCW or Half), and the offsets that
// the turn tries in order. The caller must not change them.
func (r *Rules) Kicks(s Shape, turn Button) (Shape, []Cell) {
	kicks := r.kicks[s.Kind][s.Facing][turn-CW]
	s.Facing = (s.Facing + turn.quarters()) % uint8(len(r.pictures[s.Kind]))
	return s, kicks
}

// Turn turns a piece and judges its spin. If it fits nowhere, the piece comes back unchanged with false.
func (r *Rules) Turn(g *Grid, p Piece, turn Button) (Piece, Spin, bool) {
	shape, kicks := r.Kicks(p.Shape, turn)
	for i, kick := range kicks {
		if q := (Piece{shape, p.X + kick.X, p.Y + kick.Y}); r.Fits(g, q) {
			const upgradingKick = 4
			return q, r.spinOf(g, q, i == upgradingKick && turn != Half), true
		}
	}
	return p, NoSpin, false
}

// spinOf applies the three-corner rule to a piece that has just turned.
func (r *Rules) spinOf(g *Grid, p Piece, upgrade bool) Spin {
	if !r.spins || p.Kind != T {
		return NoSpin
	}
	// Clockwise from the top left, so that facing f points between corners f and f+1.
	corners := [4]Cell{{0, 0}, {2, 0}, {2, -2}, {0, -2}}
	filled, front := 0, 0
	for i := range uint8(4) {
		if c := corners[(p.Facing+i)%4]; r.solid(g, p.X+c.X, p.Y+c.Y) {
			filled++
			if i < 2 {
				front++
			}
		}
	}
	switch {
	case filled < 3:
		return NoSpin
	case front == 2 || upgrade:
		return FullSpin
	}
	return MiniSpin
}

// Place writes a piece into the grid and removes the full rows, which it returns
// as bits. It also reports whether placing the piece there loses the game.
func (r *Rules) Place(g *Grid, p Piece) (rows uint64, lost bool) {
	cells := r.Cells(p)
	for _, c := range cells {
		g[c.Y] |= 1 << c.X
	}
	for y, row := range g {
		if row == 1<<r.width-1 {
			rows |= 1 << y
		}
	}
	if rows != 0 {
		removeRows(g[:], rows)
	}
	return rows, r.lockOut && int(cells[0].Y) >= r.height || r.overflows(g)
}

// overflows reports whether the stack alone loses the game.
func (r *Rules) overflows(g *Grid) bool { return r.restAbove && g.Height() > r.height }
