package stage

import (
	"linefall/game"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
)

// drawFlood counts down to the next row with a line that spreads along the floor, which glows once the row is near.
func drawFlood(c *shell.Context, m *game.Match, seat int, view field.View) {
	const glowRows = 2.5
	if m.Over() || m.Clock() < 0 {
		return
	}
	at, interval := m.Player(seat).NextRise()
	left := at - m.Now()
	colour, thickness := field.Ember, max(3, view.Tile*0.2)
	if waiting, _ := m.Player(seat).Incoming(m.Now()); waiting > 0 {
		// It stays steady once rows come so often that it would flicker.
		near := 1 - float32(left)/float32(game.Second)
		if interval < game.Second || c.Look.ReducedMotion {
			near = 0.5
		}
		floor := view.Well
		colour = field.Warning
		c.Shade(floor.CutBottom(glowRows*view.Tile), colour.Alpha(0), colour.Alpha(0.2+0.35*near))
	}
	width := view.Well.W * max(0, 1-float32(left)/float32(interval))
	c.Fill(canvas.Rect{X: view.Well.MidX() - width/2, Y: view.Well.Bottom(), W: width, H: thickness}, colour)
}
