package learn

import (
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// grading is the base of a screen that has recent games graded for as long as it is on top, and no longer.
type grading struct {
	shell.Base
	school *School
}

func (g *grading) Shown(*shell.Context)   { g.school.Grader.Start() }
func (g *grading) Covered(*shell.Context) { g.school.Grader.Stop() }
func (g *grading) Closed()                { g.school.Grader.Stop() }

func (g *grading) Reload(c *shell.Context) {
	if !g.school.Grader.Busy() {
		g.Shown(c)
	}
}

func (g *grading) Tick(*shell.Context) shell.Request {
	g.school.Grader.Tick()
	return nil
}

// status goes beside the screen's name.
func (g *grading) status(c *shell.Context) string {
	if done, total := g.school.Grader.Count(); done < total {
		return c.Say("insights.grading", c.Number(done+1), c.Number(total))
	}
	return ""
}

// PlayAGame asks for a short game, beside any that is unfinished.
type PlayAGame struct{ shell.Destination }

// viewEmpty stands for a screen that has nothing to show, or nothing yet.
func (g *grading) viewEmpty(c *shell.Context, area canvas.Rect, loading bool, title, text string) shell.Request {
	const width, pad, button = 480, 24, 46
	done, total := g.school.Grader.Count()
	if done < total {
		title = c.Say("insights.looking")
	} else if loading || g.school.Grader.Busy() {
		return nil
	}
	style := widget.Body().In(widget.Dim).Aligned(canvas.Centre)
	height := c.ParagraphHeight(text, min(width, area.W)-2*pad, style)
	panel := area.Centred(width, 2*pad+44+height+16+button)
	c.Panel(panel)
	inner := panel.Inset(pad, pad)
	c.Text(title, inner.CutTop(36), widget.Strong(22).Aligned(canvas.Centre))
	inner.CutTop(8)
	c.Paragraph(text, inner.CutTop(height), style)
	if foot := inner.CutBottom(button); done < total {
		c.Progress(foot.Centred(240, 6), float32(done)/float32(total))
	} else if c.Button(foot, c.Say("insights.play")) {
		return PlayAGame{}
	}
	return nil
}
