package play

import (
	"slices"
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/cpu"
	"linefall/internal/replay"
	"linefall/internal/store"
)

// playedByCPU is a whole game, with a countdown of its own.
func playedByCPU(t *testing.T, mode game.Mode, goal int) *replay.Replay {
	t.Helper()
	setup := setupOf(mode)
	setup.Goal, setup.Seed, setup.Countdown, setup.Handling[0] = goal, 7, Countdown, cpu.Handling()
	recorder, err := replay.NewRecorder(setup, replay.Meta{})
	if err != nil {
		t.Fatal(err)
	}
	player := cpu.NewHeadless(5, 0, 1)
	for m := recorder.Match(); !m.Over(); {
		until := m.Now() + 100*game.Millisecond
		for in, ok := player.Next(m, until); ok; in, ok = player.Next(m, until) {
			recorder.Apply(in, nil)
			player.Taken()
		}
		recorder.Advance(until, nil)
	}
	return recorder.Replay()
}

// repeat presses a replay's keys some time later than it did, in a game that has no countdown.
func repeat(g *Game, r *replay.Replay, late time.Duration) {
	cursor, _ := replay.NewCursor(r)
	for cursor.Next() {
		if in, ok := cursor.Input(); ok {
			at := 10*time.Second + duration(in.At-r.Setup.Countdown) + late
			g.Press(at, 0, in.Button, in.Down)
			g.Advance(at)
			g.Keep(at)
		}
	}
}

func TestARaceHasTheReplaysPiecesAndSetsNoRecord(t *testing.T) {
	for mode, goal := range map[game.Mode]int{game.Sprint: 20, game.Dig: 10} {
		rival := playedByCPU(t, mode, goal)
		l, keeper := newLauncher(t)
		l.Settings.Countdown, l.Settings.Solo.Handling.Soft = store.NoCountdown, 0
		g := begin(t, l, Race(rival))
		repeat(g, rival, 50*time.Millisecond)
		if lag, known := g.Lag(); g.Ending() == nil || !known || lag < 49*game.Millisecond || lag > 51*game.Millisecond {
			t.Errorf("%s: the same keys 50 ms later lag by %d µs (%v), and end as %+v", mode, lag, known, g.Ending())
		}
		if !g.Rival().Match().Over() || len(g.Rival().TakeEvents()) == 0 {
			t.Errorf("%s: the rival did not play to its end", mode)
		}
		if keeper.Refresh(); len(keeper.Best(g.Category())) != 0 || len(keeper.Replays()) != 1 {
			t.Errorf("%s: records %v, replays %v", mode, keeper.Best(g.Category()), keeper.Replays())
		}
	}
}

func TestARaceOutlastsRestartAndContinue(t *testing.T) {
	rival := playedByCPU(t, game.Sprint, 20)
	l, keeper := newLauncher(t)
	g := begin(t, l, Race(rival))
	first := slices.Clone(g.Match().Player(0).Next())
	if err := g.Restart(10 * time.Second); err != nil || !slices.Equal(g.Match().Player(0).Next(), first) {
		t.Fatalf("a restart dealt other pieces: %v", err)
	}
	drop(g, 3)
	g.Advance(15 * time.Second)
	g.Close()
	g, err := l.Continue(keeper.Unfinished())
	if err != nil {
		t.Fatal(err)
	}
	defer g.Close()
	if g.Rival() == nil || g.Rival().Match().Clock() != 3500*game.Millisecond || !g.Replay().Meta.Assisted || g.Plan().Again().Setup.Seed != 7 {
		t.Errorf("the continued race has the rival %+v and the plan %+v", g.Rival(), g.Plan().Policy)
	}
}

func TestTheCountdownFollowsTheSettingsButAPauseAlwaysCountsIn(t *testing.T) {
	for _, c := range []struct {
		setting       store.Countdown
		mode          game.Mode
		start, resume game.Time
	}{
		{store.FullCountdown, game.Sprint, 1500, 1500}, {store.ShortCountdown, game.Sprint, 500, 500},
		{store.NoCountdown, game.Sprint, 0, 500}, {store.NoCountdown, game.Versus, 1500, 1500},
	} {
		l, _ := newLauncher(t)
		l.Settings.Countdown = c.setting
		g := begin(t, l, NewPlan(setupOf(c.mode), replay.Lineup{}))
		start := g.Waiting(10 * time.Second)
		g.Advance(12 * time.Second)
		g.Pause()
		if err := g.Resume(20 * time.Second); err != nil || start != c.start*game.Millisecond || g.Waiting(20*time.Second) != c.resume*game.Millisecond {
			t.Errorf("%+v: waits %d and %d µs: %v", c, start, g.Waiting(20*time.Second), err)
		}
	}
}
