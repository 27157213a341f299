package finesse

import (
	"linefall/game"
	"linefall/internal/replay"
)

// IsHalfTurn reports whether a cursor's last step was a player's half turn.
// A player who makes none in a game is judged without it.
func IsHalfTurn(c *replay.Cursor, player int) bool {
	in, ok := c.Input()
	return ok && in.Down && in.Button == game.Half && int(in.Player) == player && c.Match().Rules().Has(game.Half)
}

// Follow returns a counter for a cursor that has not yet moved.
func Follow(c *replay.Cursor, player int, halfTurns bool) *Counter {
	counter := NewCounter(c.Match(), player, halfTurns)
	counter.joined = false // a whole game is judged from the spawn, even if its set-up places the first piece
	return counter
}

// Stepped is like [Counter.Applied], for each step of a cursor.
func (c *Counter) Stepped(cursor *replay.Cursor) []Result {
	if in, ok := cursor.Input(); ok {
		return c.Applied(cursor.Match(), in, cursor.Events())
	}
	return c.Advanced(cursor.Match(), cursor.Events())
}
