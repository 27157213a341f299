package practice

import (
	"sync/atomic"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/solver"
)

// patience is the nodes that one position gets, so that a board left alone does not keep a core busy.
const patience = 50_000_000

// inquiry tries the known pieces, and then the unseen ones in ever more lines, until some of them make a clear.
// Only its progress may be read before it has ended.
type inquiry struct {
	position bot.Position
	problem  solver.Problem
	search   *solver.Search
	unseen   bool  // the problem's queues go beyond the known pieces
	later    []int // the numbers of lines that are still to be tried with those
	nodes    int   // that it may still spend
	progress atomic.Int32

	outlook Outlook
	line    []game.Piece
}

func newInquiry(p bot.Position) *inquiry {
	return &inquiry{position: p, problem: solver.InSight(&p), later: solver.LinesFor(&p.Grid), nodes: patience}
}

func (q *inquiry) step() (done bool) {
	if q.search == nil {
		q.search = solver.New(q.problem)
	}
	if !q.search.Work(solver.NodesInAStep) {
		q.progress.Store(int32(q.search.Progress()))
		q.outlook.Finding = TooHard // unless it gets further
		return q.search.Nodes() > q.nodes
	}
	switch successes := q.search.Successes(); {
	case successes == 0:
		return !q.lookFurther()
	case q.unseen:
		q.outlook = Outlook{Finding: ByChance, Lines: q.problem.Lines[0], Successes: successes, Queues: len(q.problem.Queues)}
	default:
		q.line = q.search.Line()
		q.outlook = outlookOf(&q.position, q.line)
	}
	return true
}

// lookFurther takes up the next number of lines, or says why not.
func (q *inquiry) lookFurther() bool {
	if len(q.later) == 0 {
		q.outlook = Outlook{Finding: NoClear}
		return false
	}
	problem, near := solver.Unseen(&q.position, q.later[0])
	if !near {
		pieces, _ := solver.PiecesNeeded(&q.position.Grid, q.later[0])
		q.outlook = Outlook{Finding: TooFar, Pieces: pieces}
		return false
	}
	q.nodes -= q.search.Nodes()
	q.problem, q.search, q.unseen, q.later = problem, nil, true, q.later[1:]
	return true
}
