package store

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"linefall/internal/replay"
)

// besidePattern matches the files that go with a slot. They are named after its game, so that the game can change slots.
var besidePattern = regexp.MustCompile(`^([0-9].*\.lfr)\.(notes|part-[0-9]+)$`)

func partName(name string, number int) string { return fmt.Sprintf("%s.part-%d", name, number) }

// writeGame brings an unfinished game's files up to its latest state.
func (s *Store) writeGame(g *session) error {
	if s.lost(g) {
		return nil
	}
	s.mu.Lock()
	r, notes := g.replay, g.notes
	s.mu.Unlock()
	var err error
	if g.slot == "" {
		err = s.writeNewGame(g, r)
	} else if file, after := g.journal.Save(r); file != nil {
		err = s.writeJournal(g, file, after)
	} else {
		return s.writeNotes(g, notes)
	}
	if err != nil {
		return err
	}
	s.report(s.notePlayed(g))
	return s.writeNotes(g, notes)
}

// writeNewGame takes the lock, so that no survey sees a game's other files without its slot.
// Should a frozen copy keep the lock, saving matters more.
func (s *Store) writeNewGame(g *session, r *replay.Replay) error {
	if unlock, err := s.backend.lock(); err == nil {
		defer unlock()
	}
	if s.moveToFirstSlot(g); g.slot == "" {
		slot, c, err := s.claimFreeSlot()
		if err != nil {
			return err
		}
		s.hold(g, slot, c)
	}
	file, whole := replay.Snapshot(r)
	if err := s.writeJournal(g, file, whole); err != nil {
		s.releaseSlot(g)
		return err
	}
	s.writer.add("", s.limitWaiting)
	return nil
}

func (s *Store) writeJournal(g *session, file []byte, after replay.Journal) error {
	name := g.slot
	if after.Parts() > 0 {
		name = partName(g.name, after.Parts())
	}
	if err := s.backend.write(name, file); err != nil {
		return err
	}
	for void := after.Parts() + 1; void <= g.journal.Parts(); void++ {
		s.report(s.backend.remove(partName(g.name, void)))
	}
	g.journal = after
	return nil
}

// putDown writes a game that was left, and gives up its slot. If it cannot
// be written it stays this copy's, since others would go on from an earlier moment.
func (s *Store) putDown(g *session) {
	s.mu.Lock()
	due := g.mine && s.closed[g.id] == left
	s.mu.Unlock()
	if !due {
		return
	}
	if err := s.writeGame(g); err != nil {
		s.report(err)
		return
	}
	if g.journal.Parts() > 0 && !s.lost(g) {
		// A browser may have no room for the game twice over. The parts then serve as well.
		file, whole := replay.Snapshot(g.journal.Saved())
		_ = s.writeJournal(g, file, whole)
	}
	s.proven[g.name] = g.journal.Checksum()
	s.releaseSlot(g)
	s.mu.Lock()
	defer s.mu.Unlock()
	g.mine = false
}

func (s *Store) putDownAll() {
	s.mu.Lock()
	waiting := slices.Clone(s.waiting)
	s.mu.Unlock()
	for _, g := range waiting {
		s.putDown(g)
	}
}

// readGame returns nil for a slot that is empty, or that was damaged and is now. A game that
// nobody is playing is re-run, so that none is offered that cannot go on.
func (s *Store) readGame(slot string, busy bool) (*session, error) {
	var j replay.Journal
	var partErr error
	state, err := s.load(slot, replay.MaxSize, func(data []byte) (err error) {
		j, err = replay.ReadJournal(data, func(r *replay.Replay, number int) (p *replay.Part) {
			_, partErr = s.load(partName(nameOf(r), number), replay.MaxSize, func(data []byte) (err error) {
				p, err = replay.DecodePart(data)
				return err
			})
			return p
		})
		if err != nil || busy {
			return err
		}
		return s.prove(j)
	})
	if err = cmp.Or(err, partErr); err != nil || state != loaded {
		return nil, err
	}
	g := s.newSession(j.Saved())
	g.journal = j
	return g, s.readNotes(g)
}

func (s *Store) prove(j replay.Journal) error {
	name := nameOf(j.Saved())
	if sum, known := s.proven[name]; known && sum == j.Checksum() {
		return nil
	}
	if _, err := replay.Resume(j.Saved()); err != nil {
		return err
	}
	s.proven[name] = j.Checksum()
	return nil
}

// sweep deletes what is kept beside the slots for games that are no longer in one.
func (s *Store) sweep(gone func(name string) bool) error {
	files, err := s.backend.list(".")
	for _, file := range files {
		if match := besidePattern.FindStringSubmatch(file); match != nil && gone(match[1]) {
			err = cmp.Or(err, s.backend.remove(file))
		}
	}
	return cmp.Or(err, s.forgetPlayed(gone))
}
