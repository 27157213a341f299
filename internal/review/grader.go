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
	open    grading // the same piece, with every technique on offer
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
		g.open.reset(g.review.aim, allMeans, &g.ahead[0], moveOf(&g.ahead[0]), nil)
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
		loss := p.loss
		if g.isSpared(&p) {
			if nodes, done = g.open.pursue(nodes, func() bool { return g.addShortfall(&loss) }); !done {
				return false
			}
		}
		p.Round += g.review.round
		g.current.result.Round = p.Round
		p.Finesse, g.faults = g.faults[0], g.faults[1:]
		if g.counts[p.Grade]++; !p.Forced {
			g.worth, g.counted = g.worth+worth(loss), g.counted+1
		}
		g.ledger.add(g.review, &g.current)
		graded(p)
		g.ahead = slices.Delete(g.ahead, 0, 1)
		g.startNext()
	}
	return true
}

// isSpared reports whether a good grade may be owed to the techniques that the judges had to do without.
// The last piece may have ended the game, which no judge knows of.
func (g *Grader) isSpared(p *Placement) bool {
	return g.review.means.next(g.review.aim) != NoTechnique && p.Grade <= Good && p.Book == "" && p.Plan.Kind == NoPlan && len(g.ahead) > 1
}

// addShortfall lets the first judge use every technique. That changes no grade, but keeps accuracy on one scale for all players.
func (g *Grader) addShortfall(loss *int) (ready bool) {
	o, ready := g.open.opinion(0, g.open.played)
	if ready {
		*loss = atMost(Good, max(*loss, g.review.aim.jointLoss([]opinion{o, {loss: *loss}})))
	}
	return ready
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
