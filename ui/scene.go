package ui

import (
	"slices"

	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/widget"
)

// scene is one screen. Most write only view, and take the rest from [screen].
type scene interface {
	view() // describes the screen, and handles the pass's event

	focus() *widget.Focus
	enter()                  // it has come to the top
	leave()                  // it is gone for good
	tick()                   // once a frame, after the input
	hear(e input.Event) bool // has the first say on each event, and reports whether it took it
	rank(e input.Event) int  // orders the events of a frame whose true order is lost
	interrupt()              // the player may have looked away
	quiet() bool             // whether the music should wait
}

// screen is a scene that does nothing.
type screen struct {
	*app
	cursor widget.Focus
}

func (s *screen) focus() *widget.Focus { return &s.cursor }
func (*screen) enter()                 {}
func (*screen) leave()                 {}
func (*screen) tick()                  {}
func (*screen) hear(input.Event) bool  { return false }
func (*screen) interrupt()             {}
func (*screen) quiet() bool            { return false }

// rank puts a choice after the arrows that led to it.
func (*screen) rank(e input.Event) int {
	e.Down = true
	if widget.CommandOf(e) >= widget.Accept {
		return 1
	}
	return 0
}

func (a *app) top() scene { return a.stack[len(a.stack)-1] }

func (a *app) push(s scene) {
	a.stack = append(a.stack, s)
	a.arrive()
}

func (a *app) pop() { a.popTo(len(a.stack) - 1) }

// home returns to the title.
func (a *app) home() { a.popTo(1) }

// replace swaps the top screen for another.
func (a *app) replace(s scene) {
	a.top().leave()
	a.stack[len(a.stack)-1] = s
	a.arrive()
}

func (a *app) popTo(depth int) {
	for len(a.stack) > depth {
		a.top().leave()
		a.stack[len(a.stack)-1] = nil
		a.stack = a.stack[:len(a.stack)-1]
	}
	if depth > 0 {
		a.arrive()
	}
}

func (a *app) arrive() {
	a.ForgetPress()
	a.Labels.Forget()
	a.repeater.Stop()
	a.top().enter()
}

func (a *app) portrait() bool { return widget.Portrait(a.Bounds().W, a.Bounds().H) }

// margins returns the screen less a border that suits its size.
func (a *app) margins() canvas.Rect {
	bounds := a.Bounds()
	return bounds.Inset(min(24, bounds.W*0.028), min(18, bounds.H*0.02))
}

// page starts a menu screen of at most the given size, and returns its bar of keys.
func (a *app) page(name, detail string, width, height float32) widget.Bar {
	a.backdrop.dim = 0.35
	area := a.margins()
	if a.portrait() {
		height = area.H
	}
	area = area.Centred(width, height)
	head := area.CutTop(min(58, a.Bounds().H*0.085))
	head.H -= 6
	if a.IconButton(head.CutLeft(38).Centred(38, 36), widget.ChevronLeft, widget.Ink) {
		a.Give(widget.Back)
	}
	head.CutLeft(widget.Gap)
	head.CutLeft(a.Text(name, head, widget.Strong(27)) + 14)
	a.Text(detail, head.Moved(0, 3), widget.Body().In(widget.Dim))
	return a.Bar(area)
}

// split divides an area into two with a gap: side by side, or in portrait one over the other.
func (a *app) split(area canvas.Rect, part float32) (first, second canvas.Rect) {
	if a.portrait() {
		first = area.CutTop((area.H - widget.Gap) * part)
		area.CutTop(widget.Gap)
	} else {
		first = area.CutLeft((area.W - widget.Gap) * part)
		area.CutLeft(widget.Gap)
	}
	return first, area
}

// card draws a panel under a heading, and returns the room inside it.
func (a *app) card(r canvas.Rect, heading string) canvas.Rect {
	a.Panel(r)
	inner := r.Inset(16, 9)
	a.Text(heading, inner.CutTop(22), widget.Heading())
	return inner
}

// figure draws a number under its name.
func (a *app) figure(r canvas.Rect, name, value string, size float32) {
	r = r.Centred(r.W, min(r.H, 22+size*1.15))
	a.Text(name, r.CutTop(18), widget.Heading())
	a.Text(value, r, widget.Figure(size))
}

// cycle returns the choice that lies a step from the present one, going round.
func cycle[E comparable](choices []E, present E, step int) E {
	for i, choice := range choices {
		if choice == present {
			return choices[(i+step+len(choices))%len(choices)]
		}
	}
	if step == 0 {
		return present
	}
	return choices[0]
}

// wrap steps a number round a range that includes both ends.
func wrap(value, step, first, last int) int {
	count := last - first + 1
	return first + (value-first+step+count)%count
}

func (a *app) isOpen(s scene) bool { return slices.Contains(a.stack, s) }
