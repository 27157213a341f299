package controls

import (
	"linefall/game"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// ViewButtons lays out two pads of on-screen buttons, under the board or at its sides, and returns the room that is left.
func (t *Touch) ViewButtons(c *shell.Context, area canvas.Rect) canvas.Rect {
	const height, gap = 132, 8
	var halves [2]canvas.Rect
	if c.Portrait() {
		strip := area.CutBottom(height)
		area.CutBottom(gap)
		halves = [2]canvas.Rect{strip.Column(0, 2, 28), strip.Column(1, 2, 28)}
	} else {
		width := min(190, area.W*0.2)
		halves = [2]canvas.Rect{area.CutLeft(width), area.CutRight(width)}
		area = area.Inset(gap, 0)
	}
	m := t.game.Match()
	for side, buttons := range [2][4]game.Button{{game.Left, game.Right, game.Soft, game.Hard}, {game.CCW, game.CW, game.Hold, game.Half}} {
		pad := halves[side].CutBottom(height)
		for i, b := range buttons {
			if m.Rules().Has(b) {
				t.Layout.buttons[b] = pad.Row(i/2, 2, gap).Column(i%2, 2, gap)
				DrawButton(c, b, t.Layout.buttons[b], m.Player(t.seat).Pressed(b))
			}
		}
	}
	return area
}

var buttonIcons = map[game.Button]widget.Icon{
	game.Left: widget.ChevronLeft, game.Right: widget.ChevronRight, game.Soft: widget.ArrowDown,
	game.Hard: widget.Drop, game.CW: widget.TurnRight, game.CCW: widget.TurnLeft,
}

// DrawButton draws one of the game's buttons, for a finger or to show what a replay presses.
func DrawButton(c *shell.Context, b game.Button, r canvas.Rect, down bool) {
	fill, ink, radius := widget.Glass, widget.Ink, min(12, r.H/4)
	if down {
		fill, ink = c.Accent, widget.Dark
	}
	c.Round(r, radius, fill)
	c.Outline(r, radius, 1, widget.Edge)
	style := widget.Strong(min(16, r.H*0.45)).In(ink).Aligned(canvas.Centre)
	switch b {
	case game.Half:
		c.Text("180°", r.Inset(1, 0), style)
	case game.Hold:
		c.Text(c.Say("action.hold"), r.Inset(1, 0), style)
	default:
		c.Icon(buttonIcons[b], r, min(28, r.H*0.55), ink)
	}
}
