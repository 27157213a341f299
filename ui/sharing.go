package ui

import (
	"linefall/game"
	"linefall/internal/fumen"
	"linefall/internal/platform"
)

// paste loads the fumen on the clipboard. Anything else leaves the board as it is.
func (p *practice) paste() {
	rules := p.stage.match.Rules()
	p.later(func() func() {
		var pages []fumen.Page
		text, err := platform.ReadClipboard()
		if err == nil {
			pages, err = fumen.Decode(text)
		}
		if err == nil {
			err = fumen.CheckWidth(rules)
		}
		return func() {
			if err != nil {
				p.refuse(err, "notice.cannotPaste")
			} else if p.ending == nil && p.isOpen(p.playScene) {
				p.openPage(pages, 0)
			}
		}
	})
}

// openPage starts over from a page, with the pieces that it and the later pages place.
func (p *practice) openPage(pages []fumen.Page, number int) {
	const longestQueue = 200
	m, page := p.stage.match, &pages[number]
	setup, _ := game.NewSetup(m.Rules().ID(), game.Practice) // the set is in use
	setup.Seed, setup.NoGravity, setup.Board = m.Setup().Seed, true, page.Board()
	if hold, queue, ok := page.Quiz(); ok {
		if setup.Queue = queue; m.Rules().Has(game.Hold) {
			setup.Hold = hold
		}
	} else {
		for i := number; i < len(pages) && len(setup.Queue) < longestQueue; i++ {
			if kind, _ := pages[i].Piece(); kind != game.None {
				setup.Queue = append(setup.Queue, game.Shape{Kind: kind})
			}
		}
	}
	if next := p.startOver(setup); next != nil {
		next.practice.pages, next.practice.page, next.practice.retrying = pages, number, nil
	}
}

// copyFumen puts a fumen on the clipboard, or says why there is none.
func (a *app) copyFumen(text string, err error) {
	a.later(func() func() {
		if err == nil {
			err = platform.WriteClipboard(text)
		}
		return func() {
			if err != nil {
				a.refuse(err, "notice.cannotCopy")
			} else {
				a.notify("notice.copied")
			}
		}
	})
}

// export gives the player a stored replay as a file.
func (a *app) export(name string) {
	a.later(func() func() {
		data, err := a.store.ReadReplay(name)
		where := ""
		if err == nil {
			where, err = platform.Export(name, data)
		}
		return func() {
			if err != nil {
				a.refuse(err, "notice.cannotExport")
			} else {
				a.notify("notice.exported", where)
			}
		}
	})
}
