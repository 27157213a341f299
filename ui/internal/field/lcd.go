package field

import (
	"linefall/ui/internal/canvas"
)

// The LCD style is a hand-held brick game: dark segments on a pale glass, on which the unlit ones still show.
const (
	lcdGlass canvas.Color = 0xaab796ff
	lcdInk   canvas.Color = 0x1b2418ff
)

// LCD reports whether boards are pale, so that what is drawn on them must be dark.
func (l Look) LCD() bool { return l.Tiles == "lcd" }

// lcdAt draws a framed square, as dark as the variant's percentage.
func lcdAt(darkness uint32, x, y, size float32) canvas.Color {
	line, gap := max(1, float32(int(size*0.09+0.5))), max(1, float32(int(size*0.05+0.5)))
	if depth := min(x, y, size-x, size-y) - gap; depth > 0 && (depth < line || depth > 2*line) {
		return lcdGlass.Mix(lcdInk, float32(darkness)/100)
	}
	return lcdGlass
}

func (p Painter) lcdSegment(darkness uint32) canvas.Sprite {
	return p.Sprite(canvas.Art{Name: "lcd", Variant: darkness, At: lcdAt}, p.Tile)
}

// Backing draws the glass behind pieces that stand outside a board, where the style has one.
func (p Painter) Backing(r canvas.Rect) {
	if p.Look.LCD() {
		p.Round(r, 5, lcdGlass)
	}
}

func (v View) emptyLCD() {
	v.Round(v.Frame(), v.radius(), lcdGlass)
	v.Outline(v.Frame().Inset(1, 1), v.radius(), 1.5, lcdInk)
	if !v.Look.Grid {
		return
	}
	unlit := v.lcdSegment(9)
	for y := range v.rows() {
		for x := range v.Rules.Width() {
			v.Stamp(unlit, v.Cell(x, y).X, v.Cell(x, y).Y, canvas.White)
		}
	}
}
