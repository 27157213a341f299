package play

import (
	"errors"
	"math"
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/cpu"
	"linefall/internal/job"
	"linefall/internal/replay"
)

func start(t *testing.T, mode game.Mode, players replay.Lineup, command ...string) *Session {
	t.Helper()
	setup, err := game.NewSetup("modern", mode)
	if err != nil {
		t.Fatal(err)
	}
	setup.Countdown = Countdown
	s, err := Start(setup, replay.Meta{Players: players}, command, job.NewScheduler(job.InBackground), 10*time.Second)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

func TestPauseStopsTheClockAndLetsGo(t *testing.T) {
	s := start(t, game.Marathon, replay.Lineup{})
	s.Press(12*time.Second, 0, game.Left, true)
	s.Pause()
	s.Tick(time.Hour)
	s.Press(time.Hour, 0, game.Hard, true)
	s.Unpause(time.Hour)
	if left := s.Waiting(time.Hour + time.Second); left != 500*game.Millisecond {
		t.Errorf("%d left of the count-in, want half a second", left)
	}
	s.Tick(time.Hour + 1750*time.Millisecond)
	p := s.Match().Player(0)
	if clock := s.Match().Clock(); clock != 750*game.Millisecond || p.Pressed(game.Left) || p.Stats().Pieces != 0 {
		t.Errorf("clock %d, left held %v, %d pieces", clock, p.Pressed(game.Left), p.Stats().Pieces)
	}
}

func TestPressesApplyAtTheirOwnTimes(t *testing.T) {
	s := start(t, game.Marathon, replay.Lineup{})
	s.Tick(12 * time.Second)
	before, _ := s.Match().Player(0).Piece()
	// Held for the delay and one repeat, though a single slow frame covers it all.
	s.Press(12010*time.Millisecond, 0, game.Right, true)
	s.Press(12215*time.Millisecond, 0, game.Right, false)
	s.Tick(12400 * time.Millisecond)
	if after, _ := s.Match().Player(0).Piece(); after.X-before.X != 3 {
		t.Errorf("moved %d columns, want 3", after.X-before.X)
	}
}

func TestCPUsPlayAndAreRecorded(t *testing.T) {
	s := start(t, game.Versus, replay.Lineup{replay.CPUAt(4), replay.CPUAt(5)})
	now := 10 * time.Second
	for deadline := time.Now().Add(time.Minute); s.Match().Player(0).Stats().Pieces < 5 && time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		now += 20 * time.Millisecond
		s.Tick(now)
	}
	resumed, err := Resume(s.Replay(), nil, job.NewScheduler(job.AtOnce))
	if err != nil {
		t.Fatal(err)
	}
	defer resumed.Close()
	for i := range 2 {
		was, is := s.Match().Player(i), resumed.Match().Player(i)
		if was.Stats().Presses == 0 || *was.Board() != *is.Board() || resumed.Human(i) {
			t.Errorf("CPU %d did not play, or did not come back as it was", i)
		}
	}
}

func TestMissingBotForfeits(t *testing.T) {
	s := start(t, game.Versus, replay.Lineup{1: BotNamed("/no/such/bot")}, "/no/such/bot")
	for deadline := time.Now().Add(time.Minute); s.Forfeit() == nil && time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		s.Tick(10 * time.Second)
	}
	if !errors.Is(s.Forfeit(), cpu.ErrMissing) || s.Meta().Players[1] != replay.BotNamed("bot") {
		t.Errorf("%q forfeits with %v", s.Meta().Players[1], s.Forfeit())
	}
}

func TestSummaryOfASteadyGame(t *testing.T) {
	s := start(t, game.Zen, replay.Lineup{})
	for piece := range 120 {
		at := 11750*time.Millisecond + time.Duration(piece)*500*time.Millisecond
		s.Press(at, 0, game.Hard, true)
		s.Press(at, 0, game.Hard, false)
	}
	s.Tick(71500 * time.Millisecond)
	sum, err := Summarise(s.Replay(), 0)
	if err != nil || sum.Pieces != 120 || sum.Presses != 120 || sum.Time != 60*game.Second || sum.Faults != 0 {
		t.Fatalf("%+v, %v", sum, err)
	}
	for i, rate := range sum.Pace {
		if math.Abs(float64(rate)-2) > 0.05 {
			t.Errorf("pace %v at point %d, want 2 throughout", rate, i)
		}
	}
}
