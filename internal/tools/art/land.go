package main

import "math"

// A ridge is one range of hills, drawn from its crest down into the mist at its foot.
type ridge struct {
	base, rise float64 // the crest's mean height on the picture, and how far it strays
	span       float64 // the distance between summits
	valley     float64 // how much higher the sides are than the middle, to frame the board
	seed       int
}

func (r ridge) crest(x float64) float64 {
	side := smooth(0, 0.5, math.Abs(x/width-0.5))
	return r.base - r.valley*side - r.rise*crags(x/r.span, 0.37, 7, r.seed)
}

// facing tells whether the rock at x, y leans left (1) or right (-1). Spurs run
// down from the summits, wandering more the further they are from the crest.
func (r ridge) facing(x, y, depth float64) float64 {
	x += depth * 0.6 * billow(x/r.span*2, y/r.span*6, 5, r.seed+30)
	reach := 2 + depth*0.3
	spur := (r.crest(x-reach) - r.crest(x+reach)) / reach
	rock := func(x float64) float64 { return crags(x/r.span*5, y/r.span*4, 4, r.seed+50) }
	return math.Tanh(2.2*spur + (rock(x+1)-rock(x-1))*r.span/60)
}

// draw paints the ridge with colour, which is told the depth below the crest.
func (r ridge) draw(c canvas, colour func(x, y, depth float64) rgb) {
	for column := range width {
		left := float64(column)
		crests := [...]float64{r.crest(left + 0.17), r.crest(left + 0.5), r.crest(left + 0.83)}
		c.paintBox(left, crests[1]-4, left+1, height, func(x, y float64, under rgb) rgb {
			cover := (clamp(y-crests[0]+0.5) + clamp(y-crests[1]+0.5) + clamp(y-crests[2]+0.5)) / 3
			return under.mix(colour(x, y, max(y-crests[1], 0)), cover)
		})
	}
}

// forest stands pines along the crest, in clumps, up to the given height.
func (r ridge) forest(c canvas, count int, tallest float64, colour rgb) {
	for i := range count {
		x := hash(i, 0, r.seed)*(width+40) - 20
		clump := smooth(-0.5, 0.4, noise(x/170, 0.5, r.seed+7))
		side := lerp(0.45, 1, smooth(0.1, 0.45, math.Abs(x/width-0.5)))
		size := tallest * side * lerp(0.35, 1, clump) * lerp(0.5, 1, hash(i, 1, r.seed))
		c.pine(x, r.crest(x)+size*0.14, size, colour, r.seed+i)
	}
}

// pine draws the silhouette of a conifer with ragged, drooping boughs.
func (c canvas) pine(footX, footY, size float64, colour rgb, seed int) {
	tiers := 4 + math.Sqrt(size)*0.8
	lean := 0.05 * (hash(0, 0, seed) - 0.5)
	inside := func(x, y float64) bool {
		down := (y - footY + size) / size
		if down < 0 || down > 1 {
			return false
		}
		offset := (x-footX)/size - lean*(1-down)
		side := int(math.Copysign(1, offset))
		out := math.Abs(offset)
		tier := (down-0.4*out+0.9*out*out)*tiers + hash(side, 1, seed)
		bough := (0.4 + 0.6*(tier-math.Floor(tier))) * lerp(0.65, 1.15, hash(int(tier), side, seed))
		needles := 1 + 0.4*noise(x/1.7, y/3, seed)
		return out < 0.002+0.012*down || out < 0.24*down*bough*needles
	}
	c.paintBox(footX-0.4*size, footY-size, footX+0.4*size, footY, func(x, y float64, under rgb) rgb {
		return under.mix(colour, coverage(x, y, inside))
	})
}

// coverage returns how much of the pixel centred on x, y lies inside a shape.
func coverage(x, y float64, inside func(x, y float64) bool) float64 {
	const grid = 4
	hits := 0.0
	for i := range grid * grid {
		if inside(x+(float64(i%grid)+0.5)/grid-0.5, y+(float64(i/grid)+0.5)/grid-0.5) {
			hits++
		}
	}
	return hits / (grid * grid)
}
