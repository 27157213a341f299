package play

import (
	"time"

	"linefall/game"
	"linefall/internal/cpu"
	"linefall/internal/job"
	"linefall/internal/ladder"
	"linefall/internal/replay"
	"linefall/internal/store"
)

// Keeper stores games. [store.Store] describes the methods.
type Keeper interface {
	ladder.Book
	SaveCurrent(*replay.Replay)
	SaveNotes(r *replay.Replay, notes []byte)
	Notes(r *replay.Replay) []byte
	Take(*replay.Replay) (latest *replay.Replay, err error)
	Lost() bool
	Leave(*replay.Replay)
	Finish(*replay.Replay) (rank int)
	Abandon(*replay.Replay)
	AbandonOffered()
	RefreshRecords()
	Best(store.Category) []store.Record
	OpenReplay(name string) (*replay.Viewer, error)
}

// Launcher begins and continues games with the player's own settings.
type Launcher struct {
	Keeper     Keeper
	Settings   *store.Settings
	Jobs       *job.Scheduler
	BotCommand []string // an outside bot's, if one was named

	lastStart time.Time
}

// Start begins a game. Unless its policy says otherwise, the unfinished one that was on offer is filed.
func (l *Launcher) Start(plan Plan, now time.Duration) (*Game, error) {
	g := &Game{launcher: l}
	if err := g.begin(plan, now); err != nil {
		return nil, err
	}
	return g, nil
}

// Continue takes up an unfinished game, paused at its last moment, which may be later than the one offered.
// It fails with [store.ErrElsewhere] or [store.ErrEnded] if another copy came first.
func (l *Launcher) Continue(offered *replay.Replay) (*Game, error) {
	if err := l.checkBot(offered.Meta.Players); err != nil {
		return nil, err
	}
	r, err := l.Keeper.Take(offered)
	if err != nil {
		return nil, err
	}
	recorder, err := replay.Resume(r)
	if err != nil {
		l.Keeper.Leave(r)
		return nil, err
	}
	g := &Game{launcher: l}
	g.take(recorder, l.planToContinue(r).Policy)
	g.session.pause()
	if g.rival != nil {
		g.rival.follow(g.Match())
		g.rival.TakeEvents()
	}
	return g, nil
}

func (l *Launcher) newRecorder(plan Plan) (*replay.Recorder, error) {
	if err := l.checkBot(plan.Players); err != nil {
		return nil, err
	}
	setup := plan.Setup
	for seat := range plan.Players {
		setup.Handling[seat] = l.handling(plan, seat)
		if who := &plan.Players[seat]; who.Kind == replay.Adaptive {
			l.Keeper.RefreshRecords()
			who.Level = ladder.Strength(l.Keeper, setup.Rules)
		}
	}
	if plan.Policy.CountsIn {
		setup.Countdown = l.countdown(setup.Mode)
	}
	return replay.NewRecorder(setup, replay.Meta{Started: l.startTime(), Players: plan.Players, Assisted: plan.Policy.Rival != nil})
}

// countdown is always whole in a match, where it also parts the rounds.
func (l *Launcher) countdown(mode game.Mode) game.Time {
	switch {
	case mode.GoalUnit() == game.Rounds:
	case l.Settings.Countdown == store.ShortCountdown:
		return CountdownBeat
	case l.Settings.Countdown == store.NoCountdown:
		return 0
	}
	return Countdown
}

// startTime is never the same twice running, since it is all that tells two goes at one set-up apart.
func (l *Launcher) startTime() time.Time {
	now := time.Now().Truncate(time.Millisecond)
	if since := now.Sub(l.lastStart); since <= 0 && since > -time.Second {
		now = l.lastStart.Add(time.Millisecond)
	}
	l.lastStart = now
	return now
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
