package library

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/history"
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

// replaysTab lists the stored games that pass its filters.
type replaysTab struct {
	archive Archive
	picker  screen.Picker
	sieve   history.Sieve

	all    []store.ReplayInfo
	modes  []game.Mode
	list   []*store.ReplayInfo
	loaded bool
	action replayAction // that the bar has taken in this pass
}

// firstRow is the index of the list's first control, after the tabs and the filters.
const firstRow = 1 + filterCount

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

func newReplaysTab(archive Archive, picker screen.Picker) *replaysTab {
	return &replaysTab{archive: archive, picker: picker, sieve: history.Sieve{Kind: history.AnyKind, Order: history.Newest}}
}

// load keeps the same replay selected, wherever it now is.
func (s *replaysTab) load(c *shell.Context) {
	job.Go(c.Jobs, func() ([]store.ReplayInfo, error) { return s.archive.Replays(), nil }, func(all []store.ReplayInfo, _ error) {
		before, old := s.list, c.Focus.Index-firstRow
		s.show(all)
		if old >= 0 && old < len(before) {
			if i := slices.IndexFunc(s.list, func(info *store.ReplayInfo) bool { return info.Name == before[old].Name }); i >= 0 && i != old {
				c.Focus.Set(firstRow + i)
			}
		}
	})
}

func (s *replaysTab) show(all []store.ReplayInfo) {
	s.all, s.modes, s.list, s.loaded = all, history.ModesAmong(all), s.sieve.Sift(all), true
}

func (s *replaysTab) keys(c *shell.Context, bar *widget.Bar) {
	if s.action = noAction; len(s.all) > 0 && c.Device != widget.Touch {
		bar.Accept(c.Either(c.Focus.Index == 0 || c.Focus.Index >= firstRow, "replays.watch", "key.change"))
		for i, shortcut := range [...]widget.Shortcut{
			widget.Key(ebiten.KeyV, input.Y), widget.Key(ebiten.KeyS, input.X), widget.Key(ebiten.KeyE, input.RightStick), widget.Key(ebiten.KeyDelete, input.LeftStick),
		} {
			if bar.Key(shortcut, c.Say([...]string{"result.review", "replays.star", "replays.export", "replays.delete"}[i])) {
				s.action = reviewReplay + replayAction(i)
			}
		}
	}
	if bar.Key(widget.Key(ebiten.KeyO, input.Select), c.Say("replays.open")) {
		s.picker.Choose(c.Say("replays.open"), "lfr")
	}
}

// view lets the keys act on the first replay while the focus is above the list.
func (s *replaysTab) view(c *shell.Context, area canvas.Rect) shell.Request {
	const rowHeight = 58
	c.Panel(area)
	area = area.Inset(widget.ListPadding, widget.ListPadding)
	if len(s.all) == 0 {
		if s.loaded {
			c.Absence(c.Say("replays.none"), area)
		}
		return nil
	}
	if sieve := viewFilters(c, area.CutTop(36), s.sieve, s.modes); sieve != s.sieve {
		s.sieve, s.list = sieve, sieve.Sift(s.all)
		c.Focus.Rewind()
	}
	area.CutTop(4)
	c.Fill(area.CutTop(c.Pixel()), widget.Edge)
	if area.CutTop(4); len(s.list) == 0 {
		c.Absence(c.Say("sieve.none"), area)
	}
	if c.Take(widget.First) {
		c.Focus.Set(firstRow)
	}
	action, selected := s.action, max(0, c.Focus.Index-firstRow)
	rows, chosen := c.BeginList(area, rowHeight*float32(len(s.list))), selected
	for i, info := range s.list {
		row := rows.CutTop(rowHeight)
		if !c.Row(row) && i == selected {
			c.Round(row, 9, widget.Raised.Alpha(0.5))
		}
		if c.Shows(row) || i == selected {
			if used := s.viewRow(c, info, row, i == selected); used != noAction {
				action, chosen = used, i
			}
		}
	}
	c.EndList()
	if action != noAction && chosen < len(s.list) {
		return s.do(c, action, s.list[chosen])
	}
	return nil
}

func (s *replaysTab) viewRow(c *shell.Context, info *store.ReplayInfo, row canvas.Rect, focused bool) (action replayAction) {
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
	about := c.Dotted(c.Date(info.Date), s.detail(c, info))
	if info.Online { // it may hold a name
		about = c.Shortened(about, inner.W, widget.Small())
	}
	c.Text(about, inner, widget.Small())
	if c.Clicked(row) || focused && c.Take(widget.Accept) {
		action = watchReplay
	}
	return action
}

// detail is what the list is sorted by, where a row would not show that anyway.
func (s *replaysTab) detail(c *shell.Context, info *store.ReplayInfo) string {
	switch {
	case s.sieve.Order == history.Longest:
		return c.Clock(info.Clock, 0)
	case s.sieve.Order == history.Fastest:
		return c.Say("sieve.pace", c.PerSecond(info.Pieces, info.Clock))
	case info.Brought:
		return c.Say("replays.brought")
	case info.Seats > 2:
		return c.Say("replays.againstMany", info.Players[1].Name, c.Number(info.Seats-2))
	case info.Online:
		return c.Say("replays.against", info.Players[1].Name)
	case info.Assisted && info.Ranking() != modes.Unranked:
		return c.Say("race.unranked")
	}
	return c.Counted("goal.lines", info.Lines)
}

func outcome(c *shell.Context, info *store.ReplayInfo) string {
	switch ranking := info.Ranking(); {
	case ranking == modes.ByWins:
		return c.Rounds(info.Wins)
	case ranking == modes.ByTime && (!info.Finished || info.Lost):
		return c.Say("result.unfinished")
	case ranking == modes.ByTime:
		return c.Clock(info.Clock, 3)
	case ranking == modes.ByEndurance:
		return c.Clock(info.Clock, 2)
	case ranking == modes.ByLines:
		return c.Record(info.Category, info.Lines)
	case ranking == modes.ByCombo && info.Ranked:
		return c.Record(info.Category, info.Value)
	case ranking == modes.ByGrade:
		return c.Record(info.Category, modes.GradeFor(info.Score, info.Finished && !info.Lost).Record(info.Clock))
	}
	return c.Number(info.Score)
}

func (s *replaysTab) do(c *shell.Context, action replayAction, info *store.ReplayInfo) shell.Request {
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

func (s *replaysTab) askToDelete(c *shell.Context, info store.ReplayInfo) shell.Request {
	return screen.Ask(screen.Question{
		Text: c.Say("ask.delete"), Detail: c.Dotted(c.Category(info.Category), outcome(c, &info), c.Date(info.Date)), Yes: c.Say("replays.delete"),
		Then: func() shell.Request {
			s.archive.DeleteReplay(info.Name)
			s.show(slices.DeleteFunc(s.all, func(other store.ReplayInfo) bool { return other.Name == info.Name }))
			return shell.Back()
		},
	})
}

// export gives the player a stored replay as a file. They hear how it went even if they have left the list.
func (s *replaysTab) export(c *shell.Context, name string) {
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
