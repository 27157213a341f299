package controls

import (
	"linefall/internal/store"
	"linefall/ui/internal/input"
)

// Bindings is every profile's keys, and the gamepads that are plugged in.
type Bindings struct {
	Solo  Keymap
	Sides [2]Keymap // by seat, for two people on one keyboard
	Pads  Pads
}

// Load looks up the keys that the settings name.
func (b *Bindings) Load(s *store.Settings) {
	b.Solo, b.Sides = newKeymap(&s.Solo.Keys), [2]Keymap{newKeymap(&s.Left.Keys), newKeymap(&s.Right.Keys)}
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
