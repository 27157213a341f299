package widget

import (
	"math"

	"linefall/ui/internal/canvas"
)

// Focus is what a screen remembers between passes.
type Focus struct {
	Index int // of the focused control, in the order in which they are described

	hovered   bool // the mouse has borrowed the focus
	selected  int  // from this control
	scroll    float32
	follow    bool
	barHeight float32
	bounds    canvas.Rect // of the screen, in the last pass
}

// LastControl is an index that [Focus.Set] takes as the screen's last.
const LastControl = 1 << 30

// Set moves the focus, and scrolls to show it.
func (f *Focus) Set(index int) { f.Index, f.follow, f.hovered = index, true, false }

// Rewind scrolls back to the top, for a list whose content has been replaced.
func (f *Focus) Rewind() { f.scroll = 0 }

func (f *Focus) hover(index int) {
	if !f.hovered {
		f.hovered, f.selected = true, f.Index
	}
	f.Index = index
}

// unhover gives the focus back to the control that was selected with keys or a click.
func (f *Focus) unhover() {
	if f.hovered {
		f.Index, f.hovered = f.selected, false
	}
}

// target is a control that can have the focus.
type target struct {
	canvas.Rect
	list canvas.Rect // the scrolling area that it lies in, if any
}

// destination returns the control to which a command leads from another.
func destination(targets []target, from int, c Command) int {
	switch c {
	case First:
		return 0
	case Last:
		return len(targets) - 1
	case PageUp, PageDown:
		return aPageAway(targets, from, c == PageDown)
	case Up, Down, Left, Right:
		return neighbour(targets, from, c)
	}
	return from
}

func aPageAway(targets []target, from int, down bool) int {
	step, to, start := -1, from, targets[from]
	if down {
		step = 1
	}
	for next := from + step; next >= 0 && next < len(targets); next += step {
		if start.list.H > 0 && (targets[next].Y-start.Y)*float32(step) > start.list.H {
			break
		}
		to = next
	}
	return to
}

// neighbour returns the nearest control in a direction. Up and down wrap around.
func neighbour(targets []target, from int, c Command) int {
	const lastResort = 1 << 16
	vertical, start := c == Up || c == Down, targets[from]
	best, bestCost, bestWraps := from, float32(math.Inf(1)), true
	for i, to := range targets {
		ahead, aside := to.MidX()-start.MidX(), max(0, to.Y-start.Bottom()+1, start.Y-to.Bottom()+1)
		if vertical {
			ahead, aside = to.MidY()-start.MidY(), max(0, to.X-start.Right()+1, start.X-to.Right()+1)
		}
		if beside := aside > 0 && to.Y < start.Bottom()-1 && start.Y < to.Bottom()-1; vertical && beside {
			continue // a tall neighbour's middle lies lower, but it is not below
		}
		if c == Up || c == Left {
			ahead = -ahead
		}
		wraps, cost := ahead < -1, ahead+aside/4
		if reachable := ahead > 1 && (vertical || aside == 0) || wraps && vertical; !reachable {
			continue
		}
		if hidden := to.list.H > 0 && to.Bottom() <= to.list.Y; to.list != start.list && !wraps && (start.list.H > 0 || hidden) {
			cost += lastResort // rows that have scrolled away lie among the controls above their list
		}
		if bestWraps && !wraps || bestWraps == wraps && cost < bestCost {
			best, bestCost, bestWraps = i, cost, wraps
		}
	}
	return best
}
