package widget

import (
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
		fill, style.Color = Accent, Dark
	}
	if len(label) == 1 && strings.Contains(",.", label) {
		// At the usual size these are specks.
		style.Size = 24
	}
	k.Round(r, 5, fill)
	k.Text(label, r.Inset(2, 0).Moved(0, (capStyle().Size-style.Size)*0.45), style)
}

// Shortcut is a key, and the gamepad button that does the same.
type Shortcut struct {
	Key     ebiten.Key
	Pad     input.PadButton
	Command bool // with Ctrl
}

// Key returns a shortcut without Ctrl.
func Key(key ebiten.Key, pad input.PadButton) Shortcut { return Shortcut{Key: key, Pad: pad} }

// WithCtrl returns a shortcut that only a keyboard has.
func WithCtrl(key ebiten.Key) Shortcut { return Shortcut{Key: key, Pad: input.NoButton, Command: true} }

// Pressed reports whether the pass carries the shortcut, and if so uses it up.
func (k *Kit) Pressed(s Shortcut) bool {
	e := k.event
	byKey := e.Type == input.Key && e.Key == s.Key && s.Command == k.Held.Command()
	if !e.Down || !byKey && (e.Type != input.Pad || e.Button != s.Pad) {
		return false
	}
	k.use(Chose)
	return true
}

// Bar is the line of keys at the foot of a screen. Each entry can be clicked or
// tapped too. It wraps when a line is full.
type Bar struct {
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
	k, style := b.kit, Small()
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
	if k.Hovered(whole) {
		style.Color = Ink
	}
	k.Text(label, rest, style.Aligned(canvas.Right))
	return whole, places
}

func (b *Bar) capOf(s Shortcut) string {
	switch {
	case b.kit.Device == Gamepad && s.Pad != input.NoButton:
		return input.PadLabel(s.Pad)
	case s.Command:
		return commandCaps[s.Key]
	}
	return b.kit.Labels.Of(s.Key)
}

var commandCaps = map[ebiten.Key]string{ebiten.KeyC: "Ctrl+C", ebiten.KeyV: "Ctrl+V"}

// Key adds a shortcut, and reports whether it was used.
func (b *Bar) Key(s Shortcut, label string) bool {
	whole, _ := b.entry(label, b.capOf(s))
	return b.kit.Clicked(whole) || b.kit.Pressed(s)
}

// Back adds the way out of the screen, and reports whether it was taken.
func (b *Bar) Back(label string) bool {
	return b.kit.Take(Back) || b.Key(Shortcut{Key: ebiten.KeyEscape, Pad: input.B}, label)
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

// Note adds keys that something else handles. Touch screens do without it.
func (b *Bar) Note(label string, caps ...string) {
	if b.kit.Device != Touch {
		b.entry(label, caps...)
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
