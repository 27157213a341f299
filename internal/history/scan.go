package history

import (
	"slices"

	"linefall/internal/job"
	"linefall/internal/replay"
	"linefall/internal/store"
)

// Scan reads the stored games that the book lacks, the oldest first, since those are the next to be pruned.
// It goes on only while it is ticked, and belongs to the frames' goroutine.
type Scan struct {
	book    *Book
	jobs    *job.Owner
	search  *job.Search
	then    func() // once the search is done
	stopped bool
	ended   bool

	earned      []Feat
	found       []Feat
	before      Measures // the earlier games were read
	waiting     []string
	done, total int
}

// Scan starts one. A game that has just been filed may be given, and is read first.
func (b *Book) Scan(jobs *job.Owner, latest *replay.Replay) *Scan {
	s := &Scan{book: b, jobs: jobs}
	if latest == nil {
		s.list()
	} else {
		s.readLatest(latest)
	}
	return s
}

// Earned returns the feats that the latest game has added, once that has been read.
func (s *Scan) Earned() []Feat { return s.earned }

// Found returns the feats that earlier games have added, once the scan has ended.
func (s *Scan) Found() []Feat { return s.found }

// Ended reports whether there is nothing more to read.
func (s *Scan) Ended() bool { return s.ended }

// Count returns how many earlier games have been read, and of how many.
func (s *Scan) Count() (done, total int) { return s.done, s.total }

// Tick is for every frame. It reports whether the book may have grown.
func (s *Scan) Tick() (grown bool) {
	if s.search == nil || !s.search.Done() {
		return false
	}
	s.search = nil
	s.then()
	return true
}

// Stop gives up the game in hand, and stores those before it.
func (s *Scan) Stop() {
	if s.stopped = true; s.search != nil {
		s.search.Cancel()
		s.search = nil
	}
	s.book.document.Save()
}

func (s *Scan) readLatest(r *replay.Replay) {
	var before Measures
	var filed bool
	job.Do(s.jobs, func() {
		_, filed = s.book.store.FiledAs(r)
		before = s.book.measures(r)
	}, func() {
		if !filed {
			s.list()
			return
		}
		s.read([]*replay.Replay{r}, func() {
			s.earned = s.book.featsSince(before)
			s.book.document.Save()
			s.list()
		})
	})
}

func (b *Book) featsSince(before Measures) []Feat {
	now := b.Measures()
	return slices.DeleteFunc(Feats(), func(f Feat) bool { return !f.Done(now) || f.Done(before) })
}

func (s *Scan) list() {
	job.Go(s.jobs, func() ([]string, error) {
		names := s.book.store.GameNames()
		defer s.book.open()()
		return s.book.sheet.unread(names), nil
	}, func(names []string, _ error) {
		s.waiting, s.total, s.before = names, len(names), s.book.Measures()
		s.next()
	})
}

// next takes several games at once, or each would cost two frames.
func (s *Scan) next() {
	const most = 16
	names := s.waiting[:min(most, len(s.waiting))]
	if s.waiting, s.ended = s.waiting[len(names):], len(names) == 0; s.ended {
		s.found = s.book.featsSince(s.before)
		s.book.document.Save()
		return
	}
	job.Go(s.jobs, func() ([]*replay.Replay, error) { return s.book.load(names), nil }, func(games []*replay.Replay, _ error) {
		s.read(games, func() {
			s.done += len(names)
			s.next()
		})
	})
}

// load passes over a file that is gone or cannot be used, which the list of replays tells of, and one that is another game than its name says.
func (b *Book) load(names []string) (games []*replay.Replay) {
	for _, name := range names {
		data, _ := b.store.ReadReplay(name)
		if r, err := replay.Decode(data); err == nil && store.NameOf(r) == name {
			games = append(games, r)
		}
	}
	return games
}

func (s *Scan) read(games []*replay.Replay, then func()) {
	if s.stopped {
		return
	}
	var g *reading
	s.then = then
	s.search = s.jobs.Search(job.Awaited, func() (done bool) {
		switch {
		case len(games) == 0:
		case g == nil:
			g = newReading(games[0], false)
		case g.step():
			s.book.add(store.NameOf(games[0]), g)
			g, games = nil, games[1:]
		}
		return len(games) == 0
	})
}
