package review

import (
	"slices"

	"linefall/internal/bot"
	"linefall/internal/review/history"
)

// The size of the searches. Widths are positions expanded at each depth.
const (
	firstWidth = 48 // for the first judge
	laterWidth = 8  // and for the others, who only confirm or excuse
	rivals     = 2

	choresCost = 500 // nodes charged for what is done between searches
)

// grading is the resumable work on one placement. Each judge in turn scouts for
// the best moves, and then values those and the played one in searches of one size.
type grading struct {
	aim      *aim
	turn     *history.Turn
	position bot.Position
	played   bot.Move
	outcome  outcome // of the played move

	search    bot.Search
	searching bool
	reachable map[spot]bool
	pending   []bot.Move // to be valued by the present judge; empty while it scouts
	valued    []valued   // by the present judge, the played move first
	opinions  []opinion

	done   bool
	result Placement
}

// valued is a move with its best line.
type valued struct {
	line      []bot.Move
	now, then int // the value straight after the move, and at the line's end
	lost      bool
}

// opinion is what one judge makes of the played move.
type opinion struct {
	played, best valued
	loss         int
}

func (g *grading) reset(a *aim, t *history.Turn, played bot.Move) {
	*g = grading{aim: a, turn: t, position: a.position(t), played: played, search: g.search}
}

// work returns the nodes that it did not need.
func (g *grading) work(nodes int) (left int, done bool) {
	for nodes > 0 && !g.done {
		if g.searching {
			before := g.search.Nodes()
			if g.searching = !g.search.Work(nodes); g.searching {
				return 0, false
			}
			nodes -= g.search.Nodes() - before
		} else {
			g.proceed()
			nodes -= choresCost
		}
	}
	return nodes, g.done
}

// proceed takes in the search that has ended, and starts the next or reaches the verdict.
func (g *grading) proceed() {
	switch {
	case g.reachable == nil:
		g.outcome = outcomeOf(&g.position, g.played)
		g.findReachable()
	case len(g.pending) > 0:
		g.valued, g.pending = append(g.valued, g.takeLine(g.pending[0])), g.pending[1:]
	case g.scoutAgrees():
		g.valued = append(g.valued, g.takeLine(g.played))
	default:
		g.pending = append(append(g.pending, g.played), g.pickRivals()...)
	}
	if len(g.valued) > 0 && len(g.pending) == 0 {
		o := g.opinion()
		g.opinions, g.valued = append(g.opinions, o), nil
		if g.done = gradeOf(o.loss) <= Good || len(g.opinions) == len(g.aim.judges); g.done {
			g.result = g.verdict()
			return
		}
	}
	g.search.Reset(&g.position, g.judge().style)
	g.search.Limit(0, g.width())
	if len(g.pending) > 0 {
		g.search.Only(g.pending[0])
	}
	g.searching = true
}

func (g *grading) width() int {
	if len(g.opinions) == 0 {
		return firstWidth
	}
	return laterWidth
}

func (g *grading) judge() judge { return g.aim.judges[len(g.opinions)] }

func (g *grading) findReachable() {
	p := &g.position
	g.reachable = map[spot]bool{}
	g.aim.reachable(g.reachable, &p.Grid, p.Falling, g.turn.Gravity)
	if other, ok := p.Swapped(); ok && other.Kind != p.Falling.Kind {
		g.aim.reachable(g.reachable, &p.Grid, other, g.turn.Gravity)
	}
}

// scoutAgrees reports whether the played move is the judge's own choice, and so needs no rivals.
func (g *grading) scoutAgrees() bool {
	c, ok := g.search.Best()
	return ok && !c.Lost && c.Move.Hold == g.played.Hold && g.aim.spot(c.Move) == g.aim.spot(g.played)
}

func (g *grading) pickRivals() (moves []bot.Move) {
	for _, c := range g.search.Ranked(nil) {
		if at := g.aim.spot(c.Move); g.reachable[at] && at != g.aim.spot(g.played) {
			if moves = append(moves, c.Move); len(moves) == rivals {
				break
			}
		}
	}
	return moves
}

func (g *grading) takeLine(m bot.Move) valued {
	deep, _ := g.search.Best()
	v := valued{line: g.search.Line(nil), then: deep.Value, lost: deep.Lost}
	if len(v.line) == 0 {
		v.line = []bot.Move{m}
	}
	g.search.Reset(&g.position, g.judge().style)
	g.search.Limit(1, 1)
	g.search.Only(m)
	g.search.Work(1)
	shallow, _ := g.search.Best()
	v.now = shallow.Value
	return v
}

func (g *grading) opinion() opinion {
	o := opinion{played: g.valued[0], best: g.valued[0]}
	covers := g.outcome.covers > 0 && !g.outcome.roofsSlot
	for _, rival := range g.valued[1:] {
		if loss := g.judge().loss(o.played, rival, covers); loss > o.loss {
			o.best, o.loss = rival, loss
		}
	}
	return o
}

// loss returns how much worse one move is than another. The search repairs a hole better
// than a person can, so what covering costs at once is added, unless the line's end makes it good.
func (j judge) loss(played, rival valued, covers bool) int {
	switch {
	case rival.lost:
		return 0
	case played.lost:
		return worstLoss
	}
	loss := max(0, rival.then-played.then)
	if covers {
		loss += max(0, min(rival.now-played.now, 2*loss))
	}
	return min(worstLoss, loss*holeLoss/j.hole)
}

func (g *grading) forced() bool {
	return !slices.ContainsFunc(g.opinions, func(o opinion) bool { return !o.best.lost })
}
