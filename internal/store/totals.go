package store

import (
	"linefall/game"
	"linefall/internal/replay"
)

// Totals adds up every game that a person played and that was filed.
type Totals struct {
	Games  int       `json:"games"`
	Pieces int       `json:"pieces"`
	Lines  int       `json:"lines"`
	Quads  int       `json:"quads"`
	Spins  int       `json:"spins"`
	Time   game.Time `json:"time_us"` // without countdowns and the pauses between rounds
}

// Totals returns the lifetime totals.
func (s *Store) Totals() Totals {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.records.Totals
}

// tallyOf returns what a game adds to the totals.
func tallyOf(r *replay.Replay) (t Totals) {
	if r.Meta.Players.Watched(r.Setup.Players()) {
		return t
	}
	if r.Online != nil {
		return tallyOfBoards(r.Online)
	}
	for i, p := range r.Result.Players {
		if r.Meta.Players[i].Kind == replay.Person {
			t = t.plus(Totals{Pieces: p.Pieces, Lines: p.Lines, Quads: p.Quads, Spins: p.Spins})
		}
	}
	t.Games, t.Time = 1, r.Played()
	return t
}

func (t Totals) plus(u Totals) Totals {
	return Totals{t.Games + u.Games, t.Pieces + u.Pieces, t.Lines + u.Lines, t.Quads + u.Quads, t.Spins + u.Spins, t.Time + u.Time}
}

// beyond returns by how much each figure exceeds the other's, if it does.
func (t Totals) beyond(u Totals) Totals {
	return Totals{
		max(0, t.Games-u.Games), max(0, t.Pieces-u.Pieces), max(0, t.Lines-u.Lines),
		max(0, t.Quads-u.Quads), max(0, t.Spins-u.Spins), max(0, t.Time-u.Time),
	}
}

func (t Totals) atLeast(u Totals) Totals { return t.plus(u.beyond(t)) }
