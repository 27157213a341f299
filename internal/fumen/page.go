// Package fumen reads and writes fumen, the text in which players share boards.
//
// It reads v115 and v110, bare, inside a link or among other text, and writes v115.
package fumen

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"linefall/game"
)

// Width is the number of columns of every fumen.
const Width = 10

// MaxLength is the most bytes that are read or written.
const MaxLength = 1 << 20

const height = 23

// The reasons for which a text is refused or cannot be written.
var (
	ErrNotFumen  = errors.New(`not a fumen: there is no "v115@" in it`)
	ErrShortLink = errors.New("this link does not hold the board: open the shortened link and copy the full address")
	ErrTooLong   = errors.New("the fumen is over 1 MiB")
	ErrNoPages   = errors.New("the fumen has no pages")
	ErrVersion   = errors.New("unknown fumen version")
	ErrWidth     = errors.New("a fumen is 10 columns wide, and this rule set is not")
	ErrComment   = errors.New("the comment is over 4095 characters once escaped")
	ErrBroken    = errors.New("broken fumen")
)

// The ways in which a fumen can be broken. Each is also an [ErrBroken].
var (
	ErrCharacter = fmt.Errorf("%w: a character does not belong", ErrBroken)
	ErrCutShort  = fmt.Errorf("%w: it ends early", ErrBroken)
	ErrField     = fmt.Errorf("%w: the field is impossible", ErrBroken)
	ErrPiece     = fmt.Errorf("%w: the piece is outside the field", ErrBroken)
)

// CheckWidth returns [ErrWidth] unless a fumen fits the rule set's board.
func CheckWidth(r *game.Rules) error {
	if r.Width() != Width {
		return ErrWidth
	}
	return nil
}

type flags uint8

const (
	lock flags = 1 << iota
	mirror
	rise
	colorize
	inQuiz
	inherited // the page stores no comment of its own
)

// Page is one picture of a fumen: a field, perhaps a piece over it, and a comment.
type Page struct {
	field   field
	piece   game.Piece // as the modern rules place it
	flags   flags
	comment comment
	stored  string // the comment as it was last written out, on this page or an earlier one
}

// Board returns the field, without the piece.
func (p *Page) Board() game.Board {
	var b game.Board
	for y := range height {
		for x, kind := range p.field.row(y) {
			b.Set(x, y, kind)
		}
	}
	return b
}

// Piece returns the kind and the cells of the piece on show; the kind is None if there is none.
// It may hang in the air or overlap the field.
func (p *Page) Piece() (game.Kind, [4]game.Cell) {
	if p.piece.Kind == game.None {
		return game.None, [4]game.Cell{}
	}
	return p.piece.Kind, modern().Cells(p.piece)
}

// Comment returns the page's text, which may hold any character.
func (p *Page) Comment() string { return p.comment.String() }

// Words returns the part of the comment that is for people, without any quiz.
func (p *Page) Words() string {
	return strings.TrimSpace(p.stored[len(leadingQuizzes.FindString(p.stored)):])
}

// Quiz returns the held piece and the queue, the current piece first, if the comment gives them.
func (p *Page) Quiz() (hold game.Kind, queue []game.Shape, ok bool) {
	q := parseQuiz(p.Comment())
	if !q.quiz {
		return game.None, nil, false
	}
	for q = q.settled(); q.quiz && q.current != game.None; q.current, q.text = takeKind(q.text) {
		queue = append(queue, game.Shape{Kind: q.current})
	}
	return q.hold, queue, len(queue) > 0
}

// handOn returns the field from which the next page starts.
func (p *Page) handOn() field {
	f := p.field
	if p.flags&lock == 0 {
		return f
	}
	if kind, cells := p.Piece(); kind != game.None {
		for _, c := range cells {
			f.row(int(c.Y))[c.X] = kind
		}
	}
	f.clearLines()
	if p.flags&rise != 0 {
		copy(f[:], f[Width:])
		clear(f.row(-1))
	}
	if p.flags&mirror != 0 {
		for y := range height {
			slices.Reverse(f.row(y))
		}
	}
	return f
}

// field is the cells in the format's order: the top row first, and last the garbage row, y = -1.
type field [(height + 1) * Width]game.Kind

func (f *field) row(y int) []game.Kind { return f[(height-1-y)*Width:][:Width] }

func (f *field) clearLines() {
	kept := 0
	for y := range height {
		if slices.Contains(f.row(y), game.None) {
			copy(f.row(kept), f.row(y))
			kept++
		}
	}
	clear(f[:(height-kept)*Width])
}

// fieldOf leaves out the rows that are too high for the format.
func fieldOf(b *game.Board) (f field) {
	for y := range height {
		for x := range Width {
			f.row(y)[x] = b.At(x, y)
		}
	}
	return f
}
