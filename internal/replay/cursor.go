package replay

import (
	"fmt"

	"linefall/game"
)

// Cursor re-runs a replay in its smallest steps: one input, one edit, or all that
// the engine does by itself at one instant.
//
//	for c.Next() {
//		// c.Match() is the state after the step, and c.Events() what the step did.
//	}
//	err := c.Err()
type Cursor struct {
	place
	replay *Replay
	whole  []byte // its log
	done   entry  // what the last step applied
	isDone bool
	events []game.Event
}

// place is how far a cursor has come. A copy of it is a snapshot.
type place struct {
	run
	steps  int
	rest   reader
	coming entry // at Never after the last

	unapplied int       // bytes, from the coming entry on
	last      game.Time // of the entry before that
}

// NewCursor returns a cursor before the replay's first step. The first piece of
// a game with no countdown has already spawned by then, with no event.
func NewCursor(r *Replay) (*Cursor, error) {
	m, err := game.New(r.Setup)
	if err != nil {
		return nil, damaged(err.Error())
	}
	whole := r.log.bytes()
	c := &Cursor{place: place{run: run{match: *m}, rest: reader{data: whole}}, replay: r, whole: whole}
	c.readEntry()
	return c, nil
}

// Clone returns a cursor at the same place, which moves on its own.
func (c *Cursor) Clone() *Cursor { return &Cursor{place: c.place, replay: c.replay, whole: c.whole} }

func (c *Cursor) readEntry() {
	c.unapplied, c.last = len(c.rest.data), c.coming.input.At
	if len(c.rest.data) == 0 {
		c.coming = entry{input: game.Input{At: game.Never}}
		return
	}
	c.coming = c.rest.entry(c.coming.input.At)
}

// Match returns the game, always at the same address. Copy it to keep or to change it.
func (c *Cursor) Match() *game.Match { return &c.match }

// Events returns what the last step did. The next step overwrites them.
func (c *Cursor) Events() []game.Event { return c.events }

// Input returns the input that the last step applied, if it was one.
func (c *Cursor) Input() (game.Input, bool) { return c.done.input, c.isDone && c.done.edit == nil }

// Edit returns the edit that the last step made, if it was one.
func (c *Cursor) Edit() (game.Edit, bool) {
	if !c.isDone || c.done.edit == nil {
		return game.Edit{}, false
	}
	return *c.done.edit, true
}

// Next takes a step. When none is left, it lets the replay's remaining time pass and returns false.
func (c *Cursor) Next() bool { return c.stepBy(c.replay.End) }

// stepBy takes a step if one is due by the given time, and otherwise advances to it.
func (c *Cursor) stepBy(to game.Time) bool {
	m := &c.match
	c.events, c.isDone = c.events[:0], false
	deadline := m.Deadline()
	switch {
	case m.Over() || min(deadline, c.coming.input.At) > to:
		m.Advance(to, nil)
		return false
	case deadline <= c.coming.input.At:
		c.events = m.Advance(deadline, c.events)
	default:
		c.done, c.isDone = c.coming, true
		c.readEntry()
		c.applyDone()
	}
	c.steps++
	c.count(c.events)
	return true
}

func (c *Cursor) applyDone() {
	if c.done.edit == nil {
		c.events = c.match.Apply(c.done.input, c.events)
		return
	}
	var err error
	if c.events, err = c.match.Edit(*c.done.edit, c.events); err != nil {
		c.rest.fail(damaged(err.Error()))
	}
}

// Err reports, once [Cursor.Next] has returned false, whether the game came out as the replay states.
func (c *Cursor) Err() error {
	if c.rest.err != nil {
		return c.rest.err
	}
	if err := c.replay.Result.compare(c.result()); err != nil {
		return err
	}
	if now := c.match.Now(); now != c.replay.End {
		return fmt.Errorf("%w: the game ends after %d µs, not %d", ErrMismatch, now, c.replay.End)
	}
	return nil
}
