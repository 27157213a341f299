package replay

import (
	"slices"

	"linefall/game"
)

// This file lets a log travel while it is being written: as the bytes that a file would hold.

// Entry is one input or edit of a log.
type Entry struct{ entry entry }

// At returns its time.
func (e Entry) At() game.Time { return e.entry.input.At }

// Edit returns the edit, if it is one.
func (e Entry) Edit() (game.Edit, bool) {
	if e.entry.edit == nil {
		return game.Edit{}, false
	}
	return *e.entry.edit, true
}

// Apply is [game.Match.Apply] or [game.Match.Edit]. It also fails for a player who is not there.
func (e Entry) Apply(m *game.Match, events []game.Event) ([]game.Event, error) {
	switch {
	case int(e.entry.input.Player) >= m.Players():
		return events, damaged("an entry is for a player who is not there")
	case e.entry.edit != nil:
		return m.Edit(*e.entry.edit, events)
	}
	return m.Apply(e.entry.input, events), nil
}

// ReadEntry reads the first entry of data, which follows one at the given time.
func ReadEntry(data []byte, after game.Time) (e Entry, rest []byte, err error) {
	in := reader{data: data}
	e = Entry{in.entry(after)}
	return e, in.data, in.err
}

// WholeEntries returns as many whole entries from the front of data as fit in a size.
func WholeEntries(data []byte, size int) []byte {
	if len(data) <= size {
		return data
	}
	in, whole := reader{data: data[:size]}, 0
	for in.entry(0); in.err == nil; in.entry(0) {
		whole = size - len(in.data)
	}
	return data[:whole]
}

// AppendLog appends the log from a byte on, at a cost that does not depend on those before.
func (r *Recorder) AppendLog(b []byte, from int) []byte { return r.log.appendFrom(b, from) }

// FromLog re-runs a log up to a moment, and returns the game so far. Entries after that are left out.
// It fails for what [Decode] would refuse.
func FromLog(setup game.Setup, meta Meta, entries []byte, until game.Time) (*Replay, error) {
	r, err := NewRecorder(setup, meta)
	if err != nil {
		return nil, err
	}
	c := Cursor{place: place{run: r.run, rest: reader{data: entries}}, whole: slices.Clip(entries)}
	for c.readEntry(); c.stepBy(min(until, MaxDuration)); {
	}
	if c.rest.err != nil {
		return nil, c.rest.err
	}
	r.Restore(c.Mark())
	return r.Replay().withEntries(r.log.bytes())
}
