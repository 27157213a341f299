// Package canvas draws shapes and text at the screen's real resolution.
//
// A frame is first written down as a list of triangles over one texture. That
// needs no window, takes a single draw call, and shows whether anything has
// changed since the frame before.
package canvas

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Canvas collects one frame. Positions are in layout units, and edges fall on whole pixels.
type Canvas struct {
	scale    float32 // pixels in a layout unit
	bounds   Rect
	clip     Rect // in pixels
	vertices []ebiten.Vertex
	shown    []ebiten.Vertex
	indices  []uint32
	atlas    atlas
	fonts    fonts

	// OnText, if set, is told of each line of text: where it lies, and whether it had to be cut short.
	OnText func(text string, where Rect, cut bool)
}

// New returns an empty canvas. Characters that the embedded fonts lack are looked for in the given font files.
func New(fallbackFonts func() []string) *Canvas {
	return &Canvas{atlas: newAtlas(), fonts: newFonts(fallbackFonts)}
}

// Begin starts a frame of the given size in pixels.
func (c *Canvas) Begin(width, height int, scale float32) {
	if c.atlas.begin(scale != c.scale) {
		c.fonts.reset()
	}
	c.scale = scale
	c.bounds = Rect{W: float32(width) / scale, H: float32(height) / scale}
	c.clip = Rect{W: float32(width), H: float32(height)}
	c.vertices = c.vertices[:0]
}

// Complete reports whether all of the frame's sprites found room. If not, the frame must be begun again.
func (c *Canvas) Complete() bool { return !c.atlas.full }

// Changed reports whether the frame differs from the one last drawn.
func (c *Canvas) Changed() bool {
	return len(c.atlas.uploads) > 0 || !slices.Equal(c.vertices, c.shown)
}

// Draw puts the frame on the screen.
func (c *Canvas) Draw(screen *ebiten.Image) {
	for n := uint32(len(c.indices) / 6 * 4); int(n) < len(c.vertices); n += 4 {
		c.indices = append(c.indices, n, n+1, n+2, n+1, n+3, n+2)
	}
	screen.DrawTriangles32(c.vertices, c.indices[:len(c.vertices)/4*6], c.atlas.texture(), &ebiten.DrawTrianglesOptions{})
	c.shown = append(c.shown[:0], c.vertices...)
}

// Bounds returns the whole screen.
func (c *Canvas) Bounds() Rect { return c.bounds }

// Scale returns the number of pixels in a layout unit.
func (c *Canvas) Scale() float32 { return c.scale }

// Pixel returns the length of a hairline: whole pixels, about one unit.
func (c *Canvas) Pixel() float32 { return max(1, c.pixels(1)) / c.scale }

// Snap rounds a position to a whole pixel.
func (c *Canvas) Snap(v float32) float32 { return c.pixels(v) / c.scale }

// Floor rounds a length down to whole pixels, and at least one.
func (c *Canvas) Floor(v float32) float32 { return max(1, floor(v*c.scale+0.001)) / c.scale }

// Clip hides whatever is drawn outside r from now on. Slanted shapes are not clipped.
func (c *Canvas) Clip(r Rect) { c.clip = c.box(r) }

func floor(v float32) float32 { return float32(math.Floor(float64(v))) }

func (c *Canvas) pixels(v float32) float32 { return floor(v*c.scale + 0.5) }

// box converts an area to whole pixels.
func (c *Canvas) box(r Rect) Rect {
	x, y := c.pixels(r.X), c.pixels(r.Y)
	return Rect{x, y, c.pixels(r.Right()) - x, c.pixels(r.Bottom()) - y}
}

func (c *Canvas) vertex(x, y, u, v float32, colour Color) {
	r, g, b, a := colour.floats()
	c.vertices = append(c.vertices, ebiten.Vertex{DstX: x, DstY: y, SrcX: u, SrcY: v, ColorR: r, ColorG: g, ColorB: b, ColorA: a})
}

// plain adds a corner of an untextured shape, in pixels.
func (c *Canvas) plain(x, y float32, colour Color) { c.vertex(x, y, whiteTexel, whiteTexel, colour) }

// fill paints a box of pixels, shaded from top to bottom.
func (c *Canvas) fill(box Rect, top, bottom Color) {
	if box = box.Intersect(c.clip); box.W > 0 && box.H > 0 && (top|bottom)&0xff != 0 {
		c.plain(box.X, box.Y, top)
		c.plain(box.Right(), box.Y, top)
		c.plain(box.X, box.Bottom(), bottom)
		c.plain(box.Right(), box.Bottom(), bottom)
	}
}

// stamp copies a place in the atlas to x, y.
func (c *Canvas) stamp(source Rect, x, y float32, tint Color) {
	box := Rect{x, y, source.W, source.H}.Intersect(c.clip)
	if box.W <= 0 || box.H <= 0 {
		return
	}
	grain := float32(c.atlas.grain)
	u, v, w, h := (source.X+box.X-x)/grain, (source.Y+box.Y-y)/grain, box.W/grain, box.H/grain
	c.vertex(box.X, box.Y, u, v, tint)
	c.vertex(box.Right(), box.Y, u+w, v, tint)
	c.vertex(box.X, box.Bottom(), u, v+h, tint)
	c.vertex(box.Right(), box.Bottom(), u+w, v+h, tint)
}
