package bot

import (
	"slices"

	"linefall/game"
)

const (
	maxDepth = 12
	maxNodes = 1 << 17 // expanded positions; with the layers' cap this bounds memory
)

// Search looks for the best line through the pieces that are known. It sweeps from
// the first piece to the last, expanding the best positions that wait at each depth,
// and sweeps again a little wider, so it has an answer early and wastes no work.
//
// The zero value is ready for [Search.Reset], and keeps its memory from one piece to the next.
// A Search is not safe for concurrent use.
type Search struct {
	finder  finder
	weights *Weights
	queue   []game.Shape // the piece that arrives at each depth
	holds   bool         // whether a node's spare piece can be played
	locked  bool         // but not for the first move
	only    *Move
	onlyOne Move

	depth, width int // the limits
	at, quota    int // the sweep's depth, and what it may still expand there
	swept        int // expansions a depth so far, this sweep included
	sweep        int // expansions a depth in this sweep
	credit, work int
	done         bool

	nodes  []node
	seen   []int32 // hash table of indices into nodes; 0 is empty
	layers [maxDepth]layer
	roots  []root
	moves  []Move
}

// state is a position inside the search. With hold there are always two pieces to
// choose from: the one that arrives, and a spare that is held or, until the first hold, falling.
type state struct {
	field    field
	spare    game.Kind
	unheld   bool // the spare is the falling piece
	chained  bool // back-to-back
	combo    uint8
	incoming uint8
}

// node is a position that has been expanded.
type node struct {
	state
	candidate
	earned int32 // by the moves that led here
	depth  uint8
	hash   uint64
}

// root is what is known of one first move.
type root struct {
	move  Move
	best  candidate // the last of its best line among the longest
	depth int       // that line's length; 0 if the move loses at once
	open  int       // its candidates that have not been expanded
}

// Reset starts a new search, through all known pieces and with no limit on width.
func (s *Search) Reset(p *Position, style Style) {
	s.finder.geometry, s.finder.mode, s.finder.halfTurns = geometryOf(p.Rules), p.Reach, p.HalfTurns
	s.weights = style.Weights(p.Rules)
	first := state{
		field: fieldOf(&p.Grid), spare: p.Hold, chained: p.Chain.BackToBack,
		combo: uint8(min(p.Chain.Combo, 100)), incoming: uint8(min(p.Incoming, 100)),
	}
	s.queue = s.queue[:0]
	if p.Falling.Kind != game.None {
		s.queue = append(append(s.queue, p.Falling), p.Next[:min(len(p.Next), maxDepth)]...)
	}
	if _, ok := p.Swapped(); ok && p.Hold == game.None {
		first.spare, first.unheld = p.Falling.Kind, true
		s.queue = slices.Delete(s.queue, 0, 1)
	}
	s.holds, s.locked, s.only = first.spare != game.None, !p.CanHold, nil
	s.depth, s.width = min(len(s.queue), maxDepth), 0
	s.at, s.quota, s.swept, s.sweep, s.credit, s.work = 0, 0, 0, 0, 0, 0
	s.done = s.depth == 0
	s.nodes, s.roots = append(s.nodes[:0], node{state: first}), s.roots[:0]
	s.rehash(256)
	for i := range s.layers {
		s.layers[i].reset()
	}
}

// Limit makes the search a single beam: at most depth pieces long, expanding width
// positions at each depth, and more only while every line loses. Zero leaves either
// unlimited. It costs up to about 70 × width × depth nodes. Call it right after Reset.
func (s *Search) Limit(depth, width int) {
	if depth > 0 {
		s.depth = min(s.depth, depth)
	}
	s.width = width
}

// Only makes m the one first move, which must fit. Two searches with the same
// [Search.Limit] then value two moves on equal terms. Call it right after Reset.
func (s *Search) Only(m Move) { s.onlyOne, s.only = m, &s.onlyOne }

// Work judges about n more positions, and reports whether the search has ended.
// The result depends on the sum of all n, not on how it was sliced.
func (s *Search) Work(n int) (done bool) {
	for s.credit += n; s.credit > 0 && !s.done; {
		cost := s.step()
		s.credit -= cost
		s.work += cost
	}
	return s.done
}

// Nodes returns the work done since Reset.
func (s *Search) Nodes() int { return s.work }

// step expands the next position and returns the cost in nodes.
func (s *Search) step() int {
	if s.work == 0 {
		return s.expand(0)
	}
	for s.quota == 0 || len(s.layers[s.at].heap) == 0 {
		if s.at++; s.sweep == 0 || s.at >= s.depth-1 {
			if s.done = !s.startSweep(); s.done {
				return 0
			}
		}
		s.quota = s.sweep
	}
	c := s.layers[s.at].pop()
	parent := &s.nodes[c.parent]
	n := node{state: parent.state, candidate: c, depth: parent.depth + 1}
	reward, _ := s.play(&n.state, c.move, s.at)
	n.earned = parent.earned + reward
	n.earned += (c.value - n.earned) / 8
	n.hash = n.field.hash() ^ (uint64(n.spare)|uint64(n.combo)<<8|uint64(n.incoming)<<16|uint64(n.depth)<<24|bit(n.chained)<<32)*0xbf58476d1ce4e5b9

	slot := s.slot(n.hash)
	if twin := &s.nodes[*slot]; *slot != 0 && twin.earned >= n.earned {
		if twin.root == c.root {
			s.roots[c.root].open--
		}
		return 1
	}
	*slot = int32(len(s.nodes))
	if s.nodes = append(s.nodes, n); 2*len(s.nodes) > len(s.seen) {
		s.rehash(4 * len(s.seen))
	}
	s.quota--
	s.roots[c.root].open--
	s.done = len(s.nodes) == maxNodes
	return s.expand(len(s.nodes) - 1)
}

// startSweep goes back to the first depth, and reports whether there is more to do.
func (s *Search) startSweep() bool {
	const rescueSweeps = 4
	s.at, s.sweep = 0, 1+s.swept/3
	if s.width > 0 {
		if s.layers[s.depth-1].best != unset || s.swept >= rescueSweeps*s.width {
			return false
		}
		s.sweep = s.width
	}
	s.swept += s.sweep
	return slices.ContainsFunc(s.layers[:s.depth-1], func(l layer) bool { return len(l.heap) > 0 })
}

// expand judges every move from a node, and returns the cost in nodes.
func (s *Search) expand(index int) int {
	n := &s.nodes[index]
	depth := int(n.depth)
	s.listMoves(n)
	l, last := &s.layers[depth], depth == s.depth-1
	for _, m := range s.moves {
		c := candidate{parent: int32(index), move: m, root: n.root}
		if index == 0 {
			c.root = uint16(len(s.roots))
			s.roots = append(s.roots, root{move: m})
		}
		child := n.state
		reward, lost := s.play(&child, m, depth)
		if lost {
			continue
		}
		c.value = n.earned + reward + s.weights.board(s.finder.geometry, &child.field, child.chained)
		r := &s.roots[c.root]
		if depth >= r.depth || depth+1 == r.depth && c.value > r.best.value {
			r.best, r.depth = c, depth+1
		}
		r.open++
		if l.best = max(l.best, c.value); !last {
			l.push(c)
		}
	}
	return 1 + len(s.moves)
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
	if s.holds && other.Kind != falling.Kind && (n.depth > 0 || !s.locked) {
		s.moves = s.finder.placements(s.moves, &n.field, other, true)
	}
}

// play does to a state what [Position.After] does, and returns the move's own reward.
func (s *Search) play(st *state, m Move, depth int) (reward int32, lost bool) {
	g := s.finder.geometry
	if s.holds && m.Hold != st.unheld {
		st.spare = s.queue[depth].Kind
	}
	st.unheld = st.unheld && !m.Hold

	var clear game.Clear
	var chain game.Chain
	lines, lost := g.place(&st.field, m.Piece)
	if lines > 0 {
		clear, chain = g.rules.Judge(lines, m.Spin, st.field.occupied() == 0, game.Chain{Combo: int(st.combo), BackToBack: st.chained})
		st.chained = chain.BackToBack
	}
	st.combo = uint8(chain.Combo)
	if st.incoming > 0 {
		left, rising := g.tradeGarbage(int(st.incoming), lines, clear.Attack)
		st.incoming = uint8(left)
		lost = g.raise(&st.field, rising) || lost
	}
	switch {
	case st.unheld:
		lost = lost || g.blocksSpawn(&st.field, game.Shape{Kind: st.spare})
	case depth+1 < len(s.queue):
		lost = lost || g.blocksSpawn(&st.field, s.queue[depth+1])
	}
	return s.weights.move(g, m.Piece, &clear), lost
}

// slot returns the table's entry for a hash: the index of its node, or 0 where it would go.
func (s *Search) slot(hash uint64) *int32 {
	for i := int(hash >> 40); ; i++ {
		if slot := &s.seen[i&(len(s.seen)-1)]; *slot == 0 || s.nodes[*slot].hash == hash {
			return slot
		}
	}
}

func (s *Search) rehash(size int) {
	s.seen = slices.Grow(s.seen[:0], size)[:size]
	clear(s.seen)
	for i := 1; i < len(s.nodes); i++ {
		*s.slot(s.nodes[i].hash) = int32(i)
	}
}

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}
