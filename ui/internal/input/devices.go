package input

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Devices reads the real devices.
type Devices struct {
	opened   time.Time
	polled   time.Time
	focusDue time.Duration
	frame    Frame
	held     Held
	source   source // of keys and touches, which differs in the browser

	cursorX, cursorY float32
	pads             [MaxPads]ebiten.GamepadID
	connected        []ebiten.GamepadID
	runes            []rune
}

// Open starts listening.
func Open() *Devices {
	d := &Devices{opened: time.Now(), polled: time.Now()}
	d.listen()
	return d
}

// Poll returns what has happened since the last call. The result lasts until the next.
// The scale is the number of pixels in a device-independent one.
func (d *Devices) Poll(scale float64) *Frame {
	f := &d.frame
	now := time.Now()
	f.Slept = now.Round(0).Sub(d.polled.Round(0))-now.Sub(d.polled) > time.Second
	f.Now, f.Events, d.polled = now.Sub(d.opened), f.Events[:0], now
	if f.Dropped = d.pollDrop(); f.Now >= d.focusDue {
		f.Unfocused, d.focusDue = !ebiten.IsFocused(), f.Now+focusEvery
	}
	d.pollKeysAndTouches(float32(scale))
	d.pollPads()
	d.pollMouse()
	d.runes = ebiten.AppendInputChars(d.runes[:0])
	for _, r := range d.runes {
		d.add(Event{Type: Character, Rune: r})
	}
	return f
}

func (d *Devices) add(e Event) {
	if e.At == 0 {
		e.At = d.frame.Now
	}
	if e.Type == Key && e.Key <= ebiten.KeyZ {
		e.Letter = 'a' + rune(e.Key-ebiten.KeyA)
	}
	d.held.Track(e)
	d.frame.Events = append(d.frame.Events, e)
}

func (d *Devices) pollMouse() {
	cursorX, cursorY := ebiten.CursorPositionF()
	x, y := float32(cursorX), float32(cursorY)
	if (x != d.cursorX || y != d.cursorY) && ebiten.Tick() > 0 {
		d.add(Event{Type: Move, X: x, Y: y})
	}
	d.cursorX, d.cursorY = x, y
	for _, button := range [...]ebiten.MouseButton{ebiten.MouseButtonLeft, ebiten.MouseButtonRight} {
		second := button == ebiten.MouseButtonRight
		if inpututil.IsMouseButtonJustPressed(button) {
			d.add(Event{Type: Press, X: x, Y: y, Second: second})
		}
		if inpututil.IsMouseButtonJustReleased(button) {
			d.add(Event{Type: Release, X: x, Y: y, Second: second})
		}
	}
	if _, dy := ebiten.Wheel(); dy != 0 {
		// Browsers report pixels where desktops report notches.
		d.add(Event{Type: Wheel, Y: float32(max(-1, min(dy*wheelScale, 1)))})
	}
}

// pollPads keeps each gamepad in one slot for as long as it is plugged in.
func (d *Devices) pollPads() {
	d.connected = slices.DeleteFunc(ebiten.AppendGamepadIDs(d.connected[:0]), func(id ebiten.GamepadID) bool {
		return !ebiten.IsStandardGamepadLayoutAvailable(id)
	})
	present := &d.frame.Pads
	waiting := d.connected
	for slot, id := range d.pads {
		i := slices.Index(waiting, id)
		if present[slot] = present[slot] && i >= 0; present[slot] {
			waiting = slices.Delete(waiting, i, i+1)
		}
	}
	for slot := range d.pads {
		if !present[slot] && len(waiting) > 0 {
			d.pads[slot], present[slot], waiting = waiting[0], true, waiting[1:]
		}
		for button := range ebiten.StandardGamepadButtonMax + 1 {
			was := d.held.Pads[slot][button]
			pressed := present[slot] && ebiten.IsStandardGamepadButtonPressed(d.pads[slot], button)
			pushed := present[slot] && stickPushed(d.pads[slot], button, was)
			if down := pressed || pushed; down != was {
				d.add(Event{Type: Pad, ID: slot, Button: button, Down: down, Stick: pushed && !pressed})
			}
		}
	}
}

// stickPushed reports whether the left stick points the way of a direction button.
func stickPushed(id ebiten.GamepadID, button PadButton, already bool) bool {
	axis, sign := ebiten.StandardGamepadAxisLeftStickHorizontal, 1.0
	switch button {
	case PadLeft:
		sign = -1
	case PadRight:
	case PadUp:
		axis, sign = ebiten.StandardGamepadAxisLeftStickVertical, -1
	case PadDown:
		axis = ebiten.StandardGamepadAxisLeftStickVertical
	default:
		return false
	}
	threshold := 0.6
	if already {
		threshold = 0.4 // so that a trembling stick does not press twice
	}
	return ebiten.StandardGamepadAxisValue(id, axis)*sign > threshold
}
