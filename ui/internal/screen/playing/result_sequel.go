package playing

import (
	"github.com/hajimehoshi/ebiten/v2"

	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/stage"
	"linefall/ui/internal/widget"
)

func (r *result) sequel(c *shell.Context) screen.Sequel {
	if r.host == nil {
		return screen.Sequel{}
	}
	return r.host.Sequel(c)
}

// viewGoingOn adds the keys for another go and for the sequel's offer. Whichever leads has Enter.
func viewGoingOn(c *shell.Context, bar *widget.Bar, s screen.Sequel) (again, offer bool) {
	enter := widget.Key(ebiten.KeyEnter, input.A)
	if s.Leads {
		offer = bar.Key(enter, s.Offer) || c.Take(widget.Accept)
		return bar.Key(widget.Key(ebiten.KeyR, input.RB), c.Say("result.again")), offer
	}
	again = bar.Key(enter, c.Say("result.again"))
	return again, s.Offer != "" && bar.Key(widget.Key(ebiten.KeyN, input.RB), s.Offer)
}

// viewAgainInHead gives another go a button beside the headline, where a low screen has none below.
func viewAgainInHead(c *shell.Context, head canvas.Rect) bool {
	const width = 140
	if head.W < width || c.Portrait() {
		return false
	}
	button := head.CutRight(width).Centred(width, min(40, head.H))
	if notice := &c.NoticeArea; notice.Bottom() > button.Y {
		notice.W = button.X - widget.Gap - notice.X
	}
	return c.Action(button, c.Say("result.again"), true)
}

// viewSequel takes its room from the foot of an area, and reports whether its button was clicked.
func viewSequel(c *shell.Context, area *canvas.Rect, s screen.Sequel) (offer bool) {
	const face, button = 60, 170
	if s.Title == "" {
		return false
	}
	height := float32(82)
	if c.Portrait() {
		height = 104
	}
	panel := area.CutBottom(height)
	area.CutBottom(10)
	c.Panel(panel)
	inner := panel.Inset(14, 7)
	if s.Face.BuiltIn() {
		stage.DrawPortrait(c, s.Face, inner.CutLeft(face))
		inner.CutLeft(widget.Gap)
	}
	if s.Offer != "" && c.Device != widget.Touch && !c.Portrait() {
		offer = c.Action(inner.CutRight(button).Centred(button, 46), s.Offer, s.Leads)
		inner.CutRight(widget.Gap)
	}
	inner = inner.Centred(inner.W, 26+c.ParagraphHeight(s.Line, inner.W, widget.Small()))
	c.Text(s.Title, inner.CutTop(26), widget.Strong(18).In(c.Accent))
	c.Paragraph(s.Line, inner, widget.Small())
	return offer
}
