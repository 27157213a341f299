package bot

import "math/bits"

// lowered holds a board's columns four times, moved down by 0 to 3 rows, so that testing a piece needs no shifts.
type lowered [4 * planeSize]uint64

func (l *lowered) set(x int, column uint64) {
	x &= wrap
	l[x], l[x+planeSize], l[x+2*planeSize], l[x+3*planeSize] = column, column>>1, column>>2, column>>3
}

// under returns what lies under each of a piece's cells, from its first column on.
func (l *lowered) under(o *outline) (a, b, c, d *field) {
	at := &o.inLowered
	return (*field)(l[at[0]:]), (*field)(l[at[1]:]), (*field)(l[at[2]:]), (*field)(l[at[3]:])
}

// survey works out where the piece fits, and marks nothing as reached.
func (n *finder) survey(f *field, outlines []outline) {
	for x, column := range f[:n.width] {
		n.columns.set(x, column)
	}
	for facing := range outlines {
		o, free := &outlines[facing], &n.free[facing&3]
		*free, n.reached[facing&3] = plane{}, plane{}
		a, b, c, d := n.columns.under(o)
		for x := range min(len(a), n.width-o.width+1) {
			free[x] = o.ceiling &^ (a[x] | b[x] | c[x] | d[x])
		}
	}
}

// surveyFromSky is for a low stack. It also marks what a straight drop reaches, and returns the
// columns of each facing that have more to reach. It leaves out the facings that have a twin.
func (n *finder) surveyFromSky(f *field, outlines []outline) (open [4]uint16) {
	// A low column leaves the upper half of its word for the same column without holes.
	const half, lowRows = 32, 1<<(32-3) - 1
	for x, column := range f[:n.width] {
		n.columns.set(x, column|(1<<(bits.Len64(column)&31)-1)<<half)
	}
	for facing := range outlines {
		o, free, reached := &outlines[facing], &n.free[facing&3], &n.reached[facing&3]
		if len(o.twins) > 0 {
			continue
		}
		*free, *reached = plane{}, plane{}
		a, b, c, d := n.columns.under(o)
		ceiling, cavities := o.ceiling, uint64(0)
		for x := range min(len(a), n.width-o.width+1) {
			both := a[x] | b[x] | c[x] | d[x]
			fits, sky := ceiling&^(both&lowRows), ceiling&^(both>>half)
			free[x], reached[x] = fits, sky
			cavities |= fits ^ sky
		}
		for x := 0; cavities != 0 && x < n.width; x++ {
			if free[x&wrap] != reached[x&wrap] {
				open[facing&3] |= 1 << (x & wrap)
			}
		}
	}
	return open
}

func (n *finder) copyTwins(outlines []outline, open *[4]uint16) {
	for facing := range outlines {
		if twins := outlines[facing].twins; len(twins) > 0 {
			n.free[facing], n.reached[facing], open[facing] = n.free[twins[0]], n.reached[twins[0]], open[twins[0]]
		}
	}
}
