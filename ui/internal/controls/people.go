package controls

import (
	"linefall/game"
	"linefall/internal/store"
	"linefall/ui/internal/input"
	"linefall/ui/internal/widget"
)

// People routes keys and gamepads to those who play one game at this machine.
// One person has the Solo keys and every gamepad, at whichever seat. Two have a side each.
type People struct {
	*Bindings
	Seats []int
	Live  bool // the pause key opens a menu, and stops nothing
}

func (p People) keymap(seat int) *Keymap {
	if len(p.Seats) > 1 {
		return &p.Sides[seat]
	}
	return &p.Solo
}

func (p People) hasPad(seat, pad int) bool { return len(p.Seats) < 2 || p.Pads.seat(pad) == seat }

// Route returns whose button an event is.
func (p People) Route(e input.Event) (seat int, b game.Button, ok bool) {
	for _, seat := range p.Seats {
		if b, ok := p.keymap(seat).Button(e); ok && (e.Type != input.Pad || p.hasPad(seat, e.ID)) {
			return seat, b, true
		}
	}
	return 0, 0, false
}

// Reserve marks the keys and buttons that act on the game, and no others.
func (p People) Reserve(r *widget.Reserved) {
	*r = widget.Reserved{}
	mark := func(m *Keymap, first, last store.Action) {
		for action := first; action <= last; action++ {
			for slot := range 2 {
				if key := m.Keys[action][slot]; key != input.NoKey {
					r.Keys[key] = true
				}
				if button := m.Pad[action][slot]; button != input.NoButton {
					r.Pad[button] = true
				}
			}
		}
	}
	for _, seat := range p.Seats {
		mark(p.keymap(seat), 0, store.Pause-1)
	}
	mark(&p.Solo, store.Pause, store.Restart)
}

// Holds reports whether any key or gamepad button for a seat's button is down.
func (p People) Holds(held *input.Held, seat int, b game.Button) bool {
	for slot := range 2 {
		if key := p.keymap(seat).Keys[b][slot]; key != input.NoKey && held.Keys[key] {
			return true
		}
		for pad := range input.MaxPads {
			if button := p.Solo.Pad[b][slot]; button != input.NoButton && p.hasPad(seat, pad) && held.Pads[pad][button] {
				return true
			}
		}
	}
	return false
}

// Order ranks presses that share a frame: hold, turn, shift, drop.
func (p People) Order(e input.Event) int {
	_, b, ok := p.Route(e)
	if !ok {
		return int(game.Buttons)
	}
	return [game.Buttons]int{game.Hold: 0, game.CW: 1, game.CCW: 1, game.Half: 1, game.Left: 2, game.Right: 2, game.Soft: 3, game.Hard: 4}[b]
}

// Label returns what a seat presses for an action, on the device that it is using.
func (p People) Label(k *widget.Kit, seat int, action store.Action) string {
	usesPad := k.Device == widget.Gamepad
	if len(p.Seats) > 1 {
		usesPad = p.Pads.anyAt(seat)
	}
	return p.keymap(seat).Label(&k.Labels, action, usesPad)
}
