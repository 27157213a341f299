package bot

import (
	"slices"

	"linefall/game"
)

const (
	maxDepth = 12
	maxNodes = 1 << 16 // expanded positions; with the layers' cap this bounds memory
)

// Search looks for the best line through the pieces that are known. It sweeps from
// the first piece to the last, expanding the best positions that wait at each depth,
// and sweeps again a little wider, so it has an answer early and wastes no work.
//
// The zero value is ready for [Search.Reset], and keeps its memory from one piece to the next.
// A Search is not safe for concurrent use.
type Search struct {
	finder  finder
	judge   Evaluator
	bag     game.KindSet
	queue   []game.Shape    // the piece that arrives at each depth
	locked  bool            // the first move cannot hold
	worth   [maxDepth]int64 // how much each depth counts, in 65536ths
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
	inputs active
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
func (s *Search) Reset(p *Position, style Style) { s.ResetWith(p, style.Evaluator(p)) }

// ResetWith is [Search.Reset] for an evaluator that is no style's.
func (s *Search) ResetWith(p *Position, e Evaluator) {
	var first state
	first, s.queue = stateOf(p, s.queue[:0])
	s.finder, s.judge, s.bag, s.locked, s.only = finderFor(p), e, p.Bag, !p.CanHold, nil
	s.worth[0] = 1 << 16
	for depth := 1; depth < maxDepth; depth++ {
		s.worth[depth] = s.worth[depth-1] * int64(256-e.Doubt-e.Impatience) >> 8
	}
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
// unlimited. It costs about 35 × width × depth nodes, and twice that near the top. Call it right after Reset.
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
	var clear game.Clear
	n.play(s.finder.geometry, c.move, s.queue[s.at:], &clear)
	n.earned = parent.earned + s.weigh(s.judge.move(s.finder.geometry, c.move.Piece, &clear), s.at)
	n.earned += (c.value - n.earned) * s.judge.Doubt >> 8
	n.hash = n.state.hash(n.depth)

	entry := s.entry(n.hash)
	if twin := &s.nodes[*entry]; *entry != 0 && twin.earned >= n.earned {
		if twin.root == c.root {
			s.roots[c.root].open--
		}
		return 1
	}
	*entry = int32(len(s.nodes))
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

// entry returns the table's entry for a hash: the index of its node, or 0 where it would go.
func (s *Search) entry(hash uint64) *int32 {
	for i := int(hash >> 40); ; i++ {
		if entry := &s.seen[i&(len(s.seen)-1)]; *entry == 0 || s.nodes[*entry].hash == hash {
			return entry
		}
	}
}

func (s *Search) rehash(size int) {
	s.seen = slices.Grow(s.seen[:0], size)[:size]
	clear(s.seen)
	for i := 1; i < len(s.nodes); i++ {
		*s.entry(s.nodes[i].hash) = int32(i)
	}
}
