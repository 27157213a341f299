package library

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/internal/job"
	"linefall/internal/modes"
	"linefall/internal/platform"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// Archive is where replays are kept. [store.Store] describes the methods.
type Archive interface {
	Replays() []store.ReplayInfo
	ReadReplay(name string) ([]byte, error)
	Star(name string, starred bool)
	DeleteReplay(name string)
	replayOpener
}

// replayList is every stored game, the newest first.
type replayList struct {
	shell.Base
	archive  Archive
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

// NewReplays returns the list of replays.
func NewReplays(archive Archive) shell.Screen { return &replayList{archive: archive} }

func (s *replayList) Shown(c *shell.Context) {
	job.Go(c.Jobs, func() ([]store.ReplayInfo, error) { return s.archive.Replays(), nil }, func(list []store.ReplayInfo, _ error) {
		s.list, s.loaded = list, true
	})
}

func (s *replayList) View(c *shell.Context) shell.Request {
	const rowHeight = 58
	bar, action := c.Page(c.Say("title.replays"), "", 860, 740), leaveReplay
	if len(s.list) > 0 && c.Device != widget.Touch {
		bar.Accept(c.Say("replays.watch"))
		for i, shortcut := range [...]widget.Shortcut{
			widget.Key(ebiten.KeyV, input.Y), widget.Key(ebiten.KeyS, input.X), widget.Key(ebiten.KeyE, input.RB), widget.Key(ebiten.KeyDelete, input.LB),
		} {
			if bar.Key(shortcut, c.Say([...]string{"result.review", "replays.star", "replays.export", "replays.delete"}[i])) {
				action = reviewReplay + replayAction(i)
			}
		}
	}
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	area := bar.Rest()
	c.Panel(area)
	area = area.Inset(widget.ListPadding, widget.ListPadding)
	if s.loaded && len(s.list) == 0 {
		c.Absence(c.Say("replays.none"), area)
	}
	rows, chosen := c.BeginList(area, rowHeight*float32(len(s.list))), c.Focus.Index
	for i := range s.list {
		row := rows.CutTop(rowHeight)
		if focused := c.Row(row); c.Shows(row) || focused {
			if used := s.viewRow(c, &s.list[i], row, focused); used != leaveReplay {
				action, chosen = used, i
			}
		}
	}
	c.EndList()
	if action != leaveReplay && chosen < len(s.list) {
		s.do(c, action, chosen)
	}
	return nil
}

func (s *replayList) viewRow(c *shell.Context, info *store.ReplayInfo, row canvas.Rect, focused bool) (action replayAction) {
	inner := row.Inset(4, 7)
	star, colour := inner.CutLeft(40), widget.Edge
	if info.Starred {
		colour = widget.Accent
	}
	if c.Icon(widget.Star, star, 20, colour); c.Clicked(star) {
		action = starReplay
	}
	inner.CutRight(8)
	top, figure := inner.CutTop(22), widget.Figure(16).Aligned(canvas.Right)
	if info.Best {
		figure.Color = widget.Accent
	}
	top.CutRight(c.Text(outcome(c, info), top, figure) + 8)
	c.Text(c.Category(info.Category), top, widget.Strong(16))
	// A finger cannot hover, so on a touch screen every row has its own buttons.
	if focused && c.Device == widget.Keyboard || c.Device == widget.Touch {
		for i, key := range [...]string{"replays.delete", "replays.export"} {
			label := widget.Strong(13).In(widget.Blue).Aligned(canvas.Right)
			place := inner.CutRight(c.Width(c.Say(key), label) + 18)
			if c.Text(c.Say(key), place, label); c.Clicked(place.Inset(0, -6)) {
				action = deleteReplay - replayAction(i)
			}
		}
	}
	detail, style := c.Dotted(c.Date(info.Date), c.Counted("goal.lines", info.Lines)), widget.Small()
	if s.deleting == info.Name {
		detail, style.Color = c.Say("replays.confirm"), widget.Red
	}
	c.Text(detail, inner, style)
	if c.Clicked(row) || focused && c.Take(widget.Accept) {
		action = watchReplay
	}
	return action
}

func outcome(c *shell.Context, info *store.ReplayInfo) string {
	switch ranking := info.Ranking(); {
	case ranking == modes.ByWins:
		return c.Rounds(info.Wins)
	case ranking == modes.ByTime && (!info.Finished || info.Lost):
		return c.Say("result.unfinished")
	case ranking == modes.ByTime:
		return c.Clock(info.Clock, 3)
	}
	return c.Number(info.Score)
}

func (s *replayList) do(c *shell.Context, action replayAction, i int) {
	info := &s.list[i]
	confirmed := s.deleting == info.Name
	s.deleting = ""
	switch action {
	case watchReplay:
		openReplay(c, s.archive, info.Name, watch)
	case reviewReplay:
		openReplay(c, s.archive, info.Name, review)
	case starReplay:
		info.Starred = !info.Starred
		s.archive.Star(info.Name, info.Starred)
	case exportReplay:
		s.export(c, info.Name)
	case deleteReplay:
		if !confirmed {
			s.deleting = info.Name
			return
		}
		s.archive.DeleteReplay(info.Name)
		s.list = slices.Delete(s.list, i, i+1)
	}
}

// export gives the player a stored replay as a file. They hear how it went even if they have left the list.
func (s *replayList) export(c *shell.Context, name string) {
	job.Go(c.Errands, func() (where string, err error) {
		data, err := s.archive.ReadReplay(name)
		if err != nil {
			return "", err
		}
		return platform.Export(name, data)
	}, func(where string, err error) {
		if !c.Failed(err, "notice.cannotExport") {
			c.Notify("notice.exported", where)
		}
	})
}
