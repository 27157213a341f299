package practice

import (
	"bytes"
	"slices"

	"linefall/game"
	"linefall/internal/replay"
)

// keepHistory stores the history with the game. A lock needs no call: the game's own log shows it.
func (b *Bench) keepHistory() {
	if !b.game.Policy().Stored {
		return
	}
	if notes := b.history.notes(); !bytes.Equal(notes, b.kept) {
		b.kept = notes
		b.game.SaveNotes(notes)
	}
}

// recall rebuilds the history from a game's notes, where they are sound and fit it, and then from the rest of its log.
func (b *Bench) recall() {
	stored := b.game.Replay()
	h, err := readNotes(b.game.Notes(), stored)
	var c *replay.Cursor
	fits := err == nil && !slices.ContainsFunc(h.steps, func(s *step) bool { return !b.game.CanRestore(&s.mark) })
	if fits {
		c, fits = stored.CursorFrom(&h.now().mark)
	}
	if !fits {
		c, _ = replay.NewCursor(stored) // the game has begun from this set-up
		h = history{steps: []*step{{mark: c.Mark(), start: true}}}
	}
	h.retrace(c)
	b.history = h
}

// retrace adds the steps that a log shows. It cannot tell two strokes apart unless a key came between them.
func (h *history) retrace(c *replay.Cursor) {
	for painting := false; c.Next(); {
		edit, edited := c.Edit()
		_, pressed := c.Input()
		paints := edited && edit.Op == game.Paint
		switch ends := endsStep(c.Events()); {
		case paints && painting && !ends:
			h.now().mark = c.Mark()
		case paints || ends || edited && edit.Op == game.SetQueue:
			h.goOn(c.Mark())
			painting = paints && !ends
		case pressed:
			painting = false
		}
	}
}
