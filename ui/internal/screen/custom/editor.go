package custom

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/internal/cpu"
	"linefall/internal/custom"
	"linefall/internal/replay"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// editor changes a game. Any combination can be reached, but one that cannot be played says why, and is neither played nor kept.
type editor struct {
	shell.Base
	*Workshop
	from         *sheet // nil for a new game
	game, before custom.Game

	checked custom.Recipe
	fault   string
	picture picture // of the last recipe that could be played
}

func newEditor(w *Workshop, g custom.Game, from *sheet) *editor {
	return &editor{Workshop: w, from: from, game: g, before: g}
}

func (s *editor) check(c *shell.Context) {
	if s.checked == s.game.Recipe {
		return
	}
	s.checked, s.fault = s.game.Recipe, ""
	if fault := s.game.Check(); fault != nil {
		s.fault = c.Cause(fault)
	} else {
		s.picture = newPicture(s.game.Recipe)
	}
}

func (s *editor) View(c *shell.Context) shell.Request {
	s.check(c)
	bar := c.Page(c.Either(s.from == nil, "custom.new", "custom.changing"), "", 960, 720)
	bar.Note(c.Say("key.change"), "←", "→")
	playing := bar.Key(widget.Key(ebiten.KeyP, input.Y), c.Say("title.play"))
	saving := bar.Key(widget.Key(ebiten.KeyS, input.X), c.Say("custom.save"))
	if bar.Back(c.Say("key.back")) {
		return s.leave(c)
	}
	area := bar.Rest()
	if c.Device != widget.Touch && !c.Portrait() {
		buttons := area.CutBottom(44)
		area.CutBottom(10)
		saving = c.Action(buttons.Column(0, 2, 8), c.Say("custom.save"), false) || saving
		playing = c.Action(buttons.Column(1, 2, 8), c.Say("title.play"), false) || playing
	}
	place, area := beside(c, area, 0.27)
	s.picture.draw(c, place)
	s.drawFault(c, place)
	if request := s.viewRows(c, area); request != nil || !playing && !saving {
		return request
	}
	return s.finish(c, playing)
}

func (s *editor) drawFault(c *shell.Context, area canvas.Rect) {
	if s.fault == "" {
		return
	}
	c.Round(area.Inset(-9, -9), widget.Radius, 0x07091ad8)
	c.Outline(area.Inset(-10, -10), widget.Radius, 2, widget.Red)
	style := widget.Body().Sized(15).Aligned(canvas.Centre)
	area = area.Centred(area.W, 30+c.ParagraphHeight(s.fault, area.W, style))
	c.Text(c.Say("custom.impossible"), area.CutTop(30), widget.Strong(17).In(widget.Red).Aligned(canvas.Centre))
	c.Paragraph(s.fault, area, style)
}

func (s *editor) viewRows(c *shell.Context, area canvas.Rect) (request shell.Request) {
	r := s.game.Recipe // the rows of this pass, whatever it changes
	f := widget.BeginForm(c.Kit, area, s.rows())
	defer f.End()
	if c.Link(f.Row(c.Say("custom.name.about")), c.Say("custom.name"), s.game.Name) {
		request = screen.AskText(screen.Entry{Title: c.Say("custom.name"), Text: s.game.Name, Longest: replay.LongestName, Then: func(name string) shell.Request {
			s.game.Name = replay.CleanName(name)
			return shell.Back()
		}})
	}
	for i := range settings {
		if set := &settings[i]; set.appliesTo(&r) {
			if by := c.Choice(f.Row(set.about(c, &r)), c.Name("custom.set.", set.id), set.value(c, &r)); by != 0 {
				set.step(&s.game.Recipe, by)
				s.game.Recipe = s.game.Plain()
			}
		}
	}
	if r.Overrides.SameSeed && c.Link(f.Row(c.Say("custom.seed.about")), c.Say("custom.seed"), c.Seed(r.Seed)) {
		request = s.askForSeed(c)
	}
	if s.picksOpponent(&r) {
		s.viewOpponent(c, &f)
	}
	return request
}

func (s *editor) picksOpponent(r *custom.Recipe) bool {
	return r.Mode.Players() > 1 && !s.Planner.HasBot()
}

func (s *editor) picksLevel() bool {
	return s.Settings.Opponent == store.AgainstCPU || s.Settings.Opponent == store.TwoCPUs
}

// viewOpponent sets what Versus is played against, which is the player's choice and no part of a custom game.
func (s *editor) viewOpponent(c *shell.Context, f *widget.Form) {
	set := s.Settings
	step := c.Choice(f.Row(c.About("opponent.", string(set.Opponent))), c.Say("option.opponent"), c.Name("opponent.", string(set.Opponent)))
	if s.picksLevel() {
		by := c.Choice(f.Row(c.Say("option.cpu.about")), c.Say("option.cpu"), c.Dotted(c.Number(set.CPULevel), c.Player(replay.CPUAt(set.CPULevel))))
		set.CPULevel = widget.Wrap(set.CPULevel, by, 1, cpu.Levels)
	}
	set.Opponent = widget.Cycle(store.Opponents(), set.Opponent, step)
}

// rows counts what viewRows describes.
func (s *editor) rows() int {
	r, count := &s.game.Recipe, 1
	for i := range settings {
		if settings[i].appliesTo(r) {
			count++
		}
	}
	for _, shown := range [...]bool{r.Overrides.SameSeed, s.picksOpponent(r), s.picksOpponent(r) && s.picksLevel()} {
		if shown {
			count++
		}
	}
	return count
}

func (s *editor) askForSeed(c *shell.Context) shell.Request {
	return screen.AskText(screen.Entry{Title: c.Say("custom.seed"), Text: c.Seed(s.game.Seed), Longest: replay.LongestName, Then: func(typed string) shell.Request {
		seed, err := strconv.ParseUint(strings.NewReplacer("#", "", " ", "", ",", "").Replace(replay.CleanName(typed)), 10, 64)
		if err != nil {
			c.Notify("custom.badSeed")
			return nil
		}
		s.game.Seed = seed
		return shell.Back()
	}})
}

// finish keeps the game, and goes to its sheet or into it.
func (s *editor) finish(c *shell.Context, playing bool) shell.Request {
	if fault := s.game.Check(); fault != nil {
		c.Failed(fault, "notice.cannotStart")
		return nil
	}
	g := s.game
	known, _ := s.Shelf.NameOf(g.Recipe)
	if g.Name = cmp.Or(g.Name, known); g.Name != known && g.Recipe != s.before.Recipe && s.Shelf.Has(g.Recipe) {
		c.Notify("custom.twin", c.Custom(custom.Game{Recipe: g.Recipe}))
		return nil
	}
	if g.Name == "" && custom.PresetOf(g.Recipe) == "" {
		g.Name = s.freeName(c)
	}
	var replaced custom.Recipe
	if s.from != nil {
		replaced = s.before.Recipe
	}
	asShipped := g.Name == "" && !g.Overrides.SameSeed && !s.Shelf.Has(replaced) // a preset, which the list has anyway
	if !asShipped && c.Failed(s.Shelf.Keep(g, replaced), "custom.cannotKeep") && !playing {
		return nil
	}
	show := shell.Instead(shell.Open(&sheet{Workshop: s.Workshop, game: g}))
	if s.from != nil {
		s.from.game, show = g, shell.Back()
	}
	if playing {
		return shell.InTurn(show, screen.Introduce{Plan: s.plan(g.Recipe)})
	}
	return show
}

// freeName returns the mode's name with the first number that no kept game has.
func (s *editor) freeName(c *shell.Context) string {
	for number := 1; ; number++ {
		name := c.Join(c.Mode(s.game.Mode), " ", c.Number(number))
		if !slices.ContainsFunc(s.Shelf.Games(), func(g custom.Game) bool { return g.Name == name }) {
			return name
		}
	}
}

func (s *editor) leave(c *shell.Context) shell.Request {
	if s.game == s.before {
		return shell.Back()
	}
	return screen.Ask(screen.Question{
		Text: c.Say("custom.askLeave"), Detail: c.Say("custom.askLeave.detail"), Yes: c.Say("custom.askLeave.yes"),
		Then: func() shell.Request { return shell.BackPast(s) },
	})
}
