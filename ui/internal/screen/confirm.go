package screen

import (
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// Question asks before something is done that cannot be undone.
type Question struct {
	Text, Detail string
	Yes          string // the label of the button that goes ahead
	// Then is called on a yes. It returns the way on, which must at least close the question.
	Then func() shell.Request
	// Again, unless it is the zero event, is a key or button that also means yes.
	Again input.Event
}

// Ask opens a question over the present screen. The focus starts on Cancel.
func Ask(q Question) shell.Request { return shell.Open(&question{Question: q}) }

type question struct {
	shell.Base
	Question
}

func (q *question) View(c *shell.Context) shell.Request {
	const width, padding, button = 460, 22, 46
	c.Dimmed = true
	bar := c.Bar(c.Margins())
	bar.Accept(c.Say("key.choose"))
	cancel := bar.Escape(c.Say("keys.cancel"))
	if q.Again.Down {
		bar.Bound(q.Again, q.Yes)
	}
	area := bar.Rest()
	heading, detail := widget.Strong(21).Aligned(canvas.Centre), widget.Body().In(widget.Dim).Aligned(canvas.Centre)
	inside := min(width, area.W) - 2*padding
	panel := area.Centred(width, c.ParagraphHeight(q.Text, inside, heading)+c.ParagraphHeight(q.Detail, inside, detail)+button+2*padding+26)
	c.Panel(panel)
	inner := panel.Inset(padding, padding)
	buttons := inner.CutBottom(button)
	inner.CutTop(c.Paragraph(q.Text, inner, heading) + 6)
	c.Paragraph(q.Detail, inner, detail)
	if c.Button(buttons.Column(0, 2, widget.Gap), c.Say("keys.cancel")) || cancel {
		return shell.Back()
	}
	if c.Button(buttons.Column(1, 2, widget.Gap), q.Yes) || c.TakeIf(q.isAgain) {
		return q.Then()
	}
	return nil
}

func (q *question) isAgain(e input.Event) bool {
	return e.Type == q.Again.Type && e.Key == q.Again.Key && e.Button == q.Again.Button
}
