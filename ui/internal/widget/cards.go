package widget

import "linefall/ui/internal/canvas"

// Grid is a layout of cards of one size, in rows that scroll.
type Grid struct {
	Columns int
	Rows    int     // so many share the area's height, unless a card would be lower than Lowest
	Lowest  float32 // of a card
	Gap     float32
}

// Cards has draw paint those that are in sight, and reports which was chosen.
func (g Grid) Cards(k *Kit, area canvas.Rect, count int, draw func(i int, place canvas.Rect, focused bool)) (index int, chosen bool) {
	rows := (count + g.Columns - 1) / g.Columns
	pitch := max(g.Lowest+g.Gap, (area.H+g.Gap)/float32(g.Rows))
	all := k.BeginList(area, float32(rows)*pitch-g.Gap)
	defer k.EndList()
	for i := range count {
		place := all.Row(i/g.Columns, rows, g.Gap).Column(i%g.Columns, g.Columns, g.Gap)
		focused := k.Focusable(place)
		if k.Shows(place) {
			draw(i, place, focused)
		}
		if k.Clicked(place) || focused && k.Take(Accept) {
			return i, true
		}
	}
	return 0, false
}
