package drill

import (
	"slices"
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/job"
	"linefall/internal/learn/lessons"
	"linefall/internal/play"
	"linefall/internal/store"
	"linefall/internal/task"
)

const (
	twoGaps  = "two board=..XXXXXX../..XXXXXX.. queue=OO nohold pieces=2 lines=2 keys=Ld,Rd"
	withHold = "hold board=XXX....XXX queue=SI pieces=1 lines=1 keys=hd"
	spin     = "tsd board=XXXX....../XXX...XXXX/XXXX.XXXXX queue=T nohold pieces=1 tspin=2 keys=cscd"
	fewest   = "fewest queue=O nohold pieces=1 shape=OO......../OO........ finesse keys=Ld"
)

// rig is a desk on a clock of its own.
type rig struct {
	*Desk
	t     *testing.T
	clock time.Duration
	heard []Outcome
}

func parse(t *testing.T, text string) *task.Task {
	t.Helper()
	parsed, err := task.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func newRig(t *testing.T, terms Terms, item Item) *rig {
	t.Helper()
	keeper, settings, jobs := store.Open(t.TempDir(), func(string) bool { return true }), store.DefaultSettings(), job.NewScheduler(job.AtOnce)
	t.Cleanup(keeper.Close)
	g, err := (&play.Launcher{Keeper: keeper, Settings: &settings, Jobs: jobs}).Start(play.Detour(item.Task.Setup()), time.Second)
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{Desk: NewDesk(g, jobs.NewOwner(), terms), t: t, clock: time.Second}
	r.must(r.Set(item, r.clock))
	r.wait(inFlight)
	return r
}

func at(t *testing.T, text string) *rig { return newRig(t, Terms{}, Item{Task: parse(t, text)}) }

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) wait(length time.Duration) {
	for end := r.clock + length; r.clock < end; {
		r.clock += 10 * time.Millisecond
		r.game.Advance(r.clock)
		ended, err := r.Tick(r.clock)
		r.must(err)
		r.heard = append(r.heard, ended...)
	}
}

func (r *rig) press(letters string) {
	steps, err := task.ParseKeys(letters)
	r.must(err)
	for _, step := range steps {
		if r.Admits(step.Button, r.clock) {
			r.game.Press(r.clock, 0, step.Button, true)
		}
		if step.ToWall || step.Button == game.Soft {
			r.wait(2 * time.Second)
		}
		r.game.Press(r.clock, 0, step.Button, false)
		r.wait(time.Millisecond)
	}
}

func (r *rig) expect(phase Phase, fault task.Fault) {
	r.t.Helper()
	if r.Phase() != phase || r.Fault() != fault {
		r.t.Fatalf("phase %d with fault %q, want %d with %q", r.Phase(), r.Fault(), phase, fault)
	}
}

func (r *rig) ask(times int) {
	for range times {
		r.must(r.AskForHelp(r.clock))
		r.wait(time.Millisecond)
	}
}

// watch sits through the solution, which must meet the goal, and returns the buttons that lit up.
func (r *rig) watch() (lit []game.Button) {
	r.t.Helper()
	r.expect(Showing, task.NoFault)
	met, last := false, -1
	for end := r.clock + time.Minute; r.Phase() == Showing && r.clock < end; r.wait(time.Millisecond) {
		keys, i := r.Shown()
		if i >= 0 && i != last {
			lit = append(lit, keys[i].Button)
		}
		status, _ := r.try.Verdict()
		met, last = status == task.Passed, i
	}
	if r.expect(Trying, task.NoFault); !met {
		r.t.Fatal("the solution that was shown does not meet the goal")
	}
	return lit
}

func TestOnlyAFirstTryWithoutHelpIsUnaided(t *testing.T) {
	r := at(t, twoGaps)
	r.press("l")
	r.must(r.Retry(r.clock)) // nothing was placed
	r.press("Rd,Ld")
	r.must(r.Retry(r.clock))
	r.press("Ld")
	r.must(r.Retry(r.clock))
	r.press("Ld,Rd")
	want := []Outcome{{r.Task(), true, "", 1, NoHelp}, {r.Task(), false, GaveUp, 2, NoHelp}, {r.Task(), true, "", 3, NoHelp}}
	if !slices.Equal(r.heard, want) || !want[0].Unaided() || want[2].Unaided() || !slices.Equal(r.Results(), want[:1]) {
		t.Errorf("heard %v, with results %v", r.heard, r.Results())
	}
	r = at(t, twoGaps)
	r.ask(1)
	if r.press("Ld,Rd"); r.heard[0].Unaided() || r.heard[0].Stars() != 2 {
		t.Errorf("after a hint: %+v", r.heard[0])
	}
}

func TestStars(t *testing.T) {
	for want, outcomes := range [][]Outcome{
		{{Try: 1}},
		{{Passed: true, Try: 1, Help: TheSolution}},
		{{Passed: true, Try: 1, Help: ThePiece}, {Passed: true, Try: 4}},
		{{Passed: true, Try: 1}, {Passed: true, Try: 3}},
	} {
		for _, o := range outcomes {
			if o.Stars() != want {
				t.Errorf("%+v has %d stars, want %d", o, o.Stars(), want)
			}
		}
	}
	tasks := []*task.Task{{ID: "a"}, {ID: "b"}, {ID: "c"}}
	for want, stars := range map[Record]map[string]int{
		{0, 3, 0, 0}: nil,
		{2, 3, 0, 1}: {"a": 3, "c": 3},
		{3, 3, 1, 0}: {"a": 1, "b": 1, "c": 3},
		{3, 3, 2, 0}: {"a": 3, "b": 3, "c": 2},
		{3, 3, 3, 0}: {"a": 3, "b": 3, "c": 9},
	} {
		if got := RecordOf(tasks, func(id string) int { return stars[id] }); got != want {
			t.Errorf("%v gives %+v, want %+v", stars, got, want)
		}
	}
}

func TestASearchCallsAFailureThatCountingMisses(t *testing.T) {
	r := at(t, "deep board=XXXXXXXX../XXXXXXXX.. queue=OOSS nohold pieces=4 dug=2 keys=Rd")
	r.press("Ld")
	r.expect(Trying, task.NoFault)
	r.press("Ld")
	r.expect(Failed, task.NoWay)
}

func TestKeysInFlight(t *testing.T) {
	r := at(t, twoGaps)
	r.press("Ld,Rdd")
	if r.expect(Passed, task.NoFault); r.game.Match().Player(0).Stats().Pieces != 2 {
		t.Error("a drop after the verdict reached the game")
	}
	for range 8 {
		if r.wait(200 * time.Millisecond); r.Answers(r.clock) {
			t.Fatal("hammering skipped the verdict")
		}
	}
	if r.wait(hammering); !r.Answers(r.clock) {
		t.Fatal("a press after a pause is not taken")
	}
	r.must(r.GoOn(r.clock))
	r.must(r.Set(Item{Task: parse(t, withHold)}, r.clock))
	r.Skip()
	r.press("dh")
	if state := r.State(); state.Pieces != 0 || state.Position.Hold != game.S {
		t.Errorf("only the drop should be kept from the next task, which stands at %+v", state.Tally)
	}
}

func TestHelpComesInSteps(t *testing.T) {
	r := at(t, withHold)
	for _, want := range []Help{ThePiece, ThePlace} {
		r.ask(1)
		if h := r.Hint(); h.Help != want || h.Move.Piece.Kind != game.I || !h.Move.Hold || h.Keys != nil {
			t.Fatalf("step %d gives %+v", want, h)
		}
	}
	r.ask(1)
	if lit := r.watch(); !slices.Equal(lit, []game.Button{game.Hold, game.Hard}) || len(r.heard) > 0 {
		t.Errorf("lit %v, and heard %v", lit, r.heard)
	}
	if r.press("h"); r.Hint().Move.Hold || len(r.Hint().Keys) != 1 {
		t.Errorf("after the hold: %+v", r.Hint())
	}
	if r.press("d"); len(r.heard) != 1 || r.heard[0].Stars() != 1 {
		t.Errorf("heard %+v", r.heard)
	}
}

func TestTheSolutionIsShownFromThePresentPositionIfItCanBe(t *testing.T) {
	r := at(t, twoGaps)
	r.press("Rd,rc") // not the stored line, and the piece has been moved
	r.ask(2)
	if lit := r.watch(); lit[0] != game.Left || r.State().Pieces != 1 {
		t.Errorf("lit %v, and gave back %d pieces placed", lit, r.State().Pieces)
	}
	r.press("Ld")
	r.expect(Passed, task.NoFault)

	r = at(t, twoGaps)
	r.press("d")
	r.ask(2)
	if lit := r.watch(); len(lit) != 4 || r.State().Pieces != 0 {
		t.Errorf("after a failure, lit %v", lit)
	}
}

func TestTheSolutionIsShownWithAnyHandlingAndThroughAPause(t *testing.T) {
	for _, text := range []string{spin, fewest, twoGaps} {
		for _, handling := range []store.Handling{{DAS: 400, ARR: 100, Soft: 5}, {DAS: 50}} {
			r := at(t, text)
			r.ask(2)
			r.must(r.game.SetHandling(0, handling.Game()))
			if r.wait(time.Second); text == spin {
				r.Pause()
				r.game.Pause()
				r.must(r.game.Resume(r.clock))
			}
			r.watch()
		}
	}
}

func TestEveryLessonsSolutionCanBeShown(t *testing.T) {
	r := at(t, spin)
	for lesson := range lessons.All() {
		for _, each := range lesson.Tasks {
			r.must(r.Set(Item{Task: each}, r.clock))
			for r.Phase() == Trying {
				r.ask(1)
			}
			r.watch()
		}
	}
}

func TestAWastedPressShowsTheShortestWay(t *testing.T) {
	r := at(t, fewest)
	r.press("lllld")
	if r.expect(Failed, task.WastedPresses); !slices.Equal(r.ShortestWay(), r.Task().Solution) {
		t.Errorf("the shortest way is %v", r.ShortestWay())
	}
	r.must(r.GoOn(r.clock))
	r.press("Ld")
	r.expect(Passed, task.NoFault)
}

func TestARushMovesOnAndItsClockStopsForAPause(t *testing.T) {
	r := newRig(t, Terms{NoHelp: true, MovesOn: true, Limit: 5 * time.Second}, Item{Task: parse(t, withHold)})
	if r.ask(1); r.Hint().Help != NoHelp {
		t.Error("help was given")
	}
	r.press("d")
	r.must(r.Retry(r.clock))
	r.expect(Failed, task.FewLines)
	r.wait(failureShown)
	r.expect(Vacant, task.FewLines)
	r.must(r.Set(Item{Task: r.Task()}, r.clock))
	left := r.TimeLeft()
	r.Pause()
	r.clock += time.Hour
	if r.wait(time.Millisecond); r.TimeLeft() != left || left > 4*time.Second {
		t.Errorf("%v were left before the pause, and %v after", left, r.TimeLeft())
	}
	if r.wait(left); !r.TimeIsUp() || len(r.heard) != 1 {
		t.Errorf("%v are left, and %v was heard", r.TimeLeft(), r.heard)
	}
}

type ruling bool

func (ruling) Work() bool     { return true }
func (r ruling) Passed() bool { return bool(r) }

func TestAJudgeHasTheLastWord(t *testing.T) {
	onTheLeft := func(line []bot.Move) Ruling { return ruling(line[0].Piece.X < 2) }
	r := newRig(t, Terms{}, Item{parse(t, "any queue=O nohold pieces=1 all keys=Ld"), onTheLeft})
	r.press("d")
	r.expect(Failed, Rejected)
	r.must(r.GoOn(r.clock))
	r.press("Ld")
	r.expect(Passed, task.NoFault)
}

func TestTheChecklistFollowsTheTry(t *testing.T) {
	r := at(t, "list board=XXXXXX..../XXXXXX.... queue=II nohold pieces=2 lines=2 covered=0 keys=Rd,Rd")
	r.press("Rd")
	if got, want := r.Checklist(nil), []Check{{Lines, 1, 2, true, false, false}, {Aim: Covered}}; !slices.Equal(got, want) {
		t.Errorf("midway: %+v", got)
	}
	r.press("d")
	if got, want := r.Checklist(nil), []Check{{Lines, 1, 2, true, false, true}, {Aim: Covered, Have: 1, Missed: true}}; !slices.Equal(got, want) {
		t.Errorf("after the failure: %+v", got)
	}
}

func TestAFilmShowsEachKeyAndRestsOnThePoint(t *testing.T) {
	film := NewFilm(parse(t, spin))
	var lit []int
	for _, frame := range film.Frames {
		lit = append(lit, frame.Lit)
		if frame.Piece.Kind != game.None && int(task.Rules().Cells(frame.Piece)[3].Y) >= film.Rows {
			t.Fatalf("%+v is above the film's %d rows", frame.Piece, film.Rows)
		}
	}
	poster, last := film.Frames[film.Poster], film.Frames[len(film.Frames)-1]
	if lit = slices.Compact(lit); !slices.Equal(lit, []int{-1, 0, 1, 2, 3, -1}) || task.Rules().Cells(poster.Piece)[0].Y != 0 || last.State.Lines != 2 {
		t.Errorf("lit %v, rests on %+v and ends with %+v", lit, poster.Piece, last.State.Tally)
	}
}
