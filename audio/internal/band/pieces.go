package band

import (
	"fmt"
	"slices"

	"linefall/assets"
	"linefall/audio/internal/score"
	"linefall/internal/modes"
)

type piece struct {
	id     string
	energy modes.Energy
}

// pieces is never written.
var pieces = []piece{
	{"skyline", modes.Steady},
	{"jasmine", modes.Calm},
	{"kalinka", modes.Driving},
	{"minuet", modes.Steady},
	{"afterburn", modes.Driving},
	{"tidepool", modes.Calm},
	{"nightbus", modes.Steady},
	{"mountain", modes.Driving},
	{"greensleeves", modes.Calm},
	{"slipstream", modes.Driving},
}

// Tracks returns the ids of the pieces, in the order that they take turns.
func Tracks() (ids []string) {
	for _, p := range pieces {
		ids = append(ids, p.id)
	}
	return ids
}

// score reads the piece. The tests read them all, so it cannot fail.
func (p piece) score() *score.Score {
	text, err := assets.Score(p.id)
	if err != nil {
		panic(err)
	}
	s, err := score.Parse(text)
	if err != nil {
		panic(fmt.Errorf("score %s: %w", p.id, err))
	}
	return s
}

// chosen reports whether the request names a piece.
func (r Request) chosen() bool {
	return slices.ContainsFunc(pieces, func(p piece) bool { return p.id == r.Track })
}

func (r Request) allows(p piece) bool {
	if r.chosen() {
		return p.id == r.Track
	}
	return !r.Game || p.energy == r.Energy
}

// rota deals the pieces out, so that each kind of game hears all of its own before any comes again.
type rota struct {
	last   piece
	lastOf map[modes.Energy]piece
}

func (t *rota) next(r Request) piece {
	allowed := slices.DeleteFunc(slices.Clone(pieces), func(p piece) bool { return !r.allows(p) })
	after := t.last
	if r.Game {
		after = t.lastOf[r.Energy]
	}
	i := slices.Index(allowed, after) + 1
	if i == 0 && r.Game {
		i = int(r.Seed % uint64(len(allowed))) // so that not every day's first game has the same piece
	}
	t.last = allowed[i%len(allowed)]
	t.lastOf[t.last.energy] = t.last
	return t.last
}
