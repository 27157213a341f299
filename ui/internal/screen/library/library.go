// Package library is the Progress screen, whose tabs show what has been stored and what that adds up to.
package library

import (
	"linefall/internal/history"
	"linefall/internal/job"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// Shelf is where games and their results are kept. [store.Store] describes the methods.
type Shelf interface {
	Refresh()
	RecordBook
	Archive
}

// tab is one section of the screen. Its controls come after the row of tabs, which is control 0.
type tab interface {
	// load comes whenever the tab is shown, or what is stored may have changed.
	load(c *shell.Context)
	// keys adds the tab's own to the bar, just before view.
	keys(c *shell.Context, bar *widget.Bar)
	view(c *shell.Context, area canvas.Rect) shell.Request
}

type namedTab struct {
	key string
	tab
}

type progress struct {
	shell.Base
	shelf Shelf
	book  *history.Book
	scan  *history.Scan // nil while the screen is covered
	tabs  []namedTab
	open  int
}

// New returns the screen. Its records open on the given category, if that has a result.
func New(shelf Shelf, book *history.Book, picker screen.Picker, first store.Category) shell.Screen {
	return &progress{shelf: shelf, book: book, tabs: []namedTab{
		{"medal.medals", &medalsTab{book: book}},
		{"title.records", &recordsTab{book: shelf, chosen: first}},
		{"trend.title", &statisticsTab{book: book}},
		{"title.replays", newReplaysTab(shelf, picker)},
	}}
}

func (s *progress) Shown(c *shell.Context) {
	s.Reload(c)
	job.Do(c.Jobs, s.shelf.Refresh, func() {
		if s.scan != nil {
			s.Reload(c)
		}
	})
}

func (s *progress) Covered(*shell.Context) { s.Closed() }

func (s *progress) Closed() {
	if s.scan != nil {
		s.scan.Stop()
		s.scan = nil
	}
}

func (s *progress) Reload(c *shell.Context) {
	s.Closed()
	s.scan = s.book.Scan(c.Jobs, nil)
	s.tabs[s.open].load(c)
}

func (s *progress) Tick(c *shell.Context) shell.Request {
	open := s.tabs[s.open].tab
	if _, listing := open.(*replaysTab); s.scan.Tick() && !listing {
		open.load(c)
	}
	return nil
}

// reading says how far the scan has come, if it has enough to do for that to be read.
func (s *progress) reading(c *shell.Context) string {
	const few = 30
	if done, total := s.scan.Count(); total > few && done < total {
		return c.Say("medal.reading", c.Percent(100*done/total))
	}
	return ""
}

func (s *progress) View(c *shell.Context) shell.Request {
	bar, open := c.Page(c.Say("title.progress"), s.reading(c), 960, 740), s.tabs[s.open]
	open.keys(c, &bar)
	bar.Tabs(c.Say("key.section"))
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	area := bar.Rest()
	if chosen := s.viewTabs(c, area.CutTop(40)); chosen != s.open {
		s.open = chosen
		c.Focus.Set(0)
		c.Focus.Rewind()
		s.tabs[chosen].load(c)
		return nil
	}
	area.CutTop(10)
	return open.view(c, area)
}

// viewTabs leaves the keys that turn a page to a tab's list, once the focus is below.
func (s *progress) viewTabs(c *shell.Context, r canvas.Rect) (chosen int) {
	for _, paging := range [...]widget.Command{widget.PageUp, widget.PageDown} {
		if c.Focus.Index > 0 && c.Take(paging) {
			defer c.Give(paging)
		}
	}
	return c.Tabs(r, len(s.tabs), len(s.tabs), s.open, func(i int) string { return c.Say(s.tabs[i].key) })
}

// viewStepper draws a value between two arrows, and returns -1 or 1 to step it. Left and Right work from any control below it too.
func viewStepper(c *shell.Context, r canvas.Rect, value string, steps bool) (step int) {
	if steps {
		if c.Row(r) && c.Take(widget.Accept) {
			step++
		}
		if step += c.Sideways(); c.IconButton(r.CutRight(r.H), widget.ChevronRight, c.Accent) {
			step++
		}
		if c.IconButton(r.CutLeft(r.H), widget.ChevronLeft, c.Accent) {
			step--
		}
	}
	c.Text(value, r.Inset(6, 0), widget.Strong(17).Aligned(canvas.Centre))
	return step
}
