package practice

import (
	"slices"
	"testing"

	"linefall/game"
	"linefall/internal/fumen"
	"linefall/internal/job"
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/internal/review"
	"linefall/internal/store"
)

// rig is a bench on which the clock stands still and searches end at once.
type rig struct {
	*Bench
	t        *testing.T
	launcher *play.Launcher
	store    *store.Store
}

func newRig(t *testing.T, queue string, rows ...string) *rig {
	r := &rig{t: t, store: store.Open(t.TempDir(), nil)}
	t.Cleanup(r.store.Close)
	r.launcher = &play.Launcher{Keeper: r.store, Settings: new(store.DefaultSettings()), Jobs: job.NewScheduler(job.AtOnce)}
	setup, err := game.NewSetup("modern", game.Practice)
	r.must(err)
	setup.Board, err = game.ParseBoard(rows, 10)
	r.must(err)
	for _, letter := range queue {
		kind, _ := game.ParseKind(letter)
		setup.Queue = append(setup.Queue, game.Shape{Kind: kind})
	}
	r.start(play.NewPlan(setup, replay.Lineup{}))
	return r
}

func (r *rig) start(plan play.Plan) {
	g, err := r.launcher.Start(plan, 0)
	r.must(err)
	r.Bench = NewBench(g, r.launcher.Jobs.NewOwner())
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) tap(buttons ...game.Button) (news News) {
	for _, b := range buttons {
		r.game.Press(0, 0, b, true)
		r.game.Press(0, 0, b, false)
		news = r.Tick(0)
	}
	return news
}

func (r *rig) expect(want ...string) {
	r.t.Helper()
	if got := r.player().Board().Rows(10); !slices.Equal(got, want) {
		r.t.Fatalf("board %q, want %q", got, want)
	}
}

func TestAStrokeIsOneStepAndFillsTheCellsBetween(t *testing.T) {
	r := newRig(t, "I")
	r.must(r.BeginStroke(game.Cell{}, false))
	r.must(r.StrokeTo(game.Cell{X: 2}))
	r.EndStroke()
	r.tap(game.Hard)
	r.expect("XXXIIII...")
	r.must(r.EmptyBoard())
	for _, want := range [][]string{{"XXXIIII..."}, {"XXX......."}, nil} {
		r.Travel(-1, 0)
		r.expect(want...)
	}
	if r.Travel(-1, 0) || !r.Travel(1, 0) {
		t.Error("the history does not begin here")
	}
}

func TestTheTrainerTakesBackOnlyAWastefulPiece(t *testing.T) {
	r := newRig(t, "OO")
	r.Train(true)
	if news := r.tap(game.Left, game.Right, game.Left, game.Hard); !news.TookBack || r.Fault().Extra != 2 || r.Travel(1, 0) {
		t.Fatalf("%+v, with the fault %+v", news, r.Fault())
	}
	if news := r.tap(game.Left, game.Hard); news.TookBack || r.Fault() != nil {
		t.Error("the shortest way was faulted")
	}
	r.expect("...OO.....", "...OO.....")
}

func TestPagesAndBadPastes(t *testing.T) {
	r := newRig(t, "IO")
	r.tap(game.Hard, game.Hard)
	text, err := fumen.FromReplay(r.game.Replay(), 0)
	r.must(err)
	if r.Paste("shopping list", 0) == nil {
		t.Error("any text was taken")
	}
	r.expect("....OO....", "....OO....", "...IIII...")
	r.must(r.Paste(text, 0))
	r.expect()
	r.must(r.TurnPage(-1, 0))
	r.must(r.TurnPage(-1, 0))
	r.expect("...IIII...")
}

func TestOnlyTheFirstPieceOfARetryIsGraded(t *testing.T) {
	r := newRig(t, "OI", slices.Repeat([]string{"XXXXX.XXXX"}, 4)...)
	r.tap(game.Hard)
	v, err := review.New(r.game.Replay(), 0)
	r.must(err)
	r.start(play.Detour(v.Handover(0)))
	r.Retry(v, 0)
	if news := r.tap(game.Hold, game.CW, game.Hard); !news.Graded || r.Grade().Grade != review.Best {
		t.Fatalf("%+v, with the grade %+v", news, r.Grade())
	}
	if r.tap(game.Hard); r.Grade() != nil || r.AwaitsAttempt() {
		t.Error("a second piece is graded")
	}
	if r.Travel(-2, 0); !r.AwaitsAttempt() {
		t.Error("undo gives no new try")
	}
}
