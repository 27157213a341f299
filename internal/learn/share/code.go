// Package share makes a puzzle of a position from Practice, and turns it into a line of text and back.
package share

import (
	"bytes"
	"compress/zlib"
	"encoding/base32"
	"errors"
	"io"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"linefall/internal/task"
)

// A code is the mark, a version, a dash and the task's text, packed with zlib and written in base 32.
// Its letters are ones that no chat program takes for markup, and their case does not matter.
const (
	mark    = "linefall-puzzle-"
	version = "1"

	MaxText     = 8000 // bytes, with whatever stands around the code
	maxUnpacked = 4000
)

// The causes for which a text is refused.
var (
	ErrNoPuzzle = errors.New("there is no Linefall puzzle in the text")
	ErrTooLong  = errors.New("the text is longer than 8,000 characters")
	ErrCutShort = errors.New("the puzzle is cut short")
	ErrDamaged  = errors.New("the puzzle is damaged")
	ErrNewer    = errors.New("the puzzle is from a newer version of Linefall")
)

func alphabet() *base32.Encoding { return base32.StdEncoding.WithPadding(base32.NoPadding) }

// Encode returns the code of a task that has a solution.
func Encode(t *task.Task) string { return pack(t.String()) }

func pack(text string) string {
	var packed bytes.Buffer
	w, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression) // nothing here can fail, in memory
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return mark + version + "-" + strings.ToLower(alphabet().EncodeToString(packed.Bytes()))
}

// plain undoes what mail and chat do to a line: wrapping, quoting, other dashes and wide letters.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r) || r == '>' || unicode.Is(unicode.Cf, r):
			return -1
		case unicode.Is(unicode.Pd, r):
			return '-'
		}
		return unicode.ToLower(r)
	}, width.Fold.String(text))
}

// Mentions reports whether a text is meant as a puzzle, good or bad.
func Mentions(text string) bool { return strings.Contains(plain(text[:min(len(text), MaxText)]), mark) }

// Decode finds a code in a text or a link, and returns its task, whose solution it has played.
func Decode(text string) (*task.Task, error) {
	if len(text) > MaxText {
		return nil, ErrTooLong
	}
	found := regexp.MustCompile(mark + `(\d*)-?([a-z0-9]*)`).FindStringSubmatch(plain(text))
	switch {
	case found == nil:
		return nil, ErrNoPuzzle
	case found[2] == "":
		return nil, ErrCutShort
	case found[1] == "":
		return nil, ErrDamaged
	case found[1] != version:
		return nil, ErrNewer
	}
	unpacked, err := unpack(found[2])
	if err != nil {
		return nil, err
	}
	t, err := task.Parse(unpacked)
	if err != nil || !solved(t) {
		return nil, ErrDamaged
	}
	t.ID = id
	return t, nil
}

// unpack stops where the packed text does, so words that follow a code do no harm.
func unpack(letters string) (string, error) {
	stray := strings.IndexAny(letters, "0189")
	if stray >= 0 {
		letters = letters[:stray]
	}
	packed, _ := alphabet().DecodeString(strings.ToUpper(letters) + "AAAAAAA"[:-len(letters)&7]) // whole groups of its own letters
	var text []byte
	r, err := zlib.NewReader(bytes.NewReader(packed[:len(letters)*5/8]))
	if err == nil {
		text, err = io.ReadAll(io.LimitReader(r, maxUnpacked+1))
	}
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF) && stray < 0:
		return "", ErrCutShort
	case err != nil || len(text) > maxUnpacked:
		return "", ErrDamaged
	}
	return string(text), nil
}

func solved(t *task.Task) bool {
	try, err := t.Play(t.Solution)
	if err != nil {
		return false
	}
	status, _ := try.Verdict()
	return status == task.Passed
}
