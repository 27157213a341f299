package library

import (
	"slices"

	"linefall/internal/modes"
	"linefall/internal/replay"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// RecordBook is where results are kept. [store.Store] describes the methods.
type RecordBook interface {
	Categories() []store.Category
	CustomCategories() []store.Category
	Best(store.Category) []store.Record
	History(store.Category) []store.Record
	Standing(store.Category) (wins, losses int)
	Totals() store.Totals
	replayOpener
}

// recordsTab shows the best ten and the progress in each category, and the lifetime totals.
type recordsTab struct {
	book          RecordBook
	categories    []store.Category
	chosen        store.Category
	bests, played []store.Record
}

func (s *recordsTab) load(*shell.Context) {
	if s.categories = append(s.book.Categories(), s.book.CustomCategories()...); len(s.categories) > 0 {
		s.choose(s.categories[max(0, slices.Index(s.categories, s.chosen))])
	}
}

func (s *recordsTab) choose(c store.Category) {
	s.chosen, s.bests, s.played = c, s.book.Best(c), s.book.History(c)
}

func (s *recordsTab) keys(c *shell.Context, bar *widget.Bar) {
	bar.Note(c.Say("key.change"), "←", "→")
	if onStepper := len(s.categories) > 1 && c.Focus.Index == 1; len(s.bests) > 0 && c.Focus.Index > 0 && !onStepper {
		bar.Accept(c.Say("replays.watch"))
	}
}

func (s *recordsTab) view(c *shell.Context, area canvas.Rect) shell.Request {
	list, rest := c.Split(area, 0.52)
	s.drawTotals(c, rest.CutBottom(min(170, rest.H*0.5)))
	rest.CutBottom(widget.Gap)
	s.drawProgress(c, rest)
	c.Panel(list)
	list = list.Inset(widget.ListPadding, widget.ListPadding)
	if len(s.categories) == 0 {
		c.Absence(c.Say("records.none"), list)
		return nil
	}
	if step := viewStepper(c, list.CutTop(40), c.Category(s.chosen), len(s.categories) > 1); step != 0 {
		s.choose(widget.Cycle(s.categories, s.chosen, step))
	}
	list.CutTop(6)
	if s.chosen.Ranking() == modes.ByWins {
		wins, losses := s.book.Standing(s.chosen)
		players := replay.Lineup{1: s.chosen.Opponent}
		list = list.Centred(300, 110)
		c.Text(c.Say("records.won"), list.CutTop(30), widget.Small())
		c.Reading(list.Column(0, 2, 8), widget.Reading{Name: c.Seat(players, 0), Value: c.Number(wins)}, 44)
		c.Reading(list.Column(1, 2, 8), widget.Reading{Name: c.Seat(players, 1), Value: c.Number(losses)}, 44)
	} else {
		s.viewBests(c, list)
	}
	return nil
}

func (s *recordsTab) viewBests(c *shell.Context, area canvas.Rect) {
	height := max(30, min(area.H/10, 50))
	rows := c.BeginList(area, height*float32(len(s.bests)))
	defer c.EndList()
	for i, best := range s.bests {
		row := rows.CutTop(height)
		if focused := c.Row(row); c.Clicked(row) || focused && c.Take(widget.Accept) {
			if best.Replay == "" {
				c.Notify("notice.replayGone")
			} else {
				openReplay(c, s.book, best.Replay, watch)
			}
		}
		row, style := row.Inset(12, 0), widget.Figure(17)
		if i == 0 {
			style.Color = c.Accent
		}
		c.Text(c.Number(i+1), row.CutLeft(32), widget.Figure(14).In(widget.Dim))
		row.CutRight(c.Text(c.Date(best.Date), row, widget.Small().Aligned(canvas.Right)) + 8)
		c.Text(c.Record(s.chosen, best.Value), row, style)
	}
}

func (s *recordsTab) drawProgress(c *shell.Context, panel canvas.Rect) {
	inner := c.Card(panel, c.Say("records.progress"))
	if len(s.played) < 2 {
		c.Text(c.Say("records.playMore"), inner, widget.Small().Aligned(canvas.Centre))
		return
	}
	low, high := s.played[0].Value, s.played[0].Value
	for _, r := range s.played {
		low, high = min(low, r.Value), max(high, r.Value)
	}
	area := c.Axes(inner, c.Record(s.chosen, high), c.Record(s.chosen, low), c.Day(s.played[0].Date), c.Day(s.played[len(s.played)-1].Date))
	chart := widget.Chart{Area: area, Count: len(s.played), Low: float32(low), High: float32(high)}
	c.Plot(chart, len(s.played), func(i int) float32 { return float32(s.played[i].Value) })
}

func (s *recordsTab) drawTotals(c *shell.Context, panel canvas.Rect) {
	inner, totals := c.Card(panel, c.Say("records.totals")), s.book.Totals()
	for i, item := range [...]widget.Reading{
		{Name: c.Say("stat.games"), Value: c.Number(totals.Games)},
		{Name: c.Say("figure.time"), Value: c.Clock(totals.Time, 0)},
		{Name: c.Say("figure.pieces"), Value: c.Number(totals.Pieces)},
		{Name: c.Say("figure.lines"), Value: c.Number(totals.Lines)},
		{Name: c.Say("stat.quads"), Value: c.Number(totals.Quads)},
		{Name: c.Say("stat.spins"), Value: c.Number(totals.Spins)},
	} {
		c.Reading(inner.Row(i/3, 2, 0).Column(i%3, 3, 6), item, 20)
	}
}
