package practice

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"

	"linefall/internal/replay"
	"linefall/internal/store"
)

// Notes are a history as it is stored beside its game. docs/formats.md describes them.
const (
	notesHead    = "\x89LFN\x01" // ends in the version
	checksumSize = 4

	// These are the most that numbers and flags add to a step, and that all else adds to the steps.
	stepMargin  = 16
	notesMargin = 64
)

// A step's flags.
const (
	isStart = 1 << iota
	isFiled
	newFumen  // its text follows; otherwise it is that of the step before
	markWhole // without either of these, the mark is what came since the step before
	markPlace // in the stored game
)

var errNotes = errors.New("the notes are damaged")

// record returns how a step follows from the one before. It is worked out once.
func (h *history) record(index int) []byte {
	s := h.steps[index]
	switch {
	case s.record != nil:
	case s.start:
		s.record = s.mark.Encode()
	default:
		s.record = s.mark.Since(&h.steps[index-1].mark)
	}
	return s.record
}

// joining returns what a step adds to notes that hold the one before it.
func (h *history) joining(index int) int {
	size := stepMargin + len(h.record(index))
	if text := h.steps[index].origin.fumen; text != h.steps[index-1].origin.fumen {
		size += len(text)
	}
	return size
}

// leading returns what a step takes as the oldest in the notes. Only the stored game's log need not be written out.
func (h *history) leading(index, presentGame int) int {
	const header = 1024 // of a replay, without its queue
	s := h.steps[index]
	size := stepMargin + len(s.origin.fumen)
	switch {
	case s.start:
		return size + len(h.record(index))
	case index >= presentGame:
		return size + stepMargin
	}
	return size + header + len(s.mark.Match().Setup().Queue) + s.mark.Size()
}

// fitting returns the most steps around the present one that notes have room for. Redo comes before undo.
func (h *history) fitting(presentGame int) (from, to int) {
	room := store.MaxNotes - notesMargin
	own := h.leading(h.present, presentGame)
	if own > room {
		return 0, 0
	}
	for to = h.present + 1; to < len(h.steps) && own+h.joining(to) <= room; to++ {
		room -= h.joining(to)
	}
	from = h.present
	for i := h.present - 1; i >= 0 && room > 0; i-- {
		if room -= h.joining(i + 1); h.leading(i, presentGame) <= room {
			from = i
		}
	}
	return from, to
}

// notes returns nil if not even the present step fits.
func (h *history) notes() []byte {
	presentGame := h.gameStart(h.present)
	from, to := h.fitting(presentGame)
	if from == to {
		return nil
	}
	b, text := binary.AppendUvarint([]byte(notesHead), uint64(h.present-from)), ""
	for i := from; i < to; i++ {
		s := h.steps[i]
		var flags uint64
		var mark []byte
		switch {
		case s.start:
			flags, mark = isStart|markWhole, h.record(i)
		case i > from:
			mark = h.record(i)
		case i >= presentGame:
			flags, mark = markPlace, s.mark.Place()
		default:
			flags, mark = markWhole, s.mark.Encode()
		}
		if s.filed {
			flags |= isFiled
		}
		if s.origin.fumen == text {
			b = binary.AppendUvarint(b, flags)
		} else {
			text = s.origin.fumen
			b = appendSized(binary.AppendUvarint(b, flags|newFumen), text)
		}
		b = appendSized(binary.AppendUvarint(b, uint64(s.origin.page)), mark)
	}
	return binary.LittleEndian.AppendUint32(b, crc32.ChecksumIEEE(b))
}

func appendSized[Data string | []byte](b []byte, data Data) []byte {
	return append(binary.AppendUvarint(b, uint64(len(data))), data...)
}

// readNotes re-runs the steps of a game's notes.
func readNotes(notes []byte, stored *replay.Replay) (h history, err error) {
	end := len(notes) - checksumSize
	if end < len(notesHead) || !bytes.HasPrefix(notes, []byte(notesHead)) || crc32.ChecksumIEEE(notes[:end]) != binary.LittleEndian.Uint32(notes[end:]) {
		return history{}, errNotes
	}
	in := notesReader{data: notes[len(notesHead):end]}
	h.present = in.number()
	for text := ""; len(in.data) > 0 && len(h.steps) <= mostUndos; {
		flags := in.number()
		if flags&newFumen != 0 {
			text = string(in.sized())
		}
		s := &step{origin: origin{fumen: text, page: in.number()}, start: flags&isStart != 0, filed: flags&isFiled != 0}
		switch mark, first := in.sized(), len(h.steps) == 0; {
		case flags&markWhole != 0 && (first || s.start):
			s.mark, err = replay.DecodeMark(mark)
		case flags&markPlace != 0 && first:
			s.mark, err = stored.MarkAt(mark)
		case first:
			err = errNotes
		default:
			s.mark, err = h.steps[len(h.steps)-1].mark.Then(mark)
		}
		if err != nil {
			return history{}, err
		}
		h.steps = append(h.steps, s)
	}
	if in.failed || h.present >= len(h.steps) {
		return history{}, errNotes
	}
	return h, nil
}

// notesReader gives zeros after its first failure.
type notesReader struct {
	data   []byte
	failed bool
}

func (r *notesReader) number() int {
	n, size := binary.Uvarint(r.data)
	if size <= 0 || n > store.MaxNotes {
		*r = notesReader{failed: true}
		return 0
	}
	r.data = r.data[size:]
	return int(n)
}

func (r *notesReader) sized() (data []byte) {
	size := r.number()
	if size > len(r.data) {
		*r = notesReader{failed: true}
		return nil
	}
	data, r.data = slices.Clip(r.data[:size]), r.data[size:]
	return data
}
