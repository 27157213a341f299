package cpu

import (
	"fmt"
	"slices"
	"testing"

	"linefall/game"
	"linefall/internal/handicap"
)

// TestHandicapsNarrowAGap climbs the steps that a tally would suggest, until the weaker level wins its share.
func TestHandicapsNarrowAGap(t *testing.T) {
	pairs := [][2]int{{3, 2}}
	if *fullSearch {
		pairs = [][2]int{{2, 1}, {3, 2}, {4, 3}, {5, 4}, {3, 1}, {4, 2}, {5, 3}, {4, 1}, {5, 2}}
	}
	for _, levels := range pairs {
		t.Run(fmt.Sprintf("%dv%d", levels[0], levels[1]), func(t *testing.T) {
			var handicaps [2]game.Handicap
			var wins []int
			for more := true; more; handicaps, more = handicap.Against(0, handicaps) {
				won := 0
				for seed := range uint64(*ladderGames) {
					won += duel(levels, seed, handicaps).Wins()[1]
				}
				if wins = append(wins, won); 2*won >= *ladderGames {
					break
				}
			}
			t.Logf("the weaker side's wins of %d, step by step: %v", *ladderGames, wins)
			if 3*slices.Max(wins) < *ladderGames {
				t.Error("no step gives it a third")
			}
		})
	}
}
