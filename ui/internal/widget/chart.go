package widget

import (
	"cmp"

	"linefall/ui/internal/canvas"
)

// Chart is a line over evenly spaced values.
type Chart struct {
	Area      canvas.Rect
	Count     int // places along the bottom
	Low, High float32
	Color     canvas.Color // Blue if left out
}

// X returns where the i-th value lies across the chart.
func (c Chart) X(i int) float32 {
	if c.Count < 2 {
		return c.Area.MidX()
	}
	return c.Area.X + c.Area.W*float32(i)/float32(c.Count-1)
}

// Y returns where a value lies up the chart.
func (c Chart) Y(value float32) float32 {
	if c.High <= c.Low {
		return c.Area.MidY()
	}
	return c.Area.Bottom() - c.Area.H*max(0, min((value-c.Low)/(c.High-c.Low), 1))
}

// Plot draws the first n values of a chart, with the area under them shaded.
func (k *Kit) Plot(c Chart, n int, value func(int) float32) {
	colour := cmp.Or(c.Color, Blue)
	k.Fill(canvas.Rect{X: c.Area.X, Y: c.Area.Bottom(), W: c.Area.W, H: k.Pixel()}, Edge)
	if n == 1 {
		k.Disc(c.X(0), c.Y(value(0)), 4, colour)
	}
	// More than a point every few units would not be seen.
	stride := max(1, 3*c.Count/max(1, int(c.Area.W)))
	for from := 0; from < n-1; from += stride {
		to := min(from+stride, n-1)
		x0, y0, x1, y1 := c.X(from), c.Y(value(from)), c.X(to), c.Y(value(to))
		k.Under(x0, y0, x1, y1, c.Area.Bottom(), colour.Alpha(0.18))
		k.Line(x0, y0, x1, y1, 2, colour)
	}
}

// Axes labels the corners of a chart, and returns the room for its line.
func (k *Kit) Axes(area canvas.Rect, high, low, first, last string) canvas.Rect {
	style := Small().Sized(12)
	labels := area.CutLeft(max(k.Width(high, style), k.Width(low, style)) + 8)
	foot := area.CutBottom(18)
	k.Text(first, foot.Column(0, 2, 4), style)
	k.Text(last, foot.Column(1, 2, 4), style.Aligned(canvas.Right))
	labels.CutBottom(18)
	k.Text(high, labels.CutTop(14), style)
	k.Text(low, labels.CutBottom(14), style)
	area.CutTop(6)
	return area
}
