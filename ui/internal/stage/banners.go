package stage

import (
	"time"

	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// DrawHead names the game in the top-left corner, by its mode unless it has a title, and returns the room that is left in the head.
func (s *Stage) DrawHead(c *shell.Context, area canvas.Rect, detail string, colour canvas.Color) (rest canvas.Rect) {
	rest = area.CutTop(headHeight - 4)
	width := rest.W - 100
	if !c.Portrait() && !s.Trim.Bare {
		width = rest.W/2 - 90
	}
	text := rest.CutLeft(width)
	if c.NoticeArea = text; s.wasWide || s.Trim.Bare && !c.Portrait() {
		c.NoticeArea.W = s.boards[0].view.Frame().X - widget.Gap - text.X // pieces come in beside the head
	} else if !s.contested() {
		c.NoticeArea.W = area.W - 100
	}
	if s.Trim.Bare {
		text.W = c.NoticeArea.W
	}
	title := s.Title
	if title == "" {
		title = c.Dotted(c.Game(s.match.Setup()), c.UnusualRules(s.match.Rules().ID()))
	}
	c.Text(title, text.CutTop(23), widget.Strong(19))
	c.Text(detail, text, widget.Small().In(colour))
	return rest
}

// outcome returns how a seat's game, or its round, has ended.
func (s *Stage) outcome(seat int) field.Outcome {
	switch m := s.match; {
	case s.arena != nil:
		return s.contender.Outcome
	case !m.Over() && !m.RoundOver():
		return field.Playing
	case !m.Player(seat).Lost():
		return field.Succeeded
	case m.Players() > 1:
		return field.KnockedOut
	}
	return field.ToppedOut
}

// DrawVerdicts says across each board how the game, or the round, has ended.
func (s *Stage) DrawVerdicts(c *shell.Context) {
	if s.arena != nil {
		s.arena.drawVerdicts(c)
		return
	}
	for seat := range s.match.Players() {
		switch outcome := s.outcome(seat); {
		case outcome == field.KnockedOut && s.outcome(1-seat) == field.KnockedOut:
			s.drawBanner(c, seat, c.Say("hud.draw"), widget.Ink)
		case outcome == field.KnockedOut:
			s.drawBanner(c, seat, c.Say("hud.knockOut"), widget.Red)
		case outcome == field.ToppedOut:
			s.drawBanner(c, seat, c.Say("result.over"), widget.Ink)
		case outcome == field.Succeeded && s.match.Players() > 1:
			s.drawBanner(c, seat, c.Either(s.match.Over(), "hud.winner", "hud.roundWon"), field.Gold)
		case outcome == field.Succeeded:
			s.drawBanner(c, seat, c.Say("result.complete"), field.Gold)
		}
	}
}

// drawBanner opens a band across the middle of a board.
func (s *Stage) drawBanner(c *shell.Context, seat int, text string, colour canvas.Color) {
	const opening = 250 * time.Millisecond
	b, open := &s.boards[seat], float32(1)
	if !c.Look.ReducedMotion {
		open = min(1, float32(b.effects.EndingAge())/float32(opening))
	}
	band := b.view.Well.Centred(b.view.Well.W, max(20, b.view.Tile*3.4)*open)
	c.Fill(band, 0x07091ae8)
	c.Fill(band.CutTop(2), colour)
	c.Fill(band.CutBottom(2), colour)
	c.Text(text, band.Inset(min(6, b.view.Tile/4), 0), widget.Strong(max(11, min(46, b.view.Tile*1.45))).In(colour.Alpha(open)).Aligned(canvas.Centre))
}

// DrawCountdown shows 3, 2, 1 over each board.
func (s *Stage) DrawCountdown(c *shell.Context, number int) {
	for i := range s.match.Players() {
		view := s.boards[i].view
		radius := min(52, view.Tile*1.9)
		x, y := view.Well.MidX(), view.Well.Y+view.Well.H*0.4
		c.Disc(x, y, radius, 0x14152be8)
		ring := canvas.Rect{X: c.Snap(x) - c.Snap(radius), Y: c.Snap(y) - c.Snap(radius), W: 2 * c.Snap(radius), H: 2 * c.Snap(radius)}
		c.Outline(ring, radius, 2.5, c.Accent)
		c.Text(c.Number(number), ring, widget.Strong(radius*1.15).In(c.Accent).Aligned(canvas.Centre))
	}
}
