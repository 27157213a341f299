package bot

import "math/bits"

// flood fills the cavities under what straight drops reach. It asks of each place whether a move leads there, since they are few.
// It reports whether the first two facings have reached everything, after which a twin could only find the same places again.
func (n *finder) flood(outlines []outline, open [4]uint16) (complete bool) {
	for changed, turning := true, false; changed; turning = true {
		changed = !turning // shifts are cheap, so they go first
		for facing := range outlines {
			if len(outlines[facing].twins) > 0 && open[0]|open[1] == 0 {
				return true
			}
			free, reached := &n.free[facing&3], &n.reached[facing&3]
			for columns := open[facing&3]; columns != 0; columns &= columns - 1 {
				x := bits.TrailingZeros16(columns) & wrap
				wanted := free[x] &^ reached[x]
				entered := wanted & (reached[(x-1)&wrap] | reached[(x+1)&wrap])
				if turning && entered != wanted {
					early, fifth := n.turnsInto(&outlines[facing], facing, x, wanted&^entered)
					entered |= early | fifth
				}
				if entered == 0 {
					continue
				}
				if entered != wanted {
					entered = sink(entered, wanted)
				}
				if reached[x], changed = reached[x]|entered, true; entered == wanted {
					open[facing&3] &^= 1 << x
				}
			}
		}
	}
	return false
}

// explore spreads forwards from the spawn, for a stack that leaves no free sky. Unless the whole way matters, as it does for
// spins, it first tries without turning back into a facing that has reached all its places to rest. It reports whether that was enough.
func (n *finder) explore(outlines []outline, firstFacing, x int, row uint64, wholeWay bool) (complete bool) {
	var arrived [4]plane // entered, but not yet followed
	arrived[firstFacing&3][x&wrap] = row
	if n.mode == NoTucks {
		defer n.dropAll(outlines)
	} else if !wholeWay {
		var unfinished int
		for facing := range outlines {
			if len(outlines[facing].twins) == 0 {
				unfinished |= 1 << facing
			}
		}
		if n.spread(outlines, &arrived, 1<<firstFacing, unfinished, true) {
			return true
		}
		for facing := range outlines {
			for x := range n.width {
				arrived[facing][x] |= n.reached[facing][x]
			}
			n.reached[facing] = plane{}
		}
	}
	all := 1<<len(outlines) - 1
	n.spread(outlines, &arrived, all, all, false)
	return false
}

// spread follows the arrivals of the waiting facings, and turns only into unfinished ones. It reports whether none of those is left.
func (n *finder) spread(outlines []outline, arrived *[4]plane, waiting, unfinished int, finishes bool) bool {
	for facing := 0; waiting != 0; facing = (facing + 1) & 3 {
		if waiting&(1<<facing) == 0 {
			continue
		}
		waiting &^= 1 << facing
		var fresh plane
		if n.slide(facing, n.width-outlines[facing].width+1, &arrived[facing&3], &fresh); finishes && n.restsEverywhere(facing) {
			if unfinished &^= 1 << facing; unfinished == 0 {
				return true
			}
		}
		for i := range outlines[facing].departure {
			if d := &outlines[facing].departure[i]; unfinished&(1<<d.other) != 0 && (!d.half || n.halfTurns) && n.turnOut(d, &fresh, &arrived[d.other&3]) {
				waiting |= 1 << d.other
			}
		}
	}
	return false
}

func (n *finder) dropAll(outlines []outline) {
	for facing := range outlines {
		for x, free := range &n.free[facing] {
			n.reached[facing][x] = sink(n.reached[facing][x], free)
		}
	}
}

func (n *finder) restsEverywhere(facing int) bool {
	var unreached uint64
	for x, free := range n.free[facing&3][:n.width] {
		unreached |= free &^ (free << 1) &^ n.reached[facing&3][x]
	}
	return unreached == 0
}

// slide takes up the places that a facing has been entered at, with all to which shifts and falls lead from there. The new ones go into fresh.
func (n *finder) slide(facing, columns int, arrived, fresh *plane) {
	free, reached := &n.free[facing&3], &n.reached[facing&3]
	for x := 0; x < columns; {
		at := x & wrap
		rows := (arrived[at] | reached[(x-1)&wrap] | reached[(x+1)&wrap]) & free[at] &^ reached[at]
		if arrived[at] = 0; rows == 0 {
			x++
			continue
		}
		if rows>>1&free[at]&^rows != 0 || n.mode == Instant {
			rows = n.settle(rows, free[at]) &^ reached[at]
		}
		reached[at] |= rows
		fresh[at] |= rows
		if left := (x - 1) & wrap; rows&free[left]&^reached[left] != 0 {
			x--
		} else {
			x++
		}
	}
}

// turnOut turns the piece at each of some places, and reports whether that led anywhere new.
func (n *finder) turnOut(t *turn, from, arrived *plane) bool {
	free, reached, news := &n.free[t.other&3], &n.reached[t.other&3], uint64(0)
	for x, rows := range from[:n.width] {
		for k := 0; rows != 0 && k < len(t.kicks); k++ {
			to, up := (x+int(t.kicks[k].X))&wrap, int(t.kicks[k].Y)
			fitting := bits.RotateLeft64(rows, up) & free[to]
			arrived[to] |= fitting
			news |= fitting &^ reached[to]
			rows &^= bits.RotateLeft64(fitting, -up)
		}
	}
	return news != 0
}

// turnsInto returns those of the wanted rows in which a turn from a reached place
// ends. It keeps apart the ones entered by the fifth kick of a quarter turn.
func (n *finder) turnsInto(o *outline, facing, x int, wanted uint64) (early, fifth uint64) {
	if wanted == 0 {
		return 0, 0
	}
	free := &n.free[facing]
	for i := range o.arrival {
		a := &o.arrival[i]
		if a.half && !n.halfTurns {
			break
		}
		from := &n.reached[a.other]
		for k, kick := range a.kicks {
			// Bits that rotate off the bottom land above the grid, where nothing is wanted.
			rows := bits.RotateLeft64(from[(x-int(kick.X))&wrap], int(kick.Y)) & wanted
			for j := 0; j < k && rows != 0; j++ {
				sooner := a.kicks[j]
				rows &^= bits.RotateLeft64(free[(x+int(sooner.X-kick.X))&wrap], int(kick.Y-sooner.Y))
			}
			if k == 4 && !a.half {
				fifth |= rows
			} else {
				early |= rows
			}
		}
	}
	return early, fifth
}

// settle returns where a piece can next act, having entered a column in these rows.
func (n *finder) settle(rows, free uint64) uint64 {
	switch n.mode {
	case NoTucks:
		return rows
	case Instant:
		return sink(rows, free) &^ (free << 1)
	}
	return sink(rows, free)
}

// sink extends rows downwards through free ones.
func sink(rows, free uint64) uint64 {
	rows |= rows >> 1 & free
	free &= free >> 1
	rows |= rows >> 2 & free
	free &= free >> 2
	rows |= rows >> 4 & free
	free &= free >> 4
	rows |= rows >> 8 & free
	free &= free >> 8
	rows |= rows >> 16 & free
	free &= free >> 16
	return rows | rows>>32&free
}
