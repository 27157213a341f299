package controls

import (
	"linefall/internal/platform"
	"linefall/internal/store"
	"linefall/ui/internal/input"
	"linefall/ui/internal/widget"
)

// Bindings is every profile's keys, and the gamepads that are plugged in.
type Bindings struct {
	Solo  Keymap
	Sides [2]Keymap // by seat, for two people on one keyboard
	Pads  Pads

	canFullscreen bool
}

// Load looks up the keys that the settings name.
func (b *Bindings) Load(s *store.Settings) {
	b.canFullscreen = platform.CanFullscreen()
	b.Solo, b.Sides = newKeymap(&s.Solo.Keys, &s.Pad), [2]Keymap{newKeymap(&s.Left.Keys, &s.Pad), newKeymap(&s.Right.Keys, &s.Pad)}
}

// Pads is which gamepads are plugged in, and which seat each plays when two people share the screen.
type Pads struct {
	present [input.MaxPads]bool
	swapped [input.MaxPads]bool
}

// Follow takes the pads that are there now, and reports whether one has gone.
func (p *Pads) Follow(present [input.MaxPads]bool) (unplugged bool) {
	for pad, was := range p.present {
		unplugged = unplugged || was && !present[pad]
	}
	p.present = present
	return unplugged
}

// seat gives the first gamepad to the right-hand player, unless it has asked for the other side.
func (p *Pads) seat(pad int) int {
	if p.swapped[pad] {
		return pad % 2
	}
	return 1 - pad%2
}

// Assign gives a gamepad to a seat.
func (p *Pads) Assign(pad, seat int) { p.swapped[pad] = seat == pad%2 }

func (p *Pads) anyAt(seat int) bool {
	for pad, present := range p.present {
		if present && p.seat(pad) == seat {
			return true
		}
	}
	return false
}

// Means returns a test for the presses that are bound to an action such as Pause or Restart, and that a menu has no need of.
func (b *Bindings) Means(action store.Action) func(input.Event) bool {
	return func(e input.Event) bool {
		found, bound := b.Solo.Action(e)
		return bound && found == action && !widget.SteersMenus(e)
	}
}
