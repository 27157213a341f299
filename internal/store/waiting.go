package store

import (
	"errors"
	"slices"

	"linefall/internal/replay"
)

// A new game may make so many unfinished ones, apart from those that other copies are playing.
const mostUnfinished = 5

// The causes for which a game that was on offer cannot be continued.
var (
	ErrElsewhere = errors.New("the game is being played in another window or tab")
	ErrEnded     = errors.New("the game has been ended in another window or tab")
)

// Unfinished returns the game to continue, or nil: this copy's own, or else the one played last of those that
// no copy was playing at the last [Store.Refresh]. It does not block. The game then counts as offered to the player.
func (s *Store) Unfinished() *replay.Replay {
	r, _ := s.UnfinishedAfter(0)
	return r
}

// UnfinishedAfter is [Store.Unfinished] with so many games passed over, going round. It also says how many there are.
func (s *Store) UnfinishedAfter(passed int) (r *replay.Replay, games int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	own := 0
	if s.current != nil {
		own = 1
	}
	switch s.offered, games = nil, own+len(s.waiting); {
	case games == 0:
	case passed%games < own:
		s.offered = s.current.replay
	default:
		s.offered = s.waiting[passed%games-own].replay
	}
	return s.offered, games
}

// Take makes an unfinished game the one being played here, and returns its latest moment, which may be later
// than r. After [ErrElsewhere] or [ErrEnded] it is no longer on offer. Take waits for a few files to be read.
func (s *Store) Take(r *replay.Replay) (latest *replay.Replay, err error) {
	s.writer.run(func() {
		var g *session
		if g, err = s.take(idOf(r)); err != nil {
			return
		}
		s.mu.Lock()
		s.play(g)
		latest = g.replay
		s.mu.Unlock()
		if unlock, err := s.backend.lock(); err == nil {
			defer unlock()
			if g.slot != "" {
				s.moveToFirstSlot(g)
			}
		}
	})
	return latest, err
}

// AbandonOffered abandons what [Store.Unfinished] last returned, unless a game has been played here since,
// or another copy has gone on with that one. If there is such a game, it waits as [Store.Take] does.
func (s *Store) AbandonOffered() {
	s.mu.Lock()
	offered := s.offered
	s.offered = nil
	s.mu.Unlock()
	if offered == nil {
		return
	}
	s.writer.run(func() {
		g, err := s.take(idOf(offered))
		if err != nil {
			return
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		if g.replay.End == offered.End && g.replay.Result == offered.Result {
			s.abandon(g)
		} else {
			s.setDown(g)
		}
	})
}

// limitWaiting abandons the games that a new one has crowded out, those that were hardly played first.
func (s *Store) limitWaiting() {
	files, _ := s.backend.list(".") // a folder that cannot be listed has nothing to crowd out
	if len(slices.DeleteFunc(files, func(file string) bool { return !slotPattern.MatchString(file) })) <= mostUnfinished {
		return
	}
	s.lookAround()
	s.mu.Lock()
	room := mostUnfinished
	if s.current != nil {
		room--
	}
	surplus := slices.Clone(s.waiting)
	slices.SortStableFunc(surplus, func(a, b *session) int { return trueFirst(!slight(a.replay), !slight(b.replay)) })
	surplus = surplus[min(room, len(surplus)):]
	s.mu.Unlock()
	for _, crowded := range slices.Backward(surplus) {
		if g, err := s.take(crowded.id); err == nil {
			s.mu.Lock()
			s.abandon(g)
			s.mu.Unlock()
		}
	}
}

// take makes a game this copy's, and neither current nor waiting.
func (s *Store) take(id gameID) (g *session, err error) {
	if g = s.takeMine(id); g != nil {
		return g, nil
	}
	err = s.locked(func() error {
		s.loadRecords()
		found, err := s.survey()
		if err != nil {
			return err
		}
		i := slices.IndexFunc(found, func(f foundGame) bool { return f.id == id })
		if i < 0 {
			return ErrEnded
		}
		g, err = s.claimGame(found[i])
		return err
	})
	s.mu.Lock()
	defer s.mu.Unlock()
	if err == nil || errors.Is(err, ErrElsewhere) {
		s.stopWaiting(id)
	}
	return g, err
}

func (s *Store) takeMine(id gameID) *session {
	s.mu.Lock()
	defer s.mu.Unlock()
	if g := s.current; g != nil && g.id == id {
		s.current = nil
		return g
	}
	i := slices.IndexFunc(s.waiting, func(g *session) bool { return g.id == id && g.mine })
	if i < 0 {
		return nil
	}
	g := s.waiting[i]
	s.stopWaiting(id)
	return g
}

// stopWaiting needs the mutex.
func (s *Store) stopWaiting(id gameID) {
	s.waiting = slices.DeleteFunc(s.waiting, func(g *session) bool { return g.id == id })
}
