package stage

import (
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// DrawHead names the game in the top-left corner, and returns the room that is left in the head.
func (s *Stage) DrawHead(c *shell.Context, area canvas.Rect, detail string, colour canvas.Color) (rest canvas.Rect) {
	rest = area.CutTop(headHeight - 4)
	width := rest.W - 100
	if !c.Portrait() {
		width = rest.W/2 - 90
	}
	text := rest.CutLeft(width)
	if c.NoticeArea = text; s.wasWide {
		c.NoticeArea.W = s.boards[0].view.Frame().X - widget.Gap - text.X // pieces come in beside the head
	} else if s.match.Players() == 1 {
		c.NoticeArea.W = area.W - 100
	}
	c.Text(c.Dotted(c.Mode(s.match.Mode()), c.UnusualRules(s.match.Rules().ID())), text.CutTop(23), widget.Strong(19))
	c.Text(detail, text, widget.Small().In(colour))
	return rest
}

// drawBanner puts a word across the middle of a board.
func (s *Stage) drawBanner(c *shell.Context, seat int, text string, colour canvas.Color) {
	view := s.boards[seat].view
	band := view.Well.Centred(view.Well.W, view.Tile*3.2)
	c.Fill(band, 0x07091ad8)
	c.Text(text, band.Inset(6, 0), widget.Strong(min(40, view.Tile*1.25)).In(colour).Aligned(canvas.Centre))
}

// DrawVerdicts says how the game, or the round, has ended.
func (s *Stage) DrawVerdicts(c *shell.Context) {
	m := s.match
	for i := range m.Players() {
		switch lost := m.Player(i).Lost(); {
		case m.RoundOver() && m.Player(0).Lost() && m.Player(1).Lost():
			s.drawBanner(c, i, c.Say("hud.draw"), widget.Ink)
		case m.RoundOver() && !lost:
			s.drawBanner(c, i, c.Say("hud.winner"), widget.Accent)
		case m.Players() == 2 || !m.Over():
		case lost:
			s.drawBanner(c, i, c.Say("result.over"), widget.Ink)
		default:
			s.drawBanner(c, i, c.Say("result.complete"), widget.Accent)
		}
	}
}

// DrawCountdown shows 3, 2, 1 over each board.
func (s *Stage) DrawCountdown(c *shell.Context, number int) {
	for i := range s.match.Players() {
		view := s.boards[i].view
		radius := min(52, view.Tile*1.9)
		x, y := view.Well.MidX(), view.Well.Y+view.Well.H*0.4
		c.Disc(x, y, radius, 0x14152be8)
		ring := canvas.Rect{X: c.Snap(x) - c.Snap(radius), Y: c.Snap(y) - c.Snap(radius), W: 2 * c.Snap(radius), H: 2 * c.Snap(radius)}
		c.Outline(ring, radius, 2.5, widget.Accent)
		c.Text(c.Number(number), ring, widget.Strong(radius*1.15).In(widget.Accent).Aligned(canvas.Centre))
	}
}
