package practice

import (
	"encoding/json"
	"slices"
	"testing"

	"linefall/game"
	"linefall/internal/fumen"
	"linefall/internal/job"
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/internal/store"
)

// rig is a bench on which the clock stands still and searches end at once.
type rig struct {
	*Bench
	t        *testing.T
	launcher *play.Launcher
	store    *store.Store
	dir      string
}

func newRig(t *testing.T, queue string, rows ...string) *rig {
	r := &rig{t: t, dir: t.TempDir()}
	r.openStore()
	t.Cleanup(func() { r.store.Close() })
	setup, err := game.NewSetup("modern", game.Practice)
	r.must(err)
	setup.Level, setup.NoGravity = 3, true // a fumen has no level, and the store names a game by it
	setup.Board, err = game.ParseBoard(rows, 10)
	r.must(err)
	for _, letter := range queue {
		kind, _ := game.ParseKind(letter)
		setup.Queue = append(setup.Queue, game.Shape{Kind: kind})
	}
	r.start(play.NewPlan(setup, replay.Lineup{}))
	return r
}

func (r *rig) openStore() {
	r.store = store.Open(r.dir, nil)
	r.launcher = &play.Launcher{Keeper: r.store, Settings: new(store.DefaultSettings()), Jobs: job.NewScheduler(job.AtOnce)}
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

func (r *rig) travel(steps int, want ...string) {
	r.t.Helper()
	if !r.Travel(steps, 0) {
		r.t.Fatalf("there is no step %+d", steps)
	}
	r.expect(want...)
}

func (r *rig) click(x, y int8, erase bool) {
	r.must(r.BeginStroke(game.Cell{X: x, Y: y}, erase))
	r.EndStroke()
}

// fumenOf encodes pages given as the command line takes them.
func (r *rig) fumenOf(pages string) string {
	var parsed []fumen.Page
	r.must(json.Unmarshal([]byte(pages), &parsed))
	text, err := fumen.Encode(parsed)
	r.must(err)
	return text
}

const twoPages = `[{"field":["X........."],"comment":"#Q=[](O)IT;first"},{"field":["XX........"],"comment":"second"}]`

func (r *rig) expectPage(open, count int) {
	r.t.Helper()
	if gotOpen, gotCount := r.Pages(); gotOpen != open || gotCount != count || (r.Page() == nil) != (count == 0) {
		r.t.Fatalf("page %d of %d is open, want %d of %d", gotOpen, gotCount, open, count)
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
