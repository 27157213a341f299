package custom

import (
	"github.com/hajimehoshi/ebiten/v2"

	"linefall/internal/custom"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// sheet shows one game before it starts: its board, and all in which it differs from its mode.
type sheet struct {
	shell.Base
	*Workshop
	game     custom.Game
	received bool // it has come as a code

	usual   custom.Recipe
	preset  string
	picture picture
	best    standing
}

// Received returns the sheet of the game in a text, or nil with a notice. It keeps nothing yet.
func Received(w *Workshop, notices *shell.Notices, text string) shell.Screen {
	g, err := custom.Decode(text)
	if notices.Failed(err, "custom.cannotOpen") {
		return nil
	}
	if w.Shelf.Has(g.Recipe) {
		g.Name = "" // the player's own name for it stays
	}
	return &sheet{Workshop: w, game: g, received: true}
}

func (s *sheet) Shown(c *shell.Context) {
	c.Focus.Set(0)
	s.Reload(c)
}

func (s *sheet) Reload(c *shell.Context) {
	r := s.game.Recipe
	s.usual, s.preset, s.picture, s.best = custom.From(r.Mode, r.Rules), custom.PresetOf(r), newPicture(r), s.standing(c, r)
}

func (s *sheet) View(c *shell.Context) shell.Request {
	const button = 48
	kept := s.Shelf.Has(s.game.Recipe)
	bar := c.Page(c.Either(s.received && !kept, "custom.received", "custom.title"), "", 860, 560)
	bar.Accept(c.Say("key.choose"))
	deleting := kept && bar.Key(widget.Key(ebiten.KeyDelete, input.X), c.Say("replays.delete"))
	keeping := s.isNew() && bar.Key(widget.Key(ebiten.KeyK, input.X), c.Say("custom.keep"))
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	place, area := beside(c, bar.Rest(), 0.3)
	s.picture.draw(c, place)
	buttons := area.CutBottom(button)
	area.CutBottom(widget.Gap)
	playing := c.Button(buttons.Column(0, 3, 8), c.Say("title.play"))
	changing := c.Button(buttons.Column(1, 3, 8), c.Say("custom.change"))
	sharing := c.Button(buttons.Column(2, 3, 8), c.Say("custom.share"))
	s.drawFacts(c, area)
	switch {
	case playing:
		s.keep(c)
		return screen.Introduce{Plan: s.plan(s.game.Recipe)}
	case keeping:
		if s.keep(c) {
			c.Notify("custom.kept")
		}
	case changing:
		return shell.Open(newEditor(s.Workshop, s.named(), s))
	case sharing:
		return shell.Open(newSharer(s))
	case deleting:
		return screen.Ask(screen.Question{
			Text: c.Say("custom.askDelete"), Detail: c.Join(c.Custom(s.game), "\n", c.Say("custom.recordsStay")), Yes: c.Say("replays.delete"),
			Then: func() shell.Request {
				s.Shelf.Delete(s.game.Recipe)
				return shell.BackPast(s)
			},
		})
	}
	return nil
}

// isNew reports whether the list has no card for the game.
func (s *sheet) isNew() bool {
	return !s.Shelf.Has(s.game.Recipe) && (s.preset == "" || s.game.Overrides.SameSeed)
}

// keep puts a new game in the list. A full shelf does not stand in the way of playing it.
func (s *sheet) keep(c *shell.Context) bool {
	return s.isNew() && !c.Failed(s.Shelf.Keep(s.game, custom.Recipe{}), "custom.cannotKeep")
}

// named returns the game with the name that the player has for it, if it came with none.
func (s *sheet) named() custom.Game {
	g := s.game
	if g.Name == "" {
		g.Name, _ = s.Shelf.NameOf(g.Recipe)
	}
	return g
}

func (s *sheet) drawFacts(c *shell.Context, panel canvas.Rect) {
	const rowHeight = 27
	c.Panel(panel)
	area, r := panel.Inset(18, 12), &s.game.Recipe
	c.Text(c.Custom(s.game), area.CutTop(34), widget.Strong(24).In(c.Accent))
	if s.preset != "" {
		area.CutTop(c.Paragraph(c.About("custom.preset.", s.preset), area, widget.Small()) + 4)
	}
	s.best.draw(c, area.CutTop(26), 16)
	area.CutTop(6)
	var shown [20]widget.Reading
	facts := shown[:0]
	for i := range settings {
		set := &settings[i]
		if value := set.value(c, r); set.appliesTo(r) && (set.id == "mode" || set.id == "goal" || value != set.value(c, &s.usual)) {
			facts = append(facts, widget.Reading{Name: c.Name("custom.set.", set.id), Value: value})
		}
	}
	if rules := c.UnusualRules(r.Rules); rules != "" {
		facts[0].Value = c.Dotted(facts[0].Value, rules)
	}
	// All must be seen without scrolling, since nothing here takes the focus.
	height := min(rowHeight, area.H/float32(len(facts)))
	size := float32(int(min(15, height*0.8)))
	for _, fact := range facts {
		row := area.CutTop(height)
		c.Fill(canvas.Rect{X: row.X, Y: row.Y, W: row.W, H: c.Pixel()}, widget.Edge.Alpha(0.6))
		row.CutRight(c.Text(fact.Value, row, widget.Strong(size).Aligned(canvas.Right)) + 6)
		c.Text(fact.Name, row, widget.Small().Sized(size))
	}
	s.drawRecords(c, area)
}

// drawRecords lists as many of the best results as there is room for.
func (s *sheet) drawRecords(c *shell.Context, area canvas.Rect) {
	const heading, rowHeight = 44, 25
	count := min(len(s.best.records), int((area.H-heading)/rowHeight))
	if count < 2 {
		return
	}
	c.Text(c.Say("title.records"), area.CutTop(heading).Moved(0, 8), widget.Heading())
	for i, record := range s.best.records[:count] {
		row := area.CutTop(rowHeight)
		c.Text(c.Number(i+1), row.CutLeft(28), widget.Figure(13).In(widget.Dim))
		row.CutRight(c.Text(c.Day(record.Date), row, widget.Small().Aligned(canvas.Right)) + 8)
		c.Text(c.Record(s.best.category, record.Value), row, widget.Figure(15))
	}
}
