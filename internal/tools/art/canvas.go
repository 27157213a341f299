package main

import (
	"image"
	"math"
)

const (
	width  = 1920
	height = 1080
)

// rgb is a colour in linear light, so that glows add and mists mix as they do in air.
type rgb struct{ r, g, b float64 }

const gamma = 2.2

func hex(v uint32) rgb {
	channel := func(shift int) float64 { return math.Pow(float64(v>>shift&0xff)/255, gamma) }
	return rgb{channel(16), channel(8), channel(0)}
}

func (c rgb) plus(d rgb) rgb           { return rgb{c.r + d.r, c.g + d.g, c.b + d.b} }
func (c rgb) times(k float64) rgb      { return rgb{c.r * k, c.g * k, c.b * k} }
func (c rgb) mix(d rgb, t float64) rgb { return c.times(1 - t).plus(d.times(t)) }

// display returns the colour as a screen wants it, from 0 to 255.
func (c rgb) display() (r, g, b float64) {
	channel := func(v float64) float64 { return 255 * math.Pow(clamp(v), 1/gamma) }
	return channel(c.r), channel(c.g), channel(c.b)
}

// A gradient is a row of evenly spaced colours.
type gradient []rgb

func ramp(colours ...uint32) gradient {
	g := make(gradient, len(colours))
	for i, c := range colours {
		g[i] = hex(c)
	}
	return g
}

// at follows a B-spline: straight segments would show a bright line at every joint.
func (g gradient) at(t float64) rgb {
	t = clamp(t) * float64(len(g)-1)
	i, f := int(t), t-math.Floor(t)
	weights := [4]float64{(1 - f) * (1 - f) * (1 - f), 3*f*f*f - 6*f*f + 4, -3*f*f*f + 3*f*f + 3*f + 1, f * f * f}
	var c rgb
	for k, w := range weights {
		c = c.plus(g[min(max(i+k-1, 0), len(g)-1)].times(w / 6))
	}
	return c
}

// A canvas is a background being painted, row by row.
type canvas []rgb

func newCanvas() canvas { return make(canvas, width*height) }

// A shader returns the new colour of the pixel whose centre is at x, y.
type shader func(x, y float64, under rgb) rgb

func (c canvas) paint(s shader) { c.paintBox(0, 0, width, height, s) }

func (c canvas) paintBox(left, top, right, bottom float64, s shader) {
	for y := max(int(top), 0); y < min(int(math.Ceil(bottom)), height); y++ {
		for x := max(int(left), 0); x < min(int(math.Ceil(right)), width); x++ {
			c[y*width+x] = s(float64(x)+0.5, float64(y)+0.5, c[y*width+x])
		}
	}
}

// at returns the pixel nearest to x, y.
func (c canvas) at(x, y float64) rgb {
	return c[min(max(int(y), 0), height-1)*width+min(max(int(x), 0), width-1)]
}

// vignette darkens the corners, where the game writes its captions.
func (c canvas) vignette() {
	c.paint(func(x, y float64, under rgb) rgb {
		return under.times(1 - 0.35*smooth(0.3, 0.8, math.Hypot(x/width-0.5, y/height-0.5)))
	})
}

// dithered converts straight to JPEG's colour space, so that each value is
// rounded only once, with a fine grain that breaks up the steps in gradients.
func (c canvas) dithered() *image.YCbCr {
	m := image.NewYCbCr(image.Rect(0, 0, width, height), image.YCbCrSubsampleRatio420)
	round := func(v float64, x, y, seed int) uint8 {
		return uint8(min(max(math.Round(v+1.5*(hash(x, y, seed)-0.5)), 0), 255))
	}
	for y := range height {
		for x := range width {
			r, g, b := c[y*width+x].display()
			m.Y[m.YOffset(x, y)] = round(0.299*r+0.587*g+0.114*b, x, y, 1)
			if x%2 == 0 && y%2 == 0 {
				i := y*width + x
				r, g, b = c[i].plus(c[i+1]).plus(c[i+width]).plus(c[i+width+1]).times(0.25).display()
				m.Cb[m.COffset(x, y)] = round(128-0.168736*r-0.331264*g+0.5*b, x, y, 2)
				m.Cr[m.COffset(x, y)] = round(128+0.5*r-0.418688*g-0.081312*b, x, y, 3)
			}
		}
	}
	return m
}
