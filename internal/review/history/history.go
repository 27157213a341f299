// Package history reads a replay as one player's turns: what the player faced, and what was placed.
package history

import (
	"linefall/game"
	"linefall/internal/replay"
)

// Turn is one placed piece.
type Turn struct {
	At    game.Time // when the piece appeared
	Round int       // from 0

	// Start is the position then, before any hold, as a set-up for Practice. Its queue begins
	// with the falling piece, and its board is the one on which the piece locked.
	Start game.Setup

	Stats    game.Stats
	Bag      game.KindSet
	Incoming int       // garbage lines that waited
	Risen    int       // and that had come in, over the whole game
	Gravity  game.Time // per row; Never if it was off

	Lock game.Event
	Held bool
}

// Reader follows a replay's cursor.
type Reader struct {
	player int
	turn   Turn
	risen  int
}

// NewReader starts at a cursor that has not yet moved.
func NewReader(c *replay.Cursor, player int) *Reader {
	r := &Reader{player: player}
	r.begin(c.Match())
	return r
}

// Follow must be called after each step of the cursor. It returns the turn that the step ended, if any.
func (r *Reader) Follow(c *replay.Cursor) (ended Turn, ok bool) {
	m := c.Match()
	spawned, held, early := false, false, false
	for _, e := range c.Events() {
		if int(e.Player) != r.player {
			continue
		}
		switch e.Type {
		case game.Spawned:
			spawned = true
		case game.Held:
			held, early = true, spawned
		case game.Rose:
			r.risen += e.Count
		case game.Locked:
			ended, ok = r.turn, true
			ended.Lock = e
		}
	}
	p := m.Player(r.player)
	_, falling := p.Piece()
	switch {
	case held && falling:
		// A hold pressed early shares its step with the spawn, so the turn is the one seen while waiting.
		if early {
			r.turn.At = m.Now()
		}
		r.turn.Held = true
	case spawned || !falling && m.Rules().Has(game.Hold):
		r.begin(m)
	}
	r.turn.Start.Board, r.turn.Risen = *p.Board(), r.risen // painting changes it, and so does a flood
	return ended, ok
}

func (r *Reader) begin(m *game.Match) {
	p := m.Player(r.player)
	r.turn = Turn{
		At: m.Now(), Round: m.Round(), Start: m.Handover(r.player), Stats: p.Stats(), Bag: p.Bag(),
		Gravity: p.Gravity(),
	}
	if !m.Rules().Floods() { // those rows do not wait for a lock, and no move changes them
		r.turn.Incoming, _ = p.Incoming(m.Now())
	}
}
