package field

import (
	"testing"

	"linefall/game"
)

func TestABlocksAgeFollowsItThroughClearsAndGarbage(t *testing.T) {
	setup, _ := game.NewSetup("modern", game.Zen)
	m, err := game.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	var w veil
	upright := game.Piece{Shape: game.Shape{Kind: game.I, Facing: 1}, Y: 3} // in column 2, from the floor
	w.hear(m, game.Event{Type: game.Locked, At: 10, Piece: upright})
	w.hear(m, game.Event{Type: game.Locked, At: 20, Piece: upright.Moved(0, 4), Rows: 0b10101})
	w.hear(m, game.Event{Type: game.Rose, At: 30, Count: 1})
	for y, want := range []game.Time{30, 10, 10, 20, 20, 20, 0} {
		if got := w.now[y][2]; got != want {
			t.Errorf("row %d arrived at %d, want %d", y, got, want)
		}
	}
}
