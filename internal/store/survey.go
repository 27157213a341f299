package store

import (
	"cmp"
	"slices"
)

// foundGame is a game in a slot that this copy has not claimed.
type foundGame struct {
	*session
	in   string
	busy bool // another copy is playing it
}

// survey must run under the lock. It reads the slots that are not this copy's, ends the
// games that a crash left ended, notes which others wait, and returns all that can go on.
func (s *Store) survey() ([]foundGame, error) {
	found, err := s.readSlots()
	if err != nil {
		return nil, err
	}
	found = slices.DeleteFunc(found, s.endIfDone)
	// Of a game in two slots, the one being played counts, or else the one that has come further.
	slices.SortStableFunc(found, func(a, b foundGame) int {
		return cmp.Or(cmp.Compare(a.name, b.name), trueFirst(a.busy, b.busy), cmp.Compare(b.replay.End, a.replay.End))
	})
	found = slices.CompactFunc(found, func(a, b foundGame) bool { return a.id == b.id })

	s.mu.Lock()
	defer s.mu.Unlock()
	s.waiting = slices.DeleteFunc(s.waiting, func(g *session) bool { return !g.mine })
	for _, f := range found {
		if !f.busy && !slices.ContainsFunc(s.ownGames(), func(g *session) bool { return g.id == f.id }) {
			s.waiting = append(s.waiting, f.session)
		}
	}
	slices.SortFunc(s.waiting, inOrderOfOffer)
	return found, nil
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// ownGames needs the mutex. It returns the unfinished games whose latest state is in this copy.
func (s *Store) ownGames() []*session {
	return slices.DeleteFunc(append([]*session{s.current}, s.waiting...), func(g *session) bool { return g == nil || !g.mine })
}

func (s *Store) readSlots() (found []foundGame, err error) {
	// Only asking after claims lets other tabs run, so in the browser all that follows it sees one moment.
	slots, err := s.otherSlots()
	if err != nil {
		return nil, err
	}
	free := slices.DeleteFunc(slots, s.backend.claimed)
	if slots, err = s.otherSlots(); err != nil {
		return nil, err
	}
	times, _ := s.readRecency() // without it, games are offered by when they began
	inUse, allKnown := map[string]bool{}, true
	for _, g := range s.held {
		inUse[g.name] = true
	}
	for _, slot := range slots {
		busy := !slices.Contains(free, slot)
		g, err := s.readGame(slot, busy)
		if s.report(err); err != nil || g == nil {
			allKnown = false
			continue
		}
		g.played, inUse[g.name] = times.Played[g.name], true
		found = append(found, foundGame{g, slot, busy})
	}
	if allKnown {
		s.report(s.sweep(func(name string) bool { return !inUse[name] }))
	}
	return found, nil
}

func (s *Store) otherSlots() ([]string, error) {
	files, err := s.backend.list(".")
	slices.SortFunc(files, func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) })
	return slices.DeleteFunc(files, func(file string) bool {
		g := s.held[file]
		return !slotPattern.MatchString(file) || g != nil && !s.lost(g)
	}), err
}

// endIfDone reports whether a game cannot go on, and files it unless some copy is doing so.
func (s *Store) endIfDone(f foundGame) bool {
	s.mu.Lock()
	endedHere, done := s.closed[f.id] == ended, s.records.isDone(f.name, f.replay)
	s.mu.Unlock()
	if done && !endedHere {
		if g, err := s.claimGame(f); err == nil {
			s.mu.Lock()
			defer s.mu.Unlock()
			s.end(g)
		}
	}
	return done || endedHere
}

// claimGame reads a game again once it is claimed, since only then does it stand still.
func (s *Store) claimGame(f foundGame) (*session, error) {
	if f.busy {
		return nil, ErrElsewhere
	}
	c, ok := s.backend.claim(f.in)
	if !ok {
		return nil, ErrElsewhere
	}
	g, err := s.readGame(f.in, false)
	if err != nil || g == nil || g.id != f.id {
		c.release()
		return nil, cmp.Or(err, ErrElsewhere)
	}
	g.played, g.mine = f.played, true
	s.hold(g, f.in, c)
	return g, nil
}
