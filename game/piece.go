package game

import (
	"fmt"
	"strings"
)

// Kind is one of the seven pieces, or what fills a cell of a board.
type Kind uint8

// The kinds. None is an empty cell, and Grey a block that came from no piece.
const (
	None Kind = iota
	I
	O
	T
	S
	Z
	J
	L
	Grey
)

const kindLetters = ".IOTSZJLX"

// String returns the kind's letter: "." for None and "X" for Grey.
func (k Kind) String() string {
	if k > Grey {
		return "?"
	}
	return kindLetters[k : k+1]
}

// ParseKind is the reverse of [Kind.String].
func ParseKind(letter rune) (Kind, error) {
	i := strings.IndexRune(kindLetters, letter)
	if i < 0 {
		return None, fmt.Errorf("%q is not one of %s", letter, kindLetters)
	}
	return Kind(i), nil
}

// Cell is a place on a board, or an offset: X counts right from 0 and Y up from 0.
type Cell struct{ X, Y int8 }

// Shape is a kind of piece in one facing. Facings count clockwise from 0.
type Shape struct {
	Kind   Kind
	Facing uint8
}

// Piece is a shape at a place. X and Y locate the top-left corner of the
// shape's picture, which may itself be empty; [Rules.Cells] gives the blocks.
type Piece struct {
	Shape
	X, Y int8
}

// Moved returns the piece moved right by dx and up by dy.
func (p Piece) Moved(dx, dy int) Piece {
	p.X += int8(dx)
	p.Y += int8(dy)
	return p
}

// Spin says whether a piece was twisted into its place.
type Spin uint8

// The spins.
const (
	NoSpin Spin = iota
	MiniSpin
	FullSpin
)

// String returns "none", "mini" or "full".
func (s Spin) String() string {
	switch s {
	case MiniSpin:
		return "mini"
	case FullSpin:
		return "full"
	}
	return "none"
}
