package study

import (
	"linefall/internal/learn/lessons"
	"linefall/internal/review"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// said is the sentences about one piece, which are kept because making them allocates.
type said struct {
	piece        int
	language     string
	reason, plan string
}

// explain returns what there is to say of the piece on show, an addition for where there is room, and a note under them.
func (s *reviewScreen) explain(c *shell.Context, p *review.Placement) (text, more, note string) {
	if s.said.piece != s.piece || s.said.language != c.Table().Code() {
		s.said = said{s.piece, c.Table().Code(), p.Sentence(c.Table()), p.Plan.Sentence(c.Table())}
	}
	perfect := p.Perfect(s.review.Rules())
	switch {
	case s.ahead > 0:
		return c.Say("review.lineStep", c.Number(s.ahead), c.Number(len(p.Line))), "", ""
	case p.Forced:
		return c.Say("review.forced"), "", ""
	case p.Book != "":
		text = c.Say("summary.inBook", c.Name("opener.", p.Book))
	case s.said.reason != "":
		text, more = s.said.reason, s.said.plan
	case s.said.plan != "":
		text = s.said.plan
	case perfect && p.Grade == review.Good:
		text = c.Say("summary.perfect", c.Number(len(p.Line)))
	default:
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
	return text, more, note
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
	} else if p.Book != "" {
		heading, colour = c.Say("summary.book"), widget.Blue
	}
	row := inner.CutTop(size * 1.35)
	row.CutLeft(c.Text(heading, row, widget.Strong(size).In(colour)) + widget.Gap)
	var lesson shell.Request
	if len(p.Reasons) > 0 && s.ahead == 0 {
		lesson = viewLesson(c, row, lessons.ForReason(p.Reasons[0].Kind))
	}
	text, more, note := s.explain(c, p)
	body := widget.Body().Sized(14 + 3*roomy)
	inner.CutTop(6 * roomy)
	noteStyle := widget.Small().Sized(body.Size - 1)
	if more != "" {
		room := inner
		room.CutBottom(c.ParagraphHeight(note, inner.W, noteStyle))
		text = fitting(c, room, body, c.Say("summary.both", text, more), text)
	}
	inner.CutTop(c.Paragraph(text, canvas.Rect{X: inner.X, Y: inner.Y, W: inner.W, H: inner.H - 20}, body))
	c.Paragraph(note, inner, noteStyle)

	line := c.Say("review.line")
	if s.ahead > 0 {
		line = c.Either(s.ahead == len(p.Line), "review.lineEnd", "review.lineNext")
	}
	if c.Action(buttons.Column(1, 2, 8), line, false) || showing {
		s.ahead = widget.Wrap(s.ahead, 1, 0, len(p.Line))
	}
	if c.Action(buttons.Column(0, 2, 8), c.Say("review.try"), true) || trying {
		return tryPiece(s.review, s.piece)
	}
	return lesson
}

// fitting returns the first of some texts that an area has room for, or else the last.
func fitting(c *shell.Context, area canvas.Rect, style canvas.Style, texts ...string) string {
	for _, text := range texts {
		if c.ParagraphHeight(text, area.W, style) <= area.H+0.5 {
			return text
		}
	}
	return texts[len(texts)-1]
}
