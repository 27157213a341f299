package library

import (
	"linefall/game"
	"linefall/internal/history"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

const filterCount = 3

// viewFilters returns the sieve as the player has changed it.
func viewFilters(c *shell.Context, r canvas.Rect, s history.Sieve, modes []game.Mode) history.Sieve {
	s.Mode = widget.Cycle(modes, s.Mode, viewFilter(c, r.Column(0, filterCount, 4), modeOrAll(c, s.Mode), s.Mode != ""))
	s.Kind = widget.Cycle(history.Kinds(), s.Kind, viewFilter(c, r.Column(1, filterCount, 4), c.Name("sieve.kind.", string(s.Kind)), s.Kind != history.AnyKind))
	s.Order = widget.Cycle(history.Orders(), s.Order, viewFilter(c, r.Column(2, filterCount, 4), c.Name("sieve.order.", string(s.Order)), s.Order != history.Newest))
	return s
}

func modeOrAll(c *shell.Context, mode game.Mode) string {
	if mode == "" {
		return c.Say("sieve.anyMode")
	}
	return c.Mode(mode)
}

// viewFilter leaves Left and Right to move between the filters, so only a click can step one back.
func viewFilter(c *shell.Context, r canvas.Rect, value string, inUse bool) (step int) {
	focused, style := c.Row(r), widget.Strong(14).Aligned(canvas.Centre)
	if inUse {
		style.Color = c.Accent
	}
	inner := r.Centred(min(r.W-4, 190), r.H)
	back := inner.CutLeft(14)
	c.Icon(widget.ChevronLeft, back, 12, widget.Dim)
	c.Icon(widget.ChevronRight, inner.CutRight(14), 12, widget.Dim)
	c.Text(value, inner, style)
	switch {
	case c.Clicked(back.Inset(-12, 0).Intersect(r)):
		return -1
	case c.Clicked(r) || focused && c.Take(widget.Accept):
		return 1
	}
	return 0
}
