package bot

import (
	"math/bits"
	"slices"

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

	columns lowered
	free    [4]plane // where the piece fits
	reached [4]plane
}

func finderFor(p *Position) finder {
	return finder{geometry: geometryOf(p.Rules), mode: p.Reach, halfTurns: p.HalfTurns}
}

func (n *finder) spins() bool { return n.rules.HasSpins() && n.mode != NoTucks }

func (n *finder) placements(moves []Move, f *field, s game.Shape, hold bool) []Move {
	outlines, spins := n.outlines[s.Kind], s.Kind == game.T && n.spins()
	low := f.occupied()>>n.clearance == 0
	if !low && n.blocksSpawn(f, s) {
		return moves
	}
	fromSky, complete := low && n.mode != Instant, false
	if !fromSky {
		n.survey(f, outlines)
	} else if open := n.surveyFromSky(f, outlines); open != [4]uint16{} && n.mode == Anywhere {
		n.copyTwins(outlines, &open)
		complete = n.flood(outlines, open)
	} else if !spins {
		return n.listDrops(moves, s.Kind, hold)
	}
	start := &outlines[s.Facing]
	x, row := int(n.spawn.X+start.corner.X), uint64(1)<<(n.spawn.Y+start.corner.Y)
	if lower := row >> n.spawnDrop; n.free[s.Facing][x]&lower != 0 {
		row = lower
	}
	if !fromSky {
		complete = n.explore(outlines, int(s.Facing), x, row, spins)
	}
	if spins {
		return n.listSpins(moves, f, int(s.Facing), x, sink(row, n.free[s.Facing][x]), hold)
	}
	return n.list(moves, s.Kind, !complete, hold)
}

// listDrops is list for when only straight drops reach anything: one place in each column.
func (n *finder) listDrops(moves []Move, kind game.Kind, hold bool) []Move {
	for facing := range n.outlines[kind] {
		o := &n.outlines[kind][facing]
		if len(o.twins) > 0 {
			continue
		}
		first, count := len(moves), n.width-o.width+1
		moves = slices.Grow(moves, count)[:first+count]
		m, sky, added := o.move(kind, facing, hold), &n.reached[facing&3], moves[first:]
		for x := range added {
			added[x] = Move{Piece: m.Piece.Moved(x, bits.TrailingZeros64(sky[x&wrap]|1<<63)), Hold: hold}
		}
	}
	return moves
}

// list leaves out the facings that have a twin, unless they may have reached places that the twin has not.
func (n *finder) list(moves []Move, kind game.Kind, twins, hold bool) []Move {
	for facing := range n.outlines[kind] {
		o, free, reached := &n.outlines[kind][facing], &n.free[facing&3], &n.reached[facing&3]
		if len(o.twins) > 0 && !twins {
			continue
		}
		for _, twin := range o.twins {
			for x, rows := range &n.reached[twin&3] {
				reached[x] &^= rows
			}
		}
		m := o.move(kind, facing, hold)
		for x := range n.width - o.width + 1 {
			moves = appendMoves(moves, m, x, reached[x&wrap]&^(free[x&wrap]<<1))
		}
	}
	return moves
}

// listSpins lists a T's placements, once for each spin with which it can get there.
// By falling alone from its spawn, the piece reaches the given rows of one facing and column.
func (n *finder) listSpins(moves []Move, f *field, firstFacing, firstX int, fallen uint64, hold bool) []Move {
	var three plane // by the column of the T's middle
	for x := range n.width {
		a, b, c, d := n.corners(f, x)
		three[x&wrap] = a&b&(c|d) | c&d&(a|b)
	}
	for facing := range n.outlines[game.T] {
		o, free, reached := &n.outlines[game.T][facing], &n.free[facing&3], &n.reached[facing&3]
		m := o.move(game.T, facing, hold)
		// The picture's top row is one or two above the lowest block.
		toMiddle, top := 1-int(o.corner.X), uint(-o.corner.Y)&3
		for x := range n.width - o.width + 1 {
			resting := reached[x&wrap] &^ (free[x&wrap] << 1)
			if cornered := resting & (three[(x+toMiddle)&wrap] >> top); cornered != 0 {
				var all [4]uint64
				all[0], all[1], all[2], all[3] = n.corners(f, x+toMiddle)
				front := (all[facing&3] & all[(facing+1)&3]) >> top
				early, fifth := n.turnsInto(o, facing, x, cornered)
				moves = appendMoves(moves, Move{m.Piece, game.FullSpin, hold}, x, early&front|fifth)
				moves = appendMoves(moves, Move{m.Piece, game.MiniSpin, hold}, x, early&^front)

				entered := free[x]&(reached[(x-1)&wrap]|reached[(x+1)&wrap]) | reached[x]&^resting
				if facing == firstFacing && x == firstX {
					entered |= fallen
				}
				if cornered &^= sink(entered, free[x]); cornered != 0 {
					early, fifth = n.turnsInto(o, facing, x, free[x]&^resting)
					resting &^= cornered &^ sink(early|fifth, free[x])
				}
			}
			moves = appendMoves(moves, m, x, resting)
		}
	}
	return moves
}

// corners returns, clockwise from the top left, the rows of a T's picture's top at which each corner is filled. Walls and floor count.
func (n *finder) corners(f *field, middle int) (a, b, c, d uint64) {
	left, right := ^uint64(0), ^uint64(0)
	if middle > 0 {
		left = f[middle-1]
	}
	if middle+1 < n.width {
		right = f[middle+1]
	}
	return left, right, right<<2 | 3, left<<2 | 3
}

// move returns the outline's place in the bottom-left corner.
func (o *outline) move(kind game.Kind, facing int, hold bool) Move {
	return Move{Piece: game.Piece{Shape: game.Shape{Kind: kind, Facing: uint8(facing)}, X: -o.corner.X, Y: -o.corner.Y}, Hold: hold}
}

// appendMoves adds a move from the corner, moved to a column and to each of some rows.
func appendMoves(moves []Move, corner Move, x int, rows uint64) []Move {
	for ; rows != 0; rows &= rows - 1 {
		moves = append(moves, Move{corner.Piece.Moved(x, bits.TrailingZeros64(rows)), corner.Spin, corner.Hold})
	}
	return moves
}
