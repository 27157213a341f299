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
	"linefall/ui/internal/screen"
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
	archive Archive
	picker  screen.Picker
	list    []store.ReplayInfo
	loaded  bool
}

// What can be done with a replay.
type replayAction uint8

const (
	noAction replayAction = iota
	watchReplay
	reviewReplay
	starReplay
	exportReplay
	deleteReplay
)

// NewReplays returns the list of replays.
func NewReplays(archive Archive, picker screen.Picker) shell.Screen {
	return &replayList{archive: archive, picker: picker}
}

func (s *replayList) Shown(c *shell.Context) { s.Reload(c) }

// Reload keeps the same replay selected, wherever it now is.
func (s *replayList) Reload(c *shell.Context) {
	job.Go(c.Jobs, func() ([]store.ReplayInfo, error) { return s.archive.Replays(), nil }, func(list []store.ReplayInfo, _ error) {
		if old := c.Focus.Index; old < len(s.list) {
			if i := slices.IndexFunc(list, func(info store.ReplayInfo) bool { return info.Name == s.list[old].Name }); i >= 0 && i != old {
				c.Focus.Set(i)
			}
		}
		s.list, s.loaded = list, true
	})
}

func (s *replayList) View(c *shell.Context) shell.Request {
	const rowHeight = 58
	bar, action := c.Page(c.Say("title.replays"), "", 860, 740), noAction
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
	if bar.Key(widget.Key(ebiten.KeyO, input.Select), c.Say("replays.open")) {
		s.picker.Choose(c.Say("replays.open"), "lfr")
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
			if used := s.viewRow(c, &s.list[i], row, focused); used != noAction {
				action, chosen = used, i
			}
		}
	}
	c.EndList()
	if action != noAction && chosen < len(s.list) {
		return s.do(c, action, &s.list[chosen])
	}
	return nil
}

func (s *replayList) viewRow(c *shell.Context, info *store.ReplayInfo, row canvas.Rect, focused bool) (action replayAction) {
	inner := row.Inset(4, 7)
	star, colour := inner.CutLeft(40), widget.Edge
	if info.Starred {
		colour = c.Accent
	}
	if c.Icon(widget.Star, star, 20, colour); c.Clicked(star) {
		action = starReplay
	}
	inner.CutRight(8)
	top, figure := inner.CutTop(22), widget.Figure(16).Aligned(canvas.Right)
	if info.Best {
		figure.Color = c.Accent
	}
	top.CutRight(c.Text(outcome(c, info), top, figure) + 8)
	c.Text(c.MatchUp(info.Category, info.Players), top, widget.Strong(16))
	// A finger cannot hover, so on a touch screen every row has its own buttons.
	if focused && c.Device == widget.Keyboard || c.Device == widget.Touch {
		for _, button := range [...]struct {
			key string
			replayAction
		}{{"replays.delete", deleteReplay}, {"replays.export", exportReplay}, {"result.review", reviewReplay}} {
			if button.replayAction == reviewReplay && row.W < 560 {
				break // the viewer leads there too
			}
			key := button.key
			label := widget.Strong(13).In(widget.Blue).Aligned(canvas.Right)
			place := inner.CutRight(c.Width(c.Say(key), label) + 18)
			if c.Text(c.Say(key), place, label); c.Clicked(place.Inset(0, -6)) {
				action = button.replayAction
			}
		}
	}
	detail := c.Counted("goal.lines", info.Lines)
	if info.Brought {
		detail = c.Say("replays.brought")
	}
	c.Text(c.Dotted(c.Date(info.Date), detail), inner, widget.Small())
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

func (s *replayList) do(c *shell.Context, action replayAction, info *store.ReplayInfo) shell.Request {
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
		return s.askToDelete(c, *info)
	}
	return nil
}

func (s *replayList) askToDelete(c *shell.Context, info store.ReplayInfo) shell.Request {
	return screen.Ask(screen.Question{
		Text: c.Say("ask.delete"), Detail: c.Dotted(c.Category(info.Category), outcome(c, &info), c.Date(info.Date)), Yes: c.Say("replays.delete"),
		Then: func() shell.Request {
			s.archive.DeleteReplay(info.Name)
			s.list = slices.DeleteFunc(s.list, func(other store.ReplayInfo) bool { return other.Name == info.Name })
			return shell.Back()
		},
	})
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
