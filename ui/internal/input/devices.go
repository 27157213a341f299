package input

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"linefall/internal/platform"
)

// Devices reads the real devices.
type Devices struct {
	opened   time.Time
	polled   time.Time
	focusDue time.Duration
	frame    Frame
	keyboard keyboard
	pads     pads
	source   source // of keys and touches, which differs in the browser

	cursorX, cursorY float32
}

// Open starts listening.
func Open() *Devices {
	d := &Devices{opened: time.Now(), polled: time.Now(), keyboard: keyboard{mac: platform.Mac()}}
	d.listen()
	return d
}

// Now returns the time on the clock of frames and events.
func (d *Devices) Now() time.Duration { return time.Since(d.opened) }

// Poll returns what has happened since the last call. The result lasts until the next.
// The scale is the number of pixels in a device-independent one.
func (d *Devices) Poll(scale float64) *Frame {
	f := &d.frame
	now := time.Now()
	f.Slept = now.Round(0).Sub(d.polled.Round(0))-now.Sub(d.polled) > time.Second
	f.Now, f.Events, d.polled = now.Sub(d.opened), f.Events[:0], now
	wasFocused := !f.Unfocused
	if f.Dropped = d.pollDrop(); f.Now >= d.focusDue {
		f.Unfocused, d.focusDue = !ebiten.IsFocused(), f.Now+focusEvery
		f.Minimised = f.Unfocused && ebiten.IsWindowMinimized()
	}
	d.pollKeysAndTouches(float32(scale))
	if wasFocused && f.Unfocused {
		d.keyboard.releaseAll(f.Now)
		f.Events = d.keyboard.flush(f.Events)
	}
	d.pads.poll(f)
	d.pollMouse(scale)
	return f
}

func (d *Devices) add(e Event) {
	if e.At == 0 {
		e.At = d.frame.Now
	}
	d.frame.Events = append(d.frame.Events, e)
}

func (d *Devices) pollMouse(scale float64) {
	cursorX, cursorY := ebiten.CursorPositionF()
	if platform.Browser {
		zoom := scale / ebiten.Monitor().DeviceScaleFactor() // which Ebitengine reads only once
		cursorX, cursorY = cursorX*zoom, cursorY*zoom
	}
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
