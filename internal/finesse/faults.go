package finesse

import "linefall/internal/replay"

// Faults returns the presses beyond the fewest for each piece that a player placed.
// A player who makes no half turn in the game is judged without it.
func Faults(r *replay.Replay, player int) []int {
	faults, usedHalfTurns := count(r, player, false)
	if usedHalfTurns {
		faults, _ = count(r, player, true)
	}
	return faults
}

func count(r *replay.Replay, player int, halfTurns bool) (faults []int, usedHalfTurns bool) {
	c, err := replay.NewCursor(r)
	if err != nil {
		return nil, false // a set-up that cannot start has no placements
	}
	counter := NewCounter(c.Match(), player, halfTurns)
	for c.Next() {
		var results []Result
		if in, ok := c.Input(); ok {
			results = counter.Applied(c.Match(), in, c.Events())
		} else {
			results = counter.Advanced(c.Match(), c.Events())
		}
		for _, result := range results {
			faults = append(faults, result.Extra)
		}
	}
	return faults, counter.halfTurns
}
