package play

import (
	"math"
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/job"
	"linefall/internal/replay"
	"linefall/internal/store"
)

func newLauncher(t *testing.T, command ...string) (*Launcher, *store.Store) {
	keeper := store.Open(t.TempDir(), nil)
	t.Cleanup(keeper.Close)
	return &Launcher{Keeper: keeper, Settings: new(store.DefaultSettings()), Jobs: job.NewScheduler(job.InBackground), BotCommand: command}, keeper
}

func setupOf(mode game.Mode) game.Setup {
	setup, _ := game.NewSetup("modern", mode)
	return setup
}

// begin starts a game ten seconds after the wall clock did.
func begin(t *testing.T, l *Launcher, plan Plan) *Game {
	t.Helper()
	g, err := l.Start(plan, 10*time.Second)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.Close)
	return g
}

func start(t *testing.T, mode game.Mode, players replay.Lineup, command ...string) *Game {
	l, _ := newLauncher(t, command...)
	return begin(t, l, NewPlan(setupOf(mode), players))
}

// drop places pieces twelve seconds after the wall clock began.
func drop(g *Game, pieces int) {
	for range pieces {
		g.Press(12*time.Second, 0, game.Hard, true)
	}
	g.Keep(12 * time.Second)
}

func TestADetourLeavesTheUnfinishedGameAlone(t *testing.T) {
	l, keeper := newLauncher(t)
	drop(begin(t, l, l.Chosen()), 3)
	detour := begin(t, l, Detour(setupOf(game.Practice)))
	drop(detour, 12)
	if err := detour.Restart(13 * time.Second); err != nil {
		t.Fatal(err)
	}
	detour.Close()
	if r := keeper.Unfinished(); r == nil || r.Result.Players[0].Pieces != 3 || len(keeper.Replays()) != 0 {
		t.Errorf("the unfinished game is %+v, beside %d replays", r, len(keeper.Replays()))
	}
}

func TestAGameThatCannotStartCostsNothing(t *testing.T) {
	l, keeper := newLauncher(t)
	g, bad := begin(t, l, l.Chosen()), setupOf(game.Sprint)
	drop(g, 3)
	bad.Goal = 41
	if _, err := l.Start(NewPlan(bad, replay.Lineup{}), 0); err == nil || g.StartOver(bad, 0) == nil {
		t.Fatal("a bad set-up was taken")
	}
	if keeper.Unfinished() == nil || !g.Running(time.Minute) || g.Match().Player(0).Stats().Pieces != 3 {
		t.Error("the game was disturbed")
	}
}

func TestEachSeatHasItsOwnHandling(t *testing.T) {
	l, _ := newLauncher(t)
	l.Settings.Solo.Handling.Soft, l.Settings.Left.Handling.Soft, l.Settings.Right.Handling.Soft = 1, 2, 3
	for players, want := range map[replay.Lineup][2]int{{}: {2, 3}, {1: replay.CPUAt(1)}: {1, 200}, {0: replay.CPUAt(1)}: {200, 1}} {
		m := begin(t, l, NewPlan(setupOf(game.Versus), players)).Match()
		if got := [2]int{m.Player(0).Handling().Soft, m.Player(1).Handling().Soft}; got != want {
			t.Errorf("%q have soft drops %v, want %v", players, got, want)
		}
	}
}

func TestTheEndIsFiledAndRanked(t *testing.T) {
	l, keeper := newLauncher(t)
	g := begin(t, l, l.Chosen())
	drop(g, 30)
	if e := g.Ending(); e == nil || e.Rank != 1 || keeper.Unfinished() != nil || keeper.Totals().Games != 1 {
		t.Errorf("the ending is %+v, and the totals %+v", e, keeper.Totals())
	}
}

func TestPauseStopsTheClockAndLetsGo(t *testing.T) {
	s := start(t, game.Marathon, replay.Lineup{})
	s.Press(12*time.Second, 0, game.Left, true)
	s.Pause()
	s.Advance(time.Hour)
	s.Press(time.Hour, 0, game.Hard, true)
	if err := s.Resume(time.Hour); err != nil {
		t.Fatal(err)
	}
	if left := s.Waiting(time.Hour + time.Second); left != 500*game.Millisecond {
		t.Errorf("%d left of the count-in, want half a second", left)
	}
	s.Advance(time.Hour + 1750*time.Millisecond)
	p := s.Match().Player(0)
	if clock := s.Match().Clock(); clock != 750*game.Millisecond || p.Pressed(game.Left) || p.Stats().Pieces != 0 {
		t.Errorf("clock %d, left held %v, %d pieces", clock, p.Pressed(game.Left), p.Stats().Pieces)
	}
}

func TestPressesApplyAtTheirOwnTimes(t *testing.T) {
	s := start(t, game.Marathon, replay.Lineup{})
	s.Advance(12 * time.Second)
	before, _ := s.Match().Player(0).Piece()
	// Held for the delay and one repeat, though a single slow frame covers it all.
	s.Press(12010*time.Millisecond, 0, game.Right, true)
	s.Press(12215*time.Millisecond, 0, game.Right, false)
	s.Advance(12400 * time.Millisecond)
	if after, _ := s.Match().Player(0).Piece(); after.X-before.X != 3 {
		t.Errorf("moved %d columns, want 3", after.X-before.X)
	}
}

func TestCPUsPlayAndAreRecorded(t *testing.T) {
	s := start(t, game.Versus, replay.Lineup{replay.CPUAt(4), replay.CPUAt(5)})
	now := 10 * time.Second
	for deadline := time.Now().Add(time.Minute); s.Match().Player(0).Stats().Pieces < 5 && time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		now += 20 * time.Millisecond
		s.Advance(now)
	}
	s.Close()
	resumed, err := s.launcher.Continue(s.Replay())
	if err != nil {
		t.Fatal(err)
	}
	defer resumed.Close()
	for i := range 2 {
		was, is := s.Match().Player(i), resumed.Match().Player(i)
		if was.Stats().Presses == 0 || *was.Board() != *is.Board() || len(resumed.Plan().People()) > 0 {
			t.Errorf("CPU %d did not play, or did not come back as it was", i)
		}
	}
}

func TestSummaryOfASteadyGame(t *testing.T) {
	s := start(t, game.Zen, replay.Lineup{})
	for piece := range 120 {
		at := 11750*time.Millisecond + time.Duration(piece)*500*time.Millisecond
		s.Press(at, 0, game.Hard, true)
		s.Press(at, 0, game.Hard, false)
	}
	s.Advance(71500 * time.Millisecond)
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

func TestSummaryCountsGarbageDugInAMatch(t *testing.T) {
	l, _ := newLauncher(t)
	setup := setupOf(game.Versus)
	setup.Board, _ = game.ParseBoard([]string{"JJJJ..LLLL", "XXXX..XXXX", ".XXXXXXXXX"}, 10)
	setup.Queue = []game.Shape{{Kind: game.O}}
	g := begin(t, l, NewPlan(setup, replay.Lineup{}))
	drop(g, 1)
	if sum, err := Summarise(g.Replay(), 0); err != nil || sum.Lines != 2 || sum.Dug != 1 {
		t.Errorf("%d lines, %d dug, %v", sum.Lines, sum.Dug, err)
	}
}
