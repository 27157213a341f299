package settings

import (
	"github.com/hajimehoshi/ebiten/v2"

	"linefall/audio"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// slot is one of an action's two keys.
type slot struct {
	action store.Action
	number int
}

// keysTab binds keys to actions.
type keysTab struct {
	profiles *profiles
	capture  *slot // the binding that waits for a key
}

func (s *keysTab) busyWith() (wayOutKey string) {
	if s.capture != nil {
		return "keys.cancel"
	}
	return ""
}

func (s *keysTab) stop() { s.capture = nil }

func (*keysTab) tick(*shell.Context) {}

// actions returns how many actions the chosen profile binds.
func (s *keysTab) actions() store.Action {
	if s.profiles.solo() {
		return store.Actions
	}
	return store.Pause
}

// intercept gives the next key to the slot that waits for one. Esc is never bound, so it always leads out.
func (s *keysTab) intercept(c *shell.Context, e input.Event) bool {
	if s.capture == nil || !e.Down || widget.CommandOf(e) == widget.Back {
		return false
	}
	if e.Type == input.Pad {
		return true
	}
	keys, at := &s.profiles.chosen().Keys, *s.capture
	s.capture = nil
	if e.Key == ebiten.KeyBackspace || e.Key == ebiten.KeyDelete {
		keys[at.action][at.number] = ""
		return true
	}
	for action := range s.actions() {
		for number, bound := range s.profiles.keymap()[action] {
			if bound != e.Key {
				continue
			}
			if keys[action][number] = ""; action != at.action {
				c.Sound.Play(audio.CueFault)
				c.Notify("notice.clash", c.Labels.Of(e.Key), c.Name("action.", action.String()))
			}
		}
	}
	keys[at.action][at.number] = e.Key.String()
	if !s.profiles.solo() && s.profiles.bindings.Sides[1-s.profiles.seat()].Uses(e.Key) > 0 {
		c.Notify("notice.clashSides", c.Labels.Of(e.Key))
	}
	return true
}

// clashes reports whether a key of the chosen profile has another use at the same time.
func (s *keysTab) clashes(key ebiten.Key) bool {
	if s.profiles.solo() {
		return s.profiles.bindings.Solo.Uses(key) > 1
	}
	sides := &s.profiles.bindings.Sides
	return sides[0].Uses(key)+sides[1].Uses(key) > 1
}

func (s *keysTab) view(c *shell.Context, area canvas.Rect) {
	f := widget.BeginForm(c.Kit, area, 2+int(s.actions()))
	defer f.End()
	f.About = c.Say("settings.keys.about")
	s.profiles.viewPicker(c, &f)
	keys, defaults := &s.profiles.chosen().Keys, store.DefaultSettings()
	buttons := f.Row(c.Say("keys.presets.about")).Inset(4, 3)
	if s.profiles.solo() {
		if c.Button(buttons.Column(0, 2, 8), c.Say("keys.arrows")) {
			*keys = store.Arrows()
		}
		f.Explain(c.Say("keys.presets.about"))
		if c.Button(buttons.Column(1, 2, 8), c.Say("keys.wasd")) {
			*keys = store.WASD()
		}
	} else if c.Button(buttons, c.Say("keys.reset")) {
		*keys = defaults.Side(s.profiles.seat()).Keys
	}
	for action := range s.actions() {
		row := f.Row(c.Say("keys.slot.about")).Inset(4, 3)
		places := row.CutRight(min(340, row.W*0.56))
		bound, style := s.profiles.keymap()[action], widget.Body()
		if bound == [2]ebiten.Key{input.NoKey, input.NoKey} {
			style.Color = widget.Red
		}
		c.Text(c.Name("action.", action.String()), row.Inset(10, 0), style)
		for number, key := range bound {
			f.Explain(c.Say("keys.slot.about"))
			s.viewSlot(c, places.Column(number, 2, 8), slot{action, number}, key)
		}
	}
	if s.capture != nil {
		f.About = c.Say("keys.waiting", c.Name("action.", s.capture.action.String()))
	}
}

func (s *keysTab) viewSlot(c *shell.Context, r canvas.Rect, at slot, key ebiten.Key) {
	c.Round(r, 9, 0xffffff0e)
	focused := c.Row(r)
	label, style := "–", widget.Strong(15).Aligned(canvas.Centre)
	switch {
	case s.capture != nil && *s.capture == at:
		label, style.Color = c.Say("keys.press"), widget.Accent
	case key == input.NoKey:
		style.Color = widget.Dim
	case s.clashes(key):
		label, style.Color = c.Say("keys.clash", c.Labels.Of(key)), widget.Red
	default:
		label = c.Labels.Of(key)
	}
	c.Text(label, r.Inset(6, 0), style)
	if c.Clicked(r) || focused && c.Take(widget.Accept) {
		s.capture = &slot{at.action, at.number}
	}
}
