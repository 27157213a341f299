package modes

import (
	"testing"

	"linefall/game"
)

func TestEveryModeHasARowThatSuitsItsGoal(t *testing.T) {
	if len(table) != len(game.Modes()) {
		t.Errorf("%d rows for %d modes", len(table), len(game.Modes()))
	}
	for _, mode := range game.Modes() {
		switch row, unit := Of(mode), mode.GoalUnit(); {
		case len(row.Styles) < 2:
			t.Errorf("%s needs a row with at least two styles", mode)
		case (row.Ranking == ByWins) != (unit == game.Rounds):
			t.Errorf("%s: only matches are ranked by wins, and all of them", mode)
		case row.Shows(LeftOfGoal) && unit == game.NoUnit:
			t.Errorf("%s has no goal to show", mode)
		case row.Tools && (!mode.Relaxed() || row.Ranking != Unranked):
			t.Errorf("%s has tools, so it must be relaxed and unranked", mode)
		}
	}
}
