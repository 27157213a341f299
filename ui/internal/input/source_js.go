package input

import (
	"syscall/js"
	"time"

	"linefall/internal/platform"
)

const (
	wheelScale = 0.02
	focusEvery = 0
)

// source collects the page's own events, which have the true order and times that polling loses.
type source struct {
	keys           pageKeys
	pending        []Event
	drop           Drop
	leftFullscreen bool
}

func byTouch() bool {
	return js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Truthy()
}

func (d *Devices) listen() {
	s := &d.source
	d.frame.ByTouch, s.keys.keyboard = byTouch(), &d.keyboard
	for name, hear := range map[string]func(js.Value, time.Duration){
		"keydown": s.keys.hearPress, "keyup": s.keys.hearRelease, "mousedown": s.keys.checkCommandKeys,
	} {
		platform.Listen(name, func(e js.Value) {
			hear(e, d.timeOf(e))
			s.pending = d.keyboard.flush(s.pending)
		})
	}
	platform.Listen("keydown", func(e js.Value) {
		if r := s.keys.typed(e); r != 0 {
			s.pending = append(s.pending, Event{At: d.timeOf(e), Type: Character, Rune: r})
		}
	})
	for name, t := range map[string]Type{"touchstart": Press, "touchmove": Move, "touchend": Release, "touchcancel": Cancel} {
		platform.Listen(name, func(e js.Value) { d.hearTouches(e, t) })
	}
	for event, element := range map[string]string{"fullscreenchange": "fullscreenElement", "webkitfullscreenchange": "webkitFullscreenElement"} {
		platform.Listen(event, func(js.Value) { s.leftFullscreen = !js.Global().Get("document").Get(element).Truthy() })
	}
	platform.Listen("drop", d.hearDrop)
	platform.HearPastes()
	openChoosersInGestures()
}

func (d *Devices) timeOf(e js.Value) time.Duration {
	age := js.Global().Get("performance").Call("now").Float() - e.Get("timeStamp").Float()
	return time.Since(d.opened) - time.Duration(max(0, age)*float64(time.Millisecond))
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
	s := &d.source
	d.frame.Ordered = len(s.pending) > 0
	d.frame.LeftFullscreen, s.leftFullscreen = s.leftFullscreen, false
	for _, e := range s.pending {
		e.X, e.Y = e.X*scale, e.Y*scale
		d.add(e)
	}
	s.pending = s.pending[:0]
}
