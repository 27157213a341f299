// Package solver finds perfect clears under the modern rules, without half turns or gravity.
//
// It is exact, counts its work in nodes and gives the same answer on every machine.
// docs/solver.md describes the method.
package solver

import (
	"math"
	"math/bits"

	"linefall/game"
)

// The size of a clear.
const (
	Width    = 10
	MaxLines = 8
)

// Problem asks which of some queues can empty a board.
type Problem struct {
	Grid game.Grid
	// Lines is the numbers of rows that the clear may use, in the order in which to try them.
	// No block may go above them. One that does not suit the board or the queues has no clear.
	Lines []int
	// Queues are solved fastest in order. A held piece is one of the first two.
	Queues    []Queue
	Hold      bool
	HoldSpent bool // the first piece must be placed first
}

// PiecesNeeded returns how many pieces fill a board's lowest rows, and false if no number does.
func PiecesNeeded(g *game.Grid, lines int) (int, bool) {
	if lines < 1 || lines > MaxLines || g.Height() > lines {
		return 0, false
	}
	empty := emptyCells(g, lines).count()
	return empty / 4, empty > 0 && empty%4 == 0
}

// LinesFor returns, from the fewest, the numbers of rows in which a whole number of pieces would fill a board.
func LinesFor(g *game.Grid) (all []int) {
	for lines := 1; lines <= MaxLines; lines++ {
		if _, ok := PiecesNeeded(g, lines); ok {
			all = append(all, lines)
		}
	}
	return all
}

// Search works through a problem in steps. To cancel it, stop calling it. It is not safe for concurrent use.
type Search struct {
	problem  Problem
	outlines *outlines
	tiler    tiler
	outcomes memo[outcome]
	nodes    int // besides the tiler's

	begun     int // queues, with those of the batch
	successes int // before the batch
	batch     batch
	solved    group
	tried     int // of the problem's numbers of lines, for this batch
	needed    int // pieces, for the one being tried

	narrowFrom int  // pieces
	sweep      int  // counts the times that the search has set out from the board
	breadth    int  // the most options that this sweep follows from any field
	narrowed   bool // it has left some out
	path       []frame
	options    []option // of every frame of the path
	line       []game.Piece
	done       bool
	reported   int // progress
}

// outcome is what is known of a field, once some pieces have been placed, for the queues of one sweep.
type outcome struct {
	lost  group
	sweep int
}

// frame is a field on the way to a clear.
type frame struct {
	state                  // with the pieces that have been placed
	queues           group // that can get here, and are not yet known to fail here
	first, next, end int   // its options
	followed         int   // how many of those have been gone into
	pools            [game.Grey]tally
}

// New returns a search that has done no work yet.
func New(p Problem) *Search {
	return &Search{problem: p, outlines: modernOutlines(), tiler: tiler{tiles: allTiles()}, tried: len(p.Lines), narrowFrom: longClear}
}

// Nodes returns the work done so far. A node takes 0.05 to 0.25 µs.
func (s *Search) Nodes() int { return s.nodes + s.tiler.nodes }

// Successes returns how many queues have been found to work so far.
func (s *Search) Successes() int { return s.successes + bits.OnesCount64(uint64(s.solved)) }

// Line returns the first clear that was found, or nil. Each piece is where it locks on the board of that moment.
func (s *Search) Line() []game.Piece { return s.line }

// NodesInAStep is as much [Search.Work] as suits one step of a job.
const NodesInAStep = 500

// Work searches about n more nodes, and reports whether the search has ended.
// The result does not depend on how the work is sliced.
func (s *Search) Work(n int) (done bool) {
	for start := s.Nodes(); !s.done && s.Nodes()-start < n; s.nodes++ {
		switch {
		case len(s.path) > 0:
			s.step()
		case s.narrowed && s.solved != s.batch.all:
			s.widen()
		case s.tried < len(s.problem.Lines) && s.solved != s.batch.all:
			s.tryLines()
		case s.begun < len(s.problem.Queues):
			s.nextBatch()
		default:
			s.done = true
		}
	}
	return s.done
}

// Progress returns a rough share of the work that is done, in hundredths. It never falls.
func (s *Search) Progress() int {
	if s.done {
		return 100
	} else if s.begun == 0 {
		return 0
	}
	open := bits.OnesCount64(uint64(s.batch.all &^ s.solved))
	s.reported = max(s.reported, min(99, (100*(s.begun-open)+open*s.searched())/len(s.problem.Queues)))
	return s.reported
}

// searched guesses, in hundredths, how far the batch's search has come.
func (s *Search) searched() int {
	if s.tried < len(s.problem.Lines) {
		return 0 // the last number of lines is nearly all of the work
	}
	const whole = 1 << 20
	passed, share := 0, whole
	for _, f := range s.path {
		done, all := f.next-f.first, f.end-f.first
		if s.breadth < all {
			done, all = f.followed, s.breadth
		}
		share /= max(1, all)
		passed += share * max(0, done-1)
	}
	if len(s.path) == 0 {
		passed = whole
	}
	from, to := 0, 100
	switch {
	case s.breadth == firstBreadth:
		to = 5
	case s.breadth == secondBreadth:
		from, to = 5, 25
	case s.needed >= s.narrowFrom:
		from = 25
	}
	return from + (to-from)*passed/whole
}

func (s *Search) nextBatch() {
	const cost = 50
	queues := s.problem.Queues[s.begun:min(s.begun+batchSize, len(s.problem.Queues))]
	s.batch.load(queues)
	s.successes, s.solved, s.tried, s.narrowed = s.Successes(), 0, 0, false
	s.begun += len(queues)
	s.nodes += cost
}

// A long clear is first looked for among the best few options of each field, as one poor early
// placement could otherwise hold the search for minutes. Only the last sweep can rule a clear out.
const (
	longClear     = 9 // pieces
	firstBreadth  = 2
	secondBreadth = 4
	unlimited     = math.MaxInt
)

func (s *Search) tryLines() {
	s.tried++
	var ok bool
	if s.needed, ok = PiecesNeeded(&s.problem.Grid, s.problem.Lines[s.tried-1]); ok && s.needed >= s.narrowFrom {
		s.startSweep(firstBreadth)
	} else if ok {
		s.startSweep(unlimited)
	}
}

func (s *Search) widen() {
	if s.breadth == firstBreadth {
		s.startSweep(secondBreadth)
	} else {
		s.startSweep(unlimited)
	}
}

func (s *Search) startSweep(breadth int) {
	s.sweep, s.breadth, s.narrowed = s.sweep+1, breadth, false
	lines := s.problem.Lines[s.tried-1]
	field, queues := emptyCells(&s.problem.Grid, lines), s.batch.all&^s.solved
	pool := s.batch.pool(queues, s.dealtBy(s.needed), 0)
	if pool.total() >= s.needed && !field.splitsUnevenly() && s.tiler.mayFill(field, pool, s.needed) {
		s.enter(state{field: field}, lines, queues)
	}
}

// dealtBy returns how many pieces there have been to choose from, for so many placements.
func (s *Search) dealtBy(placements int) int {
	if s.problem.Hold && (placements > 1 || !s.problem.HoldSpent) {
		return placements + 1
	}
	return placements
}

// step tries the next option of the last frame, or leaves that.
func (s *Search) step() {
	depth := len(s.path)
	f := &s.path[depth-1]
	open := f.queues &^ s.solved
	if open != 0 && f.next < f.end && f.followed == s.breadth {
		s.narrowed, f.next = true, f.end
	}
	if open == 0 || f.next == f.end {
		s.leave(f, open)
		return
	}
	o := &s.options[f.next]
	f.next++
	kind := o.shape.Kind
	if open &= s.batch.offering(kind, s.dealtBy(depth), f.pieces); open == 0 {
		return
	}
	if depth == s.needed {
		s.succeed(open)
		return
	}
	if !s.tiler.mayFill(o.field, f.pools[kind], s.needed-depth) {
		return
	}
	next := state{o.field, f.pieces + one(kind)}
	if known := s.outcomes.find(next); known != nil && known.sweep == s.sweep {
		open &^= known.lost
	}
	if open != 0 {
		f.followed++
		s.enter(next, bits.Len64(o.field.rows()), open)
	}
}

func (s *Search) leave(f *frame, lost group) {
	if lost != 0 {
		switch known := s.outcomes.find(f.state); {
		case known == nil:
			s.outcomes.add(f.state, outcome{lost, s.sweep})
		case known.sweep == s.sweep:
			known.lost |= lost
		default:
			*known = outcome{lost, s.sweep}
		}
	}
	s.path, s.options = s.path[:len(s.path)-1], s.options[:f.first]
}

func (s *Search) succeed(queues group) {
	s.solved |= queues
	if s.line != nil {
		return
	}
	for _, f := range s.path {
		o := &s.options[f.next-1]
		s.line = append(s.line, s.outlines.pieceAt(o.shape, uint(o.place)))
	}
}
