package canvas

import "math"

// Fill paints an area.
func (c *Canvas) Fill(r Rect, colour Color) { c.fill(c.box(r), colour, colour) }

// Shade paints an area, from one colour at the top to another at the bottom.
func (c *Canvas) Shade(r Rect, top, bottom Color) { c.fill(c.box(r), top, bottom) }

// Round paints an area with round corners.
func (c *Canvas) Round(r Rect, radius float32, colour Color) {
	box := c.box(r)
	bend := c.corners(box, radius, 0, colour)
	c.fill(Rect{box.X + bend, box.Y, box.W - 2*bend, bend}, colour, colour)
	c.fill(box.Inset(0, bend), colour, colour)
	c.fill(Rect{box.X + bend, box.Bottom() - bend, box.W - 2*bend, bend}, colour, colour)
}

// Outline draws a line just inside the edge of an area with round corners.
func (c *Canvas) Outline(r Rect, radius, width float32, colour Color) {
	box, thick := c.box(r), max(1, c.pixels(width))
	bend := c.corners(box, radius, thick, colour)
	c.fill(Rect{box.X + bend, box.Y, box.W - 2*bend, thick}, colour, colour)
	c.fill(Rect{box.X + bend, box.Bottom() - thick, box.W - 2*bend, thick}, colour, colour)
	bend = max(bend, thick)
	c.fill(Rect{box.X, box.Y + bend, thick, box.H - 2*bend}, colour, colour)
	c.fill(Rect{box.Right() - thick, box.Y + bend, thick, box.H - 2*bend}, colour, colour)
}

// Disc paints a circle.
func (c *Canvas) Disc(x, y, radius float32, colour Color) {
	radius = c.Snap(radius)
	c.Round(Rect{c.Snap(x) - radius, c.Snap(y) - radius, 2 * radius, 2 * radius}, radius, colour)
}

// corners draws the quarters of a ring (a disc, if thick is 0) in a box's corners, and returns their size in pixels.
func (c *Canvas) corners(box Rect, radius, thick float32, colour Color) float32 {
	bend := min(c.pixels(radius), floor(box.W/2), floor(box.H/2))
	if bend < 1 {
		return 0
	}
	ring := c.sprite(Art{"ring", uint32(thick), ringAt}, 2*int(bend))
	for i := range 4 {
		right, low := float32(i%2), float32(i/2)
		quarter := Rect{ring.X + right*bend, ring.Y + low*bend, bend, bend}
		c.stamp(quarter, box.X+right*(box.W-bend), box.Y+low*(box.H-bend), colour)
	}
	return bend
}

func ringAt(thick uint32, x, y, size float32) Color {
	radius := size / 2
	distance := hypot(x-radius, y-radius)
	if distance > radius || thick > 0 && distance < radius-float32(thick) {
		return 0
	}
	return White
}

func hypot(x, y float32) float32 { return float32(math.Sqrt(float64(x*x + y*y))) }

// Line draws a smooth line between two points.
func (c *Canvas) Line(x0, y0, x1, y1, width float32, colour Color) {
	x0, y0, x1, y1 = x0*c.scale, y0*c.scale, x1*c.scale, y1*c.scale
	length := hypot(x1-x0, y1-y0)
	if length == 0 {
		return
	}
	// Three bands across the line: fading in, solid, and fading out.
	nx, ny, half := (y0-y1)/length, (x1-x0)/length, max(0, width*c.scale-1)/2
	offsets := [4]float32{-half - 1, -half, half, half + 1}
	colours := [4]Color{colour.Alpha(0), colour, colour, colour.Alpha(0)}
	for band := range 3 {
		for i := band; i < band+2; i++ {
			c.plain(x0+nx*offsets[i], y0+ny*offsets[i], colours[i])
			c.plain(x1+nx*offsets[i], y1+ny*offsets[i], colours[i])
		}
	}
}

// Under paints the area between a line and a floor.
func (c *Canvas) Under(x0, y0, x1, y1, floor float32, colour Color) {
	c.plain(x0*c.scale, y0*c.scale, colour)
	c.plain(x1*c.scale, y1*c.scale, colour)
	c.plain(x0*c.scale, c.pixels(floor), colour)
	c.plain(x1*c.scale, c.pixels(floor), colour)
}

// Glow paints a soft round light.
func (c *Canvas) Glow(x, y, radius float32, colour Color) {
	const slices = 12
	x, y, radius = x*c.scale, y*c.scale, radius*c.scale
	for i := range slices {
		for _, edge := range [2]int{i, i + 1} {
			sin, cos := math.Sincos(2 * math.Pi * float64(edge) / slices)
			c.plain(x, y, colour)
			c.plain(x+radius*float32(cos), y+radius*float32(sin), colour.Alpha(0))
		}
	}
}
