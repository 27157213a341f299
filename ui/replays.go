package ui

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/modes"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/widget"
)

// replayList is every stored game, the newest first.
type replayList struct {
	screen
	list     []store.ReplayInfo
	loaded   bool
	deleting string // the replay for which Delete has been pressed once
}

// What can be done with a replay.
type replayAction uint8

const (
	leaveReplay replayAction = iota
	watchReplay
	reviewReplay
	starReplay
	exportReplay
	deleteReplay
)

func (s *replayList) enter() {
	s.later(func() func() {
		list := s.store.Replays()
		return func() { s.list, s.loaded = list, true }
	})
}

func (s *replayList) view() {
	const rowHeight = 58
	bar, action := s.page(s.say("title.replays"), "", 860, 740), leaveReplay
	if len(s.list) > 0 && s.Device != widget.Touch {
		bar.Accept(s.say("replays.watch"))
		for i, shortcut := range [...]widget.Shortcut{
			key(ebiten.KeyV, input.Y), key(ebiten.KeyS, input.X), key(ebiten.KeyE, input.RB), key(ebiten.KeyDelete, input.LB),
		} {
			if bar.Key(shortcut, s.say([...]string{"result.review", "replays.star", "replays.export", "replays.delete"}[i])) {
				action = reviewReplay + replayAction(i)
			}
		}
	}
	if bar.Back(s.say("key.back")) {
		s.pop()
		return
	}
	area := bar.Rest()
	s.Panel(area)
	area = area.Inset(formPadding, formPadding)
	if s.loaded && len(s.list) == 0 {
		s.Paragraph(s.say("replays.none"), area.Centred(area.W-40, 70), widget.Body().In(widget.Dim).Aligned(canvas.Centre))
	}
	rows, chosen := s.BeginList(area, rowHeight*float32(len(s.list))), s.cursor.Index
	for i := range s.list {
		row := rows.CutTop(rowHeight)
		if focused := s.Row(row); s.Shows(row) || focused {
			if used := s.viewRow(&s.list[i], row, focused); used != leaveReplay {
				action, chosen = used, i
			}
		}
	}
	s.EndList()
	if action != leaveReplay && chosen < len(s.list) {
		s.do(action, chosen)
	}
}

func (s *replayList) viewRow(info *store.ReplayInfo, row canvas.Rect, focused bool) (action replayAction) {
	inner := row.Inset(4, 7)
	star, colour := inner.CutLeft(40), widget.Edge
	if info.Starred {
		colour = widget.Accent
	}
	if s.Icon(widget.Star, star, 20, colour); s.Clicked(star) {
		action = starReplay
	}
	inner.CutRight(8)
	top, outcome := inner.CutTop(22), widget.Figure(16).Aligned(canvas.Right)
	if info.Best {
		outcome.Color = widget.Accent
	}
	top.CutRight(s.Text(s.outcome(info), top, outcome) + 8)
	s.Text(s.category(info.Category), top, widget.Strong(16))
	// A finger cannot hover, so on a touch screen every row has its own buttons.
	if focused && s.Device == widget.Keyboard || s.Device == widget.Touch {
		for i, key := range [...]string{"replays.delete", "replays.export"} {
			label := widget.Strong(13).In(widget.Blue).Aligned(canvas.Right)
			place := inner.CutRight(s.Width(s.say(key), label) + 18)
			if s.Text(s.say(key), place, label); s.Clicked(place.Inset(0, -6)) {
				action = deleteReplay - replayAction(i)
			}
		}
	}
	detail, style := s.dotted(s.date(info.Date), s.counted("goal.lines", info.Lines)), widget.Small()
	if s.deleting == info.Name {
		detail, style.Color = s.say("replays.confirm"), widget.Red
	}
	s.Text(detail, inner, style)
	if s.Clicked(row) || focused && s.Take(widget.Accept) {
		action = watchReplay
	}
	return action
}

func (s *replayList) outcome(info *store.ReplayInfo) string {
	switch {
	case info.Mode == game.Versus:
		return s.rounds(info.Wins)
	case (info.Ranking() == modes.ByTime) && (!info.Finished || info.Lost):
		return s.say("result.unfinished")
	case (info.Ranking() == modes.ByTime):
		return s.clock(info.Clock, 3)
	}
	return s.count(info.Score)
}

func (s *replayList) do(action replayAction, i int) {
	info := &s.list[i]
	confirmed := s.deleting == info.Name
	s.deleting = ""
	switch action {
	case watchReplay:
		s.openStored(info.Name, s.watch)
	case reviewReplay:
		s.openStored(info.Name, func(r recording) { s.openReview(r.Replay, 0) })
	case starReplay:
		info.Starred = !info.Starred
		s.store.Star(info.Name, info.Starred)
	case exportReplay:
		s.export(info.Name)
	case deleteReplay:
		if !confirmed {
			s.deleting = info.Name
			return
		}
		s.store.DeleteReplay(info.Name)
		s.list = slices.Delete(s.list, i, i+1)
	}
}
