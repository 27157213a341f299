package finesse

import "linefall/internal/replay"

// Faults returns the presses beyond the fewest for each piece that a player placed.
func Faults(r *replay.Replay, player int) []int {
	c, err := replay.NewCursor(r)
	if err != nil {
		return nil // a set-up that cannot start has no placements
	}
	tally := NewTally(c, player)
	for c.Next() {
		tally.Follow(c)
	}
	return tally.Faults()
}

// Tally is [Faults] for a caller that moves the cursor itself. It judges with and
// without half turns, since only the end tells whether the player uses them.
type Tally struct {
	counters [2]*Counter
	faults   [2][]int
}

// NewTally starts at a cursor that has not yet moved.
func NewTally(c *replay.Cursor, player int) *Tally {
	return &Tally{counters: [2]*Counter{NewCounter(c.Match(), player, false), NewCounter(c.Match(), player, true)}}
}

// Follow must be called after each step of the cursor.
func (t *Tally) Follow(c *replay.Cursor) {
	in, isInput := c.Input()
	for i, counter := range t.counters {
		var results []Result
		if isInput {
			results = counter.Applied(c.Match(), in, c.Events())
		} else {
			results = counter.Advanced(c.Match(), c.Events())
		}
		for _, result := range results {
			t.faults[i] = append(t.faults[i], result.Extra)
		}
	}
}

// Faults returns the count for each piece placed so far.
func (t *Tally) Faults() []int {
	if t.counters[0].halfTurns {
		return t.faults[1]
	}
	return t.faults[0]
}
