// Package controls turns keys, gamepads and fingers into the game's buttons, and shows the player which are which.
package controls

import (
	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/store"
	"linefall/ui/internal/input"
)

// Keymap is a profile's keys, looked up.
type Keymap [store.Actions][2]ebiten.Key

func newKeymap(keys *store.Keys) (m Keymap) {
	for action, names := range keys {
		for slot, name := range names {
			m[action][slot], _ = input.ParseKey(name)
		}
	}
	return m
}

// padButtons is the gamepad's fixed layout.
var padButtons = [store.Actions][2]input.PadButton{
	game.Left: {input.PadLeft, input.NoButton}, game.Right: {input.PadRight, input.NoButton},
	game.Soft: {input.PadDown, input.NoButton}, game.Hard: {input.PadUp, input.Y},
	game.CW: {input.B, input.NoButton}, game.CCW: {input.A, input.NoButton},
	game.Half: {input.X, input.NoButton}, game.Hold: {input.LB, input.RB},
	store.Pause: {input.Start, input.NoButton}, store.Restart: {input.Select, input.NoButton},
	store.Mute: {input.NoButton, input.NoButton}, store.Fullscreen: {input.NoButton, input.NoButton},
}

// Action returns what a key or a gamepad button is bound to.
func (m *Keymap) Action(e input.Event) (store.Action, bool) {
	if e.Stick && e.Button == input.PadUp {
		return 0, false // too easily brushed on the way from left to right
	}
	for action := range store.Actions {
		for slot := range 2 {
			if e.Type == input.Key && m[action][slot] == e.Key || e.Type == input.Pad && padButtons[action][slot] == e.Button {
				return action, true
			}
		}
	}
	return 0, false
}

// Button is [Keymap.Action] for the game's own buttons.
func (m *Keymap) Button(e input.Event) (game.Button, bool) {
	action, ok := m.Action(e)
	return game.Button(action), ok && action < store.Pause
}

// Label returns what is printed on an action's first key, or on its gamepad button.
func (m *Keymap) Label(labels *input.Labels, action store.Action, pad bool) string {
	if button := padButtons[action][0]; pad && button != input.NoButton {
		return input.PadLabel(button)
	}
	for _, key := range m[action] {
		if key != input.NoKey {
			return labels.Of(key)
		}
	}
	return "–"
}

// Uses returns the number of actions that a key is bound to.
func (m *Keymap) Uses(key ebiten.Key) (actions int) {
	for _, keys := range m {
		if keys[0] == key || keys[1] == key {
			actions++
		}
	}
	return actions
}
