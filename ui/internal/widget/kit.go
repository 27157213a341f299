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

// Focus is what a screen remembers between passes.
type Focus struct {
	Index     int // of the focused control, in the order in which they are described
	scroll    float32
	follow    bool
	barHeight float32
}

// LastControl is an index that [Focus.Set] takes as the screen's last.
const LastControl = 1 << 30

// Set moves the focus, and scrolls to show it.
func (f *Focus) Set(index int) { f.Index, f.follow = index, true }

// Kit draws controls and hands them the input.
type Kit struct {
	*canvas.Canvas
	Labels   input.Labels
	Held     input.Held
	Device   Device
	Feedback Feedback
	Dimmed   bool // the pass wants the backdrop darkened

	event     input.Event // in layout units
	command   Command
	focus     *Focus
	targets   []target
	list      canvas.Rect // the scrolling area being described, if any
	pointer   pointer
	unsettled bool
}

type target struct {
	canvas.Rect
	list canvas.Rect
}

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
	k.targets, k.unsettled, k.Dimmed = k.targets[:0], false, false
	p := &k.pointer
	switch e.Type {
	case input.Press:
		*p = pointer{x: e.X, y: e.Y, startX: e.X, startY: e.Y, down: !e.Second}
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
	if next := k.neighbour(); next != f.Index {
		f.Set(next)
		k.Feedback = Moved
	}
	if t := k.targets[f.Index]; f.follow && t.list.H > 0 {
		k.unsettled = true
		f.scroll += max(0, t.Bottom()-t.list.Bottom()) - max(0, t.list.Y-t.Y)
	}
	f.follow = false
}

// Settled reports whether the last pass is fit to draw. If not, another will be.
func (k *Kit) Settled() bool { return !k.unsettled && k.Complete() }

// neighbour returns the nearest control in the pass's direction. Up and down wrap around.
func (k *Kit) neighbour() int {
	best, bestCost := k.focus.Index, float32(1e9)
	from := k.targets[best]
	for i, to := range k.targets {
		var ahead, aside float32
		switch k.command {
		case Up, Down:
			ahead, aside = to.MidY()-from.MidY(), max(0, to.X-from.Right()+1, from.X-to.Right()+1)
		case Left, Right:
			ahead, aside = to.MidX()-from.MidX(), max(0, to.Y-from.Bottom()+1, from.Y-to.Bottom()+1)
		default:
			return best
		}
		if k.command == Up || k.command == Left {
			ahead = -ahead
		}
		if ahead < -1 && (k.command == Up || k.command == Down) {
			ahead += 1e5
		}
		sameRow := aside == 0 || k.command == Up || k.command == Down
		if cost := ahead + aside/4; ahead > 1 && sameRow && cost < bestCost {
			best, bestCost = i, cost
		}
	}
	return best
}

// Take reports whether the pass carries the command, and if so uses it up.
func (k *Kit) Take(c Command) bool {
	if k.command != c {
		return false
	}
	k.use(c.feedback())
	return true
}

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
	pointed := k.event.Type == input.Press || k.event.Type == input.Move && !k.event.Touch && !k.pointer.down && k.pointer.moving
	if pointed && k.Hovered(r) {
		k.focus.Index = index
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
	if k.event.Type != input.Press && k.event.Type != input.Move || !k.pressedIn(r) {
		return 0, false
	}
	k.pointer.claimed = true
	return max(0, min((k.pointer.x-r.X)/r.W, 1)), true
}

// BeginList starts an area that scrolls, and returns the place of its whole content.
func (k *Kit) BeginList(r canvas.Rect, height float32) canvas.Rect {
	const slack, barWidth = 8, 3
	f, p := k.focus, &k.pointer
	switch {
	case k.event.Type == input.Wheel:
		f.scroll -= k.event.Y * 1.5 * RowHeight
	case k.event.Type == input.Move && p.down && !p.claimed && height > r.H && r.Contains(p.startX, p.startY):
		if p.dragged = p.dragged || max(p.y-p.startY, p.startY-p.y) > slack; p.dragged {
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
