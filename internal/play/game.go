// Package play runs one game against the wall clock: its seats and their sources
// of input, its policy, pausing, and its way into the store. It needs no window.
//
// Wall times are durations since any fixed moment, such as the program's start.
package play

import (
	"errors"
	"time"

	"linefall/game"
	"linefall/internal/job"
	"linefall/internal/replay"
	"linefall/internal/store"
)

// Listener follows a game call by call, where a frame's events would be too coarse.
type Listener interface {
	Applied(in game.Input, events []game.Event)
	Advanced(events []game.Event) // time has passed, or an edit was made
	StartedOver()
}

// Game is a game being played. It must be closed.
type Game struct {
	launcher *Launcher
	policy   Policy
	session  session
	jobs     *job.Owner

	best    best
	rival   *Rival // or nil
	savedAt time.Duration
	jumped  bool
	closed  bool
	ending  *Ending
}

// begin changes nothing if the plan cannot be started.
func (g *Game) begin(plan Plan, now time.Duration) error {
	recorder, err := g.launcher.newRecorder(plan)
	if err != nil {
		return err
	}
	switch keeper := g.launcher.Keeper; {
	case g.jobs != nil:
		g.stop(keeper.Abandon)
	case plan.Policy.Stored && !plan.Policy.Aside:
		keeper.AbandonOffered()
	}
	g.take(recorder, plan.Policy)
	g.keepRival()
	g.session.runFrom(now)
	return nil
}

// take makes a recorder the game's own. The match's address stays the same.
func (g *Game) take(recorder *replay.Recorder, policy Policy) {
	l, m := g.launcher, recorder.Match()
	*g = Game{
		launcher: l, policy: policy, jobs: l.Jobs.NewOwner(), rival: newRival(policy.Rival), jumped: true,
		session: session{recorder: *recorder, listener: g.session.listener},
	}
	for seat := range m.Players() {
		g.session.sources = append(g.session.sources, l.newSource(g.Players()[seat], seat, m.Setup().Seed))
	}
	g.lookUpBest()
}

// Close leaves a game that has not ended for any copy to continue, and ends its CPUs and any outside program.
func (g *Game) Close() {
	g.stop(func(r *replay.Replay) { g.launcher.Keeper.Leave(r) }) // a game that is not stored needs no keeper
}

// stop hands the last moment of a game that the store still expects more of to keep.
func (g *Game) stop(keep func(*replay.Replay)) {
	g.jobs.Close()
	g.session.close()
	if g.ending == nil {
		g.session.pause()
	}
	if g.stored() {
		keep(g.Replay())
	}
	g.closed = true
}

// Match returns the game, always at the same address. Only the Game may change it.
func (g *Game) Match() *game.Match { return g.session.match() }

// Players returns who sits at each seat.
func (g *Game) Players() replay.Lineup { return g.session.recorder.Meta().Players }

// Own returns the seat whose result is the player's.
func (g *Game) Own() int { return g.Players().Own(g.Match().Players()) }

// Policy returns how the game is treated.
func (g *Game) Policy() Policy { return g.policy }

// Plan returns what the game began from.
func (g *Game) Plan() Plan { return Plan{g.Match().Setup(), g.Players(), g.policy} }

// Category returns what the game's result is compared within.
func (g *Game) Category() store.Category {
	setup := g.Match().Setup()
	return store.CategoryFor(&setup, g.Players())
}

// Replay returns the game so far.
func (g *Game) Replay() *replay.Replay { return g.session.recorder.Replay() }

// Listen gives the game its one listener.
func (g *Game) Listen(l Listener) { g.session.listener = l }

// Press applies a person's press or release at its own time.
func (g *Game) Press(at time.Duration, seat int, b game.Button, down bool) {
	g.session.press(at, seat, b, down)
}

// Advance lets the CPUs play, and brings the match up to a moment.
func (g *Game) Advance(to time.Duration) {
	if g.ending == nil {
		g.session.tick(to)
		g.compareWithBest()
		if g.rival != nil {
			g.rival.follow(g.Match())
		}
	}
}

// TakeEvents returns what has happened since the last call. The result lasts until the next.
func (g *Game) TakeEvents() []game.Event { return g.session.takeEvents() }

// TakeJump reports whether the match has gone to another moment, by undo or by starting over, since the last call.
func (g *Game) TakeJump() (jumped bool) {
	jumped, g.jumped = g.jumped, false
	return jumped
}

// Running reports whether the match's time passes: it is neither paused nor counting back in.
func (g *Game) Running(now time.Duration) bool { return g.session.running(now) }

// Waiting returns what is left of the countdown or the count-in.
func (g *Game) Waiting(now time.Duration) game.Time {
	return max(0, -g.Match().Clock(), game.Time((g.session.runsFrom - now).Microseconds()))
}

// Begun reports whether the first countdown is over.
func (g *Game) Begun() bool { return g.Match().Round() > 0 || g.Match().Clock() > 0 }

// Pause stops the clock unless the game is live, lets go of people's buttons, and saves the game.
func (g *Game) Pause() {
	if g.ending == nil {
		g.session.pause()
		g.save()
	}
}

// Resume goes on with a paused game, under the handling that its people have by now.
// It counts back in, unless nothing is falling yet or the policy does without.
// With [store.ErrElsewhere], the game stays paused for good.
func (g *Game) Resume(now time.Duration) (err error) {
	if g.policy.Live && g.ending == nil {
		return g.takeUpHandling()
	}
	if !g.session.paused || g.ending != nil {
		return nil
	}
	if g.stored() && g.launcher.Keeper.Lost() {
		return store.ErrElsewhere
	}
	g.lookUpBest()
	plan, m := g.Plan(), g.Match()
	for _, seat := range plan.People() {
		err = errors.Join(err, g.SetHandling(seat, g.launcher.handling(plan, seat)))
	}
	if g.policy.CountsIn && m.Clock() >= 0 && !m.RoundOver() {
		now += duration(max(CountdownBeat, g.launcher.countdown(m.Mode())))
	}
	g.session.runFrom(now)
	return err
}
