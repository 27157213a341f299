package study

import (
	"linefall/internal/review"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// explain returns what there is to say of the piece on show, and a note under it.
func (s *reviewScreen) explain(c *shell.Context, p *review.Placement) (text, note string) {
	if at := (sentenceKey{s.piece, c.Table().Code()}); at != s.sentenceFor {
		s.sentence, s.sentenceFor = p.Sentence(c.Table()), at
	}
	switch text = s.sentence; {
	case s.ahead > 0:
		return c.Say("review.lineStep", c.Number(s.ahead), c.Number(len(p.Line))), ""
	case p.Forced:
		return c.Say("review.forced"), ""
	case text == "":
		text = c.Name("review.", p.Grade.String())
	}
	switch {
	case p.Grade == review.Best:
	case p.Best.Piece.Kind != p.Played.Piece.Kind && p.Best.Hold:
		note = c.Say("review.betterHeld", p.Best.Piece.Kind.String())
	case p.Best.Piece.Kind != p.Played.Piece.Kind:
		note = c.Say("review.betterKept", p.Best.Piece.Kind.String())
	default:
		note = c.Say("review.better")
	}
	if note != "" && p.UnderOverhang(s.review.Rules()) {
		note = c.Say("review.tuck", note)
	}
	return text, note
}

func (s *reviewScreen) viewVerdict(c *shell.Context, p *review.Placement, panel canvas.Rect, trying, showing bool) shell.Request {
	var roomy float32 // 1 where there is room for larger type
	if panel.H > 230 {
		roomy = 1
	}
	inner := c.Card(panel, c.Say("review.piece", c.Number(s.piece+1)))
	if p.Finesse > 0 {
		c.Text(c.Say("review.finesse", c.Number(p.Finesse)), canvas.Rect{X: inner.MidX() - 40, Y: inner.Y - 22, W: inner.W/2 + 40, H: 22}, widget.Small().Sized(13).Aligned(canvas.Right))
	}
	inner.CutBottom(2 + 6*roomy)
	buttons := inner.CutBottom(36 + 10*roomy)
	size := 20 + 9*roomy
	heading, colour := c.Name("grade.", p.Grade.String()), gradeColors[p.Grade]
	if s.ahead > 0 {
		heading, colour = c.Say("review.lineShort"), widget.Green
	}
	c.Text(heading, inner.CutTop(size*1.35), widget.Strong(size).In(colour))
	text, note := s.explain(c, p)
	body := widget.Body().Sized(14 + 3*roomy)
	inner.CutTop(6 * roomy)
	inner.CutTop(c.Paragraph(text, canvas.Rect{X: inner.X, Y: inner.Y, W: inner.W, H: inner.H - 20}, body))
	c.Paragraph(note, inner, widget.Small().Sized(body.Size-1))

	line := c.Say("review.line")
	if s.ahead > 0 {
		line = c.Either(s.ahead == len(p.Line), "review.lineEnd", "review.lineNext")
	}
	if c.Action(buttons.Column(1, 2, 8), line, false) || showing {
		s.ahead, s.steered = widget.Wrap(s.ahead, 1, 0, len(p.Line)), true
	}
	if c.Action(buttons.Column(0, 2, 8), c.Say("review.try"), true) || trying {
		s.steered = true
		return tryPiece(s.review, s.piece)
	}
	return nil
}
