package widget

import (
	"linefall/ui/internal/canvas"
)

const rowPadding = 14

// Panel draws the dark glass that everything else sits on.
func (k *Kit) Panel(r canvas.Rect) {
	k.Round(r, Radius, Glass)
	k.Outline(r, Radius, 1, Edge)
}

// Button draws a button that the arrows can reach, and reports whether it was chosen.
func (k *Kit) Button(r canvas.Rect, label string) bool { return k.TallButton(r, label, "") }

// TallButton is a [Kit.Button] with a second, smaller line.
func (k *Kit) TallButton(r canvas.Rect, label, detail string) bool {
	focused := k.Focusable(r)
	k.face(r, label, detail, focused)
	return k.Clicked(r) || focused && k.Take(Accept)
}

// Action draws a button that the arrows pass by, since the screen has a key for it.
func (k *Kit) Action(r canvas.Rect, label string, primary bool) bool {
	k.face(r, label, "", primary)
	return k.Clicked(r)
}

func (k *Kit) face(r canvas.Rect, label, detail string, lit bool) {
	const radius = 10
	style, inner := Strong(17).Aligned(canvas.Centre), r.Inset(10, 0)
	if lit {
		style.Color = Dark
		k.Round(r, radius, k.Accent)
	} else {
		k.Round(r, radius, 0x1d1f3ddc)
		k.Outline(r, radius, 1, Edge)
	}
	if k.Device != Gamepad && k.Hovered(r) {
		k.Round(r, radius, Raised)
	}
	if detail != "" {
		inner = inner.Centred(inner.W, 40)
		k.Text(detail, inner.CutBottom(18), Small().Aligned(canvas.Centre).In(style.Color.Alpha(0.75)))
	}
	k.Text(label, inner, style)
}

// Row draws the highlight of a list's row, and reports whether it has the focus.
func (k *Kit) Row(r canvas.Rect) bool {
	focused := k.Focusable(r)
	if focused {
		k.Round(r, 9, Raised)
		k.Outline(r, 9, 1.5, k.Accent.Alpha(0.9))
	}
	return focused
}

// labelled draws a row with a name on the left, and returns the room on its right.
func (k *Kit) labelled(r canvas.Rect, label string, room float32) (right canvas.Rect, focused bool) {
	focused = k.Row(r)
	inner := r.Inset(rowPadding, 0)
	right = inner.CutRight(room)
	inner.W -= 6
	k.Text(label, inner, Body())
	return right, focused
}

// Choice draws a value between two arrows, and returns -1 or 1 to step it.
func (k *Kit) Choice(r canvas.Rect, label, value string) int {
	right, focused := k.labelled(r, label, min(250, r.W*0.52))
	return k.betweenArrows(r, right, value, focused)
}

// betweenArrows draws a row's value in a place, and returns -1 or 1 to step it.
func (k *Kit) betweenArrows(r, right canvas.Rect, value string, focused bool) int {
	arrows := Dim
	if focused {
		arrows = k.Accent
	}
	back := right
	back.W /= 2
	k.Icon(ChevronLeft, right.CutLeft(16), 16, arrows)
	k.Icon(ChevronRight, right.CutRight(16), 16, arrows)
	k.Text(value, right, Strong(16).Aligned(canvas.Centre))
	switch {
	case k.Clicked(back.Moved(-10, 0)):
		return -1
	case k.Clicked(r) || focused && k.Take(Accept):
		return 1
	case focused:
		return k.Sideways()
	}
	return 0
}

// Stepper is a [Kit.Choice] whose value needs no label, and so has the whole row.
func (k *Kit) Stepper(r canvas.Rect, value string) int {
	return k.betweenArrows(r, r.Inset(rowPadding, 0), value, k.Row(r))
}

// Toggle draws a switch, and returns its new state.
func (k *Kit) Toggle(r canvas.Rect, label string, on bool) bool {
	right, focused := k.labelled(r, label, 44)
	track := right.Centred(44, 24)
	if on {
		k.Round(track, 12, k.Accent)
		k.Disc(track.Right()-12, track.MidY(), 9, Dark)
	} else {
		k.Round(track, 12, Edge)
		k.Disc(track.X+12, track.MidY(), 9, Dim)
	}
	return on != (k.Clicked(r) || focused && (k.Take(Accept) || k.Sideways() != 0))
}

// Slider draws a value from 0 to most on a track, and returns the new value.
func (k *Kit) Slider(r canvas.Rect, label, shown string, value, most, step int) int {
	right, focused := k.labelled(r, label, min(290, r.W*0.46))
	k.Text(shown, right.CutRight(66), Figure(15).Aligned(canvas.Right))
	right = right.Inset(8, 0)
	k.Track(right, min(1, float32(value)/float32(most)))
	if part, ok := k.Dragged(right.Inset(-8, 0)); ok {
		k.Feedback = Silent
		return int(part*float32(most)/float32(step)+0.5) * step
	}
	if !focused {
		return value
	}
	if change := k.Sideways(); change != 0 {
		return max(0, min(value+change*step, most))
	}
	return value
}

// Track draws a line with a knob part of the way along it.
func (k *Kit) Track(r canvas.Rect, part float32) {
	k.Progress(r.Centred(r.W, 5), part)
	k.Disc(r.X+r.W*part, r.MidY(), 8, Ink)
}

// Progress draws a bar that is part full.
func (k *Kit) Progress(r canvas.Rect, part float32) {
	k.Round(r, r.H/2, Edge)
	r.W *= max(0, min(part, 1))
	k.Round(r, r.H/2, k.Accent)
}

// Link draws a row that does something, and reports whether it was chosen.
func (k *Kit) Link(r canvas.Rect, label, value string) bool {
	right, focused := k.labelled(r, label, k.Width(value, Strong(16))+24)
	k.Icon(ChevronRight, right.CutRight(16), 16, Dim)
	k.Text(value, right, Strong(16))
	return k.Clicked(r) || focused && k.Take(Accept)
}

// Tabs draws n tabs in rows of the given length, and returns the one that is now chosen.
func (k *Kit) Tabs(r canvas.Rect, n, perRow, chosen int, label func(int) string) int {
	const gap = 6
	focused, next := k.Focusable(r), chosen
	for i := range n {
		row := i / perRow
		tab := r.Row(row, (n+perRow-1)/perRow, gap).Column(i%perRow, min(perRow, n-row*perRow), gap)
		style := Strong(16).Aligned(canvas.Centre)
		switch {
		case i == chosen && focused:
			style.Color = Dark
			k.Round(tab, 9, k.Accent)
		case i == chosen:
			style.Color = k.Accent
			k.Round(tab, 9, Glass)
			k.Outline(tab, 9, 1.5, k.Accent)
		default:
			style.Color = Dim
			k.Round(tab, 9, Glass)
			k.Outline(tab, 9, 1, Edge)
		}
		k.Text(label(i), tab.Inset(5, 0), style)
		if k.Clicked(tab) {
			next = i
		}
	}
	switch {
	case k.Take(PreviousTab), k.Take(PageUp):
		next--
	case k.Take(NextTab), k.Take(PageDown):
		next++
	case focused:
		next += k.Sideways()
	}
	return (next + n) % n
}

// Pictures draws n choices in rows of the given length, each by a function that returns its name, and returns the one that is now chosen.
func (k *Kit) Pictures(r canvas.Rect, n, perRow, chosen int, draw func(i int, place canvas.Rect) (name string)) int {
	const gap = 8
	focused, next := k.Row(r), chosen
	for i := range n {
		whole := r.Inset(rowPadding-4, 7).Row(i/perRow, (n+perRow-1)/perRow, 4).Column(i%perRow, perRow, gap)
		picture, style := whole, Small().Sized(13).Aligned(canvas.Centre)
		caption := picture.CutBottom(20)
		name := draw(i, picture)
		if i == chosen {
			style = Strong(13).In(k.Accent).Aligned(canvas.Centre)
			k.Outline(picture.Inset(-3, -3), 7, 2, k.Accent)
		}
		if k.Text(name, caption.Moved(0, 2), style); k.Clicked(whole) {
			next = i
		}
	}
	if focused {
		next += k.Sideways()
	}
	return (next + n) % n
}

// IconButton draws a small round-cornered button, and reports whether it was clicked.
func (k *Kit) IconButton(r canvas.Rect, icon Icon, colour canvas.Color) bool {
	k.Round(r, 9, Glass)
	k.Outline(r, 9, 1, Edge)
	if k.Hovered(r) {
		k.Round(r, 9, Raised)
	}
	k.Icon(icon, r, min(r.W, r.H)*0.5, colour)
	return k.Clicked(r)
}
