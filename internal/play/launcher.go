package play

import (
	"time"

	"linefall/game"
	"linefall/internal/cpu"
	"linefall/internal/job"
	"linefall/internal/replay"
	"linefall/internal/store"
)

// Keeper stores games. [store.Store] describes the methods.
type Keeper interface {
	SaveCurrent(*replay.Replay)
	SaveNotes(r *replay.Replay, notes []byte)
	Notes(r *replay.Replay) []byte
	Finish(*replay.Replay) (rank int)
	Abandon()
	Best(store.Category) []store.Record
	OpenReplay(name string) (*replay.Viewer, error)
}

// Launcher begins and continues games with the player's own settings.
type Launcher struct {
	Keeper     Keeper
	Settings   *store.Settings
	Jobs       *job.Scheduler
	BotCommand []string // an outside bot's, if one was named
}

// Start begins a game. If its policy is to be stored, the unfinished one is filed.
func (l *Launcher) Start(plan Plan, now time.Duration) (*Game, error) {
	g := &Game{launcher: l}
	if err := g.begin(plan, now); err != nil {
		return nil, err
	}
	return g, nil
}

// Continue takes up an unfinished game, paused at its last moment.
func (l *Launcher) Continue(r *replay.Replay) (*Game, error) {
	if err := l.checkBot(r.Meta.Players); err != nil {
		return nil, err
	}
	recorder, err := replay.Resume(r)
	if err != nil {
		return nil, err
	}
	g := &Game{launcher: l}
	g.take(recorder, NewPlan(r.Setup, r.Meta.Players).Policy)
	g.session.pause()
	return g, nil
}

func (l *Launcher) newRecorder(plan Plan) (*replay.Recorder, error) {
	if err := l.checkBot(plan.Players); err != nil {
		return nil, err
	}
	setup := plan.Setup
	for seat := range plan.Players {
		setup.Handling[seat] = l.handling(plan, seat)
	}
	if plan.Policy.CountsIn {
		setup.Countdown = Countdown
	}
	return replay.NewRecorder(setup, replay.Meta{Started: time.Now(), Players: plan.Players})
}

func (l *Launcher) handling(plan Plan, seat int) game.Handling {
	switch {
	case plan.Players[seat].Kind != replay.Person:
		return cpu.Handling()
	case len(plan.People()) > 1:
		return l.Settings.Side(seat).Handling.Game()
	}
	return l.Settings.Solo.Handling.Game()
}
