package widget

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
)

const (
	capHeight = 22
	capGap    = 4
)

func capStyle() canvas.Style { return Strong(12.5).Aligned(canvas.Centre) }

// CapWidth returns the width of a key's picture.
func (k *Kit) CapWidth(label string) float32 { return max(capHeight+2, k.Width(label, capStyle())+13) }

// Cap draws a key's picture in the middle of r.
func (k *Kit) Cap(r canvas.Rect, label string, lit bool) {
	r = r.Centred(r.W, capHeight)
	fill, style := canvas.Color(0x3a3c5cf0), capStyle()
	if lit {
		fill, style.Color = k.Accent, Dark
	}
	if len(label) == 1 && strings.Contains(",.", label) {
		// At the usual size these are specks.
		style.Size = 24
	}
	k.Round(r, 5, fill)
	k.Text(label, r.Inset(2, 0).Moved(0, (capStyle().Size-style.Size)*0.45), style)
}

// Bar is the line of keys at the foot of a screen. Each entry can be clicked or
// tapped too. It wraps when a line is full.
type Bar struct {
	Head canvas.Rect // what a page's name has left of its line

	kit    *Kit
	area   canvas.Rect
	line   canvas.Rect // what is left of the present line
	height float32     // of the lines so far
}

// Bar starts a bar at the bottom of an area.
func (k *Kit) Bar(area canvas.Rect) Bar { return Bar{kit: k, area: area} }

// Rest ends the bar, and returns the area above it.
func (b *Bar) Rest() canvas.Rect {
	if f := b.kit.focus; f.barHeight != b.height {
		f.barHeight, b.kit.unsettled = b.height, true
	}
	rest := b.area
	rest.H -= b.height + 6
	if k := b.kit; k.event.Type == input.Move && k.pointer.y > rest.Bottom() {
		k.focus.unhover() // the bar acts on what is selected, not on the last row that the mouse crossed
	}
	return rest
}

func (b *Bar) place(width float32) canvas.Rect {
	height, gap := float32(28), float32(14)
	if b.kit.Device == Touch {
		height, gap = 46, 8
	}
	if b.line.W < width {
		// Where the first line goes depends on how many follow, which the last pass found out.
		b.line = canvas.Rect{X: b.area.X, Y: b.area.Bottom() - b.kit.focus.barHeight + b.height, W: b.area.W, H: height}
		b.height += height
	}
	r := b.line.CutLeft(width)
	b.line.CutLeft(gap)
	return r
}

// entry draws keys and what they do, and returns the place of each key. Touch screens get a button.
func (b *Bar) entry(label string, caps ...string) (whole canvas.Rect, places [2]canvas.Rect) {
	return b.keys(label, true, caps)
}

func (b *Bar) keys(label string, clickable bool, caps []string) (whole canvas.Rect, places [2]canvas.Rect) {
	k, style := b.kit, Small()
	k.caps = append(k.caps, caps...)
	if k.Device == Touch {
		whole = b.place(k.Width(label, Strong(15)) + 28)
		k.Round(whole.Inset(0, 3), 9, 0x1d1f3ddc)
		k.Outline(whole.Inset(0, 3), 9, 1, Edge)
		k.Text(label, whole, Strong(15).Aligned(canvas.Centre))
		return whole, places
	}
	width := k.Width(label, style) + 3
	for _, text := range caps {
		width += k.CapWidth(text) + capGap
	}
	whole = b.place(width)
	rest := whole
	for i, text := range caps {
		places[i] = rest.CutLeft(k.CapWidth(text))
		k.Cap(places[i], text, false)
		rest.CutLeft(capGap)
	}
	if clickable && k.Hovered(whole) {
		style.Color = Ink
	}
	k.Text(label, rest, style.Aligned(canvas.Right))
	return whole, places
}

// clickOnly stands in place of a key that would not work.
const clickOnly = "•"

func (b *Bar) capOf(s Shortcut) string {
	k, reserved := b.kit, b.kit.Reserved
	switch {
	case k.Device == Gamepad && s.Pad != input.NoButton && (reserved == nil || !reserved.Pad[s.Pad]):
		return input.PadLabel(s.Pad)
	case reserved.shadows(s, &k.Labels):
		return clickOnly
	case s.Command && reserved != nil && reserved.Keys[ebiten.KeyControlLeft] && k.Labels.Command() == k.Labels.Of(ebiten.KeyControlLeft):
		return k.chord(k.Labels.Of(ebiten.KeyControlRight), s.Key)
	case s.Command:
		return k.chord(k.Labels.Command(), s.Key)
	case isLetter(s.Key):
		return s.Key.String()
	}
	return k.Labels.Of(s.Key)
}

// chord remembers its results, so that a frame allocates nothing.
func (k *Kit) chord(modifier string, letter ebiten.Key) string {
	parts := [2]string{modifier, letter.String()}
	if k.chords[parts] == "" {
		k.chords[parts] = parts[0] + "+" + parts[1]
	}
	return k.chords[parts]
}

// Key adds a shortcut, and reports whether it was used.
func (b *Bar) Key(s Shortcut, label string) bool {
	whole, _ := b.entry(label, b.capOf(s))
	return b.kit.Clicked(whole) || b.kit.Pressed(s)
}

// Bound adds a key or button that the player has bound, unless the screen has shown another use for it.
// A click on it makes the rest of the pass carry its press.
func (b *Bar) Bound(press input.Event, label string) {
	k, key := b.kit, input.PadLabel(press.Button)
	if press.Type == input.Key {
		key = k.Labels.Of(press.Key)
	}
	if slices.Contains(k.caps, key) {
		return
	}
	if whole, _ := b.entry(label, key); k.Clicked(whole) {
		k.event = press
	}
}

// Back adds the way out of the screen, and reports whether it was taken.
func (b *Bar) Back(label string) bool {
	return b.kit.Take(Back) || b.Key(Shortcut{Key: ebiten.KeyEscape, Pad: input.B}, label)
}

// Escape is [Bar.Back] for a screen that has a button for it, so that a touch screen does not get two.
func (b *Bar) Escape(label string) bool {
	if b.kit.Device == Touch {
		return b.kit.Take(Back)
	}
	return b.Back(label)
}

// Accept names what Enter does on a screen whose controls take that key themselves.
func (b *Bar) Accept(label string) {
	if b.kit.Device == Touch {
		return
	}
	if whole, _ := b.entry(label, b.capOf(Shortcut{Key: ebiten.KeyEnter, Pad: input.A})); b.kit.Clicked(whole) {
		b.kit.Give(Accept)
	}
}

// Tabs names the key that steps through a screen's tabs, which take it themselves.
func (b *Bar) Tabs(label string) {
	switch k := b.kit; k.Device {
	case Gamepad:
		b.Note(label, input.PadLabel(input.LB), input.PadLabel(input.RB))
	case Keyboard:
		if whole, _ := b.entry(label, k.Labels.Of(ebiten.KeyTab)); k.Clicked(whole) {
			k.Give(NextTab)
		}
	}
}

// Note adds keys that something else handles, and that a click cannot stand in for. Touch screens do without it.
func (b *Bar) Note(label string, caps ...string) {
	if b.kit.Device != Touch {
		b.keys(label, false, caps)
	}
}

// Pair adds two shortcuts that step something back and on, and returns -1 or 1 when one is used.
func (b *Bar) Pair(back, on Shortcut, label string) int {
	k := b.kit
	var places [2]canvas.Rect
	if k.Device == Touch {
		const side = 40
		r := b.place(k.Width(label, Small())+2*side+14).Inset(0, 3)
		places = [2]canvas.Rect{r.CutLeft(side), r.CutRight(side)}
		k.Text(label, r, Small().Aligned(canvas.Centre))
		for i, icon := range [2]Icon{ChevronLeft, ChevronRight} {
			if k.IconButton(places[i], icon, Ink) {
				return 2*i - 1
			}
		}
	} else {
		_, places = b.entry(label, b.capOf(back), b.capOf(on))
	}
	switch {
	case k.Clicked(places[0]) || k.Pressed(back):
		k.Feedback = Moved
		return -1
	case k.Clicked(places[1]) || k.Pressed(on):
		k.Feedback = Moved
		return 1
	}
	return 0
}
