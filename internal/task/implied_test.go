package task

import (
	"testing"

	"linefall/game"
)

func TestImplied(t *testing.T) {
	for _, test := range []struct {
		goal          Goal
		lines, attack int
	}{
		{Goal{Lines: 3, Attack: 2}, 0, 0},
		{Goal{Feat: Feat{Lines: 4}}, 4, 4},
		{Goal{Feat: Feat{3, game.FullSpin}}, 3, 6},
		{Goal{Combo: 4}, 4, 2},
		{Goal{Dug: 2}, 2, 0},
	} {
		if lines, attack := test.goal.Implied(); lines != test.lines || attack != test.attack {
			t.Errorf("got %d lines and %d attack, want %d and %d", lines, attack, test.lines, test.attack)
		}
	}
}
