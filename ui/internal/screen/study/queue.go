package study

import (
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/practice"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// queueEditor takes the coming pieces, typed or picked.
type queueEditor struct {
	shell.Base
	bench *practice.Bench
	queue []game.Shape
	typed bool // Enter then means done, whatever has the focus
}

func (q *queueEditor) add(kind game.Kind) {
	if q.bench.Game().Match().Rules().Facings(kind) > 0 && len(q.queue) < practice.LongestQueue {
		q.queue = append(q.queue, game.Shape{Kind: kind})
	}
}

func (q *queueEditor) Intercept(_ *shell.Context, e input.Event) (shell.Request, bool) {
	if kind, err := game.ParseKind(unicode.ToUpper(e.Rune)); e.Type == input.Character && err == nil {
		q.add(kind)
		q.typed = true
	}
	if widget.CommandOf(e) >= widget.Up && widget.CommandOf(e) <= widget.Right {
		q.typed = false
	}
	// Letters, and spaces between them, are typing here.
	return nil, e.Type == input.Key && (e.Letter != 0 || e.Key == ebiten.KeySpace)
}

func (q *queueEditor) View(c *shell.Context) shell.Request {
	const slot = 56
	rules := q.bench.Game().Match().Rules()
	bar := c.Page(c.Say("tools.queue"), "", 640, 410)
	bar.Accept(c.Say("key.choose"))
	if bar.Key(widget.Key(ebiten.KeyBackspace, input.X), c.Say("queue.erase")) && len(q.queue) > 0 {
		q.queue = q.queue[:len(q.queue)-1]
	}
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	done := q.typed && c.Take(widget.Accept)
	area := bar.Rest()
	panel := area.CutTop(170)
	inner := c.Card(panel, c.Say("queue.count", c.Number(len(q.queue))))
	c.Paragraph(c.Say("tools.queue.about"), inner.CutBottom(44), widget.Small())
	painter, shown := c.Painter(12), q.queue
	if places := int(inner.W / slot); len(shown) > places {
		c.Text("…", inner.CutLeft(slot), widget.Strong(20).Aligned(canvas.Centre))
		shown = shown[len(shown)-places+1:]
	}
	for _, shape := range shown {
		painter.Shape(rules, shape, inner.CutLeft(slot), canvas.White)
	}
	area.CutTop(widget.Gap)
	letters := area.CutTop(52)
	for kind := game.I; kind <= game.L; kind++ {
		if rules.Facings(kind) > 0 && c.Button(letters.Column(int(kind-game.I), 7, 6), kind.String()) {
			q.add(kind)
		}
	}
	area.CutTop(widget.Gap)
	if c.Button(area.CutTop(48), c.Say("queue.use")) || done {
		if len(q.queue) > 0 {
			c.Failed(q.bench.SetQueue(q.queue), "notice.cannotChange")
		}
		return shell.Back()
	}
	if q.typed {
		c.Focus.Set(widget.LastControl)
	}
	return nil
}
