package scene

// Brushes are not inlined: each use would copy their loops, and add 130 kB to the program in all.

// fill gives each pixel in a box a new colour.
//
//go:noinline
func (s *sheet) fill(b box, colour func(x, y float32, under rgb) rgb) {
	s.add(b.left, b.right, func() {
		pixels, y := s.span(b.top, b.bottom)
		for i := range pixels {
			pixels[i] = colour(s.x, y+float32(i)*s.pixel, pixels[i])
		}
	})
}

// A veil adds light to a point, and hides a part of what lies behind it.
type veil struct {
	light rgb
	hides float32
}

func glowing(light rgb) veil { return veil{light: light} }

func covering(colour rgb, part float32) veil { return veil{colour.times(part), part} }

func (v veil) mix(w veil, t float32) veil {
	return veil{v.light.mix(w.light, t), lerp(v.hides, w.hides, t)}
}

// wash lays on something soft. It is worked out only at points a grain apart, which is what makes clouds affordable.
//
//go:noinline
func (s *sheet) wash(b box, grain float32, at func(x, y float32) veil) {
	stride := max(1, int(grain/s.pixel+0.5))
	var before, after, between []veil
	columns := 0
	s.add(b.left, b.right, func() {
		pixels, top := s.span(b.top, b.bottom)
		sample := func(into []veil, x float32) {
			for i := range into {
				into[i] = at(x, top+float32(i*stride)*s.pixel)
			}
		}
		if columns == 0 {
			n := len(pixels)/stride + 2
			before, after, between = make([]veil, n), make([]veil, n), make([]veil, n)
			sample(after, s.x)
		}
		if columns%stride == 0 {
			before, after = after, before
			sample(after, s.x+float32(stride)*s.pixel)
		}
		step := 1 / float32(stride)
		for i := range between {
			between[i] = before[i].mix(after[i], float32(columns%stride)*step)
		}
		for i := 0; len(pixels) > 0; i++ {
			v, next, run := between[i], between[i+1], pixels[:min(stride, len(pixels))]
			change := veil{next.light.plus(v.light.times(-1)).times(step), (next.hides - v.hides) * step}
			for k := range run {
				run[k] = run[k].times(1 - v.hides).plus(v.light)
				v = veil{v.light.plus(change.light), v.hides + change.hides}
			}
			pixels = pixels[len(run):]
		}
		columns++
	})
}

// glow adds a light that has faded to nothing at its radius.
//
//go:noinline
func (s *sheet) glow(x, y, radius float32, light rgb) {
	s.add(x-radius, x+radius, func() {
		out := square((s.x - x) / radius)
		reach := radius * sqrt(clamp(1-out))
		pixels, top := s.span(y-reach, y+reach)
		for i := range pixels {
			d := out + square((top+float32(i)*s.pixel-y)/radius)
			pixels[i] = pixels[i].plus(light.times(square(clamp(1-d)) / (1 + 40*d)))
		}
	})
}

// spark adds a point of light, which gives as much light where it is smaller than a pixel.
func (s *sheet) spark(x, y, radius float32, light rgb) {
	seen := max(radius, 0.6*s.pixel)
	light = light.times(square(radius / seen))
	s.fill(around(x, y, 2.5*seen, 2.5*seen), func(px, py float32, under rgb) rgb {
		return under.plus(light.times(decay((square(px-x) + square(py-y)) / square(seen))))
	})
}

// block paints an upright rectangle.
//
//go:noinline
func (s *sheet) block(b box, colour rgb) {
	s.add(b.left-s.pixel, b.right+s.pixel, func() {
		wide := s.cover(b.left-s.x) - s.cover(b.right-s.x)
		pixels, top := s.span(b.top, b.bottom)
		for i := range pixels {
			y := top + float32(i)*s.pixel
			pixels[i] = pixels[i].mix(colour, wide*(s.cover(b.top-y)-s.cover(b.bottom-y)))
		}
	})
}

// A nib is one end of a stroke.
type nib struct {
	x, y, radius float32
	colour       rgb
}

// toward returns the nib moved on in a direction, in turns clockwise from straight up.
func (n nib) toward(direction, length float32) nib {
	n.x, n.y = n.x+length*sine(direction), n.y-length*cosine(direction)
	return n
}

// stroke paints a line with round ends.
func (s *sheet) stroke(from, to nib) { s.swelling(from, to, 0, 0) }

// swelling paints a line that is thicker by belly a third of the way along, as a leaf is, and out of focus by blur.
//
//go:noinline
func (s *sheet) swelling(from, to nib, belly, blur float32) {
	edge := s.pixel + blur
	dx, dy, reach := to.x-from.x, to.y-from.y+1e-6, max(from.radius, to.radius)+belly+edge
	perLength := 1 / (dx*dx + dy*dy)
	s.add(min(from.x, to.x)-reach, max(from.x, to.x)+reach, func() {
		x, first, last := s.x-from.x, float32(0), dy
		if abs(dx) > reach {
			first, last = dy*clamp((x-reach)/dx), dy*clamp((x+reach)/dx)
		}
		pixels, top := s.span(from.y+min(first, last)-reach, from.y+max(first, last)+reach)
		for i := range pixels {
			y := top + float32(i)*s.pixel - from.y
			t := clamp((x*dx + y*dy) * perLength)
			radius := lerp(from.radius, to.radius, t) + belly*t*(1-t)*(5.6-3.8*t)
			distance := hypot(x-t*dx, y-t*dy)
			if cover := clamp(0.5+(radius-distance)/edge) - clamp(0.5-(radius+distance)/edge); cover > 0 {
				pixels[i] = pixels[i].mix(from.colour.mix(to.colour, t), cover)
			}
		}
	})
}

// ridge paints from a skyline down to a foot. Its colour is told how far below the skyline a point is.
//
//go:noinline
func (s *sheet) ridge(foot float32, skyline func(x float32) float32, colour func(x, y, depth float32) rgb) {
	s.add(s.Left, s.Right, func() {
		left, right := skyline(s.x-s.pixel/2), skyline(s.x+s.pixel/2)
		crest, edge := (left+right)/2, s.pixel+abs(right-left)
		pixels, top := s.span(crest-edge, foot)
		for i := range pixels {
			y := top + float32(i)*s.pixel
			pixels[i] = pixels[i].mix(colour(s.x, y, abs(y-crest)), clamp(0.5+(y-crest)/edge))
		}
	})
}

// mirror reflects what has been painted above a shore, in water whose ripples draw lights out by up to streak.
func (s *sheet) mirror(shore, streak float32, deep rgb) {
	var sums []rgb // of the column, from the top down to each pixel
	s.add(s.Left, s.Right, func() {
		pixels, top := s.span(shore, 1)
		above := s.column[:len(s.column)-len(pixels)]
		if len(above) == 0 {
			return
		}
		sums = append(sums[:0], rgb{})
		for i, c := range above {
			sums = append(sums, sums[i].plus(c))
		}
		for i := range pixels {
			out := abs(top + float32(i)*s.pixel - shore)
			distance := 0.25 / (out + 0.035)
			ripple := noise(s.x*distance*13, distance*34, 70) + 0.6*noise(s.x*distance*4, distance*13, 71)
			seen, blur := shore-out*(1.5+0.3*ripple)-0.003*ripple, 0.002+out*streak*(1+0.5*ripple)
			from := min(int(clamp(seen-blur)/s.pixel), len(above)-1)
			to := min(max(int(clamp(seen+blur)/s.pixel), from)+1, len(above))
			mean := sums[to].plus(sums[from].times(-1)).times(1 / float32(to-from))
			pixels[i] = deep.mix(mean, lerp(0.7, 0.3, out/(1-shore))*(1+0.45*ripple*smooth(0, 0.05, out)))
		}
	})
}
