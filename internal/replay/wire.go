package replay

import (
	"encoding/binary"
	"fmt"
	"math"

	"linefall/game"
)

// This file writes and reads the small values that a file is made of.

func appendNumbers[N int | game.Time](b []byte, numbers ...N) []byte {
	for _, n := range numbers {
		b = binary.AppendUvarint(b, uint64(n))
	}
	return b
}

func appendFlag(b []byte, on bool) []byte {
	if on {
		return append(b, 1)
	}
	return append(b, 0)
}

func appendText(b []byte, s string) []byte { return append(appendNumbers(b, len(s)), s...) }

func appendHandling(b []byte, h game.Handling) []byte {
	return appendNumbers(b, h.DAS, h.ARR, game.Time(h.Soft), h.Cut)
}

func packShape(s game.Shape) byte { return byte(s.Kind) | s.Facing<<4 }

func unpackShape(b byte) game.Shape { return game.Shape{Kind: game.Kind(b & 15), Facing: b >> 4} }

func appendShapes(b []byte, shapes []game.Shape) []byte {
	b = appendNumbers(b, len(shapes))
	for _, s := range shapes {
		b = append(b, packShape(s))
	}
	return b
}

func appendPiece(b []byte, p game.Piece) []byte {
	if p.Kind == game.None {
		return append(b, 0)
	}
	return append(b, packShape(p.Shape), byte(p.X), byte(p.Y))
}

// reader takes values off the front of data. After its first failure it gives zeros.
type reader struct {
	data []byte
	err  error
}

func (r *reader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
	r.data = nil
}

func damaged(cause string) error { return fmt.Errorf("%w: %s", ErrDamaged, cause) }

func (r *reader) bytes(n int) []byte {
	if n > len(r.data) {
		r.fail(damaged("it ends too soon"))
		return nil
	}
	taken := r.data[:n:n]
	r.data = r.data[n:]
	return taken
}

func (r *reader) byte() byte {
	if b := r.bytes(1); b != nil {
		return b[0]
	}
	return 0
}

func (r *reader) upTo(limit uint64) uint64 {
	n, size := binary.Uvarint(r.data)
	if size <= 0 || n > limit {
		r.fail(damaged("a number is cut short or out of range"))
		return 0
	}
	r.data = r.data[size:]
	return n
}

func (r *reader) number() int { return int(r.upTo(math.MaxInt)) }

func (r *reader) time() game.Time { return game.Time(r.upTo(math.MaxInt64)) }

func (r *reader) flag() bool { return r.upTo(1) == 1 }

func (r *reader) text() string { return string(r.bytes(r.number())) }

func (r *reader) handling() game.Handling {
	return game.Handling{DAS: r.time(), ARR: r.time(), Soft: r.number(), Cut: r.time()}
}

func (r *reader) shapes() []game.Shape {
	packed := r.bytes(r.number())
	if len(packed) == 0 {
		return nil
	}
	shapes := make([]game.Shape, len(packed))
	for i, b := range packed {
		shapes[i] = unpackShape(b)
	}
	return shapes
}

func (r *reader) piece() game.Piece {
	shape := unpackShape(r.byte())
	if shape.Kind == game.None {
		return game.Piece{}
	}
	return game.Piece{Shape: shape, X: int8(r.byte()), Y: int8(r.byte())}
}
