package solver

// reach works out where one kind of piece can get to, for all places at once.
type reach struct {
	outlines      *[facings]outline
	fits, reached [facings]cells
	flooded       bool
}

// survey finds where the piece fits, and what a straight drop reaches.
func (r *reach) survey(own *[facings]outline, blocks cells) {
	r.outlines, r.flooded = own, false
	for facing := range own {
		o := &own[facing]
		if o.sameAs != facing {
			r.fits[facing], r.reached[facing] = r.fits[o.sameAs], r.reached[o.sameAs]
			continue
		}
		hit := blocks.back(o.blocks[0]).or(blocks.back(o.blocks[1])).or(blocks.back(o.blocks[2])).or(blocks.back(o.blocks[3])).and(below(MaxLines))
		shade := hit.or(hit.sunk(1))
		shade = shade.or(shade.sunk(2))
		shade = shade.or(shade.sunk(4))
		r.fits[facing], r.reached[facing] = o.inside.without(hit), o.inside.without(shade)
	}
}

// resting returns the places at which the piece would lock within the lines, whether or not it can get there.
func (r *reach) resting(facing, lines int) cells {
	fits := r.fits[facing].and(below(max(0, lines+1-r.outlines[facing].height)))
	return fits.without(fits.on(1))
}

// gets reports whether the piece can get to a place, in this facing or one of the same shape.
func (r *reach) gets(facing int, place uint) bool {
	at := stamp(1, place)
	if !r.flooded && r.reached[facing].and(at).none() {
		r.flood()
	}
	return !r.reached[facing].and(at).none()
}

// flood adds what shifts, turns and drops of one row reach.
func (r *reach) flood() {
	var turned [facings]cells // the places from which turns have been tried
	for again := true; again; {
		again = false
		for facing := range facings {
			r.slide(facing)
			fresh := r.reached[facing].without(turned[facing])
			if fresh.none() {
				continue
			}
			turned[facing] = r.reached[facing]
			for i := range r.outlines[facing].turnsTo {
				again = r.turn(fresh, &r.outlines[facing].turnsTo[i]) || again
			}
		}
	}
	for facing := range facings {
		first := r.outlines[facing].sameAs
		r.reached[first] = r.reached[first].or(r.reached[facing])
	}
	r.flooded = true
}

func (r *reach) slide(facing int) {
	reached, fits := r.reached[facing], r.fits[facing]
	for {
		more := reached.back(columnBits).or(reached.on(columnBits)).or(reached.sunk(1)).and(fits).without(reached)
		if more.none() {
			break
		}
		reached = reached.or(more)
	}
	r.reached[facing] = reached
}

// turn reports whether turning from these places reaches any new one.
func (r *reach) turn(from cells, t *turn) bool {
	before, fits := r.reached[t.facing], r.fits[t.facing]
	if before == fits {
		return false
	}
	reached := before
	for i := range t.kicks {
		k := &t.kicks[i]
		landed := from.and(k.from).moved(k.by).and(fits)
		reached = reached.or(landed)
		from = from.without(landed.moved(-k.by))
	}
	r.reached[t.facing] = reached
	return reached != before
}
