package widget

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/ui/internal/input"
)

// Command is what a key or button means in a menu. These cannot be rebound, so the menus always work.
type Command uint8

// The commands.
const (
	None Command = iota
	Up
	Down
	Left
	Right
	PageUp
	PageDown
	First
	Last
	Accept
	Back
	PreviousTab
	NextTab
)

var keyCommands = map[ebiten.Key]Command{
	ebiten.KeyArrowUp: Up, ebiten.KeyArrowDown: Down, ebiten.KeyArrowLeft: Left, ebiten.KeyArrowRight: Right,
	ebiten.KeyEnter: Accept, ebiten.KeyNumpadEnter: Accept, ebiten.KeySpace: Accept, ebiten.KeyEscape: Back,
	ebiten.KeyPageUp: PageUp, ebiten.KeyPageDown: PageDown, ebiten.KeyHome: First, ebiten.KeyEnd: Last, ebiten.KeyTab: NextTab,
}

var padCommands = map[input.PadButton]Command{
	input.PadUp: Up, input.PadDown: Down, input.PadLeft: Left, input.PadRight: Right,
	input.A: Accept, input.Start: Accept, input.B: Back, input.LB: PreviousTab, input.RB: NextTab, input.LT: PageUp, input.RT: PageDown,
}

// CommandOf returns what an event means in a menu.
func CommandOf(e input.Event) Command {
	switch {
	case e.Down && e.Type == input.Key:
		return keyCommands[e.Key]
	case e.Down && e.Type == input.Pad:
		return padCommands[e.Button]
	}
	return None
}

// SteersMenus reports whether a press has a meaning in every menu.
func SteersMenus(e input.Event) bool { return CommandOf(e) != None && CommandOf(e) <= Back }

func (c Command) feedback() Feedback {
	switch c {
	case Accept:
		return Chose
	case Back:
		return WentBack
	}
	return Moved
}

// Repeater repeats a held direction.
type Repeater struct {
	event input.Event
	due   time.Duration
}

// Start begins to repeat the event if it is a direction or a page, and otherwise stops.
func (r *Repeater) Start(e input.Event) {
	const delay = 380 * time.Millisecond
	if c := CommandOf(e); c >= Up && c <= PageDown {
		r.event, r.due = e, e.At+delay
	} else if e.Down {
		r.Stop()
	}
}

// Stop ends the repeating.
func (r *Repeater) Stop() { r.event = input.Event{} }

// Due returns the event again when it is time.
func (r *Repeater) Due(now time.Duration, held *input.Held) (input.Event, bool) {
	const interval = 70 * time.Millisecond
	e := r.event
	stillDown := e.Type == input.Key && held.Keys[e.Key] || e.Type == input.Pad && held.Pads[e.ID][e.Button]
	if !stillDown {
		r.Stop()
	}
	if !stillDown || now < r.due {
		return e, false
	}
	r.due, e.At = now+interval, now
	return e, true
}
