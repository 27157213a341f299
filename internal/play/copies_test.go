package play

import (
	"errors"
	"slices"
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/job"
	"linefall/internal/replay"
	"linefall/internal/store"
)

// copyIn is one of several copies of the game that share a folder.
func copyIn(t *testing.T, dir string) (*Launcher, *store.Store) {
	keeper := store.Open(dir, nil)
	t.Cleanup(keeper.Close)
	return &Launcher{Keeper: keeper, Settings: new(store.DefaultSettings()), Jobs: job.NewScheduler(job.AtOnce)}, keeper
}

// marathon drops so many pieces where they appear. Thirty lose the game.
func marathon(t *testing.T, l *Launcher, pieces int) *Game {
	setup := setupOf(game.Marathon)
	setup.Seed, setup.Queue = NewSeed(), slices.Repeat([]game.Shape{{Kind: game.O}}, 30)
	g := begin(t, l, NewPlan(setup, replay.Lineup{}))
	drop(g, pieces)
	return g
}

func TestTheOtherCopysBestCountsAtOnce(t *testing.T) {
	dir := t.TempDir()
	running, _ := copyIn(t, dir)
	idle, _ := copyIn(t, dir)
	other, otherKeeper := copyIn(t, dir)
	g := marathon(t, running, 2)
	best := marathon(t, other, 30).Ending().Replay.Result.Players[0].Score
	otherKeeper.Flush()

	if got, _ := marathon(t, idle, 0).Best(); got != best {
		t.Errorf("a new game shows a best of %d, want %d", got, best)
	}
	if g.Finish(); g.Ending().Rank != 2 {
		t.Errorf("rank %d, want 2", g.Ending().Rank)
	}
}

func TestPlayLeavesAGameThatWasNotOffered(t *testing.T) {
	dir := t.TempDir()
	first, keeper := copyIn(t, dir)
	keeper.Unfinished()
	closed, closedKeeper := copyIn(t, dir)
	marathon(t, closed, 3).Close()
	closedKeeper.Close()
	keeper.Refresh()
	marathon(t, first, 30)
	if r := keeper.Unfinished(); r == nil || r.Result.Players[0].Pieces != 3 {
		t.Errorf("the unfinished game is %+v", r)
	}
}

func TestATitleDoesNotKeepTheGameFromAnotherCopy(t *testing.T) {
	dir := t.TempDir()
	forgotten, keeper := copyIn(t, dir)
	marathon(t, forgotten, 3).Close()
	keeper.Flush()
	if _, other := copyIn(t, dir); keeper.Unfinished() == nil || other.Unfinished() == nil {
		t.Error("only one copy offers the game")
	}
}

func TestNewBestIsNotClaimedOverTheOtherCopysRecord(t *testing.T) {
	dir := t.TempDir()
	l, keeper := copyIn(t, dir)
	marathon(t, l, 1).Finish()
	running := marathon(t, l, 0)
	keeper.Flush()
	other, otherKeeper := copyIn(t, dir)
	marathon(t, other, 5).Finish()
	otherKeeper.Flush()

	drop(running, 3)
	if running.Advance(12 * time.Second); running.BeatsBest() {
		t.Error("three pieces beat five")
	}
	drop(running, 3)
	if running.Advance(12 * time.Second); !running.BeatsBest() {
		t.Error("six pieces do not beat five")
	}
	running.Pause()
	marathon(t, other, 8).Finish()
	otherKeeper.Flush()
	if err := running.Resume(time.Minute); err != nil || running.BeatsBest() {
		t.Errorf("six pieces beat eight after a pause, with error %v", err)
	}
}

func TestContinueTakesTheLatestMomentInOneCopyOnly(t *testing.T) {
	dir := t.TempDir()
	l, keeper := copyIn(t, dir)
	marathon(t, l, 2).Close()
	keeper.Flush()
	other, otherKeeper := copyIn(t, dir)
	stale := keeper.Unfinished()

	g, err := other.Continue(otherKeeper.Unfinished())
	if err != nil {
		t.Fatal(err)
	}
	if _, err := l.Continue(stale); !errors.Is(err, store.ErrElsewhere) {
		t.Errorf("a game being played gave %v", err)
	}
	if err := g.Resume(10 * time.Second); err != nil {
		t.Fatal(err)
	}
	drop(g, 2)
	g.Close()
	otherKeeper.Flush()
	if g, err = l.Continue(stale); err != nil || g.Match().Player(0).Stats().Pieces != 4 {
		t.Fatalf("the game did not come back with four pieces: %v", err)
	}
	g.Finish()
	keeper.Flush()
	if _, err := other.Continue(stale); !errors.Is(err, store.ErrEnded) || otherKeeper.Totals().Games != 1 {
		t.Errorf("a filed game gave %v, and %+v", err, otherKeeper.Totals())
	}
}

func TestAGameStartedAsideLeavesTheUnfinishedOneOnOffer(t *testing.T) {
	l, keeper := newLauncher(t)
	marathon(t, l, 3).Close()
	was := keeper.Unfinished()
	plan := NewPlan(setupOf(game.Ultra), replay.Lineup{})
	plan.Policy.Aside = true
	g := begin(t, l, plan)
	if err := g.Restart(10 * time.Second); err != nil {
		t.Fatal(err)
	}
	drop(g, 30)
	keeper.Unfinished()
	drop(begin(t, l, g.Plan().Again()), 30)
	if r := keeper.Unfinished(); r == nil || r.Meta != was.Meta || keeper.Totals().Games != 2 {
		t.Errorf("the unfinished game is %+v, after %+v", r, keeper.Totals())
	}
}
