// Package custom is the screens of custom games: their list, one game's sheet, the editor, and sharing.
package custom

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/custom"
	"linefall/internal/modes"
	"linefall/internal/play"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// Planner seats the players of a game. [play.Launcher] describes the methods.
type Planner interface {
	PlanFor(game.Setup) play.Plan
	HasBot() bool
}

// RecordBook holds the player's results. [store.Store] describes the methods.
type RecordBook interface {
	Best(store.Category) []store.Record
	Standing(store.Category) (wins, losses int)
}

// Workshop is what the screens of custom games work with.
type Workshop struct {
	Shelf    *custom.Shelf
	Planner  Planner
	Records  RecordBook
	Settings *store.Settings
}

// plan is away from the title, and so ends no game that waits there.
func (w *Workshop) plan(r custom.Recipe) play.Plan {
	plan := w.Planner.PlanFor(r.Setup(play.NewSeed()))
	plan.Policy.Aside = true
	return plan
}

// standing is the player's best in a game, as it is shown.
type standing struct {
	text   string
	hasAny bool

	category store.Category
	records  []store.Record
}

func (w *Workshop) standing(c *shell.Context, r custom.Recipe) standing {
	plan := w.plan(r)
	category := store.CategoryFor(&plan.Setup, plan.Players)
	wins, losses := w.Records.Standing(category)
	switch records := w.Records.Best(category); {
	case len(records) > 0:
		return standing{c.Say("hud.best", c.Record(category, records[0].Value)), true, category, records}
	case wins+losses > 0:
		return standing{text: c.Join(c.Seat(plan.Players, 0), " ", c.Rounds([2]int{wins, losses}), " ", c.Seat(plan.Players, 1)), hasAny: true}
	case category.Ranking() == modes.Unranked:
		return standing{}
	}
	return standing{text: c.Say("card.noBest")}
}

func (s standing) draw(c *shell.Context, r canvas.Rect, size float32) {
	style := widget.Small().Sized(size - 1).In(widget.Dim.Alpha(0.7))
	if s.hasAny {
		style = widget.Figure(size).In(field.Gold)
	}
	c.Text(s.text, r, style)
}

// list shows the player's own games, and then the presets.
type list struct {
	shell.Base
	*Workshop
	cards []card
}

type card struct {
	custom.Game
	preset  string // its id, if it is one
	picture picture
	best    standing
}

// NewList returns the screen on which a custom game is chosen.
func NewList(w *Workshop) shell.Screen { return &list{Workshop: w} }

func (s *list) Shown(c *shell.Context) { s.Reload(c) }

// Reload keeps the focus on the same game, unless there is a new one.
func (s *list) Reload(c *shell.Context) {
	old := s.cards
	s.cards = nil
	add := func(g custom.Game) {
		s.cards = append(s.cards, card{g, custom.PresetOf(g.Recipe), newPicture(g.Recipe), s.standing(c, g.Recipe)})
	}
	for _, g := range s.Shelf.Games() {
		add(g)
	}
	for _, p := range custom.Presets() {
		if !s.Shelf.Has(p.Recipe) {
			add(custom.Game{Recipe: p.Recipe})
		}
	}
	switch focus := c.Focus.Index; {
	case indexOf(old, s.cards[0].Recipe) < 0:
		c.Focus.Set(1)
	case focus > 0 && focus <= len(old) && indexOf(s.cards, old[focus-1].Recipe) >= 0:
		c.Focus.Set(1 + indexOf(s.cards, old[focus-1].Recipe))
	}
}

func indexOf(cards []card, r custom.Recipe) int {
	return slices.IndexFunc(cards, func(k card) bool { return k.Recipe == r })
}

func (s *list) View(c *shell.Context) shell.Request {
	const gap, button = 10, 46
	bar := c.Page(c.Say("custom.title"), "", 1000, 660)
	bar.Accept(c.Say("key.choose"))
	if bar.Key(widget.Shortcut{Key: ebiten.KeyV, Pad: input.Y, Command: true}, c.Say("custom.paste")) {
		screen.PasteGame(c, false)
	}
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	area := bar.Rest()
	if c.Button(area.CutTop(button), c.Say("custom.new")) {
		return shell.Open(newEditor(s.Workshop, custom.Game{Recipe: custom.From(game.Modes()[0], s.Settings.Rules)}, nil))
	}
	area.CutTop(gap)
	grid := widget.Grid{Columns: 2, Rows: 3, Lowest: 104, Gap: gap}
	if c.Portrait() {
		grid.Columns, grid.Rows = 1, len(s.cards)
	}
	draw := func(i int, place canvas.Rect, focused bool) { s.cards[i].draw(c, place, focused) }
	if i, chosen := grid.Cards(c.Kit, area, len(s.cards), draw); chosen {
		return shell.Open(&sheet{Workshop: s.Workshop, game: s.cards[i].Game})
	}
	return nil
}

func (k *card) draw(c *shell.Context, r canvas.Rect, lit bool) {
	c.Panel(r)
	name := widget.Strong(18)
	if lit {
		name.Color = c.Accent
		c.Round(r, widget.Radius, widget.Raised)
		c.Outline(r, widget.Radius, 2, c.Accent)
	}
	inner := r.Inset(8, 7)
	k.picture.draw(c, inner.CutLeft(inner.H*0.84))
	inner.CutLeft(8)
	inner.CutRight(4)
	inner = inner.Centred(inner.W, min(inner.H, 96))
	c.Text(c.Custom(k.Game), inner.CutTop(27), name)
	k.best.draw(c, inner.CutBottom(20), 14)
	line := c.Dotted(c.Mode(k.Mode), goalOf(c, &k.Recipe), c.UnusualRules(k.Rules))
	if k.preset != "" {
		line = c.About("custom.preset.", k.preset)
	}
	c.Paragraph(line, inner, widget.Small().Sized(13))
}
