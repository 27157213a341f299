package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"math"
	"time"
)

const (
	recencyName    = "unfinished.json"
	recencyVersion = 1
	recencyLimit   = 1 << 20

	justNow = math.MaxInt64 // until the writer has given a game its time
)

// recency says when each unfinished game was last played, in Unix milliseconds. The last
// to be played has the highest, whatever the clock says, so the times are only roughly true.
type recency struct {
	Version int              `json:"version"`
	Played  map[string]int64 `json:"played"`
}

// readRecency takes a damaged file as empty, since it holds no more than an order.
func (s *Store) readRecency() (recency, error) {
	data, err := s.backend.read(recencyName, recencyLimit)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, errUnreadable) {
		err = nil
	}
	var r recency
	_ = json.Unmarshal(data, &r)
	if r.Version > recencyVersion {
		return recency{}, errNewer
	}
	if r.Version = recencyVersion; r.Played == nil {
		r.Played = map[string]int64{}
	}
	return r, err
}

func (r recency) encode() []byte {
	data, _ := json.Marshal(r) // cannot fail for these types
	return append(data, '\n')
}

// notePlayed writes once a minute, or when another game has been played since. It needs
// no lock: should another copy's write undo this one, the next save makes up for it.
func (s *Store) notePlayed(g *session) error {
	r, err := s.readRecency()
	if err != nil {
		return err
	}
	now, others := time.Now().UnixMilli(), int64(0)
	for name, at := range r.Played {
		if name != g.name {
			others = max(others, at)
		}
	}
	if at := r.Played[g.name]; at <= others || now-at > time.Minute.Milliseconds() {
		r.Played[g.name] = max(now, others+1)
		err = s.backend.write(recencyName, r.encode())
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	g.played = r.Played[g.name]
	return err
}

// forgetPlayed takes out the games that are no longer unfinished.
func (s *Store) forgetPlayed(gone func(name string) bool) error {
	r, err := s.readRecency()
	before := len(r.Played)
	maps.DeleteFunc(r.Played, func(name string, _ int64) bool { return gone(name) })
	switch {
	case err != nil || len(r.Played) == before:
		return err
	case len(r.Played) == 0:
		return s.backend.remove(recencyName)
	}
	return s.backend.write(recencyName, r.encode())
}

// inOrderOfOffer needs the mutex. A game that was only opened, as by a link, comes after all that were played.
func inOrderOfOffer(a, b *session) int {
	touched := func(g *session) bool { return !g.replay.Untouched() || g.notes != nil }
	return cmp.Or(trueFirst(touched(a), touched(b)), cmp.Compare(b.played, a.played),
		cmp.Compare(b.id.started, a.id.started), cmp.Compare(b.replay.End, a.replay.End))
}
