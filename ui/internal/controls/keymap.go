// Package controls turns keys, gamepads and fingers into the game's buttons, and shows the player which are which.
package controls

import (
	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/store"
	"linefall/ui/internal/input"
)

// Keymap is a profile's keys and the gamepad's buttons, looked up.
type Keymap struct {
	Keys [store.Actions][2]ebiten.Key
	Pad  [store.Actions][2]input.PadButton
}

func newKeymap(keys, pad *store.Keys) (m Keymap) {
	for action := range store.Actions {
		for slot := range 2 {
			m.Keys[action][slot], _ = input.ParseKey(keys[action][slot])
			m.Pad[action][slot] = input.NoButton
			if button, ok := store.PadButtonNamed(pad[action][slot]); ok && button < int(input.PadButtons) {
				m.Pad[action][slot] = input.PadButton(button)
			}
		}
	}
	return m
}

// Action returns what a key or a gamepad button is bound to.
func (m *Keymap) Action(e input.Event) (store.Action, bool) {
	for action := range store.Actions {
		for slot := range 2 {
			if e.Type == input.Key && m.Keys[action][slot] == e.Key || e.Type == input.Pad && m.Pad[action][slot] == e.Button {
				// A stick is too easily brushed upward on its way from left to right.
				return action, !e.Stick || e.Button != input.PadUp || action != store.Action(game.Hard)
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
	for _, button := range m.Pad[action] {
		if pad && button != input.NoButton {
			return input.PadLabel(button)
		}
	}
	for _, key := range m.Keys[action] {
		if key != input.NoKey {
			return labels.Of(key)
		}
	}
	return "–"
}

// Uses returns the number of actions that a key is bound to.
func (m *Keymap) Uses(key ebiten.Key) (actions int) {
	for _, keys := range m.Keys {
		if keys[0] == key || keys[1] == key {
			actions++
		}
	}
	return actions
}
