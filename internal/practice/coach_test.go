package practice

import (
	"slices"
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/play"
	"linefall/internal/review"
)

var well = slices.Repeat([]string{"XXXXX.XXXX"}, 4)

// newRetry gives another try at an O that was dropped over a well.
func newRetry(t *testing.T) *rig {
	r := newRig(t, "OI", well...)
	r.tap(game.Hard)
	v, err := review.New(r.game.Replay(), 0)
	r.must(err)
	r.start(play.Detour(v.Handover(0)))
	r.Retry(v, 0)
	return r
}

func (r *rig) playBest() {
	r.t.Helper()
	if news := r.tap(game.Hold, game.CW, game.Hard); !news.Graded || r.Grade().Grade != review.Best {
		r.t.Fatalf("%+v, with the grade %+v", news, r.Grade())
	}
}

func TestOnlyTheFirstPieceOfARetryIsGraded(t *testing.T) {
	r := newRetry(t)
	r.playBest()
	if r.tap(game.Hard); r.Grade() != nil || r.AwaitsAttempt() {
		t.Error("a second piece is graded")
	}
	if r.Travel(-1, 0); r.Grade() == nil {
		t.Error("undo does not bring the grade back")
	}
	if r.Travel(-1, 0); !r.AwaitsAttempt() {
		t.Error("undo gives no new try")
	}
}

func TestAStrayClickDoesNotCostARetry(t *testing.T) {
	r := newRetry(t)
	r.click(0, 8, false)
	r.expect(well...)
	r.playBest()
	if r.click(0, 8, false); r.Grade() == nil {
		t.Error("a click took the grade away")
	}
}

func TestUndoBringsARetryBack(t *testing.T) {
	for name, leave := range map[string]func(*rig){
		"a stroke": func(r *rig) {
			r.must(r.BeginStroke(game.Cell{Y: 4}, false))
			r.must(r.StrokeTo(game.Cell{X: 1, Y: 4}))
			r.EndStroke()
			r.expect(append([]string{"XX........"}, well...)...)
		},
		"a queue": func(r *rig) { r.must(r.SetQueue([]game.Shape{{Kind: game.T}})) },
		"a paste": func(r *rig) { r.must(r.Paste(r.fumenOf(twoPages), 0)) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRetry(t)
			if leave(r); r.AwaitsAttempt() {
				t.Error("another position would be graded")
			}
			r.travel(-1, well...)
			r.playBest()
			r.must(r.game.Restart(0))
			r.playBest()
		})
	}
}

func TestTheHintFollowsAHold(t *testing.T) {
	for _, queue := range []string{"OI", "IO"} {
		r := newRig(t, queue, well...)
		r.AskForHint()
		before, _ := r.Hint()
		r.tap(game.Hold)
		falling, _ := r.player().Piece()
		if after, ok := r.Hint(); !ok || after.Hold || after.Piece.Kind != falling.Kind || before.Hold && after.Piece != before.Piece {
			t.Errorf("%s: the hint %v has become %v, with %s falling", queue, before, after, falling.Kind)
		}
	}
}

// wait lets the game's clock run on.
func (r *rig) wait(length time.Duration) {
	r.game.Advance(time.Duration(r.game.Match().Now())*time.Microsecond + length)
}

// followFault presses what the trainer shows, and fails unless that fills its outline and stands.
func (r *rig) followFault(wantHold bool) {
	r.t.Helper()
	fault := r.Fault()
	if fault == nil {
		r.t.Fatal("nothing was taken back")
	}
	if holds := len(fault.Shortest) > 0 && fault.Shortest[0].Button == game.Hold; holds != wantHold {
		r.t.Fatalf("the keys are %v", fault.Shortest)
	}
	for _, step := range fault.Shortest {
		if r.game.Press(0, 0, step.Button, true); step.ToWall {
			r.wait(time.Second)
		}
		r.game.Press(0, 0, step.Button, false)
	}
	if shown := r.Fault(); wantHold && (shown == nil || !slices.Equal(shown.Shortest, fault.Shortest[1:])) {
		r.t.Errorf("after the hold the trainer shows %+v", shown)
	}
	if r.tap(game.Hard).TookBack {
		r.t.Fatalf("its own keys, %v, were faulted", fault.Shortest)
	}
	for _, c := range r.game.Match().Rules().Cells(fault.Piece) {
		if r.player().Board().At(int(c.X), int(c.Y)) != fault.Piece.Kind {
			r.t.Fatalf("%v do not lead to %v", fault.Shortest, fault.Piece)
		}
	}
}

func TestTheTrainersKeysWorkFromWhereItPutsThePlayer(t *testing.T) {
	waste := []game.Button{game.Right, game.Left, game.Right, game.Hard}
	for name, c := range map[string]struct {
		before func(*rig)
		holds  bool
	}{
		"after a hold":             {func(r *rig) { r.tap(game.Hold) }, true},
		"after a hold and paint":   {func(r *rig) { r.tap(game.Hold); r.click(0, 0, false) }, false},
		"after a turn and paint":   {func(r *rig) { r.tap(game.CW, game.Left); r.click(0, 0, false) }, false},
		"switched on after a turn": {func(r *rig) { r.Train(false); r.tap(game.CW); r.Train(true) }, false},
		"switched on after a move": {func(r *rig) { r.Train(false); r.tap(game.Left, game.Left, game.Left); r.Train(true) }, false},
		"switched on after a hold": {func(r *rig) { r.Train(false); r.tap(game.Hold); r.Train(true) }, true},
		"with a key held from the last piece": {func(r *rig) {
			r.must(r.game.SetHandling(0, game.Handling{DAS: 100 * game.Millisecond}))
			r.game.Press(0, 0, game.Left, true)
			r.wait(time.Second)
			r.tap(game.Hard)
			r.game.Press(0, 0, game.Left, false)
			r.tap(game.CW, game.CCW, game.CW, game.CCW)
		}, false},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, "TLJ")
			r.Train(true)
			c.before(r)
			r.tap(waste...)
			r.followFault(c.holds)
		})
	}
}

func TestTheTrainerLeavesAloneWhatItDidNotSee(t *testing.T) {
	r := newRig(t, "TLJ")
	r.tap(game.Left, game.Right, game.CW)
	r.Train(true)
	if r.tap(game.Left, game.Hard).TookBack {
		t.Error("presses from before it was on were faulted")
	}
	for _, b := range []game.Button{game.Left, game.Right, game.Hard} {
		r.game.Press(0, 0, b, true)
		r.game.Press(0, 0, b, false)
	}
	if r.Travel(-1, 0); r.Tick(0).TookBack || r.player().Stats().Pieces != 1 {
		t.Error("an undo within the same frame cost a second piece")
	}
}
