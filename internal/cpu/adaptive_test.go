package cpu_test

import (
	"fmt"
	"testing"

	"linefall/internal/cpu"
	"linefall/internal/ladder"
	"linefall/internal/store"
)

func TestTheAdaptiveOpponentSettlesAtEvenChances(t *testing.T) {
	const settling = 10
	players, counted := []int{30, 200}, 14
	if *cpu.Full {
		players, counted = []int{30, 100, 200, 300, 400}, 60
	}
	for _, player := range players {
		t.Run(fmt.Sprint(player), func(t *testing.T) {
			var matches []store.Record
			strength, wins, sum := cpu.PerLevel/2, 0, 0
			for i := range settling + counted {
				match := store.Record{Value: -1, Strength: strength}
				if cpu.Beats([2]int{player, strength}, uint64(i)) {
					match.Value = 1
				}
				if i >= settling {
					wins, sum = wins+max(0, match.Value), sum+strength
				}
				matches = append(matches, match)
				strength = ladder.StrengthAfter(matches)
			}
			t.Logf("a player of strength %d won %d of %d, against a mean strength of %d", player, wins, counted, sum/counted)
			if 3*wins < counted || 3*wins > 2*counted {
				t.Error("that is far from half")
			}
		})
	}
}
