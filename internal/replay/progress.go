package replay

import (
	"bytes"

	"linefall/game"
)

// Untouched reports whether the game has had no input, edit or help.
func (r *Replay) Untouched() bool { return r.log.size == 0 && !r.Meta.Assisted }

// Painted reports whether the player has drawn on the board.
func (r *Replay) Painted() bool {
	rest := reader{data: r.log.bytes()}
	for at := game.Time(0); len(rest.data) > 0 && rest.err == nil; {
		e := rest.entry(at)
		if at = e.input.At; e.edit != nil && e.edit.Op == game.Paint {
			return true
		}
	}
	return false
}

// LeadsTo reports whether another replay of the same game holds all that this one does.
func (r *Replay) LeadsTo(later *Replay) bool {
	return r.End <= later.End && bytes.HasPrefix(later.log.bytes(), r.log.bytes())
}

// Played returns the game's time without countdowns and the pauses between rounds.
// A match states only its last round's, so it is re-run.
func (r *Replay) Played() (played game.Time) {
	if r.Setup.Players() == 1 {
		return r.Result.Clock
	}
	c, err := NewCursor(r)
	if err != nil {
		return r.Result.Clock
	}
	m := c.Match()
	for c.Next() {
		for _, e := range c.Events() {
			if e.Type == game.RoundEnded {
				played += max(0, m.Clock())
			}
		}
	}
	if !m.RoundOver() {
		played += max(0, m.Clock())
	}
	return played
}
