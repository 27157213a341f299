package reward

import (
	"slices"
	"testing"

	"linefall/game"
)

func TestAHigherRungNeverScoresLess(t *testing.T) {
	rules := game.RulesByID("modern")
	var points [Rungs]int
	for spin, most := range map[game.Spin]int{game.NoSpin: 4, game.MiniSpin: 1, game.FullSpin: 3} {
		for lines := 1; lines <= most; lines++ {
			c, _ := rules.Judge(lines, spin, false, game.Chain{})
			points[Of(c)] = c.Points
		}
	}
	if clears := points[Single:Perfect]; slices.Contains(clears, 0) || !slices.IsSorted(clears) {
		t.Errorf("the rungs score %v", clears)
	}
}

func TestDangerAndTheLastStretch(t *testing.T) {
	start := func(mode game.Mode, rows int) *game.Match {
		setup, _ := game.NewSetup("modern", mode)
		setup.Board, _ = game.ParseBoard(slices.Repeat([]string{"X........."}, rows), 10)
		setup.Overrides.Gravity = game.With(600 * game.Second)
		m, err := game.New(setup)
		if err != nil {
			t.Fatal(err)
		}
		return m
	}
	got := [...]float32{Danger(start(game.Ultra, 14), 0), Danger(start(game.Ultra, 16), 0), Danger(start(game.Ultra, 19), 0), Danger(start(game.Zen, 19), 0)}
	if got != [...]float32{0, 0.5, 1, 0} {
		t.Errorf("the dangers are %v", got)
	}
	m := start(game.Ultra, 0)
	_, early := LastStretch(m)
	m.Advance(113*game.Second, nil)
	if left, late := LastStretch(m); early || !late || left != 7*game.Second {
		t.Errorf("early %v, late %v, %d left", early, late, left)
	}
}
