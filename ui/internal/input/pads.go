package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/internal/platform"
)

// padState is a gamepad at one moment, in the standard layout.
type padState struct {
	pressed        [PadButtons]bool
	stickX, stickY float64
}

// pad is a gamepad that is plugged in.
type pad struct {
	id    ebiten.GamepadID
	slot  int // or noSlot
	guess guess
}

const noSlot = -1

// pads keeps each gamepad in one slot for as long as it is plugged in.
type pads struct {
	known     []pad
	down      [MaxPads][PadButtons]bool
	connected []ebiten.GamepadID
	buttons   []bool
	axes      []float64
}

func (p *pads) poll(f *Frame) {
	p.connected = ebiten.AppendGamepadIDs(p.connected[:0])
	p.known = slices.DeleteFunc(p.known, func(known pad) bool {
		gone := !slices.Contains(p.connected, known.id)
		if gone && known.slot != noSlot {
			f.Pads[known.slot] = false
			p.report(f, known.slot, padState{})
		}
		return gone
	})
	for _, id := range p.connected {
		i := slices.IndexFunc(p.known, func(known pad) bool { return known.id == id })
		if i < 0 {
			i, p.known = len(p.known), append(p.known, pad{id: id, slot: noSlot, guess: guess{hatIsButtons: !platform.Browser}})
		}
		known := &p.known[i]
		state, inUse := p.read(known)
		if known.slot == noSlot && inUse {
			known.slot = slices.Index(f.Pads[:], false)
		}
		if known.slot != noSlot {
			f.Pads[known.slot] = true
			p.report(f, known.slot, state)
		}
	}
}

// read takes a device with no standard layout for a gamepad only once it is used, since some mice and keyboards pose as one.
func (p *pads) read(known *pad) (state padState, inUse bool) {
	id := known.id
	if ebiten.IsStandardGamepadLayoutAvailable(id) {
		for button := range firstFurtherButton {
			state.pressed[button] = ebiten.IsStandardGamepadButtonPressed(id, button)
		}
		state.stickX = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
		state.stickY = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
		return state, true
	}
	p.buttons, p.axes = p.buttons[:0], p.axes[:0]
	for button := range ebiten.GamepadButtonCount(id) {
		p.buttons = append(p.buttons, ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(button)))
	}
	for axis := range ebiten.GamepadAxisCount(id) {
		p.axes = append(p.axes, ebiten.GamepadAxisValue(id, axis))
	}
	state = known.guess.read(p.buttons, p.axes)
	return state, slices.Contains(state.pressed[:], true) || max(state.stickX, -state.stickX, state.stickY, -state.stickY) > stickPressed
}

func (p *pads) report(f *Frame, slot int, state padState) {
	for button := range PadButtons {
		was := p.down[slot][button]
		pressed, pushed := state.pressed[button], state.stickPushed(button, was)
		if down := pressed || pushed; down != was {
			p.down[slot][button] = down
			f.Events = append(f.Events, Event{At: f.Now, Type: Pad, ID: slot, Button: button, Down: down, Stick: pushed && !pressed})
		}
	}
}

// The gap between these keeps a trembling stick from pressing twice.
const stickPressed, stickReleased = 0.6, 0.4

// stickPushed reports whether the stick points the way of a direction button.
func (s *padState) stickPushed(button PadButton, already bool) bool {
	var reach float64
	switch button {
	case PadLeft:
		reach = -s.stickX
	case PadRight:
		reach = s.stickX
	case PadUp:
		reach = -s.stickY
	case PadDown:
		reach = s.stickY
	}
	return reach > stickPressed || already && reach > stickReleased
}
