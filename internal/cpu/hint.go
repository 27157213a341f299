package cpu

import (
	"linefall/game"
	"linefall/internal/bot"
)

// Hinter is a small search for where the falling piece should go.
type Hinter struct{ decision decision }

// Hint starts a search for the first player's falling piece. It works on a copy, so the match may go on.
func Hint(m *game.Match) *Hinter {
	h := &Hinter{decision{skill: skill{nodes: 12_000, holds: true, tucks: true, halfTurns: true, attacks: true}}}
	d := &h.decision
	d.reset(m, pace{start: m.Now(), gap: game.Millisecond})
	// What can be reached should not depend on the player's own soft drop.
	_, err := d.match.Edit(game.Edit{At: m.Now(), Op: game.SetHandling, Handling: Handling()}, nil)
	if _, falling := m.Player(0).Piece(); !falling || err != nil {
		d.stage = decided
	}
	return h
}

// Work does about n nodes of the search's 12,000 or so, and reports whether it has ended.
func (h *Hinter) Work(n int) (done bool) { return h.decision.work(n) }

// Move returns the best place that the piece can still reach, after a hold if
// Move.Hold says so; failing that, the best that it could have reached from the top.
// It returns false before the search has ended, and if no piece was falling.
func (h *Hinter) Move() (bot.Move, bool) {
	switch d := &h.decision; {
	case d.stage != decided || len(d.wishes) == 0:
		return bot.Move{}, false
	case d.found:
		return d.move, true
	default:
		return d.wishes[0], true
	}
}
