package bot

import (
	"math/bits"

	"linefall/game"
)

// plane holds one bit for each place of one facing: bit y of entry x. Indices wrap,
// and the entries past the right wall stay empty, so a kick needs no bounds check.
type plane [planeSize]uint64

const (
	planeSize = 16
	wrap      = planeSize - 1
)

// finder finds placements a column of bits at a time.
type finder struct {
	*geometry
	mode      Reach
	halfTurns bool

	free    [4]plane // where the piece fits
	reached [4]plane
}

func finderFor(p *Position) finder {
	return finder{geometry: geometryOf(p.Rules), mode: p.Reach, halfTurns: p.HalfTurns}
}

func (n *finder) spins() bool { return n.rules.HasSpins() && n.mode != NoTucks }

func (n *finder) placements(moves []Move, f *field, s game.Shape, hold bool) []Move {
	outlines := n.outlines[s.Kind]
	low := f.occupied()>>n.clearance == 0
	if !low && n.blocksSpawn(f, s) {
		return moves
	}
	fromSky := low && n.mode != Instant
	open := n.survey(f, outlines, fromSky)
	start := &outlines[s.Facing]
	x, row := int(n.spawn.X+start.corner.X), uint64(1)<<(n.spawn.Y+start.corner.Y)
	if lower := row >> n.spawnDrop; n.free[s.Facing][x]&lower != 0 {
		row = lower
	}
	if !fromSky {
		n.reached[s.Facing][x] = n.settle(row, n.free[s.Facing][x])
	}
	if !fromSky || n.mode == Anywhere {
		n.flood(outlines, open)
	}
	if !fromSky && n.mode == NoTucks {
		for facing := range outlines {
			for x, free := range &n.free[facing] {
				n.reached[facing][x] = sink(n.reached[facing][x], free)
			}
		}
	}
	if s.Kind == game.T && n.spins() {
		var entry [4]plane
		entry[s.Facing][x] = sink(row, n.free[s.Facing][x])
		return n.listSpins(moves, f, &entry, hold)
	}
	return n.list(moves, s.Kind, hold)
}

// survey works out where the piece fits. Over a low stack it also marks what a
// straight drop reaches. It returns the columns of each facing that have more to reach.
func (n *finder) survey(f *field, outlines []outline, fromSky bool) (open [4]uint16) {
	for facing := range outlines {
		o, free, reached := &outlines[facing], &n.free[facing], &n.reached[facing]
		if len(o.twins) > 0 {
			twin := o.twins[0]
			*free, *reached, open[facing] = n.free[twin], n.reached[twin], open[twin]
			continue
		}
		*free, *reached = plane{}, plane{}
		a, b, c, d := o.cells[0], o.cells[1], o.cells[2], o.cells[3]
		var unreached uint16
		for x := range n.width - o.width + 1 {
			blocked := f[x+int(a.X)] | f[x+int(b.X)]>>(b.Y&3) | f[x+int(c.X)]>>(c.Y&3) | f[x+int(d.X)]>>(d.Y&3)
			fits, sky := o.ceiling&^blocked, uint64(0)
			if fromSky {
				sky = o.ceiling &^ (1<<(bits.Len64(blocked)&63) - 1)
			}
			free[x&wrap], reached[x&wrap] = fits, sky
			if fits != sky {
				unreached |= 1 << (x & wrap)
			}
		}
		open[facing] = unreached
	}
	return open
}

// flood spreads the reached places by shifts and turns until nothing changes.
func (n *finder) flood(outlines []outline, open [4]uint16) {
	for changed := true; changed; {
		changed = false
		for facing := range outlines {
			free, reached := &n.free[facing], &n.reached[facing]
			for columns := open[facing]; columns != 0; columns &= columns - 1 {
				x := bits.TrailingZeros16(columns) & wrap
				wanted := free[x] &^ reached[x]
				entered := wanted & (reached[(x-1)&wrap] | reached[(x+1)&wrap])
				early, fifth := n.turnsInto(&outlines[facing], facing, x, wanted&^entered)
				// Shifts are followed at once in both directions, which saves most passes.
				for _, dx := range [2]int{-1, 1} {
					for at, rows := x, entered|early|fifth; rows != 0; {
						rows = n.settle(rows, free[at])
						changed = changed || rows&^reached[at] != 0
						reached[at] |= rows
						at = (at + dx) & wrap
						rows &= free[at] &^ reached[at]
					}
				}
				if reached[x] == free[x] {
					open[facing] &^= 1 << x
				}
			}
		}
	}
}

// turnsInto returns those of the wanted rows in which a turn from a reached place
// ends. It keeps apart the ones entered by the fifth kick of a quarter turn.
func (n *finder) turnsInto(o *outline, facing, x int, wanted uint64) (early, fifth uint64) {
	if wanted == 0 {
		return 0, 0
	}
	free := &n.free[facing]
	for i := range o.arrival {
		a := &o.arrival[i]
		if a.half && !n.halfTurns {
			break
		}
		from := &n.reached[a.from]
		for k, kick := range a.kicks {
			// Bits that rotate off the bottom land above the grid, where nothing is wanted.
			rows := bits.RotateLeft64(from[(x-int(kick.X))&wrap], int(kick.Y)) & wanted
			for j := 0; j < k && rows != 0; j++ {
				sooner := a.kicks[j]
				rows &^= bits.RotateLeft64(free[(x+int(sooner.X-kick.X))&wrap], int(kick.Y-sooner.Y))
			}
			if k == 4 && !a.half {
				fifth |= rows
			} else {
				early |= rows
			}
		}
	}
	return early, fifth
}

// settle returns where a piece can next act, having entered a column in these rows.
func (n *finder) settle(rows, free uint64) uint64 {
	switch n.mode {
	case NoTucks:
		return rows
	case Instant:
		return sink(rows, free) &^ (free << 1)
	}
	return sink(rows, free)
}

// sink extends rows downwards through free ones.
func sink(rows, free uint64) uint64 {
	rows |= rows >> 1 & free
	free &= free >> 1
	rows |= rows >> 2 & free
	free &= free >> 2
	rows |= rows >> 4 & free
	free &= free >> 4
	rows |= rows >> 8 & free
	free &= free >> 8
	rows |= rows >> 16 & free
	free &= free >> 16
	return rows | rows>>32&free
}

func (n *finder) list(moves []Move, kind game.Kind, hold bool) []Move {
	for facing := range n.outlines[kind] {
		o, free, reached := &n.outlines[kind][facing], &n.free[facing], &n.reached[facing]
		shape := game.Shape{Kind: kind, Facing: uint8(facing)}
		for x := range n.width - o.width + 1 {
			resting := reached[x&wrap] &^ (free[x&wrap] << 1)
			for _, twin := range o.twins {
				resting &^= n.reached[twin&3][x&wrap]
			}
			moves = o.appendMoves(moves, shape, x, resting, game.NoSpin, hold)
		}
	}
	return moves
}

// listSpins lists a T's placements, once for each spin with which it can get there.
// entry holds what the piece reaches from its spawn by falling alone.
func (n *finder) listSpins(moves []Move, f *field, entry *[4]plane, hold bool) []Move {
	for facing := range n.outlines[game.T] {
		o, free, reached := &n.outlines[game.T][facing], &n.free[facing], &n.reached[facing]
		shape := game.Shape{Kind: game.T, Facing: uint8(facing)}
		for x := range n.width - o.width + 1 {
			resting := reached[x&wrap] &^ (free[x&wrap] << 1)
			front, cornered := n.corners(f, o, facing, x)
			if cornered &= resting; cornered != 0 {
				early, fifth := n.turnsInto(o, facing, x, cornered)
				moves = o.appendMoves(moves, shape, x, early&front|fifth, game.FullSpin, hold)
				moves = o.appendMoves(moves, shape, x, early&^front, game.MiniSpin, hold)

				early, fifth = n.turnsInto(o, facing, x, free[x]&^resting)
				shifted := free[x] & (reached[(x-1)&wrap] | reached[(x+1)&wrap])
				resting &^= cornered &^ sink(early|fifth|shifted|entry[facing][x]|reached[x]&^resting, free[x])
			}
			moves = o.appendMoves(moves, shape, x, resting, game.NoSpin, hold)
		}
	}
	return moves
}

// corners returns the rows in which a T has both front corners filled, and three of all four.
func (n *finder) corners(f *field, o *outline, facing, x int) (front, three uint64) {
	left, right := ^uint64(0), ^uint64(0)
	if x -= int(o.corner.X); x >= 0 {
		left = f[x]
	}
	if x+2 < n.width {
		right = f[x+2]
	}
	// The picture's top row is one or two above the lowest block; the floor counts as filled.
	top := uint(-o.corner.Y) & 3
	all := [4]uint64{left >> top, right >> top, (right<<2 | 3) >> top, (left<<2 | 3) >> top}
	a, b, c, d := all[facing&3], all[(facing+1)&3], all[(facing+2)&3], all[(facing+3)&3]
	return a & b, a&b&(c|d) | c&d&(a|b)
}

func (o *outline) appendMoves(moves []Move, s game.Shape, x int, rows uint64, spin game.Spin, hold bool) []Move {
	for ; rows != 0; rows &= rows - 1 {
		y := bits.TrailingZeros64(rows)
		moves = append(moves, Move{game.Piece{Shape: s, X: int8(x) - o.corner.X, Y: int8(y) - o.corner.Y}, spin, hold})
	}
	return moves
}
