package store

import (
	"encoding/json"
	"slices"

	"linefall/internal/replay"
)

const unfinishedFolder = "unfinished"

// gamesSection is the unfinished games, their notes, and when they were played.
type gamesSection struct {
	records *recordsSection
	theirs  []*session
}

func (*gamesSection) name() string { return "unfinished" }

// everyGame must run under the lock. It returns the unfinished games of all copies, with this copy's own as busy.
func (s *Store) everyGame() ([]foundGame, error) {
	found, err := s.survey()
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, g := range s.ownGames() {
		found = slices.DeleteFunc(found, func(f foundGame) bool { return f.id == g.id })
		found = append(found, foundGame{session: &session{id: g.id, name: g.name, replay: g.replay, notes: g.notes, played: g.played}, busy: true})
	}
	return found, err
}

func (*gamesSection) pack(s *Store, p *packer) error {
	unlock, err := s.backend.lock()
	if err != nil {
		return err
	}
	defer unlock()
	games, err := s.everyGame()
	s.report(err)
	times := recency{recencyVersion, map[string]int64{}}
	var files []packedFile
	for _, g := range games {
		name := unfinishedFolder + "/" + g.name
		if files = append(files, packedFile{name, replay.Encode(g.replay)}); g.notes != nil {
			files = append(files, packedFile{name + notesSuffix, g.notes})
		}
		if g.played != justNow {
			times.Played[g.name] = g.played
		}
	}
	return p.require(append(files, packedFile{recencyName, times.encode()})...)
}

func (c *gamesSection) unpack(s *Store, a *archive) error {
	var times recency
	if err := a.decode(recencyName, recencyLimit, func(data []byte) error { return json.Unmarshal(data, &times) }); err != nil {
		return err
	}
	for _, name := range a.list(unfinishedFolder) {
		var g *session
		err := a.decode(name, replay.MaxSize, func(data []byte) error {
			r, err := replay.Decode(data)
			if err == nil {
				g = s.newSession(r)
				_, err = replay.Resume(r)
			}
			return err
		})
		if err == nil && a.has(name+notesSuffix) {
			err = a.decode(name+notesSuffix, MaxNotes, func(data []byte) error {
				g.notes = data
				return nil
			})
		}
		if err != nil {
			return err
		}
		g.played = times.Played[g.name]
		c.theirs = append(c.theirs, g)
	}
	return nil
}

func (c *gamesSection) merge(s *Store, r *restoration) error {
	here, err := s.everyGame()
	if err != nil {
		return err
	}
	ours, err := s.copyOfRecords()
	if err != nil {
		return err
	}
	related := ours.relatedTo(c.records.theirs)
	for _, g := range c.theirs {
		switch i := slices.IndexFunc(here, func(f foundGame) bool { return f.id == g.id }); {
		case i >= 0:
			err = s.restoreOver(here[i], g, r)
		case ours.hasCounted(g.name) && ours.isDone(g.name, g.replay),
			// It may have been counted so long ago that the ledger no longer says.
			!ours.hasCounted(g.name) && related && keyOf(g.name).second <= ours.Ledger.CompleteAfter:
			err = s.keepIfDifferent(g.replay, s.loadReplay(g.name), r)
		default:
			err = s.restoreAnew(g, r)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// restoreOver is for a game that is unfinished on both sides. If it has gone two ways, the later goes on.
func (s *Store) restoreOver(ours foundGame, theirs *session, r *restoration) error {
	isAhead := ours.replay.LeadsTo(theirs.replay) || theirs.played > ours.played
	if !isAhead || theirs.replay.LeadsTo(ours.replay) {
		return s.keepIfDifferent(theirs.replay, ours.replay, r)
	}
	g, err := s.claimGame(ours)
	if err != nil {
		return s.keepIfDifferent(theirs.replay, ours.replay, r)
	}
	r.releases = append(r.releases, func() { s.releaseSlot(g) })
	if err := s.keepIfDifferent(g.replay, theirs.replay, r); err != nil {
		return err
	}
	return s.restoreInto(g.slot, theirs, r)
}

func (s *Store) restoreAnew(g *session, r *restoration) error {
	slot, c, err := s.claimFreeSlot()
	if err != nil {
		return err
	}
	r.releases = append(r.releases, c.release)
	return s.restoreInto(slot, g, r)
}

func (s *Store) restoreInto(slot string, g *session, r *restoration) error {
	times, err := s.readRecency()
	if err == nil {
		err = r.write(slot, replay.Encode(g.replay))
	}
	if err == nil && g.notes != nil {
		err = r.write(g.name+notesSuffix, g.notes)
	} else if err == nil {
		err = r.remove(g.name + notesSuffix)
	}
	if err != nil {
		return err
	}
	s.mu.Lock()
	delete(s.closed, g.id)
	s.mu.Unlock()
	r.Unfinished++
	times.Played[g.name] = max(times.Played[g.name], g.played)
	return r.write(recencyName, times.encode())
}

// keepIfDifferent keeps a game that cannot go on as a replay, unless the other, which may be nil, holds it all.
func (s *Store) keepIfDifferent(g, other *replay.Replay, r *restoration) error {
	if other != nil && g.LeadsTo(other) {
		return nil
	}
	_, added, err := s.keepBrought(g, r.write)
	if added {
		r.Replays++
	}
	return err
}
