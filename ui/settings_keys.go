package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"linefall/audio"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/widget"
)

// slot is one of an action's two keys.
type slot struct {
	action store.Action
	number int
}

// actions returns how many actions the chosen profile binds.
func (s *settingsScreen) actions() store.Action {
	if s.profile == 0 {
		return store.Actions
	}
	return store.Pause
}

// hearBinding gives the next key to the slot that waits for one. Esc is never bound, so it always leads out.
func (s *settingsScreen) hearBinding(e input.Event) bool {
	if s.capture == nil || !e.Down || widget.CommandOf(e) == widget.Back {
		return false
	}
	if e.Type == input.Pad {
		return true
	}
	keys, at := &s.chosenProfile().Keys, *s.capture
	s.capture = nil
	if e.Key == ebiten.KeyBackspace || e.Key == ebiten.KeyDelete {
		keys[at.action][at.number] = ""
		return true
	}
	for action := range s.actions() {
		for number, bound := range s.chosenKeymap()[action] {
			if bound != e.Key {
				continue
			}
			if keys[action][number] = ""; action != at.action {
				s.sound.Play(audio.CueFault)
				s.notify("notice.clash", s.Labels.Of(e.Key), s.name("action.", action.String()))
			}
		}
	}
	keys[at.action][at.number] = e.Key.String()
	if s.profile > 0 && s.keymaps.sides[2-s.profile].uses(e.Key) > 0 {
		s.notify("notice.clashSides", s.Labels.Of(e.Key))
	}
	return true
}

func (m *keymap) uses(key ebiten.Key) (times int) {
	for _, keys := range m {
		times += index(keys[0] == key || keys[1] == key)
	}
	return times
}

// clashes reports whether a key of the chosen profile has another use at the same time.
func (s *settingsScreen) clashes(key ebiten.Key) bool {
	if s.profile == 0 {
		return s.keymaps.solo.uses(key) > 1
	}
	return s.keymaps.sides[0].uses(key)+s.keymaps.sides[1].uses(key) > 1
}

func (s *settingsScreen) viewKeys(area canvas.Rect) {
	f := s.beginForm(area, 2+int(s.actions()))
	defer f.end()
	f.about = s.say("settings.keys.about")
	s.viewProfile(&f)
	keys, defaults := &s.chosenProfile().Keys, store.DefaultSettings()
	buttons := f.row("keys.presets.about").Inset(4, 3)
	if s.profile == 0 {
		if s.Button(buttons.Column(0, 2, 8), s.say("keys.arrows")) {
			*keys = store.Arrows()
		}
		if s.NextHasFocus() {
			f.about = s.say("keys.presets.about")
		}
		if s.Button(buttons.Column(1, 2, 8), s.say("keys.wasd")) {
			*keys = store.WASD()
		}
	} else if s.Button(buttons, s.say("keys.reset")) {
		*keys = [...]store.Keys{defaults.Left.Keys, defaults.Right.Keys}[s.profile-1]
	}
	for action := range s.actions() {
		row := f.rows.CutTop(widget.RowHeight).Inset(4, 3)
		places := row.CutRight(min(340, row.W*0.56))
		bound, style := s.chosenKeymap()[action], widget.Body()
		if bound == [2]ebiten.Key{input.NoKey, input.NoKey} {
			style.Color = widget.Red
		}
		s.Text(s.name("action.", action.String()), row.Inset(10, 0), style)
		for number, key := range bound {
			if s.NextHasFocus() {
				f.about = s.say("keys.slot.about")
			}
			s.viewSlot(places.Column(number, 2, 8), slot{action, number}, key)
		}
	}
	if s.capture != nil {
		f.about = s.say("keys.waiting", s.name("action.", s.capture.action.String()))
	}
}

func (s *settingsScreen) viewSlot(r canvas.Rect, at slot, key ebiten.Key) {
	s.Round(r, 9, 0xffffff0e)
	focused := s.Row(r)
	label, style := "–", widget.Strong(15).Aligned(canvas.Centre)
	switch {
	case s.capture != nil && *s.capture == at:
		label, style.Color = s.say("keys.press"), widget.Accent
	case key == input.NoKey:
		style.Color = widget.Dim
	case s.clashes(key):
		label, style.Color = s.say("keys.clash", s.Labels.Of(key)), widget.Red
	default:
		label = s.Labels.Of(key)
	}
	s.Text(label, r.Inset(6, 0), style)
	if s.Clicked(r) || focused && s.Take(widget.Accept) {
		s.capture = &slot{at.action, at.number}
	}
}
