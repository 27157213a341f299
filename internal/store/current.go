package store

import (
	"slices"

	"linefall/game"
	"linefall/internal/replay"
)

// gameID is the same at every moment of a game. It says what nameOf does, without making garbage.
type gameID struct {
	started     int64
	seed        uint64
	goal, level int
	mode        game.Mode
	rules       string
}

func idOf(r *replay.Replay) gameID {
	s := &r.Setup
	return gameID{r.Meta.Started.UnixMilli(), s.Seed, s.Goal, s.Level, s.Mode, s.Rules}
}

// fate is why this copy no longer takes saves of a game.
type fate uint8

const (
	left  fate = 1 + iota // until it is taken again
	ended                 // filed or dropped
)

// session is one game on its way from its first save to a place among the replays.
type session struct {
	id   gameID
	name string // of its replay
	save func() // the writer's job

	// These are under the store's mutex, and fixed once the game has ended.
	replay  *replay.Replay // the latest
	notes   []byte
	played  int64 // see [recency]
	mine    bool  // this copy has its latest state, which may not be written yet
	claim   claim
	outcome outcome

	// Only the writer's jobs use these.
	slot       string // the current file that it is in, if any
	journal    replay.Journal
	savedNotes []byte
}

func (s *Store) newSession(r *replay.Replay) *session {
	g := &session{id: idOf(r), name: nameOf(r), replay: r}
	g.save = func() { s.report(s.writeGame(g)) }
	return g
}

// SaveCurrent stores the game being played, which is a new one or one from [Store.Take]. If that
// is another game than before, as told by its start time and set-up, the earlier one is left.
func (s *Store) SaveCurrent(r *replay.Replay) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if g := s.makeCurrent(r); g != nil {
		s.writer.add(g.name, g.save)
	}
}

// Leave stores a game's last moment, and lets any copy continue it.
func (s *Store) Leave(r *replay.Replay) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.makeCurrent(r) != nil {
		s.leave()
	}
}

// Lost reports whether another copy has taken over the game being played, which can
// happen to a tab that has slept for minutes in a browser without Web Locks.
func (s *Store) Lost() bool {
	s.mu.Lock()
	g := s.current
	s.mu.Unlock()
	return g != nil && s.lost(g)
}

func (s *Store) lost(g *session) bool {
	s.mu.Lock()
	lapsed := g.claim.lapsed
	s.mu.Unlock()
	return lapsed != nil && lapsed()
}

// Finish files a game among the replays and counts it in the records and totals.
// It returns the game's rank from 1 to 10, or 0, among the games of all copies.
func (s *Store) Finish(r *replay.Replay) (rank int) {
	s.RefreshRecords()
	s.mu.Lock()
	defer s.mu.Unlock()
	g := s.makeCurrent(r)
	if g == nil {
		return 0
	}
	s.current = nil
	return s.end(g)
}

// Abandon is [Store.Finish], but drops a game of under ten pieces unless it has beaten the best.
func (s *Store) Abandon(r *replay.Replay) {
	s.RefreshRecords()
	s.mu.Lock()
	defer s.mu.Unlock()
	if g := s.makeCurrent(r); g != nil {
		s.current = nil
		s.abandon(g)
	}
}

// makeCurrent and leave need the mutex. makeCurrent returns nil for a game that was left or has ended.
func (s *Store) makeCurrent(r *replay.Replay) *session {
	id := idOf(r)
	if s.closed[id] != 0 {
		return nil
	}
	if s.current == nil || s.current.id != id {
		s.play(s.newSession(r))
	}
	s.current.replay = r
	return s.current
}

// play needs the mutex. Once a game is on the screen, the title's offer no longer is.
func (s *Store) play(g *session) {
	s.leave()
	s.stopWaiting(g.id)
	s.current, s.offered, g.mine = g, nil, true
	delete(s.closed, g.id)
}

func (s *Store) leave() {
	if g := s.current; g != nil {
		s.current = nil
		s.setDown(g)
	}
}

// setDown needs the mutex. It makes a game of this copy's wait.
func (s *Store) setDown(g *session) {
	if s.closed[g.id] = left; g.played == 0 {
		g.played = justNow
	}
	s.waiting = append(s.waiting, g)
	slices.SortFunc(s.waiting, inOrderOfOffer)
	s.writer.add(g.name, func() { s.putDown(g) })
}
