// Package invite makes and reads what one player sends another: a room's code, and its link.
package invite

import (
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

const (
	// alphabet leaves out whatever can be taken for another character: 0 O, 1 I L, 2 Z, 5 S, 8 B.
	alphabet   = "ACDEFGHJKMNPQRTUVWXY34679"
	codeLength = 9 // 41 bits
)

// The faults of a code, a node's letter or a link.
var (
	ErrEmpty      = errors.New("there is no link or code")
	ErrCodeShort  = errors.New("the room's code is too short")
	ErrCodeLong   = errors.New("the room's code is too long")
	ErrCodeLetter = errors.New("the room's code has a character that no code has")
	ErrNode       = errors.New("a node is one letter, A to Z")
	ErrNotLink    = errors.New("not a room's link, which looks like http://HOST:PORT/r/CODE")
	ErrScheme     = errors.New("a link begins with http:// or https://")
	ErrPort       = errors.New("a port is a number from 1 to 65535")
)

// Code names a room. It is in upper case, and begins with its server's letter if that has one.
type Code string

// NewCode returns a code that cannot be guessed. The node is as [ParseNode] gave it.
func NewCode(node string) Code {
	const evenRange = 256 - 256%len(alphabet)
	code := []byte(node)
	for len(code) < len(node)+codeLength {
		var random [1]byte
		if rand.Read(random[:]); int(random[0]) < evenRange {
			code = append(code, alphabet[int(random[0])%len(alphabet)])
		}
	}
	return Code(code)
}

// ParseNode reads a server's letter, or the lack of one.
func ParseNode(text string) (string, error) {
	node := strings.ToUpper(strings.TrimSpace(plain(text)))
	if len(node) > 1 || node != "" && !isLatin(rune(node[0])) {
		return "", fmt.Errorf("%w, not %.20q", ErrNode, text)
	}
	return node, nil
}

// ParseCode reads a code in any case, however it was spaced or quoted.
func ParseCode(text string) (Code, error) {
	code := []rune(strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.IsPunct(r) || isWrapping(r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, plain(text)))
	switch {
	case len(code) == 0:
		return "", ErrEmpty
	case len(code) < codeLength:
		return "", ErrCodeShort
	case len(code) > codeLength+1:
		return "", ErrCodeLong
	}
	for i, r := range code {
		if isNode := i == 0 && len(code) > codeLength; isNode && !isLatin(r) || !isNode && !strings.ContainsRune(alphabet, r) {
			return "", fmt.Errorf("%w: %q", ErrCodeLetter, r)
		}
	}
	return Code(code), nil
}

func isLatin(r rune) bool { return r >= 'A' && r <= 'Z' }

// plain drops what cannot be seen, and gives full-width characters their usual form.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}, width.Fold.String(text))
}

// isWrapping reports whether people put the character around a link or a code.
func isWrapping(r rune) bool { return strings.ContainsRune("\"'`<>()*", r) }
