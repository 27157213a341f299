package replay

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"slices"

	"linefall/game"
)

// Mark is a moment of a [Recorder] to come back to.
//
// It can be stored in three ways: whole, as a place in a replay, or as what came since an earlier mark.
type Mark struct{ state state }

// Match returns the game at that moment. The caller must not change it.
func (m *Mark) Match() *game.Match { return &m.state.match }

// Size returns the length of the mark's log in bytes.
func (m *Mark) Size() int { return m.state.log.size }

// Encode returns the whole game up to the mark, for [DecodeMark].
func (m *Mark) Encode() []byte { return Encode((&Recorder{state: m.state}).Replay()) }

// DecodeMark re-runs what [Mark.Encode] gave.
func DecodeMark(data []byte) (Mark, error) {
	r, err := Decode(data)
	if err != nil {
		return Mark{}, err
	}
	recorder, err := Resume(r)
	if err != nil {
		return Mark{}, err
	}
	return recorder.Mark(), nil
}

// Place returns a few bytes by which [Replay.MarkAt] finds the mark in a game that has gone on from it.
func (m *Mark) Place() []byte {
	place := appendNumbers(appendNumbers(nil, m.Size()), m.state.match.Now())
	return binary.LittleEndian.AppendUint32(place, crc32.ChecksumIEEE(appendResult(nil, m.state.result())))
}

// MarkAt re-runs the replay up to a [Mark.Place].
func (r *Replay) MarkAt(place []byte) (Mark, error) {
	c, err := NewCursor(r)
	if err != nil {
		return Mark{}, err
	}
	in := reader{data: place}
	size, at := int(in.upTo(uint64(r.log.size))), in.time()
	start := c.Mark()
	m, err := start.after(c.whole[:size], at)
	if err == nil && !bytes.Equal(m.Place(), place) {
		return Mark{}, ErrMismatch
	}
	return m, err
}

// Since returns what leads here from an earlier mark of the same line of play, for [Mark.Then].
// Its cost does not depend on what came before that.
func (m *Mark) Since(earlier *Mark) []byte {
	since := appendNumbers(nil, m.state.match.Now())
	head, from := len(since), earlier.Size()
	since = append(since, make([]byte, m.Size()-from)...)
	for l := &m.state.log; l != nil && l.size > from; l = l.earlier {
		begins := l.size - len(l.tail)
		copy(since[head+max(0, begins-from):], l.tail[max(0, from-begins):])
	}
	return since
}

// Then re-runs what a later mark's [Mark.Since] gave.
func (m *Mark) Then(since []byte) (Mark, error) {
	in := reader{data: since}
	at := in.time()
	if in.err != nil {
		return Mark{}, in.err
	}
	return m.after(bytes.Clone(in.data), at)
}

func (m *Mark) after(entries []byte, at game.Time) (Mark, error) {
	c := Cursor{place: m.placeBefore(entries)}
	for c.readEntry(); c.stepBy(min(at, MaxDuration)); {
	}
	switch {
	case c.rest.err != nil:
		return Mark{}, c.rest.err
	case c.unapplied > 0 || c.match.Now() != at:
		return Mark{}, damaged("its entries do not fit its time")
	case len(entries) == 0:
		return Mark{state{c.run, m.state.log}}, nil // no chunk of a log may be empty
	}
	return Mark{state{c.run, log{earlier: new(m.state.log), tail: slices.Clip(entries), size: m.Size() + len(entries), last: c.last}}}, nil
}

// placeBefore returns the place of a cursor that is about to read the entries which follow the mark.
func (m *Mark) placeBefore(entries []byte) place {
	return place{run: m.state.run, rest: reader{data: entries}, coming: entry{input: game.Input{At: m.state.log.last}}}
}

// CursorFrom returns a cursor at a mark, or false if the replay has not gone on from there.
func (r *Replay) CursorFrom(m *Mark) (*Cursor, bool) {
	whole, setup := r.log.bytes(), m.state.match.Setup()
	if m.state.match.Now() > r.End || !bytes.HasPrefix(whole, m.state.log.bytes()) ||
		setup.Overrides != r.Setup.Overrides || !bytes.Equal(appendSetup(nil, &setup), appendSetup(nil, &r.Setup)) {
		return nil, false
	}
	c := &Cursor{place: m.placeBefore(whole[m.Size():]), replay: r, whole: whole}
	c.readEntry()
	return c, true
}

// Mark returns the cursor's present moment.
func (c *Cursor) Mark() Mark {
	size := len(c.whole) - c.unapplied
	return Mark{state{c.run, log{tail: c.whole[:size:size], size: size, last: c.last}}}
}
