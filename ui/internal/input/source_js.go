package input

import (
	"slices"
	"strings"
	"syscall/js"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	wheelScale = 0.02
	focusEvery = 0
)

// source collects the page's own events, which have the true order and times that polling loses.
type source struct {
	pending []Event
	drop    Drop
}

func (d *Devices) listen() {
	d.frame.Ordered = true
	d.frame.ByTouch = js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Truthy()
	d.on("keydown", func(e js.Value) { d.hearKey(e, true) })
	d.on("keyup", func(e js.Value) { d.hearKey(e, false) })
	d.on("drop", d.hearDrop)
	for name, t := range map[string]Type{"touchstart": Press, "touchmove": Move, "touchend": Release, "touchcancel": Release} {
		d.on(name, func(e js.Value) { d.hearTouches(e, t) })
	}
}

func (d *Devices) on(name string, hear func(js.Value)) {
	const capturing = true
	js.Global().Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any {
		hear(args[0])
		return nil
	}), capturing)
}

func (d *Devices) timeOf(e js.Value) time.Duration {
	age := js.Global().Get("performance").Call("now").Float() - e.Get("timeStamp").Float()
	return time.Since(d.opened) - time.Duration(max(0, age)*float64(time.Millisecond))
}

// browserChords are those that, with Ctrl, reload, zoom or go to the address bar.
var browserChords = []ebiten.Key{ebiten.KeyR, ebiten.KeyL, ebiten.KeyEqual, ebiten.KeyMinus, ebiten.KeyDigit0}

func (d *Devices) hearKey(e js.Value, down bool) {
	key, ok := ParseKey(strings.TrimPrefix(e.Get("code").String(), "Key"))
	command := e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy()
	if down && (key == ebiten.KeyF5 || key == ebiten.KeyF12 || command && slices.Contains(browserChords, key)) {
		e.Call("stopPropagation") // or Ebitengine would keep it from the browser
	} else if ok && !e.Get("repeat").Truthy() {
		d.source.pending = append(d.source.pending, Event{At: d.timeOf(e), Type: Key, Key: key, Down: down})
	}
}

func (d *Devices) hearTouches(e js.Value, t Type) {
	target, touches := e.Get("target"), e.Get("changedTouches")
	if target.Get("tagName").String() != "CANVAS" {
		return
	}
	box := target.Call("getBoundingClientRect")
	for i := range touches.Length() {
		touch := touches.Index(i)
		d.source.pending = append(d.source.pending, Event{
			At: d.timeOf(e), Type: t, Touch: true, ID: touch.Get("identifier").Int(),
			X: float32(touch.Get("clientX").Float() - box.Get("left").Float()),
			Y: float32(touch.Get("clientY").Float() - box.Get("top").Float()),
		})
	}
}

func (d *Devices) pollKeysAndTouches(scale float32) {
	for _, e := range d.source.pending {
		if e.Type == Key && e.Down && d.held.Keys[e.Key] {
			// A Mac sends no release for a key that was pressed with the command key.
			d.add(Event{At: e.At, Type: Key, Key: e.Key})
		}
		e.X, e.Y = e.X*scale, e.Y*scale
		d.add(e)
	}
	d.source.pending = d.source.pending[:0]
	if d.frame.Unfocused {
		for key := range ebiten.KeyMax + 1 {
			if d.held.Keys[key] {
				d.add(Event{Type: Key, Key: key})
			}
		}
	}
}
