package bot

import (
	"reflect"
	"testing"

	"linefall/game"
)

func TestPositionOfShowsWhatAPlayerSees(t *testing.T) {
	setup, _ := game.NewSetup("modern", game.Marathon)
	setup.Queue, setup.Hold, setup.Level, setup.Chain = shapes("TIOSZJL"), game.L, 20, game.Chain{Combo: 2}
	setup.Board.Set(1, 0, game.Grey)
	want := Position{
		Rules: game.RulesByID("modern"), Grid: game.Grid{2}, Falling: game.Shape{Kind: game.T}, Hold: game.L, CanHold: true,
		Next: shapes("IOSZJ"), Chain: game.Chain{Combo: 2}, Reach: Instant,
	}
	for _, countdown := range []game.Time{0, game.Second} {
		setup.Countdown = countdown
		m, err := game.New(setup)
		if err != nil {
			t.Fatal(err)
		}
		if got := PositionOf(m, 0); !reflect.DeepEqual(got, want) {
			t.Errorf("countdown %d: got %+v, want %+v", countdown, got, want)
		}
		want.Next = shapes("IOSZ")
	}
}

func TestAfter(t *testing.T) {
	upright := game.Piece{Shape: game.Shape{Kind: game.I, Facing: 1}, X: 7, Y: 3}
	p := modernPosition(t, game.None, "TIO", "X.........", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.")
	p.Incoming, p.Chain.BackToBack = 16, true
	p, clear, lost := p.After(Move{Piece: upright, Hold: true})
	if clear.Attack != 5 || lost || p.Grid != (game.Grid{1}) || p.Incoming != 11 || p.Hold != game.T || p.Falling.Kind != game.O || len(p.Next) != 0 {
		t.Fatalf("after a quad through the first hold: %+v, %+v, lost %v", p, clear, lost)
	}
	p, _, _ = p.After(Move{Piece: game.Piece{Shape: game.Shape{Kind: game.O}, X: 7, Y: 1}})
	want := game.Grid{0x2ff, 0x2ff, 0x2ff, 0x2ff, 0x2ff, 0x2ff, 0x2ff, 0x2ff, 0x301, 0x300}
	if p.Grid != want || p.Incoming != 3 || p.Falling.Kind != game.None || p.Chain != (game.Chain{BackToBack: true}) {
		t.Errorf("after eight lines rose: %+v", p)
	}
}

func TestRevealCountsTheBag(t *testing.T) {
	p := Position{Bag: 1<<game.T | 1<<game.I}
	for i, want := range []game.KindSet{1 << game.I, 0xfe, 0xfc, 0, 0} {
		if p.Reveal(shapes("TIIIO")[i]); p.Bag != want {
			t.Errorf("after piece %d the bag is %#x, want %#x", i, p.Bag, want)
		}
	}
}

// The geometry works some rules out from the engine's answers; this is what it must find.
func TestGeometryKnowsHowEachSetIsLost(t *testing.T) {
	for _, g := range geometries {
		id := g.rules.ID()
		if g.lockOut != (id == "modern") || g.restAbove != (id == "nineteen") || g.cancels != (id == "modern") {
			t.Errorf("%s: lock out %v, rest above %v, cancels %v", id, g.lockOut, g.restAbove, g.cancels)
		}
	}
}
