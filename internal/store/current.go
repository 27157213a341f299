package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"linefall/internal/replay"
)

// An abandoned game with fewer pieces than this is not worth a place among the replays.
const fewestPieces = 10

var slotPattern = regexp.MustCompile(`^current(-[0-9]+)?\.lfr$`)

// session is one game on its way from its first save to a place among the replays.
type session struct {
	name   string         // of its replay
	replay *replay.Replay // the latest, under the store's mutex; fixed once the game has ended
	notes  []byte         // likewise

	// Only the writer's jobs use these.
	slot    string // the current file that it has claimed, if any
	release func()
	written []byte
	filed   bool
}

func (g *session) releaseSlot() {
	if g.slot != "" {
		g.release()
		g.slot, g.written = "", nil
	}
}

// Unfinished returns the game to continue, or nil. Where this copy has none, it
// looks for one that no running copy owns; that reads files, so it is not for every frame.
func (s *Store) Unfinished() *replay.Replay {
	if s.currentReplay() == nil {
		s.writer.run(s.adoptOrphan)
	}
	return s.currentReplay()
}

func (s *Store) currentReplay() *replay.Replay {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.current == nil {
		return nil
	}
	return s.current.replay
}

// SaveCurrent stores the game being played. If that is another game than before,
// as told by its start time and set-up, the earlier one is abandoned first.
func (s *Store) SaveCurrent(r *replay.Replay) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if g := s.makeCurrent(r); g != nil {
		s.writer.add(g.name, func() { s.report(s.writeSlot(g, r)) })
	}
}

// Finish files a game among the replays and counts it in the records and totals.
// It returns the game's rank from 1 to 10, or 0.
func (s *Store) Finish(r *replay.Replay) (rank int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	g := s.makeCurrent(r)
	if g == nil {
		return 0
	}
	s.current = nil
	return s.end(g)
}

// Abandon finishes the unfinished game as it was last saved, or drops it if it has under ten pieces.
func (s *Store) Abandon() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.abandon()
}

// makeCurrent, abandon and end need the mutex. makeCurrent returns nil for a game that has ended.
func (s *Store) makeCurrent(r *replay.Replay) *session {
	name := nameOf(r)
	if s.ended[name] {
		return nil
	}
	if s.current == nil || s.current.name != name {
		s.abandon()
		s.current = &session{name: name}
	}
	s.current.replay = r
	return s.current
}

func (s *Store) abandon() {
	g := s.current
	if s.current = nil; g == nil {
		return
	}
	if r := &g.replay.Result; r.Over || r.Players[0].Pieces+r.Players[1].Pieces >= fewestPieces {
		s.end(g)
		return
	}
	s.ended[g.name] = true
	s.writer.add(g.name, func() { s.dropSlot(g) })
}

func (s *Store) end(g *session) (rank int) {
	s.ended[g.name] = true
	s.unfiled = append(s.unfiled, g)
	// With the last state in the current file, the next start can finish what a crash cuts short.
	s.writer.add(g.name, func() { s.report(s.writeSlot(g, g.replay)) })
	s.writer.add("", s.fileEnded)
	return s.records.count(g.name, g.replay)
}

func (s *Store) writeSlot(g *session, r *replay.Replay) error {
	data := replay.Encode(r)
	if bytes.Equal(data, g.written) || g.filed {
		return nil
	}
	fresh := g.slot == ""
	if fresh {
		if err := s.claimFreeSlot(g); err != nil {
			return err
		}
	}
	err := s.backend.write(g.slot, data)
	if err == nil {
		g.written = data
	} else if fresh {
		g.releaseSlot()
	}
	return err
}

func (s *Store) claimFreeSlot(g *session) error {
	for n := 1; ; n++ {
		slot := "current.lfr"
		if n > 1 {
			slot = fmt.Sprintf("current-%d.lfr", n)
		}
		release, ok := s.backend.claim(slot)
		if !ok {
			continue
		}
		names, err := s.backend.list(".")
		if err == nil && !slices.Contains(names, slot) {
			g.slot, g.release = slot, release
			return nil
		}
		if release(); err != nil {
			return err
		}
	}
}

func (s *Store) dropSlot(g *session) {
	if g.slot != "" {
		s.report(s.backend.remove(g.slot))
		if g.notes != nil {
			s.report(s.writeNotes(g.name, nil))
		}
		g.releaseSlot()
	}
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
	if err := s.backend.write(replayPath(g.name), replay.Encode(g.replay)); err != nil {
		return err
	}
	stored, err := s.changeRecords(func(r *records) { r.count(g.name, g.replay) })
	if err != nil && !errors.Is(err, errNewer) {
		return err
	}
	s.dropSlot(g)
	g.filed = true
	s.takeOffUnfiled(g.name)
	if stored == nil {
		// The records are a newer version's, so nothing says which replays hold one.
		return nil
	}
	keep := stored.bestReplays()
	s.showRecords(stored)
	s.report(s.prune(keep, g.name))
	return nil
}

func (s *Store) takeOffUnfiled(name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.unfiled = slices.DeleteFunc(s.unfiled, func(g *session) bool { return g.name == name })
}

// adoptOrphan looks through the current files that no running copy owns. It
// files the games that had ended, and takes over the first that can go on.
func (s *Store) adoptOrphan() {
	names, err := s.backend.list(".")
	s.report(err)
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) })
	for _, slot := range names {
		if !slotPattern.MatchString(slot) {
			continue
		}
		if release, ok := s.backend.claim(slot); ok {
			if g := (&session{slot: slot, release: release}); !s.loadSlot(g) || !s.adopt(g) {
				release()
			}
		}
	}
}

func (s *Store) loadSlot(g *session) bool {
	state, err := s.load(g.slot, replay.MaxSize, func(data []byte) error {
		r, err := replay.Decode(data)
		if err != nil {
			return err
		}
		g.name, g.replay, g.written = nameOf(r), r, data
		_, err = replay.Resume(r)
		return err
	})
	if state == loaded {
		g.notes, err = s.readNotes(g.name)
	}
	s.report(err)
	return state == loaded
}

func (s *Store) adopt(g *session) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.ended[g.name]:
		return false
	case g.replay.Result.Over || slices.Contains(s.records.Counted, g.name):
		s.end(g)
	case s.current == nil:
		s.current = g
	default:
		return false
	}
	return true
}
