// Package field draws boards and pieces, and the effects that play over them.
package field

import (
	"linefall/game"
	"linefall/ui/internal/canvas"
)

// Look is the player's choice of how boards are drawn.
type Look struct {
	Tiles         string // "bevel", "solid", "console" or "lcd"
	Marks         bool   // a mark on each piece, for those who cannot tell the colours apart
	Ghost         bool
	Grid          bool
	ReducedMotion bool         // no motion and no flashes
	Effects       int          // how much of them, in percent
	Accent        canvas.Color // the scene's
}

// liveliness scales everything that moves or flashes, from 0 to 1.
func (l Look) liveliness() float32 {
	if l.ReducedMotion {
		return 0
	}
	return float32(l.Effects) / 100
}

var kindColors = [...]canvas.Color{
	game.I: 0x3fc8e8ff, game.O: 0xf2cf46ff, game.T: 0xb06aeeff, game.S: 0x64d36eff,
	game.Z: 0xef5a6cff, game.J: 0x5582f0ff, game.L: 0xf5993fff, game.Grey: 0x858ba5ff,
}

// ColorOf returns a piece's colour.
func ColorOf(k game.Kind) canvas.Color { return kindColors[k] }

// The Console style colours a falling piece block by block, and the stack all alike.
var consoleColors = [4]canvas.Color{0xff6b6bff, 0x5fe08aff, 0xffd95aff, 0x62b0ffff}

const consoleStack canvas.Color = 0xb9c2dcff

// locked stands for a block of the stack, where a falling piece has block numbers 0 to 3.
const locked = -1

// Painter draws tiles of one size.
type Painter struct {
	*canvas.Canvas
	Look Look
	Tile float32 // a whole number of pixels
}

// NewPainter returns a painter whose tiles are at most the given size.
func NewPainter(c *canvas.Canvas, look Look, tile float32) Painter {
	return Painter{c, look, c.Floor(tile)}
}

// block draws one tile with its top-left corner at x, y.
func (p Painter) block(kind game.Kind, number int, x, y float32, tint canvas.Color) {
	art := canvas.Art{Name: "bevel", Variant: uint32(kindColors[kind]), At: bevelAt}
	switch p.Look.Tiles {
	case "solid":
		art.Name, art.At = "solid", solidAt
		if number == locked {
			art.Variant = uint32(kindColors[kind].Mix(canvas.Black, 0.25))
		}
	case "lcd":
		art = canvas.Art{Name: "lcd", Variant: 100, At: lcdAt}
		if kind == game.Grey {
			art.Variant = 60
		}
	case "console":
		art = canvas.Art{Name: "flat", Variant: uint32(consoleStack), At: flatAt}
		if number != locked {
			art.Variant = uint32(consoleColors[number])
		}
	}
	p.Stamp(p.Sprite(art, p.Tile), x, y, tint)
	if p.Look.Marks && kind != game.Grey {
		ink := canvas.Color(0x0c0d1ed8)
		if p.Look.LCD() {
			ink = lcdGlass
		}
		p.Stamp(p.Sprite(canvas.Art{Name: "mark", Variant: uint32(kind), At: markAt}, p.Tile), x, y, ink.Alpha(float32(tint&0xff)/0xff))
	}
}

// Shape draws a piece in the middle of an area.
func (p Painter) Shape(rules *game.Rules, s game.Shape, r canvas.Rect, tint canvas.Color) {
	cells := rules.Cells(game.Piece{Shape: s})
	left, right := cells[0].X, cells[0].X
	for _, c := range cells {
		left, right = min(left, c.X), max(right, c.X)
	}
	x := p.Snap(r.MidX() - float32(right-left+1)*p.Tile/2)
	y := p.Snap(r.MidY() - float32(cells[3].Y-cells[0].Y+1)*p.Tile/2)
	for i, c := range cells {
		p.block(s.Kind, i, x+float32(c.X-left)*p.Tile, y+float32(cells[3].Y-c.Y)*p.Tile, tint)
	}
}

// Block draws a single tile as a falling piece would show it.
func (p Painter) Block(kind game.Kind, x, y float32) { p.block(kind, int(kind)%4, x, y, canvas.White) }

// seam returns the dark pixels left between neighbouring tiles.
func seam(size float32) float32 { return float32(int(min(size/8, 1) + size/64)) }

func bevelAt(variant uint32, x, y, size float32) canvas.Color {
	base := canvas.Color(variant)
	size -= seam(size)
	edge := max(1, float32(int(size*0.13+0.5)))
	right, bottom := size-x, size-y
	switch nearest := min(x, y, right, bottom); {
	case nearest < 0:
		return 0
	case nearest >= edge:
		return base.Mix(canvas.White, 0.14*(1-y/size)).Mix(canvas.Black, 0.1*y/size)
	case nearest == y:
		return base.Mix(canvas.White, 0.55)
	case nearest == x:
		return base.Mix(canvas.White, 0.28)
	case nearest == right:
		return base.Mix(canvas.Black, 0.26)
	}
	return base.Mix(canvas.Black, 0.46)
}

// solidAt draws a box seen from above and to the right.
func solidAt(variant uint32, x, y, size float32) canvas.Color {
	base := canvas.Color(variant)
	size -= seam(size)
	depth := max(1, float32(int(size*0.24+0.5)))
	switch {
	case x > size || y > size || x+y < depth || x+y > 2*size-depth:
		return 0
	case x < size-depth && y > depth:
		return base
	case x+y < size:
		return base.Mix(canvas.White, 0.45)
	}
	return base.Mix(canvas.Black, 0.42)
}

func flatAt(variant uint32, x, y, size float32) canvas.Color {
	if gap := seam(size); min(x, y) < float32(int(size/24)) || max(x, y) > size-gap {
		return 0
	}
	return canvas.Color(variant)
}

func hatchAt(_ uint32, x, y, size float32) canvas.Color {
	if int((x+y)*6/size)%2 == 0 {
		return canvas.White
	}
	return 0x14152bb0
}

// markAt draws a symbol whose outline alone tells the piece.
func markAt(variant uint32, x, y, size float32) canvas.Color {
	size -= seam(size)
	x, y = 2*x/size-1, 2*y/size-1
	ax, ay := max(x, -x), max(y, -y)
	var inside bool
	switch game.Kind(variant) {
	case game.I: // a bar
		inside = ax < 0.52 && ay < 0.15
	case game.O: // a hollow square
		inside = max(ax, ay) < 0.48 && max(ax, ay) > 0.26
	case game.T: // a triangle
		inside = y < 0.4 && ax < (y+0.52)*0.58
	case game.S: // a dot
		inside = x*x+y*y < 0.11
	case game.Z: // a cross
		inside = max(ax-ay, ay-ax) < 0.18 && ax+ay < 0.86
	case game.J: // two uprights
		inside = ay < 0.48 && ax > 0.13 && ax < 0.38
	case game.L: // a corner
		inside = max(ax, ay) < 0.46 && (x < -0.18 || y > 0.18)
	}
	if inside {
		return canvas.White
	}
	return 0
}
