package fumen

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"

	"linefall/game"
)

// comment is plain text, or a quiz: "#Q=[hold](current)" and then text. It is kept
// in parts so that the pages of a long quiz share one string.
type comment struct {
	quiz          bool
	hold, current game.Kind
	text          string
}

var quizHead = regexp.MustCompile(`^#Q=\[((?i)[IOTSZJL]?)\]\(((?i)[IOTSZJL]?)\)`)

// leadingQuizzes ends a queue at its semicolon, or without one at the first word that is not pieces.
var leadingQuizzes = regexp.MustCompile(`^(\s*#Q=\s*\[(?i:[IOTSZJL\s]*)\]\s*\((?i:[IOTSZJL\s]*)\)((?i:[IOTSZJL\s]*);|(?i:[IOTSZJL]*\b)?(\s+[IOTSZJL]+\b)*))*`)

// parseQuiz reads a stored comment. A quiz loses its white space.
func parseQuiz(text string) comment {
	if strings.HasPrefix(text, "#Q=") {
		if q := splitQuiz(strings.Join(strings.Fields(text), "")); q.quiz {
			return q
		}
	}
	return comment{text: text}
}

func splitQuiz(text string) comment {
	head := quizHead.FindStringSubmatch(text)
	if head == nil {
		return comment{text: text}
	}
	hold, _ := takeKind(head[1])
	current, _ := takeKind(head[2])
	return comment{true, hold, current, text[len(head[0]):]}
}

// takeKind splits a piece's letter off the front of the text, if one is there.
func takeKind(text string) (game.Kind, string) {
	if text != "" {
		const lowerCase = 'a' - 'A'
		if k, err := game.ParseKind(rune(text[0] &^ lowerCase)); err == nil && k != game.Grey {
			return k, text[1:]
		}
	}
	return game.None, text
}

func (c comment) String() string {
	if !c.quiz {
		return c.text
	}
	return "#Q=[" + letter(c.hold) + "](" + letter(c.current) + ")" + c.text
}

func letter(k game.Kind) string {
	if k == game.None {
		return ""
	}
	return k.String()
}

// settled fills an empty current slot, and lets a quiz that is used up give way to what follows it.
func (c comment) settled() comment {
	for c.quiz && c.current == game.None {
		if c.hold != game.None {
			c.hold, c.current = game.None, c.hold
		} else if c.current, c.text = takeKind(c.text); c.current == game.None {
			c = splitQuiz(strings.TrimPrefix(c.text, ";"))
		}
	}
	return c
}

// after returns the comment once a piece has locked.
func (c comment) after(played game.Kind) comment {
	if !c.quiz || played == game.None {
		return c
	}
	next, rest := takeKind(c.text)
	switch {
	case played == c.current:
	case played == c.hold:
		c.hold = c.current
	case played == next && c.hold == game.None:
		c.hold = c.current
		next, rest = takeKind(rest)
	default:
		return c
	}
	c.current, c.text = next, rest
	return c.settled()
}

// thread follows the comment that a page shows if it stores none.
type thread struct {
	comment
	stored string
	inQuiz bool // stays set once the quiz is used up
}

func newThread(stored string) thread {
	c := parseQuiz(stored)
	return thread{c.settled(), stored, c.quiz}
}

func (t *thread) pass(p *Page) {
	if p.flags&lock != 0 {
		t.comment = t.after(p.piece.Kind)
	}
}

// escape is JavaScript's function of that name.
func escape(text string) string {
	var b strings.Builder
	for _, unit := range utf16.Encode([]rune(text)) {
		switch {
		case unit > 0xff:
			fmt.Fprintf(&b, "%%u%04X", unit)
		case strings.ContainsRune(digits+"@*_-.", rune(unit)):
			b.WriteByte(byte(unit))
		default:
			fmt.Fprintf(&b, "%%%02X", unit)
		}
	}
	return b.String()
}

// unescape leaves a malformed escape as it stands, as JavaScript does.
func unescape(text string) string {
	units := make([]uint16, 0, len(text))
	for text != "" {
		unit, size := uint16(text[0]), 1
		if u, ok := hexAfter(text, "%u", 4); ok {
			unit, size = u, len("%u0000")
		} else if u, ok := hexAfter(text, "%", 2); ok {
			unit, size = u, len("%00")
		}
		units, text = append(units, unit), text[size:]
	}
	return string(utf16.Decode(units))
}

func hexAfter(text, prefix string, length int) (uint16, bool) {
	rest, ok := strings.CutPrefix(text, prefix)
	if !ok || len(rest) < length {
		return 0, false
	}
	n, err := strconv.ParseUint(rest[:length], 16, 16)
	return uint16(n), err == nil
}
