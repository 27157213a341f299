package ui

import (
	"slices"

	"linefall/game"
	"linefall/internal/cpu"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/widget"
)

// setupScreen is the Play screen: the mode, its options and the start level.
type setupScreen struct {
	screen
	onRules bool
}

const mostOptions = 5

var opponents = store.Opponents()

func (s *setupScreen) view() {
	set, modes := &s.settings, game.Modes()
	bar := s.page(s.say("title.modes"), "", 680, 570)
	bar.Note(s.say("key.change"), "←", "→")
	bar.Accept(s.say([...]string{"setup.start", "key.choose"}[index(s.onRules)]))
	if bar.Back(s.say("key.back")) {
		s.pop()
		return
	}
	start := !s.onRules && s.Take(widget.Accept)
	area := bar.Rest()
	mode := s.Tabs(area.CutTop(min(104, area.H*0.2)), len(modes), 4, slices.Index(modes, set.Mode), func(i int) string {
		return s.name("mode.", string(modes[i]))
	})
	set.Mode = modes[mode]
	area.CutTop(widget.Gap)
	area.H = min(area.H, formHeight(mostOptions)+50+widget.Gap)
	button := area.CutBottom(50)
	area.CutBottom(widget.Gap)
	s.viewOptions(area)
	if s.Action(button, s.say("setup.start"), true) || start {
		s.startGame(s.chosenSetup())
	}
}

func (s *setupScreen) viewOptions(area canvas.Rect) {
	set := &s.settings
	mode, rules := set.Mode, game.RulesByID(set.Rules)
	f := s.beginForm(area, s.optionRows())
	defer f.end()
	f.about = s.name("mode.", s.join(string(mode), ".about"))
	if mode == game.Versus && len(s.opponent) == 0 {
		step := s.Choice(f.rowSaying(s.name("opponent.", s.join(string(set.Opponent), ".about"))), s.say("option.opponent"), s.name("opponent.", string(set.Opponent)))
		set.Opponent = cycle(opponents, set.Opponent, step)
		switch set.Opponent {
		case "cpu":
			s.viewCPULevel(&f, "option.cpu", &set.CPULevel)
		case "watch":
			s.viewCPULevel(&f, "option.leftCPU", &set.CPULevel)
			s.viewCPULevel(&f, "option.rightCPU", &set.CPULevel2)
		}
	}
	if goals := mode.Goals(rules); len(goals) > 1 {
		goal := set.Goals.Get(mode, rules)
		if step := s.Choice(f.rowSaying(s.name("goal.", s.join(string(mode), ".about"))), s.say("option.goal"), s.goal(mode, goal)); step != 0 {
			set.Goals.Set(mode, cycle(goals, goal, step))
		}
	}
	if mode.PicksLevel() {
		first, last := rules.StartLevels()
		if step := s.Choice(f.row("option.level.about"), s.say("option.level"), s.count(s.startLevel())); step != 0 {
			set.Level = wrap(s.startLevel(), step, first, last)
		}
	}
	if mode.Relaxed() {
		set.ZenGravity = s.Toggle(f.row("option.gravity.about"), s.say("option.gravity"), set.ZenGravity)
	}
	if mode == game.Practice {
		set.Trainer = s.Toggle(f.row("option.trainer.about"), s.say("option.trainer"), set.Trainer)
	}
	s.onRules = s.NextHasFocus()
	if s.Link(f.rowSaying(s.name("rules.", s.join(set.Rules, ".about"))), s.say("option.rules"), s.name("rules.", set.Rules)) {
		picker := &rulesScreen{screen{app: s.app}}
		picker.cursor.Set(slices.Index(game.RuleIDs(), set.Rules))
		s.cursor.Set(0) // so that Enter starts the game on the way back
		s.onRules = false
		s.push(picker)
	}
}

// optionRows returns the rows to make room for. Portrait has room for the most, which keeps Start in one place.
func (s *setupScreen) optionRows() int {
	if s.portrait() || s.settings.Mode == game.Versus && s.settings.Opponent == "watch" {
		return mostOptions
	}
	return mostOptions - 1
}

func (s *setupScreen) viewCPULevel(f *form, key string, level *int) {
	value := s.dotted(s.count(*level), s.name("cpu.", s.count(*level)))
	*level = wrap(*level, s.Choice(f.row("option.cpu.about"), s.say(key), value), 1, cpu.Levels)
}
