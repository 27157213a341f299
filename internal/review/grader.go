package review

import (
	"slices"

	"linefall/internal/finesse"
	"linefall/internal/replay"
	"linefall/internal/review/history"
)

// Grader grades a game's pieces in order, and keeps only their sums. It is for one goroutine.
type Grader struct {
	review  *Review
	walk    walk
	counter *finesse.Counter
	ahead   []history.Turn // the one being graded, and as many more as a plan can take
	faults  []int          // of pieces that are yet to be graded
	current grading
	done    bool

	counts         [Grades]int
	worth, counted int // of the pieces that were not forced
	ledger         ledger
}

// Grader starts at the first piece.
func (v *Review) Grader() *Grader {
	g := &Grader{review: v, walk: v.turns.stops[0].clone()}
	g.counter = finesse.Follow(g.walk.cursor, v.player, v.halfTurns)
	g.startNext()
	return g
}

func (g *Grader) startNext() {
	for len(g.ahead) <= longestPlan {
		turn, ok := g.walk.next(func(c *replay.Cursor) {
			for _, result := range g.counter.Stepped(c) {
				g.faults = append(g.faults, result.Extra)
			}
		})
		if !ok {
			break
		}
		g.ahead = append(g.ahead, turn)
	}
	if g.done = len(g.ahead) == 0; !g.done {
		g.current.reset(g.review.aim, g.review.means, &g.ahead[0], moveOf(&g.ahead[0]), g.ahead[1:])
	}
}

// Work searches about that many more nodes, hands each piece that it finishes to graded, and
// reports whether that was the last. How the work is sliced has no effect on the result.
func (g *Grader) Work(nodes int, graded func(Placement)) (done bool) {
	for !g.done {
		if nodes, done = g.current.work(nodes); !done {
			return false
		}
		p := g.current.result
		p.Finesse, g.faults = g.faults[0], g.faults[1:]
		if g.counts[p.Grade]++; !p.Forced {
			g.worth, g.counted = g.worth+worth(p.loss), g.counted+1
		}
		g.ledger.add(g.review, &g.current)
		graded(p)
		g.ahead = slices.Delete(g.ahead, 0, 1)
		g.startNext()
	}
	return true
}

// Accuracy returns the mean worth of the pieces graded so far, from 0 to 100. It is 100 while there are none.
func (g *Grader) Accuracy() int {
	if g.counted == 0 {
		return 100
	}
	return g.worth / g.counted
}

// Counts returns how many pieces have each grade so far.
func (g *Grader) Counts() [Grades]int { return g.counts }

// Summary returns what mattered in the game, once every piece is graded.
func (g *Grader) Summary() *Summary { return g.ledger.summary(g.review) }
