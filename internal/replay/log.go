package replay

import (
	"encoding/binary"
	"math"
	"slices"

	"linefall/game"
)

// log holds entries as the file does. Bytes once written never change, so a copy
// of a log is a snapshot, and all branches of an undo share their common past.
type log struct {
	earlier *log
	tail    []byte
	size    int       // of the tail and all before it
	last    game.Time // of the last entry
}

// The first byte of an entry.
const (
	codeMask    = 7 // the button, or the edit's operation
	downBit     = 1 << 3
	playerShift = 4
	microBit    = 1 << 5 // the wait is in microseconds, not milliseconds
	editBit     = 1 << 6
	spareBit    = 1 << 7

	longestInput = 11 // bytes
	chunkSize    = 1024
)

// snapshot returns a copy that will not write into spare room which this log may use.
func (l log) snapshot() log {
	l.tail = slices.Clip(l.tail)
	return l
}

func (l *log) add(head byte, player uint8, at game.Time, body []byte) {
	if need := longestInput + len(body); cap(l.tail)-len(l.tail) < need {
		if l.size > 0 {
			l.earlier = new(*l)
		}
		l.tail = make([]byte, 0, max(need, chunkSize))
	}
	wait := at - l.last
	if wait%game.Millisecond == 0 {
		wait /= game.Millisecond
	} else {
		head |= microBit
	}
	before := len(l.tail)
	l.tail = append(appendNumbers(append(l.tail, head|player<<playerShift), wait), body...)
	l.size += len(l.tail) - before
	l.last = at
}

func (l *log) addInput(in game.Input) {
	head := byte(in.Button)
	if in.Down {
		head |= downBit
	}
	l.add(head, in.Player, in.At, nil)
}

func editBody(e game.Edit) []byte {
	switch e.Op {
	case game.SetHandling:
		return appendHandling(nil, e.Handling)
	case game.Paint:
		return []byte{byte(e.Cell.X), byte(e.Cell.Y), byte(e.Kind)}
	case game.SetQueue:
		return appendShapes([]byte{byte(e.Kind)}, e.Queue)
	case game.Receive:
		return binary.AppendUvarint(appendNumbers(nil, e.Lines), uint64(e.Seed))
	}
	return nil
}

// appendFrom appends all but the log's first bytes, at a cost that does not depend on those.
func (l *log) appendFrom(b []byte, skipped int) []byte {
	start := len(b) - skipped
	b = slices.Grow(b, l.size-skipped)[:start+l.size]
	for ; l != nil && l.size > skipped; l = l.earlier {
		wanted := min(len(l.tail), l.size-skipped)
		copy(b[start+l.size-wanted:], l.tail[len(l.tail)-wanted:])
	}
	return b
}

// shared returns the size of the past that two logs have in common because one recorder
// wrote it. It looks only at the chunks since they parted.
func (l *log) shared(other *log) int {
	for l != nil && other != nil && l.size > 0 && other.size > 0 {
		switch {
		case &l.tail[0] == &other.tail[0]:
			return min(l.size, other.size)
		case l.size-len(l.tail) > other.size-len(other.tail):
			l = l.earlier
		default:
			other = other.earlier
		}
	}
	return 0
}

func (l *log) bytes() []byte {
	if l.earlier == nil {
		return l.tail
	}
	return l.appendFrom(nil, 0)
}

// entry is an input, or an edit at the input's time.
type entry struct {
	input game.Input
	edit  *game.Edit
}

// entry reads the entry that follows one at the given time.
func (r *reader) entry(after game.Time) entry {
	head, wait := r.byte(), r.time()
	if head&microBit == 0 {
		wait = min(wait, MaxDuration) * game.Millisecond
	}
	in := game.Input{At: after + wait, Player: head >> playerShift & 1}
	switch {
	case head&spareBit != 0 || head&editBit != 0 && head&downBit != 0:
		r.fail(damaged("it has an entry of an unknown kind"))
	case wait > MaxDuration-after:
		r.fail(ErrTooLong)
	case head&editBit != 0:
		return entry{in, r.edit(game.Edit{At: in.At, Player: in.Player, Op: game.EditOp(head & codeMask)})}
	}
	in.Button, in.Down = game.Button(head&codeMask), head&downBit != 0
	return entry{input: in}
}

func (r *reader) edit(e game.Edit) *game.Edit {
	switch e.Op {
	case game.SetHandling:
		e.Handling = r.handling()
	case game.Paint:
		e.Cell, e.Kind = game.Cell{X: int8(r.byte()), Y: int8(r.byte())}, game.Kind(r.byte())
	case game.SetQueue:
		e.Kind, e.Queue = game.Kind(r.byte()), r.shapes()
	case game.Receive:
		e.Lines, e.Seed = r.number(), uint32(r.upTo(math.MaxUint32))
	}
	return &e
}
