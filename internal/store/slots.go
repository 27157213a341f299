package store

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"

	"linefall/internal/replay"
)

// A slot is a current file. Whoever changes one must have claimed it.
const firstSlot = "current.lfr"

var slotPattern = regexp.MustCompile(`^current(-[0-9]+)?\.lfr$`)

// moveToFirstSlot must run under the lock. If it can, it puts the game being played
// where tools look for it. A game that only waits there makes way.
func (s *Store) moveToFirstSlot(g *session) {
	if s.held[firstSlot] != nil {
		return
	}
	c, ok := s.backend.claim(firstSlot)
	if !ok {
		return
	}
	if s.vacateFirstSlot() != nil || g.slot != "" && s.backend.rename(g.slot, firstSlot) != nil {
		c.release()
		return
	}
	s.releaseSlot(g)
	s.hold(g, firstSlot, c)
}

func (s *Store) vacateFirstSlot() error {
	data, err := s.backend.read(firstSlot, replay.MaxSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil {
		_, err = replay.Decode(data) // a newer version's file must stay as it is
	}
	if err != nil {
		return err
	}
	slot, c, err := s.claimFreeSlot()
	if err != nil {
		return err
	}
	defer c.release()
	return s.backend.rename(firstSlot, slot)
}

func (s *Store) claimFreeSlot() (slot string, c claim, err error) {
	taken, _ := s.backend.list(".") // only to spare their games from seeming busy; the list below decides
	for n := 1; ; n++ {
		if slot = firstSlot; n > 1 {
			slot = fmt.Sprintf("current-%d.lfr", n)
		}
		if slices.Contains(taken, slot) {
			continue
		}
		c, ok := s.backend.claim(slot)
		if !ok {
			continue
		}
		names, err := s.backend.list(".")
		if err == nil && !slices.Contains(names, slot) {
			return slot, c, nil
		}
		if c.release(); err != nil {
			return "", claim{}, err
		}
	}
}

func (s *Store) hold(g *session, slot string, c claim) {
	g.slot, s.held[slot] = slot, g
	s.mu.Lock()
	defer s.mu.Unlock()
	g.claim = c
}

func (s *Store) releaseSlot(g *session) {
	if g.slot == "" {
		return
	}
	g.claim.release()
	if s.held[g.slot] == g {
		delete(s.held, g.slot)
	}
	g.slot = ""
	s.mu.Lock()
	defer s.mu.Unlock()
	g.claim = claim{}
}

// dropSlot deletes an unfinished game's files.
func (s *Store) dropSlot(g *session) {
	if g.slot == "" {
		return
	}
	defer s.releaseSlot(g)
	if s.lost(g) {
		return
	}
	err := s.backend.remove(g.slot)
	if err == nil {
		err = s.sweep(func(name string) bool { return name == g.name })
	}
	s.report(err)
}
