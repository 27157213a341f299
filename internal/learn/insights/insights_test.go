//go:build !js

package insights

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/job"
	"linefall/internal/learn/lessons"
	"linefall/internal/learn/mistakes"
	"linefall/internal/learn/progress"
	"linefall/internal/learn/puzzles"
	"linefall/internal/replay"
	"linefall/internal/replay/replaytest"
	"linefall/internal/review"
	"linefall/internal/store"
)

func equal[T comparable](t testing.TB, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// thrown is a game that starts well, and is then thrown away.
func thrown(mode game.Mode, seed uint64) *replay.Replay {
	r := replaytest.Start("modern", mode, seed)
	replaytest.Play(r, 12)
	return replaytest.Lose(r)
}

// watched is a shelf that notes which replays are read.
type watched struct {
	*store.Store
	read []string
}

func (w *watched) ReadReplay(name string) ([]byte, error) {
	w.read = append(w.read, name)
	return w.Store.ReadReplay(name)
}

func newGrader(t *testing.T, games ...*replay.Replay) (*Grader, *watched) {
	shelf := &watched{Store: store.Open(t.TempDir(), nil)}
	t.Cleanup(shelf.Close)
	for _, r := range games {
		shelf.Finish(r)
	}
	return &Grader{Shelf: shelf, Progress: progress.New(nil), Jobs: job.NewScheduler(job.AtOnce)}, shelf
}

func (g *Grader) runUntil(done func() bool) {
	for g.Start(); g.Busy() && !done(); g.Tick() {
		g.Jobs.Frame()
	}
	g.Stop()
}

func TestOwnGamesAreGradedOnceAndTheNewestFirst(t *testing.T) {
	short, practice := replaytest.Lose(replaytest.Start("modern", game.Marathon, 7)), replaytest.Play(replaytest.Start("modern", game.Practice, 8), 25)
	g, shelf := newGrader(t, thrown(game.Sprint, 1), thrown(game.Marathon, 2), thrown(game.Marathon, 3), thrown(game.Sprint, 4), short, practice)
	shelf.KeepReplay(thrown(game.Marathon, 9))
	shelf.Flush()
	g.runUntil(func() bool { return len(g.Progress.Games()) > 0 })
	g.Jobs.Frame()
	g.Tick()
	equal(t, len(g.Progress.Games()), 1)
	for range 2 {
		g.runUntil(func() bool { return false })
	}
	equal(t, len(shelf.read), 4)
	equal(t, slices.IsSortedFunc(shelf.read, func(a, b string) int { return slices.Compare([]byte(b), []byte(a)) }), true)
	equal(t, len(mistakes.Queue(g.Progress, time.Now())), enoughUntried)

	report := Of(g.Progress, game.Sprint)
	equal(t, fmt.Sprint(len(report.Games), Modes(g.Progress)), "2 [marathon sprint]")
	for m := range Measures {
		equal(t, m.Over(report.Games...) > 0 && m.Over(report.Games...) <= 100, true)
	}
	equal(t, report.Suggestion.Reason, report.Reasons[0].Kind.ID())
}

func TestAReviewKeepsOnlyThePlayersOwnMistakes(t *testing.T) {
	own, brought, match := thrown(game.Marathon, 1), thrown(game.Marathon, 2), thrown(game.Versus, 3)
	g, shelf := newGrader(t, own, match)
	shelf.KeepReplay(brought)
	for _, c := range []struct {
		r            *replay.Replay
		seat, queued int
	}{{brought, 0, 0}, {match, 1, 0}, {own, 0, review.MostMoments}, {own, 0, review.MostMoments}} {
		v, err := review.New(c.r, c.seat)
		equal(t, err, nil)
		graded := v.Start(g.Jobs.NewOwner())
		graded.Update()
		Reviewed(shelf, g.Progress, c.r, c.seat, graded)
		equal(t, len(mistakes.Queue(g.Progress, time.Now())), c.queued)
	}
	equal(t, len(g.Progress.Games()), 1)
}

func played(games ...progress.Game) *progress.Progress {
	p := progress.New(nil)
	for i, g := range games {
		g.Name, g.At, g.Pieces = fmt.Sprint(i), int64(i), max(g.Pieces, 100)
		p.AddGame(g)
	}
	return p
}

func TestMeasuresCountEachPieceTheSame(t *testing.T) {
	slow, fast := progress.Game{Pieces: 100, Millis: 100_000, Accuracy: 60, Fumbled: 40}, progress.Game{Pieces: 300, Millis: 100_000, Accuracy: 80}
	equal(t, [...]float64{Accuracy.Over(slow, fast), Speed.Over(slow, fast), Finesse.Over(slow, fast)}, [...]float64{75, 2, 90})
	equal(t, fmt.Sprint(Accuracy.Trend([]progress.Game{slow, fast, slow, fast, fast, slow})), "20 true")
	_, known := Speed.Trend([]progress.Game{slow, slow, fast})
	equal(t, known, false)
}

func TestTheSuggestionMovesOnWithThePlayer(t *testing.T) {
	holes := progress.Game{Accuracy: 60, Reasons: map[string]int{"covers": 5, "blocks-well": 2, "of-a-later-version": 9}, Next: "hold"}
	well := progress.Game{Accuracy: 70, Reasons: map[string]int{"blocks-well": 1}}
	sound := progress.Game{Accuracy: 90, Reasons: well.Reasons, Habit: "presses"}
	suggested := func(games ...progress.Game) Suggestion { return Of(played(games...), "").Suggestion }
	equal(t, suggested(), Suggestion{})
	equal(t, suggested(well), Suggestion{})
	equal(t, suggested(holes), Suggestion{Reason: "covers", Lesson: "flat", Theme: puzzles.Clean})
	equal(t, suggested(append(slices.Repeat([]progress.Game{holes}, 9), slices.Repeat([]progress.Game{well}, latest)...)...).Lesson, "well")
	equal(t, suggested(sound, sound), Suggestion{Habit: "presses", Lesson: "finesse"})
	equal(t, suggested(progress.Game{Accuracy: 95, Next: "spin"}).Lesson, "tspin")

	p := played(holes)
	for _, course := range lessons.Courses() {
		for _, lesson := range course.Lessons {
			for _, task := range lesson.Tasks {
				p.Pass(task.ID, 1)
			}
		}
	}
	equal(t, Of(p, "").Suggestion, Suggestion{Reason: "covers", Theme: puzzles.Clean})
}
