package menu

import (
	"slices"

	"linefall/game"
	"linefall/internal/store"
	"linefall/ui/internal/input"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// RecordBook holds the player's results. [store.Store] describes the methods.
type RecordBook interface {
	Best(store.Category) []store.Record
	Standing(store.Category) (wins, losses int)
}

// gallery shows every mode as a card. Choosing one opens its options.
type gallery struct {
	shell.Base
	settings *store.Settings
	chooser  Chooser
	book     RecordBook
	play     func(*shell.Context) shell.Request

	cards []card
	clock clipClock
}

func (g *gallery) Opened(c *shell.Context) {
	for _, mode := range game.Modes() {
		g.cards = append(g.cards, newCard(mode))
	}
	c.Focus.Set(slices.Index(game.Modes(), g.settings.Mode))
}

func (g *gallery) Shown(c *shell.Context) {
	g.clock.wake(c.Now)
	for i := range g.cards {
		g.cards[i].lookUpBest(c, g.chooser, g.book)
	}
}

func (g *gallery) Intercept(c *shell.Context, _ input.Event) (shell.Request, bool) {
	g.clock.wake(c.Now)
	return nil, false
}

func (g *gallery) View(c *shell.Context) shell.Request {
	const gap = 10
	bar := c.Page(c.Say("title.modes"), "", 1040, 660)
	bar.Note(c.Say("key.move"), "←", "→")
	bar.Accept(c.Say("key.choose"))
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	if step := c.Sideways(); step != 0 { // on from the end of one row to the next
		c.Focus.Set(widget.Wrap(c.Focus.Index, step, 0, len(g.cards)-1))
	}
	area, columns := bar.Rest(), 4
	height := (area.H - gap) / 2
	if c.Portrait() {
		columns, height = 1, max(78, min(130, (area.H+gap)/float32(len(g.cards))-gap))
	}
	rows := (len(g.cards) + columns - 1) / columns
	all := c.BeginList(area, float32(rows)*(height+gap)-gap)
	defer c.EndList()
	for i := range g.cards {
		card, place := &g.cards[i], all.Row(i/columns, rows, gap).Column(i%columns, columns, gap)
		focused := c.Focusable(place)
		if card.draw(c, place, focused, &g.clock); c.Clicked(place) || focused && c.Take(widget.Accept) {
			g.settings.Mode = card.mode
			return shell.Open(&options{settings: g.settings, chooser: g.chooser, book: g.book, card: *card, play: g.play})
		}
	}
	return nil
}
