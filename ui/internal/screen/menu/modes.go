package menu

import (
	"slices"

	"linefall/game"
	"linefall/internal/cpu"
	"linefall/internal/modes"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// modePicker chooses the mode, its options and the start level.
type modePicker struct {
	shell.Base
	settings *store.Settings
	chooser  Chooser
	play     func(*shell.Context) shell.Request
	onRules  bool // the focus is on the row that opens the rule sets
}

const mostOptions = 5

func (s *modePicker) View(c *shell.Context) shell.Request {
	set, all := s.settings, game.Modes()
	bar := c.Page(c.Say("title.modes"), "", 680, 570)
	bar.Note(c.Say("key.change"), "←", "→")
	bar.Accept(c.Either(s.onRules, "key.choose", "setup.start"))
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	start := !s.onRules && c.Take(widget.Accept)
	area := bar.Rest()
	mode := c.Tabs(area.CutTop(min(104, area.H*0.2)), len(all), 4, slices.Index(all, set.Mode), func(i int) string {
		return c.Mode(all[i])
	})
	set.Mode = all[mode]
	area.CutTop(widget.Gap)
	area.H = min(area.H, widget.FormHeight(mostOptions)+50+widget.Gap)
	button := area.CutBottom(50)
	area.CutBottom(widget.Gap)
	if pickRules := s.viewOptions(c, area); pickRules {
		c.Focus.Set(0) // so that Enter starts the game on the way back
		s.onRules = false
		return shell.Open(&rulesPicker{settings: set})
	}
	if c.Action(button, c.Say("setup.start"), true) || start {
		return s.play(c)
	}
	return nil
}

func (s *modePicker) viewOptions(c *shell.Context, area canvas.Rect) (pickRules bool) {
	set := s.settings
	mode, rules := set.Mode, game.RulesByID(set.Rules)
	f := widget.BeginForm(c.Kit, area, s.optionRows(c))
	defer f.End()
	f.About = c.About("mode.", string(mode))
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
	return c.Link(f.Row(c.About("rules.", set.Rules)), c.Say("option.rules"), c.Name("rules.", set.Rules))
}

// optionRows returns the rows to make room for. Portrait has room for the most, which keeps Start in one place.
func (s *modePicker) optionRows(c *shell.Context) int {
	if c.Portrait() || s.settings.Mode.Players() > 1 && s.settings.Opponent == store.TwoCPUs {
		return mostOptions
	}
	return mostOptions - 1
}

func (s *modePicker) viewCPULevel(c *shell.Context, f *widget.Form, key string, level *int) {
	value := c.Dotted(c.Number(*level), c.Name("cpu.", c.Number(*level)))
	*level = widget.Wrap(*level, c.Choice(f.Row(c.Say("option.cpu.about")), c.Say(key), value), 1, cpu.Levels)
}
