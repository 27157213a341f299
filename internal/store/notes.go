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
	if len(notes) > MaxNotes {
		notes = nil
	}
	notes = bytes.Clone(notes)
	s.SaveCurrent(r)
	s.mu.Lock()
	defer s.mu.Unlock()
	if g := s.makeCurrent(r); g != nil {
		g.notes = notes
		s.writer.add(g.name+notesSuffix, func() { s.report(s.writeNotes(g.name, notes)) })
	}
}

// Notes returns those of a game that has just been continued, or nil. The caller must not change them.
func (s *Store) Notes(r *replay.Replay) []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	if g := s.current; g != nil && g.name == nameOf(r) && len(g.notes) > 0 {
		return g.notes
	}
	return nil
}

func (s *Store) writeNotes(name string, notes []byte) error {
	if len(notes) == 0 {
		return s.backend.remove(name + notesSuffix)
	}
	return s.backend.write(name+notesSuffix, notes)
}

func (s *Store) readNotes(name string) (notes []byte, err error) {
	_, err = s.load(name+notesSuffix, MaxNotes, func(data []byte) error {
		notes = data
		return nil
	})
	return notes, err
}
