package learn

import (
	"time"

	"linefall/internal/learn/lessons"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

const glossaryPicture = "board=........OO/LLLJJSS.OO/LZZJSST.LL/IIZZJTT.LJ/IIIIOOT.LJ queue=I nohold pieces=1 clear=4 keys=crrd"

func glossaryStanding(c *shell.Context, _ *School) standing {
	return standing{text: c.Say("learn.glossary.count", c.Number(len(lessons.Glossary())))}
}

func openGlossary(_ *shell.Context, s *School) shell.Request { return shell.Open(&glossary{school: s}) }

// glossary lists the terms, and explains the one that is lit.
type glossary struct {
	shell.Base
	school *School

	lit     int
	reel    *Reel
	stirred time.Duration
}

func (g *glossary) Shown(c *shell.Context) { g.stirred = c.Now }

func (g *glossary) Intercept(c *shell.Context, _ input.Event) (shell.Request, bool) {
	g.stirred = c.Now
	return nil, false
}

func (g *glossary) View(c *shell.Context) shell.Request {
	terms := lessons.Glossary()
	bar := c.Page(c.Say("learn.glossary"), "", 940, 700)
	bar.Note(c.Say("key.move"), "↑", "↓")
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	if terms[g.lit].Lesson != "" {
		bar.Accept(c.Say("learn.openLesson"))
	}
	list, entry := c.Split(bar.Rest(), 0.32)
	if c.Portrait() {
		entry, list = c.Split(bar.Rest(), 0.66)
	}
	if lit := g.viewList(c, list, terms); lit != g.lit || g.reel == nil {
		g.lit, g.reel = lit, NewReel(terms[lit].Example)
	}
	term := terms[g.lit]
	if g.viewEntry(c, entry, term) {
		return screen.Lesson{ID: term.Lesson}
	}
	return nil
}

func (g *glossary) viewList(c *shell.Context, area canvas.Rect, terms []lessons.Term) (lit int) {
	const height = 38
	columns := 1
	if c.Portrait() {
		columns = 2
	}
	rows := (len(terms) + columns - 1) / columns
	c.Panel(area)
	all := c.BeginList(area.Inset(8, 8), float32(rows)*height)
	defer c.EndList()
	for i, term := range terms {
		row, style := all.Row(i/columns, rows, 0).Column(i%columns, columns, 4), widget.Body()
		if c.Row(row) {
			lit, style = i, widget.Strong(16).In(c.Accent)
		}
		if c.Shows(row) {
			c.Text(c.Name("term.", term.ID), row.Inset(12, 0), style)
		}
	}
	return lit
}

// viewEntry reports whether the term's lesson was asked for.
func (g *glossary) viewEntry(c *shell.Context, area canvas.Rect, term lessons.Term) (chosen bool) {
	c.Panel(area)
	inner, style := area.Inset(18, 12), widget.Body().Sized(15)
	if area.W > 500 {
		style.Size = 17
	}
	c.Text(c.Name("term.", term.ID), inner.CutTop(34), widget.Strong(24))
	about := g.school.withKeys(c, c.About("term.", term.ID), g.school.Settings.TouchButtons)
	c.Paragraph(about, inner.CutTop(max(3*style.LineHeight(), c.ParagraphHeight(about, inner.W, style))), style)
	if button := inner.CutBottom(42); term.Lesson != "" {
		chosen = c.Action(button.Centred(380, button.H), c.Say("learn.toLesson", c.Name("lesson.", term.Lesson)), true) || c.Take(widget.Accept)
	}
	g.reel.Wake(g.stirred)
	g.reel.DrawWithKeys(c, g.school, inner.Inset(0, 8))
	return chosen
}
