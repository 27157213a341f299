package settings

import (
	"slices"

	"linefall/game"
	"linefall/internal/play"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/stage"
	"linefall/ui/internal/widget"
)

var (
	presetKeys = []string{"preset.relaxed", "preset.standard", "preset.fast", "preset.custom"}
	presets    = []store.Handling{{DAS: 250, ARR: 60, Soft: 10}, store.DefaultSettings().Solo.Handling, {DAS: 100, ARR: 0, Soft: 0, Cut: 17}}
	softSpeeds = []int{2, 5, 10, 20, 40, 80, 0}
)

// handlingTab is how held keys behave, beside a small board on which to try it.
type handlingTab struct {
	profiles *profiles
	starter  Starter

	trial  *play.Game // nil until first tried; never stored
	stage  *stage.Stage
	trying bool // the keys go to the small board
}

// wayOut is the button that pauses, since B turns the piece.
func (s *handlingTab) wayOut() (string, input.PadButton) {
	if !s.trying {
		return "", input.NoButton
	}
	return "handling.done", s.profiles.bindings.Solo.Pad[store.Pause][0]
}

func (s *handlingTab) stop() {
	if s.trying {
		s.trying = false
		s.trial.Pause()
	}
}

func (s *handlingTab) startTrial(c *shell.Context) {
	var err error
	if s.trial == nil {
		setup, _ := game.NewSetup(store.DefaultRules().ID(), game.Practice)
		setup.Seed = play.NewSeed()
		if s.trial, err = s.starter.Start(play.Detour(setup), c.Now); c.Failed(err, "notice.cannotStart") {
			return
		}
		s.stage = stage.New(s.trial.Match(), s.trial.Players())
	}
	s.trying = !c.Failed(s.trial.Resume(c.Now), "notice.cannotChange")
}

func (s *handlingTab) intercept(_ *shell.Context, e input.Event) bool {
	if !s.trying || e.Type != input.Key && e.Type != input.Pad {
		return false
	}
	if button, ok := s.profiles.keymap().Button(e); ok {
		s.trial.Press(e.At, 0, button, e.Down)
	} else if e.Down && (widget.CommandOf(e) == widget.Back || widget.CommandOf(e) == widget.Accept || s.profiles.bindings.Means(store.Pause)(e)) {
		s.stop()
	}
	return true
}

func (s *handlingTab) tick(c *shell.Context) {
	if !s.trying {
		return
	}
	// The mouse can still move the sliders meanwhile.
	if c.Failed(s.trial.SetHandling(0, s.profiles.chosen().Handling.Game()), "notice.cannotChange") {
		s.stop()
	}
	s.trial.SetGuards(0, s.profiles.chosen().Guards)
	s.trial.Advance(c.Now)
	s.stage.React(c, s.trial.TakeEvents())
}

func (s *handlingTab) view(c *shell.Context, area canvas.Rect) shell.Request {
	// The small board takes keys and gamepads only.
	triable, try := c.Device != widget.Touch || s.trying, false
	rows := 8
	if triable {
		rows++
		area, try = s.viewTrial(c, area, rows)
	}
	f := widget.BeginForm(c.Kit, area, rows)
	defer f.End()
	s.viewRows(c, &f)
	if triable && c.Link(f.Row(c.Say("handling.try.about")), c.Say("handling.try"), "") || try {
		s.startTrial(c)
	}
	if s.trying {
		f.About = c.Say("handling.trying")
	}
	return nil
}

func (s *handlingTab) viewTrial(c *shell.Context, area canvas.Rect, rows int) (rest canvas.Rect, clicked bool) {
	rest, board := besideBoard(c, area, rows)
	if s.trial != nil {
		s.stage.DrawBoardAlone(c, board)
	} else {
		board.Empty()
	}
	if s.trying {
		c.Outline(board.Frame(), 5, 2, c.Accent)
	} else {
		c.Text(c.Say("handling.try"), board.Well.Inset(4, 0), widget.Small().Aligned(canvas.Centre))
	}
	return rest, c.Clicked(board.Frame())
}

func (s *handlingTab) viewRows(c *shell.Context, f *widget.Form) {
	f.About = c.Say("settings.handling.about")
	s.profiles.viewPicker(c, f)
	profile := s.profiles.chosen()
	h, preset := &profile.Handling, slices.Index(presets, profile.Handling)
	if step := c.Choice(f.Row(c.Say("option.preset.about")), c.Say("option.preset"), c.Say(presetKeys[widget.Wrap(preset, 0, 0, len(presets))])); step != 0 {
		stepPreset(profile, step)
	}
	milliseconds := func(id string, value *int, most int) {
		*value = c.Slider(f.Row(c.About("option.", id)), c.Name("option.", id), c.Say("unit.ms", c.Number(*value)), *value, most, 1)
	}
	milliseconds("das", &h.DAS, 400)
	milliseconds("arr", &h.ARR, 120)
	speed := c.Say("handling.instant")
	if h.Soft > 0 {
		speed = c.Join(c.Number(h.Soft), "×")
	}
	h.Soft = widget.Cycle(softSpeeds, h.Soft, c.Choice(f.Row(c.Say("option.soft.about")), c.Say("option.soft"), speed))
	milliseconds("cut", &h.Cut, 200)
	milliseconds("dropGuard", &profile.Guards.DropGuard, 300)
	profile.Guards.SoftCarry = c.Toggle(f.Row(c.Say("option.softCarry.about")), c.Say("option.softCarry"), profile.Guards.SoftCarry)
}

// stepPreset goes round the presets and the player's own handling, which is kept meanwhile.
func stepPreset(p *store.Profile, step int) {
	if !slices.Contains(presets, p.Handling) {
		p.Custom = p.Handling
	}
	choices := presets
	if !slices.Contains(presets, p.Custom) {
		choices = append(slices.Clip(presets), p.Custom)
	}
	p.Handling = widget.Cycle(choices, p.Handling, step)
}
