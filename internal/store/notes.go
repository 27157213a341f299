package store

import (
	"bytes"

	"linefall/internal/replay"
)

// MaxNotes is the most bytes of notes that a game can have.
const MaxNotes = 1 << 20

const notesSuffix = ".notes"

// SaveNotes saves r, and attaches a copy of notes to the unfinished game that it is a moment of.
// With more than [MaxNotes] bytes, the game is left without notes.
func (s *Store) SaveNotes(r *replay.Replay, notes []byte) {
	if len(notes) == 0 || len(notes) > MaxNotes {
		notes = nil
	}
	notes = bytes.Clone(notes)
	s.mu.Lock()
	defer s.mu.Unlock()
	if g := s.makeCurrent(r); g != nil {
		g.notes = notes
		s.writer.add(g.name, g.save)
	}
}

// Notes returns those of a game that has just been continued, or nil. The caller must not change them.
func (s *Store) Notes(r *replay.Replay) []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	if g := s.current; g != nil && g.id == idOf(r) {
		return g.notes
	}
	return nil
}

func (s *Store) writeNotes(g *session, notes []byte) (err error) {
	switch {
	case bytes.Equal(notes, g.savedNotes):
	case notes == nil:
		err = s.backend.remove(g.name + notesSuffix)
	default:
		err = s.backend.write(g.name+notesSuffix, notes)
	}
	if err == nil {
		g.savedNotes = notes
	}
	return err
}

func (s *Store) readNotes(g *session) error {
	_, err := s.load(g.name+notesSuffix, MaxNotes, func(data []byte) error {
		if len(data) > 0 {
			g.notes, g.savedNotes = data, data
		}
		return nil
	})
	return err
}
