package drill

import (
	"slices"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/finesse"
	"linefall/internal/job"
	"linefall/internal/task"
)

// The search after each piece, in placements.
const (
	searchStep   = 200
	searchBudget = 400_000
)

// way is how to pass from some state.
type way struct {
	first bot.Move
	steps []finesse.Step // nil if no way is known
	found bool           // by a search, which taps where the fewest presses would hold
}

// waypoint is a state that the task's own solution goes through.
type waypoint struct {
	state task.State
	way
}

// guide knows the way on from the present state, if there is one to be found.
type guide struct {
	item      Item
	waypoints []waypoint

	from   task.State
	way    way
	search *task.Search
	job    *job.Search // nil unless a search has yet to be heard
	asked  bool        // for help that has yet to be given
	show   bool        // and that is the solution
}

func newGuide(item Item) guide {
	g, t := guide{item: item}, item.Task
	whole, err := t.Play(t.Solution)
	if err != nil {
		return g
	}
	for i := range t.Solution {
		if i > 0 && t.Solution[i-1].Button != game.Hard && t.Solution[i-1].Button != game.Hold {
			continue
		}
		sofar, _ := t.Play(t.Solution[:i]) // it has just been set up
		if state := sofar.State(); state.Pieces < len(whole.Moves()) {
			move := whole.Moves()[state.Pieces]
			move.Hold = move.Hold && state.Position.CanHold
			g.waypoints = append(g.waypoints, waypoint{state, way{move, t.Solution[i:], false}})
		}
	}
	return g
}

func alike(a, b *task.State) bool {
	p, q := &a.Position, &b.Position
	return a.Tally == b.Tally && p.Grid == q.Grid && p.Chain == q.Chain && p.Incoming == q.Incoming &&
		p.Falling == q.Falling && p.Hold == q.Hold && p.CanHold == q.CanHold && len(p.Next) == len(q.Next)
}

// lookFrom takes the way from the task's solution while the player keeps to that, and otherwise starts a search.
func (g *guide) lookFrom(state task.State, jobs *job.Owner) {
	g.stop()
	g.from, g.way = state, way{}
	if i := slices.IndexFunc(g.waypoints, func(w waypoint) bool { return alike(&w.state, &state) }); i >= 0 {
		g.way = g.waypoints[i].way
		return
	}
	search, left := task.NewSearch(state), searchBudget
	g.search, g.job = search, jobs.Search(job.BesidePlay, func() bool {
		left -= searchStep
		return search.Work(searchStep) || left <= 0
	})
}

func (g *guide) stop() {
	if g.job != nil {
		g.job.Cancel()
	}
	g.search, g.job = nil, nil
}

// settle hears a search that has ended, and reports whether it has shown that no line passes.
func (g *guide) settle() (hopeless bool) {
	if g.job == nil || !g.job.Done() {
		return false
	}
	line, hopeless := g.search.Line(), g.search.Hopeless()
	if g.stop(); line != nil && g.item.Judge == nil {
		g.way = way{line[0], task.PressesOf(g.from, line), true}
	}
	return hopeless
}
