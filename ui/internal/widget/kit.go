// Package widget is the game's buttons, lists and other controls.
//
// A screen describes itself afresh in each pass, and a control reports in the
// same call whether it was used. A pass carries at most one input event, so
// presses that share a frame still act one after the other.
package widget

import (
	"time"

	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
)

// Device is what the player used last. Hints name its buttons.
type Device uint8

// The devices.
const (
	Keyboard Device = iota
	Gamepad
	Touch
)

// Feedback is what a pass should sound like.
type Feedback uint8

// The kinds of feedback.
const (
	Silent Feedback = iota
	Moved
	Chose
	WentBack
)

// Kit draws controls and hands them the input.
type Kit struct {
	*canvas.Canvas
	Labels   input.Labels
	Held     input.Held
	Device   Device
	Accent   canvas.Color // the scene's
	Feedback Feedback

	// A screen may set these in each pass.
	Dimmed     bool        // the backdrop is darkened
	NoticeArea canvas.Rect // where a notice hides nothing that matters
	Reserved   *Reserved   // no shortcut works, or is shown, with these

	event     input.Event // in layout units
	command   Command
	focus     *Focus
	targets   []target
	chords    map[[2]string]string
	caps      []string    // the keys that the pass has shown in its bar
	list      canvas.Rect // the scrolling area being described, if any
	pointer   pointer
	unsettled bool
}

// NewKit returns a kit that draws on a canvas.
func NewKit(c *canvas.Canvas) *Kit { return &Kit{Canvas: c, chords: map[[2]string]string{}} }

// dragSlack is how far a press may wander and still be a click.
const dragSlack = 8

type pointer struct {
	x, y, lastY    float32
	startX, startY float32
	down, dragged  bool
	claimed        bool // a slider has it, so the list must not scroll
	movedAt        time.Duration
	moving         bool // a hand moves it: a window that opens under the mouse reports a single move
}

// Observe notes an event, whoever handles it, and returns it with its position in layout units.
func (k *Kit) Observe(e input.Event) input.Event {
	k.Held.Track(e)
	switch {
	case e.Type == input.Pad:
		k.Device = Gamepad
	case e.Touch:
		k.Device = Touch
	case e.Type == input.Key || e.Type == input.Press:
		k.Device = Keyboard
	}
	if e.Type == input.Press || e.Type == input.Move || e.Type == input.Release {
		e.X, e.Y = e.X/k.Scale(), e.Y/k.Scale()
	}
	return e
}

// ForgetPress keeps a press that began on one screen from clicking on the next.
func (k *Kit) ForgetPress() { k.pointer.down = false }

// BeginPass starts describing a screen.
func (k *Kit) BeginPass(focus *Focus, e input.Event) {
	k.event, k.command, k.focus, k.Feedback = e, CommandOf(e), focus, Silent
	k.targets, k.caps, k.unsettled = k.targets[:0], k.caps[:0], false
	area := k.Margins()
	k.Dimmed, k.NoticeArea, k.Reserved = false, area.CutTop(noticeHeight), nil
	if bounds := k.Bounds(); bounds != focus.bounds {
		focus.bounds, focus.follow = bounds, focus.follow || k.Device != Touch // a phone's page changes size as it is scrolled
	}
	if e.Down {
		focus.hovered = false // a key acts on what is lit, and so selects it
	}
	p := &k.pointer
	switch e.Type {
	case input.Press:
		*p = pointer{x: e.X, y: e.Y, startX: e.X, startY: e.Y, down: !e.Second}
	case input.Cancel:
		p.down = false
	case input.Move, input.Release:
		p.lastY, p.x, p.y = p.y, e.X, e.Y
		p.moving, p.movedAt = p.movedAt > 0 && e.At-p.movedAt < 200*time.Millisecond, e.At
	}
}

// EndPass moves the focus if no control wanted the event.
func (k *Kit) EndPass() {
	if k.event.Type == input.Release {
		k.pointer.down = false
	}
	if len(k.targets) == 0 {
		return
	}
	f := k.focus
	f.Index = max(0, min(f.Index, len(k.targets)-1))
	if next := destination(k.targets, f.Index, k.command); next != f.Index {
		f.Set(next)
		k.use(Moved)
	} else if SteersMenus(k.event) {
		k.use(Silent) // with nowhere to go, it must not do something else instead
	}
	if t := k.targets[f.Index]; f.follow && t.list.H > 0 {
		k.unsettled = true
		f.scroll += max(0, t.Bottom()-t.list.Bottom()) - max(0, t.list.Y-t.Y)
	}
	f.follow = false
}

// Settled reports whether the last pass is fit to draw. If not, another will be.
func (k *Kit) Settled() bool { return !k.unsettled && k.Complete() }

// Take reports whether the pass carries the command, and if so uses it up.
func (k *Kit) Take(c Command) bool {
	if k.command != c {
		return false
	}
	k.use(c.feedback())
	return true
}

// TakeIf reports whether the pass carries an unused press that passes a test, and if so uses it up.
func (k *Kit) TakeIf(test func(input.Event) bool) bool {
	if !k.event.Down || !test(k.event) {
		return false
	}
	k.use(Chose)
	return true
}

// Pressed reports whether the pass carries the shortcut, and if so uses it up.
func (k *Kit) Pressed(s Shortcut) bool {
	return k.TakeIf(func(e input.Event) bool {
		return e.Type == input.Key && s.hasKey(e) && s.Command == k.Reserved.Chorded(&k.Held) || e.Type == input.Pad && e.Button == s.Pad
	})
}

// Unused returns the pass's press, if no control has wanted it.
func (k *Kit) Unused() (input.Event, bool) { return k.event, k.event.Down }

// Give makes the rest of the pass carry a command, as if its key had been pressed.
func (k *Kit) Give(c Command) { k.command = c }

func (k *Kit) use(f Feedback) {
	if k.event.Type == input.Release {
		k.pointer.down = false
	}
	k.event, k.command, k.Feedback = input.Event{}, None, f
}

// Sideways takes a Left or Right command, as -1 or 1.
func (k *Kit) Sideways() int {
	switch {
	case k.Take(Left):
		return -1
	case k.Take(Right):
		return 1
	}
	return 0
}

// Focusable adds a control that the arrows can reach, and reports whether it has the focus.
func (k *Kit) Focusable(r canvas.Rect) bool {
	index := len(k.targets)
	k.targets = append(k.targets, target{r, k.list})
	switch {
	case !k.Hovered(r):
	case k.event.Type == input.Press:
		k.focus.Index, k.focus.hovered = index, false
	case k.event.Type == input.Move && !k.event.Touch && !k.pointer.down && k.pointer.moving:
		k.focus.hover(index)
	}
	return k.focus.Index == index
}

func (k *Kit) visible(r canvas.Rect) canvas.Rect {
	if k.list.H > 0 {
		return r.Intersect(k.list)
	}
	return r
}

// Hovered reports whether the mouse, or a finger, is over an area.
func (k *Kit) Hovered(r canvas.Rect) bool {
	return (k.Device != Touch || k.pointer.down) && k.visible(r).Contains(k.pointer.x, k.pointer.y)
}

func (k *Kit) pressedIn(r canvas.Rect) bool {
	return k.pointer.down && !k.pointer.dragged && k.visible(r).Contains(k.pointer.startX, k.pointer.startY)
}

// Clicked reports whether a click or tap has just ended in an area, and if so uses it up.
func (k *Kit) Clicked(r canvas.Rect) bool {
	if k.event.Type != input.Release || !k.pressedIn(r) || !k.Hovered(r) {
		return false
	}
	k.use(Chose)
	return true
}

// Dragged returns how far across an area, from 0 to 1, a press that began in it has just moved.
func (k *Kit) Dragged(r canvas.Rect) (part float32, ok bool) {
	p, t := &k.pointer, k.event.Type
	moves := t == input.Press || t == input.Move
	if k.event.Touch && k.list.H > 0 && !p.claimed {
		// A finger in a list may mean to scroll. Only a tap, or a move along the area, is for it.
		moves = t == input.Release || t == input.Move && max(p.x-p.startX, p.startX-p.x) > dragSlack
	}
	if !moves || !k.pressedIn(r) {
		return 0, false
	}
	k.pointer.claimed = true
	return max(0, min((k.pointer.x-r.X)/r.W, 1)), true
}

// BeginList starts an area that scrolls, and returns the place of its whole content.
func (k *Kit) BeginList(r canvas.Rect, height float32) canvas.Rect {
	const barWidth = 3
	f, p := k.focus, &k.pointer
	switch {
	case k.event.Type == input.Wheel:
		f.scroll -= k.event.Y * 1.5 * RowHeight
	case (k.event.Type == input.Move || k.event.Type == input.Release) && p.down && !p.claimed && (height > r.H || k.event.Touch) && r.Contains(p.startX, p.startY):
		if p.dragged = p.dragged || max(p.y-p.startY, p.startY-p.y) > dragSlack; p.dragged {
			f.scroll -= p.y - p.lastY
		}
	}
	f.scroll = max(0, min(f.scroll, height-r.H))
	if height > r.H+1 {
		thumb := max(24, r.H*r.H/height)
		k.Round(canvas.Rect{X: r.Right() + 2, Y: r.Y + (r.H-thumb)*f.scroll/(height-r.H), W: barWidth, H: thumb}, 2, Dim.Alpha(0.6))
	}
	k.list = r
	k.Clip(r)
	return canvas.Rect{X: r.X, Y: r.Y - k.Snap(f.scroll), W: r.W, H: height}
}

// Shows reports whether any of an area lies in the visible part of the list.
func (k *Kit) Shows(r canvas.Rect) bool { return k.visible(r).H > 0 }

// EndList ends the area that scrolls.
func (k *Kit) EndList() {
	k.list = canvas.Rect{}
	k.Clip(k.Bounds())
}

// NextHasFocus reports whether the control that is described next has the focus.
func (k *Kit) NextHasFocus() bool { return k.focus.Index == len(k.targets) }
