package fumen

import (
	"encoding/hex"
	"fmt"
	"regexp"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file finds a fumen's digits in what people paste. Words are made of digits too,
// so it notes each place where the data could end, and the decoder picks among them.

var (
	percentCode = regexp.MustCompile(`%\n?[[:xdigit:]]\n?[[:xdigit:]]`)
	quoteMarks  = regexp.MustCompile(`\n[ \t]*>[> \t]*`) // of a mail's lines

	marker      = regexp.MustCompile(`[vmdVMD]\s*1\s*1\s*([05])\s*@`)
	otherMarker = regexp.MustCompile(`[vmdVMD](\d{3})@`)
	link        = regexp.MustCompile(`://|^\W*[\w.-]+\.[a-zA-Z]+/`)
	linkLabel   = regexp.MustCompile(`^[^\]\n]*\]\(`) // the rest of one, in Markdown

	prose = regexp.MustCompile(`^(I|a|[A-Z]?[a-z]{2,}|[AEIOU][a-z]|[A-Z][aeiouy])$`)
	// Nearly every page begins with a run of unchanged cells, whose second digit is from e to h.
	pageStart = regexp.MustCompile(`^(vh|.[e-h][a-z]*[^a-z]|.{24})`)
)

// paste is the digits that follow a marker, up to the first character that cannot be among them.
type paste struct {
	rows   int    // of this version's field
	digits []byte // their values
	parts  []part
	rest   string // from that character on
}

// part is some digits between white space.
type part struct {
	text   string
	end    int // in the paste's digits
	breaks int // line breaks before it
}

// longestWord is the most digits that a part may have and still be taken for language.
const longestWord = 16

// plain undoes what links, forums and mail do to a text.
func plain(text string) string {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	text = percentCode.ReplaceAllStringFunc(text, func(code string) string {
		b, _ := hex.DecodeString(strings.ReplaceAll(code[1:], "\n", "")) // the pattern has checked it
		return string(b) + strings.Repeat("\n", strings.Count(code, "\n"))
	})
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) { // invisible, such as a place to break a long line
			return -1
		}
		return r
	}, quoteMarks.ReplaceAllString(text, "\n"))
}

// Mentions reports whether a text holds the start of a fumen.
func Mentions(text string) bool { return marker.MatchString(plain(text)) }

func findPaste(text string) (*paste, error) {
	if len(text) > MaxLength {
		return nil, ErrTooLong
	}
	text = plain(text)
	at := marker.FindStringSubmatchIndex(text)
	if at == nil {
		return nil, whyNoMarker(text)
	}
	// A link's label may be a shortened copy of its address.
	if target := text[at[1]:]; linkLabel.MatchString(target) {
		address, _, _ := strings.Cut(target, ")")
		if again := marker.FindStringSubmatchIndex(address); again != nil {
			text, at = target, again
		}
	}
	p := &paste{rows: height}
	if text[at[2]] == '0' {
		p.rows = 21
	}
	p.split(text[at[1]:])
	return p, nil
}

func whyNoMarker(text string) error {
	if other := otherMarker.FindStringSubmatch(text); other != nil {
		return fmt.Errorf("%w v%s: only v115 and v110 can be read", ErrVersion, other[1])
	}
	if link.MatchString(text) {
		return ErrShortLink
	}
	return ErrNotFumen
}

func (p *paste) split(text string) {
	if end := strings.IndexFunc(text, func(r rune) bool { return !isDigit(r) && r != '?' && !unicode.IsSpace(r) }); end >= 0 {
		text, p.rest = text[:end], text[end:]
	}
	breaks := 0
	for line := range strings.Lines(strings.ReplaceAll(text, "?", "")) {
		for field := range strings.FieldsSeq(line) {
			for _, r := range field {
				p.digits = append(p.digits, byte(strings.IndexRune(digits, r)))
			}
			p.parts, breaks = append(p.parts, part{field, len(p.digits), breaks}), 0
		}
		breaks++
	}
}

// partAt returns the index of the part that holds the last of so many digits.
func (p *paste) partAt(digits int) int {
	return sort.Search(len(p.parts), func(i int) bool { return p.parts[i].end >= digits })
}

// surelyData reports whether a part cannot be a word after the fumen.
func (p *paste) surelyData(i int) bool { return i == 0 || len(p.parts[i].text) > longestWord }

// mayEndAfter reports whether the data may end after so many digits. A word must not complete a fumen that was cut short.
func (p *paste) mayEndAfter(digits int) bool {
	i := p.partAt(digits)
	at := p.parts[i]
	endsLine := i == len(p.parts)-1 || p.parts[i+1].breaks > 0
	switch {
	case at.end != digits || p.surelyData(i):
		return at.end == digits
	case at.breaks == 0:
		inSentence := !endsLine || prose.MatchString(p.parts[i-1].text)
		return !inSentence && !prose.MatchString(at.text)
	}
	return at.breaks == 1 && endsLine || !prose.MatchString(at.text)
}

// goesOnAfter reports whether what follows an end looks like another page, rather than like words.
func (p *paste) goesOnAfter(digits int) bool {
	if next := p.partAt(digits) + 1; next < len(p.parts) {
		return pageStart.MatchString(p.parts[next].text)
	}
	_, after := p.stray()
	return pageStart.MatchString(after)
}

// stray returns the character that ended the digits, and any more that follow it at once, unless those belong to a link.
func (p *paste) stray() (character rune, after string) {
	character, size := utf8.DecodeRuneInString(p.rest)
	if character == '#' || character == '&' {
		return character, ""
	}
	after = p.rest[size:]
	return character, after[:len(after)-len(strings.TrimLeftFunc(after, isDigit))]
}

// cause says why the digits are no fumen, given what the decoder found after so many of them.
func (p *paste) cause(found error, digits int) error {
	i := p.partAt(digits)
	if found != nil && found != ErrCutShort && p.surelyData(i) {
		return found
	}
	if character, after := p.stray(); after != "" && !prose.MatchString(after) && p.surelyData(len(p.parts)-1) {
		return fmt.Errorf("%w: %q", ErrCharacter, character)
	}
	return ErrCutShort
}

func isDigit(r rune) bool { return strings.ContainsRune(digits, r) }
