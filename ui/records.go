package ui

import (
	"slices"

	"linefall/game"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/widget"
)

// recordsScreen shows the best ten and the progress in each category, and the lifetime totals.
type recordsScreen struct {
	screen
	categories    []store.Category
	chosen        store.Category
	bests, played []store.Record
}

func (a *app) newRecords() *recordsScreen {
	return &recordsScreen{screen: screen{app: a}, chosen: a.chosenCategory()}
}

func (s *recordsScreen) enter() {
	if s.categories = s.store.Categories(); len(s.categories) > 0 {
		s.choose(s.categories[max(0, slices.Index(s.categories, s.chosen))])
	}
}

func (s *recordsScreen) choose(c store.Category) {
	s.chosen, s.bests, s.played = c, s.store.Best(c), s.store.History(c)
}

func (s *recordsScreen) view() {
	bar := s.page(s.say("title.records"), "", 960, 640)
	if len(s.categories) > 1 {
		bar.Note(s.say("records.mode"), "←", "→")
	}
	if len(s.bests) > 0 {
		bar.Accept(s.say("replays.watch"))
	}
	if bar.Back(s.say("key.back")) {
		s.pop()
		return
	}
	area := bar.Rest()
	list, rest := s.split(area, 0.52)
	s.viewTotals(rest.CutBottom(min(170, rest.H*0.5)))
	rest.CutBottom(widget.Gap)
	s.viewProgress(rest)
	s.Panel(list)
	list = list.Inset(formPadding, formPadding)
	if len(s.categories) == 0 {
		s.Paragraph(s.say("records.none"), list.Centred(list.W-40, 70), widget.Body().In(widget.Dim).Aligned(canvas.Centre))
		return
	}
	head, step := list.CutTop(40), s.Sideways()
	if len(s.categories) > 1 {
		step += index(s.IconButton(head.CutRight(40), widget.ChevronRight, widget.Accent))
		step -= index(s.IconButton(head.CutLeft(40), widget.ChevronLeft, widget.Accent))
	}
	s.Text(s.category(s.chosen), head.Inset(6, 0), widget.Strong(17).Aligned(canvas.Centre))
	if step != 0 {
		s.choose(cycle(s.categories, s.chosen, step))
	}
	list.CutTop(6)
	if s.chosen.Mode == game.Versus {
		wins, losses := s.store.Standing(s.chosen)
		list = list.Centred(220, 80)
		s.figure(list.Column(0, 2, 8), s.say("records.wins"), s.count(wins), 44)
		s.figure(list.Column(1, 2, 8), s.say("records.losses"), s.count(losses), 44)
	} else {
		s.viewBests(list)
	}
}

func (s *recordsScreen) viewBests(area canvas.Rect) {
	height := max(30, min(area.H/10, 50))
	rows := s.BeginList(area, height*float32(len(s.bests)))
	defer s.EndList()
	for i, best := range s.bests {
		row := rows.CutTop(height)
		if focused := s.Row(row); s.Clicked(row) || focused && s.Take(widget.Accept) {
			if best.Replay == "" {
				s.notify("notice.replayGone")
			} else {
				s.openStored(best.Replay, s.watch)
			}
		}
		row, style := row.Inset(12, 0), widget.Figure(17)
		if i == 0 {
			style.Color = widget.Accent
		}
		s.Text(s.count(i+1), row.CutLeft(32), widget.Figure(14).In(widget.Dim))
		row.CutRight(s.Text(s.date(best.Date), row, widget.Small().Aligned(canvas.Right)) + 8)
		s.Text(s.record(s.chosen, best.Value), row, style)
	}
}

func (s *recordsScreen) viewProgress(panel canvas.Rect) {
	inner := s.card(panel, s.say("records.progress"))
	if len(s.played) < 2 {
		s.Text(s.say("records.playMore"), inner, widget.Small().Aligned(canvas.Centre))
		return
	}
	low, high := s.played[0].Value, s.played[0].Value
	for _, r := range s.played {
		low, high = min(low, r.Value), max(high, r.Value)
	}
	area := s.axes(inner, s.record(s.chosen, high), s.record(s.chosen, low), s.day(s.played[0].Date), s.day(s.played[len(s.played)-1].Date))
	chart := widget.Chart{Area: area, Count: len(s.played), Low: float32(low), High: float32(high)}
	s.Plot(chart, len(s.played), func(i int) float32 { return float32(s.played[i].Value) })
}

func (s *recordsScreen) viewTotals(panel canvas.Rect) {
	inner, totals := s.card(panel, s.say("records.totals")), s.store.Totals()
	for i, item := range [...]reading{
		{name: s.say("stat.games"), value: s.count(totals.Games)},
		{name: s.say("stat.time"), value: s.clock(totals.Time, 0)},
		{name: s.say("stat.pieces"), value: s.count(totals.Pieces)},
		{name: s.say("stat.lines"), value: s.count(totals.Lines)},
		{name: s.say("stat.quads"), value: s.count(totals.Quads)},
		{name: s.say("stat.spins"), value: s.count(totals.Spins)},
	} {
		s.figure(inner.Row(i/3, 2, 0).Column(i%3, 3, 6), item.name, item.value, 20)
	}
}
