package learn

import (
	"slices"

	"linefall/internal/job"
	"linefall/internal/learn/mistakes"
	"linefall/internal/learn/progress"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

func mistakesSection() section {
	return section{
		id: "mistakes", picture: "board=Z.......OO/ZZL...SSOO/ZLLL.SSJJ. queue=T nohold pieces=1 lines=1 keys=ccd",
		standing: mistakesStanding,
		open: func(_ *shell.Context, s *School) shell.Request {
			return shell.Open(&mistakeQueue{grading: grading{school: s}})
		},
	}
}

func mistakesStanding(c *shell.Context, s *School) standing {
	queue, mastered := s.Progress.Mistakes()
	now, queued := s.Now(), len(queue)
	switch due := len(slices.DeleteFunc(queue, func(m progress.Mistake) bool { return m.Wait(now) > 0 })); {
	case due > 0:
		return standing{text: c.Say("mistakes.due", c.Number(due)), begun: true, due: true}
	case queued+mastered > 0:
		return standing{text: c.Say("mistakes.noneDue"), begun: true}
	}
	return standing{text: c.Say("mistakes.noneYet")}
}

// mistakeQueue lists the player's mistakes, and when each returns.
type mistakeQueue struct {
	grading
	cards    []*mistakes.Card
	mastered int
	asOf     int  // the progress's changes when the cards were last asked for
	listed   bool // they have come
}

func (q *mistakeQueue) Shown(c *shell.Context) {
	q.grading.Shown(c)
	q.list(c)
}

func (q *mistakeQueue) Tick(c *shell.Context) shell.Request {
	if q.grading.Tick(c); q.asOf != q.school.Progress.Changes() {
		q.list(c)
	}
	return nil
}

func (q *mistakeQueue) list(c *shell.Context) {
	p, now := q.school.Progress, q.school.Now()
	asOf := p.Changes()
	q.asOf = asOf
	job.Go(c.Jobs, func() ([]*mistakes.Card, error) { return mistakes.Queue(p, now), nil }, func(cards []*mistakes.Card, _ error) {
		if q.asOf == asOf {
			q.cards, q.listed = cards, true
			_, q.mastered = p.Mistakes()
		}
	})
}

func (q *mistakeQueue) View(c *shell.Context) shell.Request {
	bar := c.Page(c.Say("learn.mistakes"), q.status(c), 900, 640)
	if len(q.cards) > 0 {
		bar.Accept(c.Say("key.choose"))
	}
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	area := bar.Rest()
	if len(q.cards) == 0 {
		return q.viewEmpty(c, area, !q.listed, c.Either(q.mastered > 0, "mistakes.allMastered", "mistakes.empty"), c.Say("mistakes.how"))
	}
	preview, list := c.Split(area, 0.4)
	c.Panel(list)
	list = list.Inset(widget.ListPadding, widget.ListPadding)
	due := mistakes.Due(q.cards, q.school.Now())
	if len(due) > 0 {
		round := due[:min(len(due), mistakesInARound)]
		if c.Button(list.CutTop(48), c.Counted("mistakes.practise", len(round))) {
			return q.school.playMistakes(round)
		}
	} else {
		c.Text(c.Say("mistakes.comeBack"), list.CutTop(48).Inset(10, 0), widget.Strong(16).In(widget.Green).Aligned(canvas.Centre))
	}
	counts := c.Dotted(c.Say("mistakes.due", c.Number(len(due))), c.Say("mistakes.waiting", c.Number(len(q.cards)-len(due))), c.Say("mistakes.mastered", c.Number(q.mastered)))
	c.Text(counts, list.CutTop(34), widget.Small().Aligned(canvas.Centre))
	shown, chosen := q.viewCards(c, list)
	if drawMistake(c, preview, shown); chosen {
		return q.school.playMistakes([]*mistakes.Card{shown})
	}
	return nil
}

// viewCards returns the card that has the focus, or else the first.
func (q *mistakeQueue) viewCards(c *shell.Context, area canvas.Rect) (lit *mistakes.Card, chosen bool) {
	const height = 48
	rows, now := c.BeginList(area, height*float32(len(q.cards))), q.school.Now()
	defer c.EndList()
	lit = q.cards[0]
	for _, card := range q.cards {
		row := rows.CutTop(height)
		focused := c.Row(row)
		if c.Clicked(row) || focused && c.Take(widget.Accept) {
			return card, true
		}
		if focused {
			lit = card
		}
		if c.Shows(row) {
			drawMistakeRow(c, row.Inset(10, 4), card, card.Wait(now))
		}
	}
	return lit, false
}

func drawMistakeRow(c *shell.Context, row canvas.Rect, card *mistakes.Card, wait int) {
	c.Painter(8).Shape(card.Exercise.Rules(), card.Exercise.Falling(), row.CutLeft(36), canvas.White)
	row.CutLeft(10)
	right := row.CutRight(96)
	when, style := c.Either(card.Step == 0, "mistakes.new", "mistakes.now"), widget.Strong(14).In(field.Gold)
	if wait > 0 {
		when, style = c.Counted("mistakes.inDays", wait), widget.Small()
	}
	c.Text(when, right.CutTop(22), style.Aligned(canvas.Right))
	for step := progress.Mastered; step > 0; step-- {
		pip, colour := right.CutRight(11), widget.Edge
		if step <= card.Step {
			colour = widget.Green
		}
		c.Disc(pip.Right()-4, pip.MidY(), 3.5, colour)
	}
	c.Text(mistakeSource(c, card), row.CutTop(22), widget.Strong(15))
	c.Text(c.Dotted(c.Day(card.From.Time()), c.Say("mistakes.piece", c.Number(card.From.Pieces+1))), row, widget.Small().Sized(13))
}

func mistakeSource(c *shell.Context, card *mistakes.Card) string {
	return c.Dotted(c.Mode(card.From.Mode), c.UnusualRules(card.From.Rules))
}

// drawMistake shows the position, with the move that was made in it.
func drawMistake(c *shell.Context, panel canvas.Rect, card *mistakes.Card) {
	const leastRows, headroom = 10, 4
	rules, played, board := card.Exercise.Rules(), card.Exercise.Played().Piece, &card.From.Board
	inner, rows := c.Card(panel, c.Say("mistakes.played")).Inset(0, 6), rules.Height()+rules.Headroom()
	if c.Portrait() {
		rows = min(rows, max(leastRows, new(board.Grid()).Height()+headroom))
	}
	v := field.Crop(c.Canvas, c.Look, rules, rows, inner)
	v.Empty()
	v.Stack(board, 0x8c8c9cff)
	v.Blocks(played.Kind, rules.Cells(played), canvas.White)
	v.Contour(rules.Cells(played), 0, widget.Red)
}
