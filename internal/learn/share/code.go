// Package share makes a puzzle of a position from Practice, and turns it into a line of text and back.
package share

import (
	"bytes"
	"compress/zlib"
	"errors"
	"io"

	"linefall/internal/sharecode"
	"linefall/internal/task"
)

// A code holds the task's text, packed with zlib.
const maxUnpacked = 4000

// The causes for which a text is refused, besides those of package sharecode.
var (
	ErrNoPuzzle = errors.New("there is no Linefall puzzle in the text")
	ErrGame     = errors.New("the code is a custom game, not a puzzle")
)

// Encode returns the code of a task that has a solution.
func Encode(t *task.Task) string { return pack(t.String()) }

func pack(text string) string {
	var packed bytes.Buffer
	w, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression) // nothing here can fail, in memory
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return sharecode.Puzzle.Code(packed.Bytes())
}

// Mentions reports whether a text is meant as a puzzle, good or bad.
func Mentions(text string) bool { return sharecode.Puzzle.In(text) }

// Decode finds a code in a text or a link, and returns its task, whose solution it has played.
func Decode(text string) (*task.Task, error) {
	packed, ifShort, err := sharecode.Puzzle.Find(text, ErrNoPuzzle)
	if errors.Is(err, ErrNoPuzzle) && sharecode.Game.In(text) {
		return nil, ErrGame
	} else if err != nil {
		return nil, err
	}
	unpacked, err := unpack(packed)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, ifShort
	case err != nil || len(unpacked) > maxUnpacked:
		return nil, sharecode.ErrDamaged
	}
	t, err := task.Parse(string(unpacked))
	if err != nil || !solved(t) {
		return nil, sharecode.ErrDamaged
	}
	t.ID = id
	return t, nil
}

// unpack stops where the packed text does, so words that follow a code do no harm.
func unpack(packed []byte) ([]byte, error) {
	r, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(r, maxUnpacked+1))
}

func solved(t *task.Task) bool {
	try, err := t.Play(t.Solution)
	if err != nil {
		return false
	}
	status, _ := try.Verdict()
	return status == task.Passed
}
