package play

import (
	"slices"

	"linefall/game"
	"linefall/internal/store"
)

// SetGuards says which of a person's presses are not to reach the game.
func (g *Game) SetGuards(seat int, guards store.Guards) {
	if person, ok := g.session.sources[seat].(*hands); ok {
		person.guards = guards
	}
}

// noteLocks keeps the time of each person's last lock.
func (s *session) noteLocks(events []game.Event) {
	for _, e := range events {
		if person, ok := s.sources[e.Player].(*hands); ok && e.Type == game.Locked {
			person.lockedAt = e.At
		}
	}
}

// tooSoonToDrop reports whether a hard drop now would come within the guard of the last lock.
func (h *hands) tooSoonToDrop(m *game.Match, seat int) bool {
	since := m.Now() - h.lockedAt
	return m.Player(seat).Stats().Pieces > 0 && since >= 0 && since < game.Time(h.guards.DropGuard)*game.Millisecond
}

// endSoftDrops lets go of the soft drop of those who do not want it carried over, just before a step
// would lock their piece. Afterwards is too late: an instant soft drop takes the next piece down as it
// appears. The step is an input, or if its button is game.Buttons only the passing of time.
func (s *session) endSoftDrops(step game.Input) {
	m := s.match()
	if m.Rules().LockDelay() == 0 {
		return // such sets ask for a new press for each piece themselves
	}
	for seat, from := range s.sources {
		if person, ok := from.(*hands); !ok || person.guards.SoftCarry || !m.Player(seat).Pressed(game.Soft) {
			continue
		}
		s.trial = *m
		s.foreseen = s.trial.Apply(step, s.foreseen[:0])
		if i := slices.IndexFunc(s.foreseen, func(e game.Event) bool { return e.Type == game.Locked && int(e.Player) == seat }); i >= 0 {
			s.record(game.Input{At: max(m.Now(), s.foreseen[i].At-1), Player: uint8(seat), Button: game.Soft})
		}
	}
}
