package learn

import (
	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/learn/drill"
	"linefall/internal/learn/share"
	"linefall/internal/task"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// goalEditor gives a position a goal, and copies it once it is known to have a solution.
type goalEditor struct {
	shell.Base
	draft *share.Draft
	task  *task.Task
	proof *share.Proof
}

// NewGoalEditor returns the screen that makes a puzzle of a draft.
func NewGoalEditor(draft *share.Draft) shell.Screen { return &goalEditor{draft: draft} }

func (s *goalEditor) Opened(c *shell.Context) { s.prove(c) }

func (s *goalEditor) prove(c *shell.Context) {
	if s.proof != nil {
		s.proof.Cancel()
	}
	s.task = s.draft.Task()
	s.proof = share.Prove(s.task, c.Jobs)
}

func (s *goalEditor) View(c *shell.Context) shell.Request {
	const button, verdictHeight = 46, 64
	height := float32(480)
	if c.Portrait() {
		height = 760
	}
	bar := c.Page(c.Say("share.title"), "", 860, height)
	bar.Note(c.Say("key.change"), "←", "→")
	bar.Accept(c.Say("key.choose"))
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	area, needed := bar.Rest(), widget.FormHeight(3)+verdictHeight+button
	var picture canvas.Rect
	if c.Portrait() {
		picture = area.CutTop(area.H - needed - widget.Gap)
		area.CutTop(widget.Gap)
	} else {
		picture = area.CutLeft(area.W * 0.4)
		area.CutLeft(widget.Gap)
	}
	s.drawPosition(c, picture)
	buttons, verdict := area.CutBottom(button), area.CutBottom(verdictHeight).Inset(0, 8)
	c.Panel(verdict)
	verdict = verdict.Inset(10, 0)
	s.viewGoal(c, area)
	standing, style := s.proof.Standing(), widget.Body().Sized(15).Aligned(canvas.Centre)
	text := c.Say([...]string{share.Looking: "share.looking", share.Solvable: "share.solvable", share.Impossible: "share.impossible", share.Unproven: "share.unproven"}[standing])
	style.Color = [...]canvas.Color{share.Looking: widget.Dim, share.Solvable: widget.Green, share.Impossible: warning, share.Unproven: widget.Ink}[standing]
	c.Paragraph(text, verdict.Centred(verdict.W, c.ParagraphHeight(text, verdict.W, style)), style)
	if c.Button(buttons.Column(0, 2, widget.Gap), c.Say("share.copy")) {
		if standing == share.Solvable {
			copyPuzzle(c, s.task)
		} else {
			c.Notify("share.notYet")
		}
	}
	if c.Button(buttons.Column(1, 2, widget.Gap), c.Say("share.try")) {
		copied := *s.task // the proof may yet give the original its solution
		return Play{Series: &sharedPuzzle{own: true, item: drill.Item{Task: &copied, Judge: s.accept}}}
	}
	return nil
}

func (s *goalEditor) accept(line []bot.Move) drill.Ruling {
	s.proof.Accept(line)
	return granted{}
}

// granted is the ruling on a line that only needed to be seen.
type granted struct{}

func (granted) Work() bool   { return true }
func (granted) Passed() bool { return true }

func (s *goalEditor) viewGoal(c *shell.Context, area canvas.Rect) {
	d, f := s.draft, widget.BeginForm(c.Kit, area, 3)
	defer f.End()
	f.About = c.Say("share.about")
	aim := c.Choice(f.Row(f.About), c.Say("option.goal"), c.Name("share.aim.", string(d.Aim)))
	d.Aim = widget.Cycle(share.Aims(), d.Aim, aim)
	pieces := c.Choice(f.Row(f.About), c.Say("share.pieces"), c.Number(d.Pieces))
	d.Pieces = widget.Wrap(d.Pieces, pieces, 1, share.MostPieces)
	amount := 0
	if least, most := d.Aim.Amounts(); least < most {
		d.Amount = max(least, min(d.Amount, most))
		amount = c.Choice(f.Row(f.About), c.Either(d.Aim == share.Combo, "share.clears", "share.lines"), c.Number(d.Amount))
		d.Amount = widget.Wrap(d.Amount, amount, least, most)
	}
	if aim != 0 || pieces != 0 || amount != 0 {
		s.prove(c)
	}
}

// drawPosition shows the board under its pieces, the held one first.
func (s *goalEditor) drawPosition(c *shell.Context, area canvas.Rect) {
	const perRow = 6
	c.Panel(area)
	area = area.Inset(12, 10)
	t, rules, each := s.task, task.Rules(), min(46, area.W/perRow)
	strip, place := area.CutTop(each*1.4).Centred(each*perRow, each*1.4), 0
	draw := func(kind game.Kind) {
		c.Painter(each/4.6).Shape(rules, game.Shape{Kind: kind}, strip.Row(place/perRow, 2, 0).Column(place%perRow, perRow, 0), canvas.White)
		place++
	}
	if t.Hold != game.None {
		c.Round(strip.Row(0, 2, 0).Column(0, perRow, 0), 6, widget.Edge)
		draw(t.Hold)
	}
	for _, kind := range t.Queue {
		draw(kind)
	}
	area.CutTop(6)
	v := field.Crop(c.Canvas, c.Look, rules, min(rules.Height(), max(8, new(t.Board.Grid()).Height()+2)), area)
	v.Empty()
	v.Stack(&t.Board, canvas.White)
}
