package field

import (
	"slices"

	"linefall/game"
	"linefall/ui/internal/canvas"
)

// Target shows where a piece should go, so that it can be read even over another piece and its contour.
func (v View) Target(cells [4]game.Cell, colour canvas.Color) {
	for _, c := range cells {
		if v.shows(int(c.Y)) {
			v.Fill(v.Cell(int(c.X), int(c.Y)), colour.Mix(canvas.Black, 0.75).Alpha(0.55))
		}
	}
	v.Contour(cells, v.stroke(), colour)
}

func (v View) stroke() float32 { return v.Floor(max(1.5, v.Tile/10)) }

// Contour draws one line around a whole piece, a given distance inside its edge.
func (v View) Contour(cells [4]game.Cell, inset float32, colour canvas.Color) {
	has := func(c game.Cell, dx, dy int8) bool {
		return slices.Contains(cells[:], game.Cell{X: c.X + dx, Y: c.Y + dy})
	}
	// reach returns how far past its cell's corner a side runs in a direction: short of an
	// outer corner, up to the next cell's side, or on into an inner corner.
	reach := func(c, side game.Cell, dx, dy int8) float32 {
		switch {
		case !has(c, dx, dy):
			return -inset
		case has(c, dx+side.X, dy+side.Y):
			return inset + v.stroke()
		}
		return 0
	}
	for _, c := range cells {
		for _, side := range [...]game.Cell{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
			if has(c, side.X, side.Y) || !v.shows(int(c.Y)) {
				continue
			}
			line := v.Cell(int(c.X), int(c.Y))
			across := inset
			if side.X > 0 || side.Y < 0 {
				across = v.Tile - inset - v.stroke()
			}
			if side.X != 0 {
				up, down := reach(c, side, 0, 1), reach(c, side, 0, -1)
				line = canvas.Rect{X: line.X + across, Y: line.Y - up, W: v.stroke(), H: v.Tile + up + down}
			} else {
				left, right := reach(c, side, -1, 0), reach(c, side, 1, 0)
				line = canvas.Rect{X: line.X - left, Y: line.Y + across, W: v.Tile + left + right, H: v.stroke()}
			}
			v.Fill(line, colour)
		}
	}
}
