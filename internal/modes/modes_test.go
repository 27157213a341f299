package modes

import (
	"slices"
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

func TestEveryClipClearsALineAndFitsItsBoard(t *testing.T) {
	rules := game.RulesByID(game.RuleIDs()[0])
	for _, mode := range game.Modes() {
		frames, poster, err := Of(mode).Clip.Frames(rules)
		if err != nil || !slices.ContainsFunc(frames, func(f Frame) bool { return f.Full != 0 }) || frames[poster].Piece.Kind == game.None {
			t.Errorf("%s's clip clears nothing, or has no piece on its poster: %v", mode, err)
		}
		for _, f := range frames {
			if grid := f.Board.Grid(); grid.Height() > ClipRows || f.Piece.Kind != game.None && !rules.Fits(&grid, f.Piece) {
				t.Fatalf("%s's clip has a piece in the stack, or a stack too high", mode)
			}
		}
	}
}
