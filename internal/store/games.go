package store

import (
	"slices"

	"linefall/internal/replay"
)

// NameOf returns the name under which a game that was played here is filed.
func NameOf(r *replay.Replay) string { return nameOf(r) }

// TotalsOf returns what filing a game adds to the totals.
func TotalsOf(r *replay.Replay) Totals { return tallyOf(r) }

// GameNames lists the replays of the games that were played here, the oldest first. It reads none of them, but may block.
func (s *Store) GameNames() []string {
	names, _, err := s.replayNames()
	s.report(err)
	return slices.DeleteFunc(names, func(name string) bool { return !ownName.MatchString(name) })
}
