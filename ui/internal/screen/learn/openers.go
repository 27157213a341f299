package learn

import (
	"time"

	"linefall/internal/learn/trainer"
	"linefall/internal/openers"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/input"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

const openersPicture = "queue=SIZOLJTO pieces=7 tspin=2 keys=rrcd,lsrd,d,rrrrd,lllcld,ccd,llasad"

func (s *School) built(b *openers.Build) int {
	return min(trainer.Mastered, s.Progress.Built(trainer.ID(b)))
}

func openersStanding(c *shell.Context, s *School) standing {
	drills, mastered, all := 0, 0, len(openers.All())
	for _, b := range openers.All() {
		drills, mastered = drills+s.built(b), mastered+s.built(b)/trainer.Mastered
	}
	if drills == 0 {
		return standing{text: c.Say("openers.count", c.Number(all/2))}
	}
	return standing{text: c.Say("openers.mastered", c.Number(mastered), c.Number(all)), begun: true, part: float32(drills) / float32(all*trainer.Mastered)}
}

func openOpeners(_ *shell.Context, s *School) shell.Request {
	return shell.Open(&openerBook{school: s, reels: map[*openers.Build]*Reel{}})
}

// openerBook shows the openers as cards, one side at a time.
type openerBook struct {
	shell.Base
	school  *School
	side    int // 1 for the mirror images
	reels   map[*openers.Build]*Reel
	stirred time.Duration
}

func (s *openerBook) Opened(c *shell.Context) { c.Focus.Set(1) } // after the tabs

func (s *openerBook) Shown(c *shell.Context) { s.stirred = c.Now }

func (s *openerBook) Intercept(c *shell.Context, _ input.Event) (shell.Request, bool) {
	s.stirred = c.Now
	return nil, false
}

func (s *openerBook) View(c *shell.Context) shell.Request {
	const lowestCard = 132
	bar := c.Page(c.Say("learn.openers"), "", 1040, 700)
	bar.Accept(c.Say("key.choose"))
	bar.Tabs(c.Say("openers.side"))
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	area, count, columns := bar.Rest(), len(openers.All())/2, 4
	if c.Portrait() {
		columns = 2
	} else if area.W < 800 {
		columns = 3
	}
	about, style := c.Say("openers.about"), widget.Small().In(widget.Ink)
	c.Paragraph(about, area.CutTop(c.ParagraphHeight(about, area.W, style)+8), style)
	s.side = c.Tabs(area.CutTop(38), 2, 2, s.side, func(i int) string { return sideName(c, i == 1) })
	area.CutTop(cardGap)
	if step := c.Sideways(); step != 0 { // on from the end of one row to the next
		c.Focus.Set(widget.Wrap(c.Focus.Index, step, 1, count))
	}
	grid := widget.Grid{Columns: columns, Rows: count / columns, Lowest: lowestCard, Gap: cardGap}
	draw := func(i int, place canvas.Rect, focused bool) {
		s.drawBuild(c, place, openers.All()[2*i+s.side], focused)
	}
	if i, chosen := grid.Cards(c.Kit, area, count, draw); chosen {
		return drillOf(s.school, openers.All()[2*i+s.side])
	}
	return nil
}

func sideName(c *shell.Context, mirrored bool) string {
	return c.Either(mirrored, "openers.mirrored", "openers.usual")
}

func (s *openerBook) drawBuild(c *shell.Context, r canvas.Rect, build *openers.Build, lit bool) {
	if s.reels[build] == nil {
		s.reels[build] = NewReel(trainer.Example(build))
	}
	inner, name := drawCard(c, r, lit)
	foot := inner.CutBottom(19).Inset(2, 0)
	for i := range trainer.Mastered {
		colour, pip := widget.Edge, foot.CutRight(12)
		if trainer.Mastered-i <= s.school.built(build) {
			colour = field.Gold
		}
		c.Disc(pip.MidX(), pip.MidY(), 4, colour)
	}
	c.Text(c.Name("openers.point.", trainer.Point(build)), foot, widget.Small().Sized(12))
	title, head := c.Name("opener.", build.ID), inner.CutBottom(24).Inset(2, 0)
	name.Size = 16
	c.Text(title, head, name.Sized(min(16, 16*head.W/(c.Width(title, name)+2))))
	s.reels[build].PlayIf(lit, s.stirred)
	s.reels[build].Draw(c, inner.Inset(0, 2))
}
