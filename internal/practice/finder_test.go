package practice

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/job"
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/internal/solver"
)

func (r *rig) restart(change func(*game.Setup)) {
	setup := r.game.Match().Setup()
	change(&setup)
	r.start(play.NewPlan(setup, replay.Lineup{}))
}

func (r *rig) outlook(want Finding) Outlook {
	r.t.Helper()
	if r.Outlook() == nil {
		r.FindPerfectClears(true)
	}
	if r.Tick(0); r.Outlook().Finding != want {
		r.t.Fatalf("the outlook is %+v, want finding %d", *r.Outlook(), want)
	}
	return *r.Outlook()
}

// obey plays the next piece as the outlook says.
func (r *rig) obey() {
	r.t.Helper()
	before := r.outlook(InSight)
	if before.Hold {
		r.tap(game.Hold)
		if after := r.outlook(InSight); after.Hold || !slices.Equal(after.Line, before.Line) {
			r.t.Fatalf("the hold changed %+v into %+v", before, after)
		}
	}
	for _, key := range before.Way {
		r.tap(game.Button(key))
	}
}

func TestFollowingALineEmptiesTheBoard(t *testing.T) {
	r := newRig(t, "SZOTJLIZSOT")
	r.launcher.Settings.Solo.Handling.Soft = 0
	r.restart(func(*game.Setup) {})
	first := r.outlook(InSight)
	covered := map[game.Cell]bool{}
	for _, piece := range first.Line {
		for _, cell := range piece.Cells {
			covered[cell] = cell.Y < 4
		}
	}
	if len(first.Line) != 10 || len(covered) != 40 || slices.Contains(slices.Collect(maps.Values(covered)), false) {
		t.Fatalf("%v does not tile four rows", first.Line)
	}
	for i, piece := range first.Line {
		if line := r.outlook(InSight).Line; len(line) != 10-i || line[0].Kind != piece.Kind {
			t.Fatalf("after %d pieces the line is %v", i, line)
		}
		r.obey()
	}
	r.expect()
	for r.Travel(-1, 0) {
		r.outlook(InSight)
	}
	if again := r.outlook(InSight); !reflect.DeepEqual(again, first) {
		t.Errorf("undo leads to %+v, want %+v", again, first)
	}
}

func TestTheHeldPieceCanComeLast(t *testing.T) {
	r := newRig(t, "OI", "XXXXXXXXX.", "XXXXXXXXX.", "..XXXXXXX.", "..XXXXXXX.")
	r.restart(func(s *game.Setup) { s.Overrides.Previews = game.With(1) })
	r.obey()
	r.obey()
	r.expect()
}

func TestTheOutlookFollowsEdits(t *testing.T) {
	r := newRig(t, "ISSSSSSSSSSSSSSSSSSSSSSS", "XXX....XXX")
	r.outlook(InSight)
	r.click(0, 0, true)
	r.outlook(OddBlocks)
	r.travel(-1, "XXX....XXX")
	r.outlook(InSight)
	r.must(r.SetQueue(slices.Repeat([]game.Shape{{Kind: game.O}}, 30)))
	r.outlook(NoClear)
	r.travel(-1, "XXX....XXX")
	r.tap(game.Left, game.Hard)
	r.outlook(NoClear)
}

func TestOddsAreOverTheBag(t *testing.T) {
	// The well takes JJ, LL, OO or II. After S and J comes a new bag, and S stays in hold, so J must lead it.
	r := newRig(t, "SJ", "XXXXXX....", "XXXXXX....")
	p := bot.PositionOf(r.game.Match(), 0)
	p.Next, p.Bag = p.Next[:1], bot.WholeBag
	q := newInquiry(p)
	for !q.step() {
	}
	if want := (Outlook{Finding: ByChance, Lines: 2, Successes: 1, Queues: 7}); !reflect.DeepEqual(q.outlook, want) {
		t.Errorf("got %+v, want %+v", q.outlook, want)
	}

	// Six of a first bag are in sight, so the seventh is certain, and four of the next bag follow.
	r = newRig(t, "")
	r.restart(func(s *game.Setup) { s.Seed = 1 })
	if o := r.outlook(ByChance); o.Lines != 4 || o.Queues != 7*6*5*4 {
		t.Errorf("from an empty board: %+v", o)
	}
}

func TestWhatThePlayerCanKnow(t *testing.T) {
	r := newRig(t, "")
	for range 9 {
		want := bot.PositionOf(r.game.Match(), 0)
		handed, err := game.New(r.game.Match().Handover(0))
		r.must(err)
		if got := foreseen(handed); !slices.Equal(got.Next, want.Next) || got.Bag != want.Bag {
			t.Errorf("a game handed over shows %v and bag %b, want %v and %b", got.Next, got.Bag, want.Next, want.Bag)
		}
		r.tap(game.Hard)
	}
	const bags = "IOTSZJLIOTSZJL"
	for _, queue := range []string{"I", "IOTSZJ", "IOTSZJL", bags, bags + bags + "IIII"} {
		p := foreseen(newRig(t, queue).game.Match())
		if len(p.Next) != max(5, len(queue)-1) || p.Bag == 0 {
			t.Errorf("%s typed shows %v and bag %b", queue, p.Next, p.Bag)
		}
	}
	r = newRig(t, "")
	r.restart(func(s *game.Setup) { s.Overrides.Previews = game.With(0) })
	if p := foreseen(r.game.Match()); len(p.Next) != 0 || p.Bag != bot.WholeBag&^(1<<p.Falling.Kind) {
		t.Errorf("without previews: %v and bag %b", p.Next, p.Bag)
	}
}

func TestWhyThereIsNoAnswer(t *testing.T) {
	if o := newRig(t, "", slices.Repeat([]string{"XX........"}, 7)...).outlook(TooFar); o.Pieces != 14 {
		t.Errorf("seven rows of eight take %d pieces", o.Pieces)
	}
	newRig(t, "", slices.Repeat([]string{"XXXXXX...."}, solver.MaxLines+1)...).outlook(NoClear)

	r := newRig(t, "SOO", "XXXXXX....", "XXXXXX....")
	r.restart(func(s *game.Setup) { s.Level, s.NoGravity = 20, false })
	r.outlook(TooFast)
	r.must(r.game.SetGravity(false))
	r.outlook(InSight)
	r = newRig(t, "S"+strings.Repeat("O", 30), "XXXXXX....", "XXXXXX....")
	r.restart(func(s *game.Setup) { s.Overrides.Hold = game.With(false) })
	r.outlook(NoClear)
	r.restart(func(s *game.Setup) { *s, _ = game.NewSetup("classic", game.Practice) })
	r.outlook(OtherRules)

	q := newInquiry(foreseen(newRig(t, "SZOSZOSZOSZOSZOSZOSZO").game.Match()))
	for q.nodes = 10_000; !q.step(); {
	}
	if q.outlook.Finding != TooHard {
		t.Errorf("out of patience: %+v", q.outlook)
	}
}

func TestASearchShowsProgressAndCanBeCancelled(t *testing.T) {
	r := newRig(t, "")
	frames := job.NewScheduler(job.InSlices)
	r.launcher.Jobs = frames
	r.restart(func(s *game.Setup) { s.Seed = 1 })
	for r.outlook(Searching).Progress == 0 {
		frames.Frame()
	}
	q := r.finder.inquiry
	nodes := q.search.Nodes()
	r.FindPerfectClears(false)
	if frames.Frame(); r.Outlook() != nil || q.search.Nodes() != nodes {
		t.Error("the search has gone on")
	}
}
