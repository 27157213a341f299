package bot

import (
	"math/bits"

	"linefall/game"
)

// dangerRows is how near the top of the board a stack must be for every move to be tried.
const dangerRows = 5

// expand judges the moves from a node, and returns the cost in nodes.
func (s *Search) expand(index int) int {
	n := &s.nodes[index]
	s.listMoves(n)
	g, depth := s.finder.geometry, int(n.depth)
	if safe := bits.Len64(n.field.occupied())+int(n.incoming) <= g.height-dangerRows; safe && index > 0 {
		s.moves = g.dropSloppy(s.moves, &n.field)
	}
	l, queue, spare := &s.layers[depth], s.queue[depth:], game.Grey
	var clear game.Clear
	var outlook outlook
	for _, m := range s.moves {
		c := candidate{parent: int32(index), move: m, root: n.root}
		if index == 0 {
			c.root = uint16(len(s.roots))
			s.roots = append(s.roots, root{move: m})
		}
		child := n.state
		if lost := child.play(g, m, queue, &clear); lost {
			continue
		}
		if child.spare != spare {
			spare, outlook = child.spare, s.judge.outlook(child.spare, queue[1:], s.bag)
		}
		c.value = n.earned + s.weigh(s.judge.move(g, m.Piece, &clear)+s.judge.position(&s.finder, &child, &outlook, &s.inputs), depth)
		r := &s.roots[c.root]
		if depth >= r.depth || depth+1 == r.depth && c.value > r.best.value {
			r.best, r.depth = c, depth+1
		}
		r.open++
		if l.best = max(l.best, c.value); depth < s.depth-1 {
			l.push(c)
		}
	}
	return 1 + len(s.moves)
}

func (s *Search) weigh(value int32, depth int) int32 {
	return int32(int64(value) * s.worth[depth] >> 16)
}

func (s *Search) listMoves(n *node) {
	if n.depth == 0 && s.only != nil {
		s.moves = append(s.moves[:0], *s.only)
		return
	}
	falling, other := s.queue[n.depth], game.Shape{Kind: n.spare}
	if n.unheld {
		falling, other = other, falling
	}
	s.moves = s.finder.placements(s.moves[:0], &n.field, falling, false)
	if n.spare != game.None && other.Kind != falling.Kind && (n.depth > 0 || !s.locked) {
		s.moves = s.finder.placements(s.moves, &n.field, other, true)
	}
}

// dropSloppy removes the moves that leave a gap of two cells or more under the piece
// and clear nothing. They are half of all moves, and hardly ever part of the best line.
// It keeps a roof that could be a T-spin triple's, and all moves if all are sloppy.
func (g *geometry) dropSloppy(moves []Move, f *field) []Move {
	const tripleRoof = 4
	// Padded, so that a piece can always be taken as four columns wide.
	var heights [planeSize]int
	var before, after plane // rows that are full to the left of a column, and from it on
	before[0], after[g.width] = ^uint64(0), ^uint64(0)
	for x, column := range f[:g.width] {
		back := g.width - 1 - x
		heights[x], before[x+1], after[back] = bits.Len64(column), before[x]&column, after[back+1]&f[back]
	}
	kept := 0
	for at, m := range moves {
		o := &g.outlines[m.Piece.Kind][m.Piece.Facing]
		x, y := int(m.Piece.X+o.corner.X), int(m.Piece.Y+o.corner.Y)
		gap, widest := 0, 0
		for i, bottom := range &o.bottoms {
			under := max(0, y+int(bottom)-heights[(x+i)&wrap])
			gap, widest = gap+under, max(widest, under)
		}
		full := before[x&wrap] & after[(x+o.width)&wrap] & (15 << (y & 63))
		if full != 0 {
			for i, column := range o.columns[:o.width] {
				full &= f[x+i] | column<<(y&63)
			}
		}
		moves[at], moves[kept] = moves[kept], m
		kept += int(bit(gap < 2) | bit(full != 0) | bit(gap == tripleRoof)&bit(widest == gap))
	}
	if kept == 0 {
		return moves
	}
	return moves[:kept]
}
