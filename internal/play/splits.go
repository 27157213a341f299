package play

import (
	"linefall/game"
	"linefall/internal/replay"
)

// splits compares a run against the clock with an earlier one, at each step towards the goal.
type splits struct {
	reached []game.Time // when the earlier run had come one step, two steps, and so on
	steps   int         // at the last comparison
	lag     game.Time
}

// stepsDone counts what the goal of a run against the clock counts.
func stepsDone(m *game.Match) int {
	stats := m.Player(0).Stats()
	if m.Mode().GoalUnit() == game.GarbageRows {
		return min(stats.Dug, m.Goal())
	}
	return min(stats.Lines, m.Goal())
}

func splitsOf(r *replay.Replay) (s splits, err error) {
	cursor, err := replay.NewCursor(r)
	if err != nil {
		return s, err
	}
	for cursor.Next() {
		for m := cursor.Match(); len(s.reached) < stepsDone(m); {
			s.reached = append(s.reached, m.Clock())
		}
	}
	return s, cursor.Err()
}

// follow leaves the lag unknown beyond the point that the earlier run came to.
func (s *splits) follow(m *game.Match) {
	switch steps := stepsDone(m); {
	case steps > len(s.reached):
		s.steps = 0
	case steps != s.steps && steps > 0:
		s.steps, s.lag = steps, m.Clock()-s.reached[steps-1]
	}
}

// Lag returns how far a run against the clock was behind its rival, or else the record, at its last step; ahead if negative.
func (g *Game) Lag() (lag game.Time, known bool) {
	s := &g.best.splits
	if g.rival != nil {
		s = &g.rival.splits
	}
	return s.lag, s.steps > 0
}
