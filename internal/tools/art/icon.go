package main

import (
	"image"
	"image/color"
	"math"
)

// An iconStyle lays out the icon: an L piece, and a tile falling to complete its
// line, on an evening sky. Lengths other than size are fractions of it.
type iconStyle struct {
	size           int
	margin, corner float64 // around the plate, and its corners' radius
	piece          float64 // the width of the three columns of tiles
}

// plainIcon gives small icons bigger tiles, which they need to stay legible.
func plainIcon(size int) iconStyle {
	if size <= 32 {
		return iconStyle{size: size, corner: 0.16, piece: 0.76}
	}
	return iconStyle{size: size, margin: 0.03, corner: 0.21, piece: 0.7}
}

func (s iconStyle) draw() *image.NRGBA {
	size := float64(s.size)
	tile := 2 * math.Round(size*s.piece/6) // even, so that centred tiles lie on whole pixels
	origin := (size - 3*tile) / 2
	amber, cyan := hex(0xfba945), hex(0x3fd0ec)
	const fallen = 0.5
	tiles := []struct {
		u, v   float64
		colour rgb
	}{{0, 0, amber}, {0, 1, amber}, {0, 2, amber}, {1, 2, amber}, {2, fallen, cyan}}
	sky := ramp(0x10143c, 0x1c1d54, 0x33296c, 0x6a3a78)
	onPlate := func(x, y float64) bool {
		straight := size * (0.5 - s.margin - s.corner)
		return math.Hypot(max(math.Abs(x-size/2)-straight, 0), max(math.Abs(y-size/2)-straight, 0)) <= size*s.corner
	}
	colourAt := func(x, y float64) rgb {
		u, v := (x-origin)/tile, (y-origin)/tile
		for _, t := range tiles {
			if c, ok := bevel(t.colour, u-t.u, v-t.v, tile); ok {
				return c
			}
		}
		if math.Abs(u-2.5) < 0.475 && v < fallen+0.5 {
			trail := smooth(fallen-1, fallen+0.3, v)
			return sky.at(y/size).mix(cyan, 0.3*trail*trail)
		}
		return sky.at(y / size)
	}

	const grid = 4
	m := image.NewNRGBA(image.Rect(0, 0, s.size, s.size))
	for y := range s.size {
		for x := range s.size {
			var sum rgb
			for i := range grid * grid {
				sum = sum.plus(colourAt(float64(x)+(float64(i%grid)+0.5)/grid, float64(y)+(float64(i/grid)+0.5)/grid))
			}
			r, g, b := sum.times(1.0 / (grid * grid)).display()
			alpha := 255 * coverage(float64(x)+0.5, float64(y)+0.5, onPlate)
			m.SetNRGBA(x, y, color.NRGBA{uint8(r + 0.5), uint8(g + 0.5), uint8(b + 0.5), uint8(alpha + 0.5)})
		}
	}
	return m
}

// bevel shades the point u, v of a tile that is the given number of pixels
// wide. It reports false outside the tile and in the gap around it.
func bevel(base rgb, u, v, pixels float64) (rgb, bool) {
	gap, edge := math.Floor(pixels*0.025+0.3)/pixels, max(math.Round(pixels*0.12), 1)/pixels
	white := rgb{1, 1, 1}
	switch nearest := min(u, v, 1-u, 1-v); {
	case nearest < gap:
		return rgb{}, false
	case nearest >= gap+edge:
		return base.mix(white, 0.06*(1-v)).times(1 - 0.2*v), true
	case nearest == v:
		return base.mix(white, 0.42), true
	case nearest == u:
		return base.mix(white, 0.2), true
	case nearest == 1-u:
		return base.times(0.5), true
	default:
		return base.times(0.3), true
	}
}
