package game

import (
	"fmt"
	"testing"
)

func TestModernPointsAndAttack(t *testing.T) {
	backToBack := Chain{BackToBack: true}
	for _, c := range []struct {
		lines          int
		spin           Spin
		perfect        bool
		before         Chain
		points, attack int
		after          Chain
	}{
		{0, NoSpin, false, Chain{3, true}, 0, 0, backToBack},
		{1, NoSpin, false, Chain{}, 100, 0, Chain{1, false}},
		{2, NoSpin, false, Chain{}, 300, 1, Chain{1, false}},
		{3, NoSpin, false, backToBack, 500, 2, Chain{1, false}},
		{4, NoSpin, false, Chain{}, 800, 4, Chain{1, true}},
		{4, NoSpin, false, backToBack, 1200, 5, Chain{1, true}},
		{0, MiniSpin, false, Chain{}, 100, 0, Chain{}},
		{1, MiniSpin, false, Chain{}, 200, 0, Chain{1, true}},
		{1, MiniSpin, false, backToBack, 300, 1, Chain{1, true}},
		{2, MiniSpin, false, Chain{}, 400, 1, Chain{1, true}},
		{0, FullSpin, false, backToBack, 400, 0, backToBack},
		{1, FullSpin, false, Chain{}, 800, 2, Chain{1, true}},
		{2, FullSpin, false, Chain{}, 1200, 4, Chain{1, true}},
		{3, FullSpin, false, Chain{}, 1600, 6, Chain{1, true}},
		{2, FullSpin, false, Chain{2, true}, 1900, 6, Chain{3, true}},
		{1, NoSpin, true, Chain{}, 900, 10, Chain{1, false}},
		{2, NoSpin, true, Chain{}, 1500, 10, Chain{1, false}},
		{3, NoSpin, true, Chain{9, false}, 2750, 10, Chain{10, false}},
		{4, NoSpin, true, Chain{}, 2800, 10, Chain{1, true}},
		{4, NoSpin, true, backToBack, 4400, 10, Chain{1, true}},
	} {
		got, after := RulesByID("modern").Judge(c.lines, c.spin, c.perfect, c.before)
		if got.Points != c.points || got.Attack != c.attack || after != c.after {
			t.Errorf("%+v: got %+v and %+v", c, got, after)
		}
	}
	for combo, want := range []int{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5} {
		got, _ := RulesByID("modern").Judge(1, NoSpin, false, Chain{Combo: combo})
		equal(t, fmt.Sprint("attack at combo ", combo), got.Attack, want)
	}
}

func TestOtherSetsScoreLinesAlone(t *testing.T) {
	for _, id := range RuleIDs()[1:] {
		want := []int{0, 10, 30, 50, 100}
		if id == "classic" {
			want = []int{0, 40, 100, 300, 1200}
		}
		for lines, points := range want {
			got, _ := RulesByID(id).Judge(lines, NoSpin, true, Chain{3, true})
			equal(t, id, got, Clear{Lines: lines, Points: points, Attack: lines})
		}
	}
}

func TestLevelFactor(t *testing.T) {
	// The clear takes each game from level 1 to 2.
	for _, c := range []struct {
		rules       string
		lines, want int
	}{{"modern", 9, 100}, {"classic", 19, 120}, {"nudge", 9, 10}} {
		g := start(t, c.rules, Marathon, level(1), queue("I"), board("X.........", "XXX....XXX"))
		g.first().stats.Lines = c.lines
		for g.stats().Pieces == 0 {
			g.events = g.Advance(g.Deadline(), g.events)
		}
		equal(t, c.rules+" score", g.stats().Score, c.want)
		equal(t, c.rules+" level events", g.counts(LevelledUp), "[2]")
	}
	g := start(t, "modern", Marathon, level(3), queue("I"), board("XXX....XXX"), chain(Chain{Combo: 2})).play("hard")
	equal(t, "drop points have no factor", g.stats().Score, 3*(100+100+800)+38)
}

func TestStatsAndEvents(t *testing.T) {
	g := start(t, "modern", Marathon, queue("IOIT"), board("XXXX..XXXX", "XXX....XXX"))
	g.play("left right hold 5 cw hard")
	want := []Event{
		{Type: Shifted, Piece: Piece{Shape{I, 0}, 2, 20}},
		{Type: Shifted, Piece: Piece{Shape{I, 0}, 3, 20}},
		{Type: Held, Piece: Piece{Shape{I, 0}, 3, 20}},
		{Type: Spawned, Piece: Piece{Shape{O, 0}, 3, 20}},
		{At: 5000, Type: Turned, Piece: Piece{Shape{O, 1}, 3, 20}},
		{At: 5000, Type: HardDropped, Piece: Piece{Shape{O, 1}, 3, 1}, Count: 19},
		{At: 5000, Type: Locked, Piece: Piece{Shape{O, 1}, 3, 1}, Rows: 0b10, Clear: Clear{Lines: 1, Points: 100}},
		{At: 5000, Type: Spawned, Piece: Piece{Shape{I, 0}, 3, 20}},
	}
	equal(t, "events", fmt.Sprint(g.events), fmt.Sprint(want))
	equal(t, "stats", g.stats(), Stats{
		Score: 138, Lines: 1, Level: 1, Pieces: 1, Presses: 5, Clears: [3][5]int{{1: 1}}, Last: Clear{Lines: 1, Points: 100},
	})
	g.expectBoard("XXX.OO.XXX")
}
