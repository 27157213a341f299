package library

import (
	"github.com/hajimehoshi/ebiten/v2"

	"linefall/internal/history"
	"linefall/ui/internal/award"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// medalsTab shows the nearest goals, each mode's medals, and the feats. Choosing any of them starts its game.
type medalsTab struct {
	book    *history.Book
	nearest []history.Goal
	aims    []history.Goal
	feats   []history.Goal
	chosen  *history.Goal // in this pass
}

func (s *medalsTab) load(*shell.Context) {
	s.nearest, s.aims, s.feats = s.book.Nearest(), nil, s.book.FeatGoals()
	for _, aim := range s.book.Aims() {
		s.aims = append(s.aims, history.Goal{Aim: aim})
	}
}

func (s *medalsTab) keys(c *shell.Context, bar *widget.Bar) {
	s.chosen = nil
	bar.Note(c.Say("key.move"), "↑", "↓")
	bar.Accept(c.Say("medal.play"))
	if len(s.nearest) > 0 && bar.Key(widget.Key(ebiten.KeyN, input.Y), c.Say("medal.next", c.Mode(s.nearest[0].Category.Mode))) {
		s.chosen = &s.nearest[0]
	}
}

// grid is one section of the list: a heading, and cells in rows.
type grid struct {
	cells, columns int
	cellHeight     float32
}

const headingHeight = 32

func (g grid) rows() int { return (g.cells + g.columns - 1) / g.columns }

func (g grid) height() float32 {
	return headingHeight*float32(min(1, g.cells)) + float32(g.rows())*g.cellHeight
}

func (s *medalsTab) view(c *shell.Context, area canvas.Rect) shell.Request {
	const narrowestGoal, narrowestMode, mostNearest = 290, 370, 3
	c.Panel(area)
	area = area.Inset(widget.ListPadding, widget.ListPadding)
	columns := max(1, int(area.W/narrowestGoal))
	nearest := grid{min(len(s.nearest), max(2, columns), mostNearest), columns, award.GoalHeight + 4}
	aims := grid{len(s.aims), max(1, int(area.W/narrowestMode)), 68}
	feats := grid{len(s.feats), columns, award.GoalHeight + 4}
	if c.Focus.Index == 0 && c.Take(widget.Accept) && len(s.nearest) > 0 {
		s.chosen = &s.nearest[0]
	}
	medals, done := s.count()
	list := c.BeginList(area, nearest.height()+aims.height()+feats.height())
	s.viewGrid(c, &list, nearest, c.Say("medal.nearest"), "", func(i int, cell canvas.Rect) *history.Goal {
		c.Round(cell.Inset(2, 2), 9, widget.Raised.Alpha(0.6))
		award.DrawGoal(c, cell, s.nearest[i], award.Elsewhere)
		return &s.nearest[i]
	})
	s.viewGrid(c, &list, aims, c.Say("medal.medals"), outOf(c, medals, len(s.aims)*int(history.Diamond)), func(i int, cell canvas.Rect) *history.Goal {
		drawAim(c, cell, s.aims[i].Aim)
		return &s.aims[i]
	})
	s.viewGrid(c, &list, feats, c.Say("medal.feats"), outOf(c, done, len(s.feats)), func(i int, cell canvas.Rect) *history.Goal {
		award.DrawGoal(c, cell, s.feats[i], award.Listed)
		return &s.feats[i]
	})
	if c.EndList(); s.chosen != nil {
		award.Announce(c, *s.chosen)
		return screen.Play{Plan: s.book.PlanFor(s.chosen.Category)}
	}
	return nil
}

func (s *medalsTab) count() (medals, feats int) {
	for _, aim := range s.aims {
		medals += int(aim.Held)
	}
	for _, g := range s.feats {
		if g.Done() {
			feats++
		}
	}
	return medals, feats
}

func outOf(c *shell.Context, n, all int) string { return c.Join(c.Number(n), " / ", c.Number(all)) }

// viewGrid has draw fill each cell that shows, and say where it leads.
func (s *medalsTab) viewGrid(c *shell.Context, list *canvas.Rect, g grid, heading, count string, draw func(int, canvas.Rect) *history.Goal) {
	if g.cells == 0 {
		return
	}
	area := list.CutTop(g.height())
	head := area.CutTop(headingHeight).Inset(10, 0).Moved(0, 2)
	head.CutLeft(c.Text(heading, head, widget.Heading()) + 10)
	head.CutLeft(c.Text(count, head, widget.Figure(13).In(c.Accent)) + 10)
	if note, style := c.Say("medal.whatCounts"), widget.Small().Sized(12).Aligned(canvas.Right); count != "" && c.Width(note, style) <= head.W {
		c.Text(note, head, style)
	}
	for i := range g.cells {
		cell := area.Row(i/g.columns, g.rows(), 0).Column(i%g.columns, g.columns, 4)
		if focused := c.Row(cell); focused || c.Shows(cell) {
			if to := draw(i, cell); c.Clicked(cell) || focused && c.Take(widget.Accept) {
				s.chosen = to
			}
		}
	}
}

// drawAim sets a mode's five medals, over what each takes, beside the way to the next.
func drawAim(c *shell.Context, r canvas.Rect, a history.Aim) {
	r = r.Inset(10, 4)
	row := r.CutRight(min(r.W*0.6, 300))
	next, _ := a.Next()
	for i, mark := range a.Marks {
		medal, place := history.Bronze+history.Medal(i), row.Column(i, len(a.Marks), 0)
		tint, style := award.Beyond, widget.Small().Sized(11.5).Aligned(canvas.Centre)
		if medal <= a.Held {
			tint = award.Earned
		} else if medal == next {
			tint, style = award.Beyond.Mix(award.Next, 0.3), widget.Strong(11.5).Aligned(canvas.Centre)
		}
		c.Text(award.Mark(c, a.Category, mark), place.CutBottom(15), style)
		award.DrawMedal(c, place.Centred(44, 44), medal, tint)
	}
	r.CutRight(8)
	r = r.Centred(r.W, 52)
	top := r.CutTop(22)
	top.CutLeft(c.Text(c.Mode(a.Category.Mode), top, widget.Strong(17)) + 7)
	if detail := c.UnusualRules(a.Category.Rules); c.Width(detail, widget.Small().Sized(12)) <= top.W {
		c.Text(detail, top.Moved(0, 1), widget.Small().Sized(12))
	}
	c.Text(award.Brief(c, a), r.CutTop(22), widget.Small().Sized(13))
	c.Progress(r.Centred(r.W, 4), a.Part())
}
