package bot

import "math/bits"

// Only the modern rules have spins, so what follows takes their width for granted.
const modernWidth = 10

// slot is a place that a T could be spun into.
type slot struct {
	x       int  // the column of the T's stem, or of its back if it stands upright
	y       uint // its lowest row
	side    int  // where an upright T points: -1 or 1; 0 if it points down
	missing int  // cells that its rows would still lack
	lines   int
}

// bestSlot looks for the two common slots, the T-spin double's and the triple's.
// It knows them by their shape, which is far quicker than finding placements.
func bestSlot(f *field, heights *[modernWidth]uint) (best slot, found bool) {
	for columns := mayHaveSlots(f, heights); columns != 0; columns &= columns - 1 {
		x := bits.TrailingZeros(columns)
		y := heights[x] & 63
		if x > 0 && x < modernWidth-1 {
			if left, right := f[x-1]>>y, f[x+1]>>y; left == 1 && right&7 == 5 || right == 1 && left&7 == 5 {
				best, found = better(f, slot{x: x, y: y}, best), true
			}
		}
		// The lid over an upright T's nose is one block thick.
		if y < 3 || f[x]>>((y-2)&63) != 2 {
			continue
		}
		for _, side := range [2]int{-1, 1} {
			back, runway, beyond := x-side, x+side, x+2*side
			if uint(back) >= modernWidth || uint(runway) >= modernWidth || f[back]>>(y-3)&31 != 16 || heights[runway] > y {
				continue
			}
			if heights[runway] == y || uint(beyond) < modernWidth && heights[beyond] <= y {
				best, found = better(f, slot{x: back, y: y - 3, side: side}, best), true
			}
		}
	}
	return best, found
}

// mayHaveSlots rules out most columns without a branch: beside the top of a slot's
// column there is always a gap under a roof.
func mayHaveSlots(f *field, heights *[modernWidth]uint) (columns uint) {
	var left uint64
	for x := range modernWidth {
		column, right := f[x], f[x+1]
		roofs := left>>1&^left | right>>1&^right
		rows := left&right&(roofs>>1) | roofs&^(column<<2)
		columns |= uint(rows>>(heights[x]&63)&1) << x
		left = column
	}
	return columns
}

// better counts what a slot would clear, and returns it unless the other clears more.
func better(f *field, s, other slot) slot {
	filled := *f
	rows := s.fill(&filled)
	full := rows
	for _, column := range filled[:modernWidth] {
		full &= column
		s.missing += bits.OnesCount64(rows &^ column)
	}
	if s.lines = bits.OnesCount64(full); other.lines > s.lines {
		return other
	}
	return s
}

// fill puts the T in, and returns its rows.
func (s slot) fill(f *field) (rows uint64) {
	if s.side != 0 {
		f[s.x] |= 7 << s.y
		f[s.x+s.side] |= 2 << s.y
		return 7 << s.y
	}
	f[s.x-1] |= 2 << s.y
	f[s.x] |= 3 << s.y
	f[s.x+1] |= 2 << s.y
	return 3 << s.y
}

// spin plays the slot in thought. Its roof is no flaw, so a board is best judged as the spin leaves it.
func (s slot) spin(f *field, heights *[modernWidth]uint) {
	full := s.fill(f)
	for _, column := range f[:modernWidth] {
		full &= column
	}
	f.remove(full)
	f.measure(heights)
}

func (f *field) measure(heights *[modernWidth]uint) {
	for x := range heights {
		heights[x] = uint(bits.Len64(f[x]))
	}
}
