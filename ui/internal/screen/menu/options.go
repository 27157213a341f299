package menu

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/cpu"
	"linefall/internal/modes"
	"linefall/internal/replay"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// Race asks for a game against a stored replay.
type Race struct {
	shell.Destination
	Replay string
}

// options is the chosen mode's card, with what can be set for it. Enter starts the game.
type options struct {
	shell.Base
	settings *store.Settings
	chooser  Chooser
	card     card
	play     func(*shell.Context) shell.Request

	clock   clipClock
	bestFor store.Settings // those that the card's best was looked up with
	onRules bool           // the focus is on the row that opens the rule sets
}

func (s *options) Intercept(c *shell.Context, _ input.Event) (shell.Request, bool) {
	s.clock.wake(c.Now)
	return nil, false
}

func (s *options) Shown(c *shell.Context) {
	s.clock.wake(c.Now)
	s.onRules = false
	c.Focus.Set(0)
}

func (s *options) Tick(c *shell.Context) shell.Request {
	if s.bestFor != *s.settings {
		s.bestFor = *s.settings
		s.card.refresh(c)
	}
	return nil
}

func (s *options) View(c *shell.Context) shell.Request {
	const button, lowestCard = 50, 96
	bar := c.Page(c.Say("title.modes"), "", 680, 620)
	bar.Note(c.Say("key.change"), "←", "→")
	bar.Accept(c.Either(s.onRules, "key.choose", "setup.start"))
	rival := s.card.standing.rival
	racing := rival != "" && c.Device != widget.Touch && bar.Key(widget.Key(ebiten.KeyR, input.Y), c.Say("race.race"))
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	start := !s.onRules && c.Take(widget.Accept)
	area := bar.Rest()
	formHeight := widget.FormHeight(s.rows())
	s.card.draw(c, area.CutTop(max(lowestCard, min(150, area.H-formHeight-button-2*widget.Gap))), false, false, &s.clock)
	area.CutTop(widget.Gap)
	area.H = min(area.H, formHeight+widget.Gap+button)
	buttons := area.CutBottom(button)
	if rival != "" {
		racing = c.Action(buttons.CutRight(buttons.W*0.42), c.Say("race.best"), false) || racing
		buttons.CutRight(widget.Gap)
	}
	// Start comes first, so that it has the focus to begin with.
	start = c.Button(buttons, c.Say("setup.start")) || start
	area.CutBottom(widget.Gap)
	if pickRules := s.viewOptions(c, area); pickRules {
		return shell.Open(&rulesPicker{settings: s.settings})
	}
	if racing {
		return shell.FromTitle(Race{Replay: rival})
	}
	if start {
		return s.play(c)
	}
	return nil
}

func (s *options) viewOptions(c *shell.Context, area canvas.Rect) (pickRules bool) {
	set := s.settings
	mode, rules := set.Mode, s.rules()
	f := widget.BeginForm(c.Kit, area, s.rows())
	defer f.End()
	f.About = c.About("mode.", string(mode))
	rulesName, aboutRules := c.Name("rules.", rules.ID()), c.About("rules.", rules.ID())
	if chosen := c.Name("rules.", set.Rules); rules.ID() != set.Rules {
		rulesName, aboutRules = c.Say("rules.instead", rulesName, chosen), c.Say("rules.instead.about", c.Mode(mode), chosen, rulesName)
	}
	if mode.Players() > 1 && !s.chooser.HasBot() {
		step := c.Choice(f.Row(c.About("opponent.", string(set.Opponent))), c.Say("option.opponent"), c.Name("opponent.", string(set.Opponent)))
		set.Opponent = widget.Cycle(store.Opponents(), set.Opponent, step)
		switch set.Opponent {
		case store.AgainstCPU:
			s.viewCPULevel(c, &f, "option.cpu", &set.CPULevel)
		case store.TwoCPUs:
			s.viewCPULevel(c, &f, "option.leftCPU", &set.CPULevel)
			s.viewCPULevel(c, &f, "option.rightCPU", &set.CPULevel2)
		}
	}
	if goals := mode.Goals(rules); len(goals) > 1 {
		goal := set.Goals.Get(mode, rules)
		if step := c.Choice(f.Row(c.About("goal.", string(mode))), c.Say("option.goal"), c.Goal(mode, goal)); step != 0 {
			slices.Sort(goals)
			set.Goals.Set(mode, widget.Cycle(goals, goal, step))
		}
	}
	if mode.PicksLevel() {
		first, last := rules.StartLevels()
		if step := c.Choice(f.Row(c.Say("option.level.about")), c.Say("option.level"), c.Number(set.StartLevel())); step != 0 {
			set.Level = widget.Wrap(set.StartLevel(), step, first, last)
		}
	}
	if mode.Relaxed() {
		set.ZenGravity = c.Toggle(f.Row(c.Say("option.gravity.about")), c.Say("option.gravity"), set.ZenGravity)
	}
	if modes.Of(mode).Tools {
		set.Trainer = c.Toggle(f.Row(c.Say("option.trainer.about")), c.Say("option.trainer"), set.Trainer)
	}
	s.onRules = c.NextHasFocus()
	return c.Link(f.Row(aboutRules), c.Say("option.rules"), rulesName)
}

// rules returns the set that the game will have, which is not the chosen one if the mode does not suit that.
func (s *options) rules() *game.Rules { return s.settings.RulesFor(s.settings.Mode) }

// rows counts what viewOptions describes.
func (s *options) rows() int {
	mode, count := s.settings.Mode, 1
	against, watching := mode.Players() > 1 && !s.chooser.HasBot(), s.settings.Opponent == store.TwoCPUs
	for _, shown := range [...]bool{
		against, against && (s.settings.Opponent == store.AgainstCPU || watching), against && watching,
		len(mode.Goals(s.rules())) > 1, mode.PicksLevel(), mode.Relaxed(), modes.Of(mode).Tools,
	} {
		if shown {
			count++
		}
	}
	return count
}

func (s *options) viewCPULevel(c *shell.Context, f *widget.Form, key string, level *int) {
	who := replay.CPUAt(*level)
	value := c.Dotted(c.Number(*level), c.Player(who), c.Character(who, "style"))
	*level = widget.Wrap(*level, c.Choice(f.Row(c.Say("option.cpu.about")), c.Say(key), value), 1, cpu.Levels)
}
