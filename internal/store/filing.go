package store

import (
	"bytes"
	"errors"
	"slices"

	"linefall/internal/replay"
)

// slight reports whether too little has gone into a game for it to be worth a place among the replays.
func slight(r *replay.Replay) bool {
	const fewestPieces = 10
	players := &r.Result.Players
	return !r.Result.Over && players[0].Pieces+players[1].Pieces < fewestPieces && !r.Painted()
}

// abandon and end need the mutex, and a game that is this copy's but neither current nor waiting.
func (s *Store) abandon(g *session) {
	if !slight(g.replay) || s.records.beatsBest(g.replay) {
		s.end(g)
		return
	}
	s.closed[g.id] = ended
	s.writer.add(g.name, func() { s.dropSlot(g) })
}

func (s *Store) end(g *session) (rank int) {
	s.closed[g.id], g.outcome = ended, outcomeOf(g.replay)
	s.unfiled = append(s.unfiled, g)
	// With the last state in the current file, the next start can finish what a crash cuts short.
	s.writer.add(g.name, func() {
		if slices.Contains(s.unfiledGames(), g) {
			g.save()
		}
	})
	s.writer.add("", s.fileEnded)
	return s.records.count(g.outcome)
}

// fileEnded stores the games that have ended. Those that fail wait for its next call.
func (s *Store) fileEnded() {
	for _, g := range s.unfiledGames() {
		if err := s.locked(func() error { return s.file(g) }); err != nil {
			s.report(err)
			return
		}
	}
}

func (s *Store) unfiledGames() []*session {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.unfiled)
}

// file takes steps that can each be taken again, and drops the current file last.
func (s *Store) file(g *session) error {
	if _, err := s.shelve(g.replay, s.backend.write); err != nil {
		return err
	}
	stored, err := s.changeRecords(func(r *records) { r.count(g.outcome) })
	if err != nil && !errors.Is(err, errNewer) {
		return err
	}
	s.dropSlot(g)
	defer s.takeOffUnfiled(g.name)
	if stored == nil {
		// The records are a newer version's, so nothing says which replays hold one.
		return nil
	}
	surplus, err := s.surplus(stored)
	s.showRecords(stored)
	s.report(errors.Join(err, s.prune(surplus)))
	return nil
}

func (s *Store) takeOffUnfiled(name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.unfiled = slices.DeleteFunc(s.unfiled, func(g *session) bool { return g.name == name })
}

// shelve stores a replay under its own name, and reports whether that adds one to the list. Thanks to a backup,
// one game may end in two ways. The better then has the name, which the records point to, and the other is kept too.
func (s *Store) shelve(r *replay.Replay, write writeFunc) (added bool, err error) {
	name, file := nameOf(r), replay.Encode(r)
	var other *replay.Replay
	state, err := s.load(replayPath(name), replay.MaxSize, func(data []byte) (err error) {
		other, err = replay.Decode(data)
		return err
	})
	switch {
	case errors.Is(err, errNewer):
		_, added, err = s.keepBrought(r, write)
		return added, err
	case err != nil:
		return false, err
	case state != loaded:
		return true, write(replayPath(name), file)
	case bytes.Equal(replay.Encode(other), file):
		return false, nil
	}
	better, worse := other, r
	if outdoes(r, other) {
		better, worse = r, other
	}
	if !worse.LeadsTo(better) {
		brought := broughtName(worse)
		added = s.loadReplay(brought) == nil
		if err := write(replayPath(brought), replay.Encode(worse)); err != nil {
			return false, err
		}
	}
	if better == other {
		return added, nil
	}
	s.mu.Lock()
	delete(s.listed, name)
	s.mu.Unlock()
	return added, write(replayPath(name), file)
}

// outdoes compares two endings of one game: by their results, or else by their length.
func outdoes(r, other *replay.Replay) bool {
	value, counts := valueOf(r)
	switch otherValue, otherCounts := valueOf(other); {
	case counts != otherCounts:
		return counts
	case counts && value != otherValue:
		return CategoryOf(r).Beats(value, otherValue)
	}
	return r.End > other.End || other.LeadsTo(r)
}
