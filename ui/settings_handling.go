package ui

import (
	"slices"

	"linefall/game"
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/widget"
)

var (
	profileKeys = []string{"profile.solo", "player.left", "player.right"}
	presetKeys  = []string{"preset.relaxed", "preset.standard", "preset.fast", "preset.custom"}
	presets     = []store.Handling{{DAS: 250, ARR: 60, Soft: 10}, store.DefaultSettings().Solo.Handling, {DAS: 100, ARR: 0, Soft: 0, Cut: 17}}
	softSpeeds  = []int{2, 5, 10, 20, 40, 80, 0}
)

// trial is the small board on which handling can be tried. It is not recorded.
type trial struct {
	session *play.Session
	stage   stage
	active  bool // the keys go to it
}

func (s *settingsScreen) chosenProfile() *store.Profile {
	return [...]*store.Profile{&s.settings.Solo, &s.settings.Left, &s.settings.Right}[s.profile]
}

func (s *settingsScreen) chosenKeymap() *keymap {
	return [...]*keymap{&s.keymaps.solo, &s.keymaps.sides[0], &s.keymaps.sides[1]}[s.profile]
}

func (s *settingsScreen) viewProfile(f *form) {
	step := s.Choice(f.row("option.profile.about"), s.say("option.profile"), s.say(profileKeys[s.profile]))
	s.profile = wrap(s.profile, step, 0, len(profileKeys)-1)
}

func (s *settingsScreen) stopTrial() {
	if s.trial.active {
		s.trial.active = false
		s.trial.session.Pause()
	}
}

func (s *settingsScreen) startTrial() {
	if s.trial.session == nil {
		setup, _ := game.NewSetup(defaultRules, game.Practice)
		setup.NoGravity, setup.Seed = true, newSeed()
		s.trial.session, _ = play.Start(setup, replay.Meta{}, nil, s.jobs, s.now) // the defaults are valid
		s.trial.stage = stage{app: s.app, match: s.trial.session.Match()}
	}
	s.trial.active = true
	s.trial.session.Unpause(s.now)
}

func (s *settingsScreen) hearTrial(e input.Event) bool {
	if !s.trial.active || e.Type != input.Key && e.Type != input.Pad {
		return false
	}
	if button, ok := s.chosenKeymap().button(e); ok {
		s.trial.session.Press(e.At, 0, button, e.Down)
	} else if e.Down && (widget.CommandOf(e) == widget.Back || widget.CommandOf(e) == widget.Accept) {
		s.stopTrial()
	}
	return true
}

func (s *settingsScreen) tickTrial() {
	if !s.trial.active {
		return
	}
	// The mouse can still move the sliders meanwhile.
	if err := s.trial.session.SetHandling(0, s.chosenProfile().Handling.Game()); err != nil {
		s.refuse(err, "notice.cannotChange")
		s.stopTrial()
	}
	s.trial.session.Tick(s.now)
	s.trial.stage.react(s.trial.session.Events())
}

func (s *settingsScreen) viewHandling(area canvas.Rect) {
	// The small board takes keys and gamepads only.
	triable, try := s.Device != widget.Touch || s.trial.active, false
	rows := 6 + index(triable)
	if triable {
		area, try = s.viewTrial(area, rows)
	}
	f := s.beginForm(area, rows)
	defer f.end()
	s.viewHandlingRows(&f)
	if triable && s.Link(f.row("handling.try.about"), s.say("handling.try"), "") || try {
		s.startTrial()
	}
	if s.trial.active {
		f.about = s.say("handling.trying")
	}
}

func (s *settingsScreen) viewTrial(area canvas.Rect, rows int) (rest canvas.Rect, clicked bool) {
	rest, board := s.besideBoard(area, rows)
	if t := &s.trial; t.session != nil {
		t.stage.boards[0].effects.Tick(s.now)
		board.Player(t.stage.match, 0, &t.stage.boards[0].effects)
	} else {
		board.Empty()
	}
	if s.trial.active {
		s.Outline(board.Frame(), 5, 2, widget.Accent)
	} else {
		s.Text(s.say("handling.try"), board.Well.Inset(4, 0), widget.Small().Aligned(canvas.Centre))
	}
	return rest, s.Clicked(board.Frame())
}

func (s *settingsScreen) viewHandlingRows(f *form) {
	f.about = s.say("settings.handling.about")
	s.viewProfile(f)
	h := &s.chosenProfile().Handling
	preset := slices.Index(presets, *h)
	if step := s.Choice(f.row("option.preset.about"), s.say("option.preset"), s.say(presetKeys[wrap(preset, 0, 0, len(presets))])); step != 0 {
		*h = cycle(presets, *h, step)
	}
	milliseconds := func(key string, value *int, most int) {
		*value = s.Slider(f.rowSaying(s.name(key, ".about")), s.say(key), s.say("unit.ms", s.count(*value)), *value, most, 1)
	}
	milliseconds("option.das", &h.DAS, 400)
	milliseconds("option.arr", &h.ARR, 120)
	speed := s.say("handling.instant")
	if h.Soft > 0 {
		speed = s.join(s.count(h.Soft), "×")
	}
	h.Soft = cycle(softSpeeds, h.Soft, s.Choice(f.row("option.soft.about"), s.say("option.soft"), speed))
	milliseconds("option.cut", &h.Cut, 200)
}
