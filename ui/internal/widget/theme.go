package widget

import "linefall/ui/internal/canvas"

// The colours.
const (
	Ink    canvas.Color = 0xf3f4ffff
	Dim    canvas.Color = 0xaab2d5ff
	Dark   canvas.Color = 0x14152bff
	Green  canvas.Color = 0x7dffb0ff
	Red    canvas.Color = 0xff5c72ff
	Amber  canvas.Color = 0xffb347ff
	Blue   canvas.Color = 0x9db1ffff
	Glass  canvas.Color = 0x0a0c20c8
	Edge   canvas.Color = 0xffffff26
	Raised canvas.Color = 0xffffff1c
)

// The spacing grid, in layout units.
const (
	Gap       = 12
	Radius    = 12
	RowHeight = 42
)

// Body is the style of ordinary text.
func Body() canvas.Style { return canvas.Style{Size: 16, Color: Ink} }

// Small is the style of explanations and hints.
func Small() canvas.Style { return canvas.Style{Size: 14, Color: Dim} }

// Heading is the style of the name over a figure or a panel.
func Heading() canvas.Style { return canvas.Style{Size: 12.5, Color: Dim, Bold: true, Caps: true} }

// Strong is the style of titles.
func Strong(size float32) canvas.Style { return canvas.Style{Size: size, Color: Ink, Bold: true} }

// Figure is the style of numbers that change.
func Figure(size float32) canvas.Style {
	return canvas.Style{Size: size, Color: Ink, Bold: true, Tabular: true}
}

// Scale returns the pixels in a layout unit for a window of the given size in
// device-independent pixels. The window then measures at least 686 × 514 units,
// or 420 × 720 in portrait.
func Scale(width, height float32) float32 {
	if portrait(width, height) {
		fit := min(width/420, height/720)
		return min(fit, 0.4+0.6*fit)
	}
	// Small windows keep their text legible by showing fewer units.
	fit := min(width/1100, height/760)
	return min(max(fit, 0.47+0.53*fit), width/686, height/514)
}

func portrait(width, height float32) bool { return height > 1.1*width }
