package settings

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/audio"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// A gamepad has no button to spare for cancelling, so waiting for one ends by itself.
const longestPadCapture = 5 * time.Second

// slot is one of an action's two keys or buttons.
type slot struct {
	action store.Action
	number int
}

// keysTab binds keys, or the gamepad's buttons, to actions.
type keysTab struct {
	profiles *profiles
	onPad    bool

	capture    *slot // the binding that waits for a press
	capturedAt time.Duration
}

func (s *keysTab) wayOut() (string, input.PadButton) {
	switch {
	case s.capture == nil:
		return "", input.NoButton
	case s.onPad:
		return "keys.cancel", input.NoButton
	}
	return "keys.cancel", input.B
}

func (s *keysTab) stop() { s.capture = nil }

func (s *keysTab) tick(c *shell.Context) {
	if s.onPad && c.Now-s.capturedAt > longestPadCapture {
		s.stop()
	}
}

// bound returns the table that is being set, and how many of its actions count.
func (s *keysTab) bound() (*store.Keys, store.Action) {
	switch {
	case s.onPad:
		return &s.profiles.settings.Pad, store.Actions
	case s.profiles.solo():
		return &s.profiles.chosen().Keys, store.Actions
	}
	return &s.profiles.chosen().Keys, store.Pause
}

// intercept gives the next press to the slot that waits for one. Esc is never bound, so it always leads out.
func (s *keysTab) intercept(c *shell.Context, e input.Event) bool {
	if s.capture == nil || !e.Down {
		return false
	}
	switch isPad := e.Type == input.Pad; {
	case isPad && s.onPad:
		s.bind(c, store.PadButtonName(int(e.Button)), input.PadLabel(e.Button))
	case widget.CommandOf(e) == widget.Back:
		return false
	case isPad:
	case e.Key == ebiten.KeyBackspace || e.Key == ebiten.KeyDelete:
		s.bind(c, "", "")
	case !s.onPad:
		s.bind(c, e.Key.String(), c.Labels.Of(e.Key))
		if !s.profiles.solo() && s.profiles.bindings.Sides[1-s.profiles.seat()].Uses(e.Key) > 0 {
			c.Notify("notice.clashSides", c.Labels.Of(e.Key))
		}
	}
	return true
}

// bind fills the waiting slot, and takes the key or button from any other.
func (s *keysTab) bind(c *shell.Context, name, label string) {
	names, actions := s.bound()
	at := *s.capture
	for action := range actions {
		for number := range 2 {
			if other, _ := s.label(c, slot{action, number}); name == "" || other != label {
				continue
			}
			if names[action][number] = ""; action != at.action {
				c.Sound.Play(audio.CueFault)
				c.Notify("notice.clash", label, c.Name("action.", action.String()))
			}
		}
	}
	names[at.action][at.number], s.capture = name, nil
}

// label returns what is in a slot, which is empty for nothing, and whether that has another use at the same time.
func (s *keysTab) label(c *shell.Context, at slot) (label string, clashes bool) {
	m, sides := s.profiles.keymap(), &s.profiles.bindings.Sides
	switch key, button := m.Keys[at.action][at.number], m.Pad[at.action][at.number]; {
	case s.onPad && button != input.NoButton:
		return input.PadLabel(button), false
	case s.onPad || key == input.NoKey:
		return "", false
	case s.profiles.solo():
		return c.Labels.Of(key), m.Uses(key) > 1
	default:
		return c.Labels.Of(key), sides[0].Uses(key)+sides[1].Uses(key) > 1
	}
}

func (s *keysTab) view(c *shell.Context, area canvas.Rect) shell.Request {
	_, actions := s.bound()
	f := widget.BeginForm(c.Kit, area, 2+int(actions))
	defer f.End()
	f.About = c.Say("settings.keys.about")
	s.viewPicker(c, &f)
	request := s.viewResets(c, &f)
	names, actions := s.bound()
	for action := range actions {
		row := f.Row(c.Say("keys.slot.about")).Inset(4, 3)
		places, style := row.CutRight(min(340, row.W*0.56)), widget.Body()
		if names[action] == [2]string{} && (!s.onPad || action <= store.Pause) {
			style.Color = widget.Red
		}
		c.Text(c.Name("action.", action.String()), row.Inset(10, 0), style)
		for number := range 2 {
			f.Explain(c.Say("keys.slot.about"))
			s.viewSlot(c, places.Column(number, 2, 8), slot{action, number})
		}
	}
	if s.capture != nil && s.onPad {
		f.About = c.Say("keys.waitingPad", c.Name("action.", s.capture.action.String()))
	} else if s.capture != nil {
		f.About = c.Say("keys.waiting", c.Name("action.", s.capture.action.String()))
	}
	return request
}

// viewPicker offers the gamepad after the three profiles.
func (s *keysTab) viewPicker(c *shell.Context, f *widget.Form) {
	place, name := s.profiles.index, c.Say(profileKeys[s.profiles.index])
	if s.onPad {
		place, name = len(profileKeys), c.Say("profile.pad")
	}
	if step := c.Choice(f.Row(c.Say("option.profile.about")), c.Say("option.profile"), name); step != 0 {
		place = widget.Wrap(place, step, 0, len(profileKeys))
		s.onPad, s.profiles.index, s.capture = place == len(profileKeys), place%len(profileKeys), nil
	}
}

// viewResets asks before it replaces keys that the player has chosen.
func (s *keysTab) viewResets(c *shell.Context, f *widget.Form) (request shell.Request) {
	labels, presets := []string{"keys.arrows", "keys.wasd"}, []store.Keys{store.Arrows(), store.WASD()}
	if defaults := store.DefaultSettings(); s.onPad {
		labels, presets = []string{"keys.reset"}, []store.Keys{defaults.Pad}
	} else if !s.profiles.solo() {
		labels, presets = []string{"keys.reset"}, []store.Keys{defaults.Side(s.profiles.seat()).Keys}
	}
	names, _ := s.bound()
	row := f.Row(c.Say("keys.presets.about")).Inset(4, 3)
	for i, label := range labels {
		if f.Explain(c.Say("keys.presets.about")); !c.Button(row.Column(i, len(labels), 8), c.Say(label)) {
			continue
		}
		preset := presets[i]
		if s.capture = nil; slices.Contains(presets, *names) {
			*names = preset
			continue
		}
		request = screen.Ask(screen.Question{Text: c.Say("ask.resetKeys"), Detail: c.Say("ask.resetKeys.detail"), Yes: c.Say("keys.reset"), Then: func() shell.Request {
			*names = preset
			return shell.Back()
		}})
	}
	return request
}

func (s *keysTab) viewSlot(c *shell.Context, r canvas.Rect, at slot) {
	c.Round(r, 9, 0xffffff0e)
	focused, style := c.Row(r), widget.Strong(15).Aligned(canvas.Centre)
	label, clashes := s.label(c, at)
	switch {
	case s.capture != nil && *s.capture == at:
		label, style.Color = c.Either(s.onPad, "keys.pressPad", "keys.press"), c.Accent
	case label == "":
		label, style.Color = "–", widget.Dim
	case clashes:
		label, style.Color = c.Say("keys.clash", label), widget.Red
	}
	c.Text(label, r.Inset(6, 0), style)
	if c.Clicked(r) || focused && c.Take(widget.Accept) {
		s.capture, s.capturedAt = new(at), c.Now
	}
}
