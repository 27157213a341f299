package study

import (
	"github.com/hajimehoshi/ebiten/v2"

	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// viewLesson puts a link to a lesson, if the id names one, at the right of a row.
func viewLesson(c *shell.Context, row canvas.Rect, id string) shell.Request {
	if id == "" {
		return nil
	}
	const arrow, fingerRoom = 16, 10
	label, style := c.Say("learn.toLesson", c.Name("lesson.", id)), widget.Strong(14).In(c.Accent)
	key, keyWidth := [...]string{widget.Keyboard: "L", widget.Gamepad: input.PadLabel(input.LB), widget.Touch: ""}[c.Device], float32(0)
	if key != "" {
		keyWidth = c.CapWidth(key) + 6
	}
	link := row.CutRight(min(row.W, keyWidth+c.Width(label, style)+arrow+1))
	target := link.Inset(-4, -fingerRoom)
	if c.Hovered(target) {
		style.Color = widget.Ink
	}
	if key != "" {
		c.Cap(link.CutLeft(keyWidth-6), key, false)
		link.CutLeft(6)
	}
	c.Icon(widget.ChevronRight, link.CutRight(arrow), 12, style.Color)
	if c.Text(label, link, style); c.Clicked(target) || c.Pressed(widget.Key(ebiten.KeyL, input.LB)) {
		return screen.Lesson{ID: id}
	}
	return nil
}
