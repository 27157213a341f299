package review

import (
	"linefall/game"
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

// grading is the resumable work on one placement. The verdict asks for the results of searches.
// Where one is missing it starts that search and gives up, to be tried again when the search has ended.
type grading struct {
	aim      *aim
	means    means
	turn     *history.Turn
	position bot.Position // within the means
	played   bot.Move
	sequel   []history.Turn // what the player went on to place

	search    bot.Search
	takeIn    func() // keeps the result of the search that is running; nil if none is
	reachable map[spot]bool
	scouted   []scouting // by judge
	values    map[valuation]valued

	charge int // nodes for what the verdict did at once

	done   bool
	built  bool // the move completes an opener, or makes its spin
	result Placement
}

// scouting is what a judge finds by searching all moves at once.
type scouting struct {
	rivals []bot.Move // the best within reach
	top    valued     // the best of all; only its line and whether that is lost
}

type valuation struct {
	judge int
	spot  spot
}

// valued is a move with its best line.
type valued struct {
	line      []bot.Move
	now, then int // the value straight after the move, and at the line's end
	lost      bool
}

func (g *grading) reset(a *aim, m means, t *history.Turn, played bot.Move, sequel []history.Turn) {
	p := a.position(t)
	m |= meansOf(a.rules, &p.Grid, played)
	*g = grading{aim: a, means: m, turn: t, position: m.limit(p), played: played, sequel: sequel, search: g.search, values: map[valuation]valued{}}
}

// work goes on towards the verdict, and returns the nodes that it did not need.
func (g *grading) work(nodes int) (left int, done bool) {
	return g.pursue(nodes, func() (ready bool) {
		g.result, ready = g.verdict()
		return ready
	})
}

// pursue runs the searches that a question starts, until it has its answer.
func (g *grading) pursue(nodes int, ask func() (ready bool)) (left int, done bool) {
	for nodes > 0 && !g.done {
		if g.takeIn == nil {
			g.done = ask()
			nodes, g.charge = nodes-choresCost-g.charge, 0
			continue
		}
		before := g.search.Nodes()
		if !g.search.Work(nodes) {
			return 0, false
		}
		nodes -= g.search.Nodes() - before
		g.takeIn()
		g.takeIn = nil
	}
	return nodes, g.done
}

func (g *grading) startSearch(judge int) {
	g.search.Reset(&g.position, g.aim.judges[judge].style)
	if judge == 0 {
		g.search.Limit(0, firstWidth)
	} else {
		g.search.Limit(0, laterWidth)
	}
}

// scout returns a judge's pick of the moves, which does not depend on the one that was played.
// The judges must be asked in their order.
func (g *grading) scout(judge int) (s scouting, ready bool) {
	if judge < len(g.scouted) {
		return g.scouted[judge], true
	}
	g.startSearch(judge)
	g.takeIn = func() {
		best, found := g.search.Best()
		s := scouting{top: valued{line: g.search.Line(nil), lost: !found || best.Lost}}
		for _, c := range g.search.Ranked(nil) {
			if len(s.rivals) < rivals && g.offers(c.Move) && (s.rivals == nil || !g.same(s.rivals[0], c.Move)) {
				s.rivals = append(s.rivals, c.Move)
			}
		}
		g.scouted = append(g.scouted, s)
	}
	return s, false
}

// value gives a move a search of its own, of the same size as any other move's.
func (g *grading) value(judge int, m bot.Move) (v valued, ready bool) {
	key := valuation{judge, g.effect(m)}
	if v, ready = g.values[key]; ready {
		return v, true
	}
	m.Hold = m.Piece.Kind != g.position.Falling.Kind // a swap for the same kind changes nothing
	g.startSearch(judge)
	g.search.Only(m)
	g.takeIn = func() {
		deep, _ := g.search.Best()
		v := valued{line: g.search.Line(nil), then: deep.Value, lost: deep.Lost}
		if len(v.line) == 0 {
			v.line = []bot.Move{m}
		}
		g.startSearch(judge)
		g.search.Limit(1, 1)
		g.search.Only(m)
		g.search.Work(1)
		shallow, _ := g.search.Best()
		v.now = shallow.Value
		g.values[key] = v
	}
	return v, false
}

// offers reports whether a move is fit to advise: within reach of gravity, and within the player's means.
func (g *grading) offers(m bot.Move) bool {
	p := &g.position
	if g.reachable == nil {
		g.reachable = map[spot]bool{}
		g.aim.reachable(g.reachable, &p.Grid, p.Falling, g.turn.Gravity)
		if other, ok := p.Swapped(); ok && other.Kind != p.Falling.Kind {
			g.aim.reachable(g.reachable, &p.Grid, other, g.turn.Gravity)
		}
	}
	return g.reachable[g.aim.spot(m)] && meansOf(p.Rules, &p.Grid, m)&^g.means == 0
}

// effect is a move's spot, less a spin that clears nothing.
func (g *grading) effect(m bot.Move) spot {
	if grid := g.position.Grid; m.Spin != game.NoSpin {
		if rows, _ := g.aim.rules.Place(&grid, m.Piece); rows == 0 {
			m.Spin = game.NoSpin
		}
	}
	return g.aim.spot(m)
}

func (g *grading) same(a, b bot.Move) bool { return g.effect(a) == g.effect(b) }
