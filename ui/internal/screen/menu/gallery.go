package menu

import (
	"slices"

	"linefall/game"
	"linefall/internal/history"
	"linefall/internal/modes"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// RecordBook holds the player's results. [store.Store] describes the methods.
type RecordBook interface{ history.Records }

// gallery shows every way to play as a card. Choosing a mode opens its options.
type gallery struct {
	shell.Base
	settings *store.Settings
	chooser  Chooser
	book     RecordBook
	play     func(*shell.Context) shell.Request

	cards []card
	clock clipClock
}

// deal returns the cards, four to a row: for score and speed; under pressure, and without any; with others, and as one likes.
func (g *gallery) deal() []card {
	return []card{
		g.modeCard(game.Marathon), g.modeCard(game.Sprint), g.modeCard(game.Ultra), g.modeCard(game.Blitz),
		g.modeCard(game.Dig), g.modeCard(game.Survival), g.modeCard(game.Master), g.modeCard(game.Zen),
		g.modeCard(game.Versus), g.ladderCard(),
		g.modeCard(game.Practice), customCard(),
	}
}

func (g *gallery) modeCard(mode game.Mode) card {
	k := newCard("mode."+string(mode), modes.Of(mode).Clip)
	k.mode = mode
	k.lookUp = func(c *shell.Context) standing { return standingIn(c, mode, g.chooser, g.book) }
	k.open = func() shell.Request {
		g.settings.Mode = mode
		return shell.Open(&options{settings: g.settings, chooser: g.chooser, card: k, play: g.play})
	}
	return k
}

func customCard() card {
	k := newCard("custom.title", modes.Clip{
		Board: "XXX....XXX XXX....XXX XXX....XXX XXX....XXX XXXX...XXX XXXXX..XXX", Drops: "O0:5 I0:3 T2:3",
	})
	k.open = func() shell.Request { return screen.CustomGames{} }
	return k
}

func (g *gallery) Opened(c *shell.Context) {
	g.cards = g.deal()
	c.Focus.Set(slices.IndexFunc(g.cards, func(k card) bool { return k.mode == g.settings.Mode }))
}

func (g *gallery) Shown(c *shell.Context) {
	g.clock.wake(c.Now)
	for i := range g.cards {
		g.cards[i].refresh(c)
	}
}

func (g *gallery) Intercept(c *shell.Context, _ input.Event) (shell.Request, bool) {
	g.clock.wake(c.Now)
	return nil, false
}

func (g *gallery) View(c *shell.Context) shell.Request {
	// Cards that are too small for their line leave it to the heading.
	terse, line := !c.Portrait() && c.Margins().W < 900, ""
	if terse {
		line = g.cards[max(0, min(c.Focus.Index, len(g.cards)-1))].line(c)
	}
	bar := c.Page(c.Say("title.modes"), line, 1040, 660)
	if c.Portrait() {
		bar.Note(c.Say("key.move"), "↑", "↓")
	} else {
		bar.Note(c.Say("key.move"), "←", "→")
	}
	bar.Accept(c.Say("key.choose"))
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	if step := c.Sideways(); step != 0 { // on from the end of one row to the next
		c.Focus.Set(widget.Wrap(c.Focus.Index, step, 0, len(g.cards)-1))
	}
	grid := widget.Grid{Columns: 4, Rows: 3, Lowest: 124, Gap: 8}
	if c.Portrait() {
		grid.Columns, grid.Rows, grid.Lowest = 1, len(g.cards), 100
	}
	draw := func(i int, place canvas.Rect, focused bool) { g.cards[i].draw(c, place, focused, terse, &g.clock) }
	if i, chosen := grid.Cards(c.Kit, bar.Rest(), len(g.cards), draw); chosen {
		return g.cards[i].open()
	}
	return nil
}
