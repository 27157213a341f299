// Package sharecode writes bytes as a line of text that survives chat and mail, and finds them again.
//
// A code is a mark, a version, a dash and the bytes in base 32. Its letters are ones that no
// chat program takes for markup, and their case does not matter.
package sharecode

import (
	"encoding/base32"
	"errors"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Mark begins a code, and says what it holds.
type Mark string

// The marks.
const (
	Puzzle Mark = "linefall-puzzle-"
	Game   Mark = "linefall-game-"
)

const (
	version = "1"

	// MaxText is the most bytes in a text, with whatever stands around the code.
	MaxText = 8000
)

// The causes for which a text is refused, whatever its code should hold.
var (
	ErrTooLong  = errors.New("the text is longer than 8,000 characters")
	ErrCutShort = errors.New("the code is cut short")
	ErrDamaged  = errors.New("the code is mistyped or damaged")
	ErrNewer    = errors.New("the code is from a newer version of Linefall")
)

func alphabet() *base32.Encoding { return base32.StdEncoding.WithPadding(base32.NoPadding) }

// Letters spells bytes as a code does.
func Letters(data []byte) string { return strings.ToLower(alphabet().EncodeToString(data)) }

// Bytes is the reverse of [Letters]. It stops at the first character that is not one of them, and reports whether there was one.
func Bytes(letters string) (data []byte, stray bool) {
	rest := strings.TrimLeft(letters, "abcdefghijklmnopqrstuvwxyz234567")
	letters = letters[:len(letters)-len(rest)]
	data, _ = alphabet().DecodeString(strings.ToUpper(letters) + "AAAAAAA"[:-len(letters)&7]) // whole groups of its own letters
	return data[:len(letters)*5/8], rest != ""
}

// Code returns the code for some bytes.
func (m Mark) Code(data []byte) string { return string(m) + version + "-" + Letters(data) }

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

// In reports whether a text is meant as such a code, good or bad.
func (m Mark) In(text string) bool {
	return strings.Contains(plain(text[:min(len(text), MaxText)]), string(m))
}

// Find returns the bytes of the first such code in a text or a link, or absent if there is none. Words that follow
// the code are read as more bytes, so these must tell their own end. Should they end too soon, the cause is ifShort.
func (m Mark) Find(text string, absent error) (data []byte, ifShort, err error) {
	if len(text) > MaxText {
		return nil, nil, ErrTooLong
	}
	_, rest, found := strings.Cut(plain(text), string(m))
	if !found {
		return nil, nil, absent
	}
	letters := strings.TrimLeft(rest, "0123456789")
	stated := rest[:len(rest)-len(letters)]
	letters = strings.TrimPrefix(letters, "-")
	if end := strings.IndexFunc(letters, func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }); end >= 0 {
		letters = letters[:end]
	}
	switch {
	case letters == "":
		return nil, nil, ErrCutShort
	case stated == "" || !strings.HasPrefix(rest, stated+"-"):
		return nil, nil, ErrDamaged
	case stated != version:
		return nil, nil, ErrNewer
	}
	data, stray := Bytes(letters)
	if stray {
		return data, ErrDamaged, nil
	}
	return data, ErrCutShort, nil
}

// Link returns a link that opens a code on the game's page, or the code alone where the page has no address.
func (m Mark) Link(page, code string) string {
	if page == "" {
		return code
	}
	return page + "?" + strings.Split(string(m), "-")[1] + "=" + code
}
