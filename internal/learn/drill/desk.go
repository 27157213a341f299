package drill

import (
	"slices"
	"time"

	"linefall/game"
	"linefall/internal/finesse"
	"linefall/internal/job"
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/internal/task"
)

// Phase is what is going on at a desk.
type Phase uint8

// The phases. Only while Trying do the player's presses reach the game.
const (
	Vacant  Phase = iota // it waits for a task
	Trying               // the player has the pieces
	Judging              // the item's judge is at work
	Showing              // the solution is being played
	Passed
	Failed
)

// Desk sets one task after another in a game, and follows the player's tries at each.
type Desk struct {
	terms Terms
	game  *play.Game
	jobs  *job.Owner

	item    Item
	phase   Phase
	try     *task.Try
	turn    turn
	tries   int // that have ended, at this task
	fault   task.Fault
	ruling  Ruling
	judging *job.Search

	guide guide
	help  Help
	pilot pilot
	gate  gate

	now, played time.Duration
	paused      bool
	news        []Outcome
	results     []Outcome
}

// turn is the moment at which the falling piece came in.
type turn struct {
	mark replay.Mark
	try  task.Try
}

// NewDesk takes over a game that is not stored.
func NewDesk(g *play.Game, jobs *job.Owner, terms Terms) *Desk {
	d := &Desk{terms: terms, game: g, jobs: jobs, paused: true}
	g.Listen(listener{d})
	return d
}

// Set begins a task at a vacant desk.
func (d *Desk) Set(item Item, now time.Duration) error {
	d.item, d.tries, d.help, d.guide = item, 0, NoHelp, newGuide(item)
	d.gate.open(now)
	return d.startOver(now)
}

func (d *Desk) startOver(now time.Duration) error {
	d.phase, d.now = Vacant, now
	if err := d.game.StartOver(d.item.Task.Setup(), now); err != nil {
		return err
	}
	d.phase, d.fault, d.try = Trying, task.NoFault, task.NewTry(d.item.Task, d.game.Match())
	d.game.Advance(now)
	d.beginTurn()
	return nil
}

func (d *Desk) beginTurn() {
	d.turn = turn{d.game.Mark(), *d.try}
	d.guide.lookFrom(d.try.State(), d.jobs)
}

// listener keeps the methods of [play.Listener] out of the desk's own.
type listener struct{ *Desk }

func (listener) StartedOver() {}

func (l listener) Applied(in game.Input, events []game.Event) {
	if l.phase == Trying || l.phase == Showing {
		l.try.Applied(in, events)
		l.follow(events)
	}
}

func (l listener) Advanced(events []game.Event) {
	if l.phase == Trying || l.phase == Showing {
		l.try.Advanced(events)
		l.follow(events)
	}
}

// follow gives a verdict within the call that brought it, so that the next press already finds the game closed.
func (d *Desk) follow(events []game.Event) {
	if d.phase != Trying {
		return
	}
	switch status, fault := d.try.Verdict(); {
	case status == task.Passed && d.item.Judge != nil:
		d.phase, d.ruling = Judging, d.item.Judge(d.try.Moves())
		d.judging = d.jobs.Search(job.Awaited, d.ruling.Work)
	case status != task.Open:
		d.conclude(fault)
	default:
		for _, e := range events {
			if e.Type == game.Locked || e.Type == game.Held {
				d.beginTurn()
				return
			}
		}
	}
}

// conclude ends the try, as a pass if there is no fault.
func (d *Desk) conclude(fault task.Fault) {
	d.guide.stop()
	d.gate.shut(d.now)
	if d.phase, d.fault = Failed, fault; fault == task.NoFault {
		d.phase = Passed
	}
	d.tries++
	o := Outcome{Task: d.item.Task, Passed: d.phase == Passed, Fault: fault, Try: d.tries, Help: d.help}
	d.news = append(d.news, o)
	if last := len(d.results) - 1; d.tries == 1 {
		d.results = append(d.results, o)
	} else if !d.results[last].Passed {
		d.results[last] = o
	}
}

// Tick is for every frame in which the game runs. It returns the tries that have ended since the last.
func (d *Desk) Tick(now time.Duration) (ended []Outcome, err error) {
	if !d.paused && d.phase != Vacant {
		d.played += now - d.now
	}
	switch d.now, d.paused = now, false; d.phase {
	case Trying:
		if d.guide.settle() {
			d.conclude(task.NoWay)
		} else {
			err = d.giveHelp()
		}
	case Judging:
		if d.judging.Done() && d.ruling.Passed() {
			d.conclude(task.NoFault)
		} else if d.judging.Done() {
			d.conclude(Rejected)
		}
	case Showing:
		if d.pilot.fly(d.game, now) {
			err = d.endShow(now)
		}
	case Passed, Failed:
		if d.terms.MovesOn && d.gate.seen(now, d.phase == Passed) {
			d.phase = Vacant
		}
	}
	ended, d.news = d.news, nil
	return ended, err
}

// Pause stops the clock until the next tick.
func (d *Desk) Pause() { d.paused, d.pilot.holding = true, false }

// Retry begins the task again. Where a task has only one try, it gives that up.
func (d *Desk) Retry(now time.Duration) error {
	switch {
	case d.phase == Vacant || d.phase == Judging:
		return nil
	case d.terms.MovesOn:
		d.Skip()
		return nil
	case d.phase == Trying && len(d.try.Moves()) > 0:
		d.conclude(GaveUp)
	}
	d.guide.asked = false
	return d.startOver(now)
}

// Skip leaves a task that has not been passed, unless it has only just come: one press too many must not skip two.
func (d *Desk) Skip() {
	if d.phase == Trying && d.now < d.gate.dropsFrom {
		return
	}
	if d.phase == Trying || d.phase == Showing {
		d.conclude(GaveUp)
	}
	if d.phase == Failed && !d.terms.MovesOn {
		d.phase = Vacant
	}
}

// GoOn does the obvious thing: the next task after a pass, another try after a failure, and the player's turn during the solution.
func (d *Desk) GoOn(now time.Duration) error {
	switch {
	case d.terms.MovesOn:
	case d.phase == Passed:
		d.phase = Vacant
	case d.phase == Failed:
		return d.Retry(now)
	case d.phase == Showing:
		return d.endShow(now)
	}
	return nil
}

// Committed reports whether a piece has been placed, or help asked for, in the present try.
func (d *Desk) Committed() bool {
	return d.phase != Vacant && (d.help != NoHelp || len(d.try.Moves()) > 0)
}

// Phase returns what is going on.
func (d *Desk) Phase() Phase { return d.phase }

// Task returns the present task or, at a vacant desk, the last. It is nil before the first.
func (d *Desk) Task() *task.Task { return d.item.Task }

// State returns how far the present try has come.
func (d *Desk) State() task.State { return d.try.State() }

// Fault returns why the try has failed.
func (d *Desk) Fault() task.Fault { return d.fault }

// Wasted returns the piece that failed the try with [task.WastedPresses].
func (d *Desk) Wasted() finesse.Result { return d.try.Wasted() }

// ShortestWay returns the presses that the wasteful piece needed, with its drop.
func (d *Desk) ShortestWay() []finesse.Step {
	return append(slices.Clip(d.try.Wasted().Shortest), finesse.Step{Button: game.Hard})
}

// Results returns, for each task that has had a verdict, its first pass or else its last try.
func (d *Desk) Results() []Outcome { return d.results }

// TimeLeft returns what remains of the terms' limit.
func (d *Desk) TimeLeft() time.Duration { return max(0, d.terms.Limit-d.played) }

// TimeIsUp reports whether there is a limit, and it has been reached.
func (d *Desk) TimeIsUp() bool { return d.terms.Limit > 0 && d.TimeLeft() == 0 }
