package canvas

import "math"

// The shapes here are soft or slanted, and so are not clipped.

func (c *Canvas) at(x, y float32, colour Color) { c.plain(x*c.scale, y*c.scale, colour) }

func polar(x, y, radius, turns float32) (float32, float32) {
	sin, cos := math.Sincos(2 * math.Pi * float64(turns))
	return x + radius*float32(cos), y + radius*float32(sin)
}

// Fade paints an area, from one colour at the left to another at the right.
func (c *Canvas) Fade(r Rect, left, right Color) {
	c.at(r.X, r.Y, left)
	c.at(r.Right(), r.Y, right)
	c.at(r.X, r.Bottom(), left)
	c.at(r.Right(), r.Bottom(), right)
}

// Halo paints a light that fades outward from the edge of an area.
func (c *Canvas) Halo(r Rect, spread float32, colour Color) {
	const cornerSteps = 3
	corners := [4][2]float32{{r.Right(), r.Bottom()}, {r.X, r.Bottom()}, {r.X, r.Y}, {r.Right(), r.Y}}
	// Two bands make the light fall off quickly at first, as a real one does.
	for _, band := range [2]struct{ near, far, from, to float32 }{{0, 0.35, 1, 0.35}, {0.35, 1, 0.35, 0}} {
		spoke := func(i int) {
			corner := i / (cornerSteps + 1) % 4
			turns := (float32(corner) + float32(i%(cornerSteps+1))/cornerSteps) / 4
			x, y := polar(corners[corner][0], corners[corner][1], spread*band.near, turns)
			c.at(x, y, colour.Alpha(band.from))
			x, y = polar(corners[corner][0], corners[corner][1], spread*band.far, turns)
			c.at(x, y, colour.Alpha(band.to))
		}
		for i := range 4 * (cornerSteps + 1) {
			spoke(i)
			spoke(i + 1)
		}
	}
}

// Ray paints a wedge of light that fades away from a point. Its direction and its width are in turns, clockwise from the right.
func (c *Canvas) Ray(x, y, length, direction, width float32, colour Color) {
	for _, side := range [2]float32{-width / 2, width / 2} {
		c.at(x, y, colour)
		endX, endY := polar(x, y, length, direction+side)
		c.at(endX, endY, colour.Alpha(0))
	}
}

// Arc paints part of a ring that is bright on its outside, from one direction on for a part of a turn.
// Unless it is whole, it fades towards its start.
func (c *Canvas) Arc(x, y, radius, width, from, part float32, colour Color) {
	steps := int(part*56) + 4
	for i := range steps {
		for _, band := range [2][2]float32{{radius - width, radius}, {radius + 1.5, radius}} {
			for _, step := range [2]int{i, i + 1} {
				along, bright := float32(step)/float32(steps), colour
				if part < 1 {
					bright = colour.Alpha(along)
				}
				edgeX, edgeY := polar(x, y, max(0, band[0]), from+part*along)
				c.at(edgeX, edgeY, colour.Alpha(0))
				edgeX, edgeY = polar(x, y, band[1], from+part*along)
				c.at(edgeX, edgeY, bright)
			}
		}
	}
}

// Shard paints a square that is turned about its middle.
func (c *Canvas) Shard(x, y, size, turns float32, colour Color) {
	dx, dy := polar(0, 0, size*math.Sqrt2/2, turns)
	c.diamond(x, y, dx, dy, -dy, dx, colour)
}

// Star paints a glint with four points.
func (c *Canvas) Star(x, y, size float32, colour Color) {
	c.diamond(x, y, size, 0, 0, size/4, colour)
	c.diamond(x, y, size/4, 0, 0, size, colour)
}

// diamond takes its two half diagonals.
func (c *Canvas) diamond(x, y, ax, ay, bx, by float32, colour Color) {
	c.at(x+ax, y+ay, colour)
	c.at(x+bx, y+by, colour)
	c.at(x-bx, y-by, colour)
	c.at(x-ax, y-ay, colour)
}
