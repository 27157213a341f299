package playing

import (
	"linefall/game"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/controls"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/stage"
	"linefall/ui/internal/widget"
)

func (s *Screen) View(c *shell.Context) shell.Request {
	const legendRow, legendPadding = 30, 14
	whole, rules, own := c.Margins(), s.Game.Match().Rules(), s.Game.Own()
	s.people.Reserve(&s.reserved)
	c.Reserved = &s.reserved
	area, touch := whole, &s.Touch.Layout
	buttons := s.prefs.TouchButtons || s.Activity.Staging(c).Buttons
	if *touch = (controls.TouchLayout{}); buttons && len(s.people.Seats) > 0 {
		area = s.Touch.ViewButtons(c, area)
	}
	legend := s.prefs.Legend && len(s.people.Seats) == 1 && !buttons
	area, request := s.viewFoot(c, area, legend)

	staging := s.Activity.Staging(c) // the tools may have changed it
	s.Stage.Title, s.Stage.Trim = staging.Title, staging.Trim

	var legendHeight float32
	if legend && c.Device != widget.Touch {
		legendHeight = legendPadding + legendRow*float32(s.people.LegendRows(rules))
	}
	if panel := s.Stage.Draw(c, area, legendHeight); panel.H > 0 {
		c.Panel(panel)
		s.people.DrawLegend(c, own, rules, panel.Inset(13, 7))
	}
	board, hold := s.Stage.Board(own)
	touch.Well, touch.Tile, touch.Hold = board.Well, board.Tile, hold
	s.Activity.DrawMarks(board)
	s.Stage.DrawVerdicts(c)
	if s.counted > 0 {
		s.Stage.DrawCountdown(c, s.counted)
	}
	if pausing := s.viewHead(c, whole, staging); pausing || c.TakeIf(isEscape) { // which is then a click on that key
		return s.pause()
	}
	return request
}

// viewFoot describes the activity's tools or, if it has none, any legend that has no room beside the board.
func (s *Screen) viewFoot(c *shell.Context, area canvas.Rect, legend bool) (canvas.Rect, shell.Request) {
	rules := s.Game.Match().Rules()
	rest, request := s.Activity.ViewTools(c, area)
	s.Touch.Layout.Tools = canvas.Rect{X: area.X, Y: rest.Bottom(), W: area.W, H: area.Bottom() - rest.Bottom()}
	if advice, colour := s.Activity.Advice(c); advice != "" {
		drawAdvice(c, advice, colour, rest.CutBottom(48).Centred(720, 48))
	}
	switch {
	case rest.H < area.H:
		if s.Stage.Wide(c, rest) && !s.Stage.ShowsClock() {
			rest.H += stage.ClockRoom - 6
		}
	case legend && c.Device == widget.Touch:
		hint, style := c.Either(rules.Has(game.Hold), "touch.hint", "touch.hintNoHold"), widget.Small().Sized(13).Aligned(canvas.Centre)
		c.Paragraph(hint, rest.CutBottom(max(46, c.ParagraphHeight(hint, rest.W, style)+6)).Moved(0, 6), style)
	case legend && !s.Stage.Wide(c, rest):
		rest = s.people.DrawLegendBar(c, rules, rest)
	}
	return rest, request
}

func drawAdvice(c *shell.Context, text string, colour canvas.Color, r canvas.Rect) {
	style := widget.Body().Sized(15).In(colour).Aligned(canvas.Centre)
	c.Panel(r)
	r = r.Inset(12, 2)
	c.Paragraph(text, r.Centred(r.W, c.ParagraphHeight(text, r.W, style)), style)
}

func (s *Screen) viewHead(c *shell.Context, area canvas.Rect, staging screen.Staging) (pausing bool) {
	detail, colour := s.standing(c)
	if staging.Title != "" {
		detail, colour = staging.Detail, widget.Dim
	}
	head := s.Stage.DrawHead(c, area, detail, colour)
	s.Touch.Layout.Pause = head.CutRight(head.H)
	pausing = c.IconButton(s.Touch.Layout.Pause, widget.Pause, widget.Ink) && s.Game.Ending() == nil
	if s.prefs.Silent() {
		c.Icon(widget.Muted, head.CutRight(40), 18, widget.Dim)
	}
	return pausing
}

// standing says where the game stands against its rival or the record, or which round it is in.
func (s *Screen) standing(c *shell.Context) (line string, colour canvas.Color) {
	if s.rival != nil {
		return s.raceStanding(c)
	}
	if best, exists := s.Game.Best(); exists {
		line = c.Say("hud.best", c.Record(s.Game.Category(), best))
	}
	switch lag, colour := s.lag(c); {
	case lag != "":
		return c.Dotted(line, lag), colour
	case s.Game.Match().Players() > 1:
		return c.Say("hud.round", c.Number(s.Game.Match().Round()+1)), widget.Dim
	case s.Game.BeatsBest():
		return c.Say("result.newBest"), c.Accent
	}
	return line, widget.Dim
}
