package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/store"
	"linefall/ui/internal/input"
	"linefall/ui/internal/widget"
)

// keymap is a profile's keys, looked up.
type keymap [store.Actions][2]ebiten.Key

type keymaps struct {
	solo  keymap
	sides [2]keymap // for two players on one keyboard
}

func newKeymaps(s *store.Settings) keymaps {
	return keymaps{newKeymap(&s.Solo.Keys), [2]keymap{newKeymap(&s.Left.Keys), newKeymap(&s.Right.Keys)}}
}

func newKeymap(keys *store.Keys) (m keymap) {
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

// action returns what a key or a gamepad button is bound to.
func (m *keymap) action(e input.Event) (store.Action, bool) {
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

// button is [keymap.action] for the game's own buttons.
func (m *keymap) button(e input.Event) (game.Button, bool) {
	action, ok := m.action(e)
	return game.Button(action), ok && action < store.Pause
}

// label returns what is printed on an action's first key, or on its gamepad button.
func (a *app) label(m *keymap, action store.Action, pad bool) string {
	if button := padButtons[action][0]; pad && button != input.NoButton {
		return input.PadLabel(button)
	}
	for _, key := range m[action] {
		if key != input.NoKey {
			return a.Labels.Of(key)
		}
	}
	return "–"
}

// noteKeys adds to a bar those keys that work on many screens.
func (a *app) noteKeys(bar *widget.Bar, actions ...store.Action) {
	for _, action := range actions {
		if a.Device == widget.Keyboard {
			bar.Note(a.name("action.", action.String()), a.label(&a.keymaps.solo, action, false))
		}
	}
}

// pads is which gamepads are plugged in, and which board each plays when two people share the screen.
type pads struct {
	present [input.MaxPads]bool
	swapped [input.MaxPads]bool
}

func (p *pads) follow(present [input.MaxPads]bool) (unplugged bool) {
	for slot, was := range p.present {
		unplugged = unplugged || was && !present[slot]
	}
	p.present = present
	return unplugged
}

// board gives the first gamepad to the right-hand player, unless it has asked for the other side.
func (p *pads) board(slot int) int {
	if p.swapped[slot] {
		return slot % 2
	}
	return 1 - slot%2
}

func (p *pads) plays(board int) bool {
	for slot, present := range p.present {
		if present && p.board(slot) == board {
			return true
		}
	}
	return false
}

// controls routes keys and gamepads to the people in a game.
type controls struct {
	*app
	people int
}

func (c controls) keymap(board int) *keymap {
	if c.people == 2 {
		return &c.keymaps.sides[board]
	}
	return &c.keymaps.solo
}

func (c controls) handling(board int) game.Handling {
	if c.people == 2 {
		return [...]store.Handling{c.settings.Left.Handling, c.settings.Right.Handling}[board].Game()
	}
	return c.settings.Solo.Handling.Game()
}

func (c controls) owns(board, pad int) bool { return c.people < 2 || c.pads.board(pad) == board }

// usesPad reports whether a board's hints should name gamepad buttons.
func (c controls) usesPad(board int) bool {
	if c.people == 2 {
		return c.pads.plays(board)
	}
	return c.Device == widget.Gamepad
}

// route returns whose button an event is.
func (c controls) route(e input.Event) (board int, b game.Button, ok bool) {
	for board := range c.people {
		if b, ok := c.keymap(board).button(e); ok && (e.Type != input.Pad || c.owns(board, e.ID)) {
			return board, b, true
		}
	}
	return 0, 0, false
}

// holds reports whether any key or gamepad button for a board's button is down.
func (c controls) holds(board int, b game.Button) bool {
	for slot := range 2 {
		if key := c.keymap(board)[b][slot]; key != input.NoKey && c.Held.Keys[key] {
			return true
		}
		for pad := range input.MaxPads {
			if button := padButtons[b][slot]; button != input.NoButton && c.owns(board, pad) && c.Held.Pads[pad][button] {
				return true
			}
		}
	}
	return false
}

// rankButton is the order for presses that share a frame: hold, turn, shift, drop.
func (c controls) rankButton(e input.Event) int {
	_, b, ok := c.route(e)
	if !ok {
		return int(game.Buttons)
	}
	return [game.Buttons]int{game.Hold: 0, game.CW: 1, game.CCW: 1, game.Half: 1, game.Left: 2, game.Right: 2, game.Soft: 3, game.Hard: 4}[b]
}

func actionOf(b game.Button) store.Action { return store.Action(b) }
