package study

import (
	"strings"

	"linefall/game"
	"linefall/internal/finesse"
	"linefall/internal/review"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// Advice returns the most pressing thing that there is to say.
func (p *Practice) Advice(c *shell.Context) (string, canvas.Color) {
	b := p.Bench
	move, found := b.Hint()
	switch {
	case b.Fault() != nil:
		return c.Say("practice.fault", c.Number(b.Fault().Extra), p.spell(c, b.Fault().Shortest)), field.Gold
	case found:
		return c.Either(move.Hold, "practice.hintedHold", "practice.hinted"), widget.Green
	case b.Hinted():
		return c.Say("practice.noHint"), widget.Dim
	case b.Outlook() != nil:
		return p.sayOutlook(c, b.Outlook())
	case b.Grade() != nil:
		return verdict(c, b.Grade()), gradeColors[b.Grade().Grade]
	case b.AwaitsAttempt():
		return c.Say("practice.retry"), widget.Ink
	case b.StartsAbove():
		return c.Say("practice.above"), widget.Ink
	case b.Page() != nil && b.Page().Words() != "":
		return b.Page().Words(), widget.Ink
	case b.Training():
		return c.Say("practice.training"), widget.Dim
	}
	return c.Either(c.Device == widget.Keyboard, "practice.paint", "mode.practice.about"), widget.Dim
}

func verdict(c *shell.Context, attempt *review.Placement) string {
	text := strings.TrimSpace(c.Say("practice.graded", c.Name("grade.", attempt.Grade.String()), attempt.Sentence(c.Table())))
	if attempt.Grade > review.Good {
		return c.Say("practice.again", text)
	}
	return text
}

// spell puts a shortest way in terms of the player's own keys.
func (p *Practice) spell(c *shell.Context, steps []finesse.Step) (text string) {
	for _, step := range steps {
		label := p.people.Label(c.Kit, 0, store.Action(step.Button))
		if step.ToWall {
			label = c.Say("practice.toWall", label)
		}
		text = c.Join(text, label, c.Say("practice.then"), " ")
	}
	return c.Join(text, c.Say("practice.drop"))
}

// DrawMarks outlines a page's piece, the trainer's target, and the hint or else a perfect clear.
func (p *Practice) DrawMarks(board field.View) {
	if page := p.Bench.Page(); page != nil && p.Bench.AtStart() {
		if kind, cells := page.Piece(); kind != game.None {
			board.Blocks(kind, cells, canvas.White.Alpha(0.4))
			board.Trace(cells, field.ColorOf(kind))
		}
	}
	if fault := p.Bench.Fault(); fault != nil {
		board.Target(board.Rules.Cells(fault.Piece), field.Gold)
	}
	if move, ok := p.Bench.Hint(); ok {
		board.Target(board.Rules.Cells(move.Piece), widget.Green)
	} else if outlook := p.Bench.Outlook(); outlook != nil {
		drawLine(board, outlook.Line)
	}
}
