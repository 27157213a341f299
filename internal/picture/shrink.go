//go:build !js

package picture

import "image"

// A shrinker scales a picture down by averaging the area under each new pixel.
// It takes rows in order and holds two. The scalers in x/image/draw either
// alias or need over 600 MB for the largest photo that is accepted.
type shrinker struct {
	from, to     image.Point
	narrowed     []int64 // the row just taken, at the new width
	sum          []int64 // the new row being gathered
	finished     []byte
	takeFinished func(y int, row []byte)
}

func newShrinker(from, to image.Point, takeFinished func(y int, row []byte)) *shrinker {
	n := 4 * to.X
	return &shrinker{from, to, make([]int64, n+4), make([]int64, n), make([]byte, n), takeFinished}
}

// add takes row y. Along either axis, lengths are counted in units that make
// an old pixel `to` long and a new one `from` long, so every weight is whole.
func (s *shrinker) add(y int, row []byte) {
	s.narrow(row)
	length, newLength := int64(s.to.Y), int64(s.from.Y)
	start := int64(y) * length
	room := newLength - start%newLength
	if length < room {
		s.gather(length)
		return
	}
	s.gather(room)
	area := int64(s.from.X) * newLength
	for i, sum := range s.sum {
		s.finished[i] = byte((sum + area/2) / area)
	}
	s.takeFinished(int(start/newLength), s.finished)
	clear(s.sum)
	s.gather(length - room)
}

func (s *shrinker) narrow(row []byte) {
	clear(s.narrowed)
	length, room, out := int64(s.to.X), int64(s.from.X), s.narrowed
	weigh := func(weight int64) {
		for i, v := range row[:4] {
			out[i] += weight * int64(v)
		}
	}
	for ; len(row) > 0; row = row[4:] {
		weigh(min(length, room))
		if room -= length; room <= 0 {
			out = out[4:]
			weigh(-room)
			room += int64(s.from.X)
		}
	}
}

func (s *shrinker) gather(weight int64) {
	for i := range s.sum {
		s.sum[i] += weight * s.narrowed[i]
	}
}
