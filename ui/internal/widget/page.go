package widget

import "linefall/ui/internal/canvas"

// Portrait reports whether the screen is laid out as a tall one.
func (k *Kit) Portrait() bool { return portrait(k.Bounds().W, k.Bounds().H) }

// Margins returns the screen less a border that suits its size.
func (k *Kit) Margins() canvas.Rect {
	bounds := k.Bounds()
	return bounds.Inset(min(24, bounds.W*0.028), min(18, bounds.H*0.02))
}

// noticeHeight has room for two small lines.
const noticeHeight = 40

// Page starts a menu screen of at most the given size, and returns its bar of keys.
func (k *Kit) Page(name, detail string, width, height float32) Bar {
	k.Dimmed = true
	area := k.Margins()
	if k.Portrait() {
		height = area.H
	}
	area = area.Centred(width, height)
	head := area.CutTop(min(58, k.Bounds().H*0.085))
	head.H -= 6
	if k.IconButton(head.CutLeft(38).Centred(38, 36), ChevronLeft, Ink) {
		k.Give(Back)
	}
	head.CutLeft(Gap)
	whole := head
	head.CutLeft(k.Text(name, head, Strong(27)) + 14)
	head.CutLeft(k.Text(detail, head.Moved(0, 3), Body().In(Dim)) + Gap)
	// A notice goes above the page, or else beside its name, or else over that.
	switch {
	case k.NoticeArea.Bottom() <= head.Y:
	case head.W >= 380:
		k.NoticeArea = head.Inset(0, min(0, head.H-noticeHeight)/2)
	default:
		k.NoticeArea = whole.Inset(0, min(0, head.H-noticeHeight)/2)
	}
	bar := k.Bar(area)
	bar.Head = head
	return bar
}

// Split divides an area into two with a gap: side by side, or in portrait one over the other.
func (k *Kit) Split(area canvas.Rect, part float32) (first, second canvas.Rect) {
	if k.Portrait() {
		first = area.CutTop((area.H - Gap) * part)
		area.CutTop(Gap)
	} else {
		first = area.CutLeft((area.W - Gap) * part)
		area.CutLeft(Gap)
	}
	return first, area
}

// Card draws a panel under a heading, and returns the room inside it.
func (k *Kit) Card(r canvas.Rect, heading string) canvas.Rect {
	k.Panel(r)
	inner := r.Inset(16, 9)
	k.Text(heading, inner.CutTop(22), Heading())
	return inner
}

// NarrowHeading names a narrow box, unless even that has no room: its content then speaks for itself.
func (k *Kit) NarrowHeading(text string, r canvas.Rect) {
	if style := Heading().Sized(11.5).Aligned(canvas.Centre); k.Width(text, style) <= r.W {
		k.Text(text, r, style)
	}
}

// Reading is a figure and its name.
type Reading struct {
	Name, Value string
	OutOf       string // follows the value in smaller type
}

// Reading draws a figure under its name.
func (k *Kit) Reading(r canvas.Rect, reading Reading, size float32) {
	r = r.Centred(r.W, min(r.H, 22+size*1.15))
	k.Text(reading.Name, r.CutTop(18), Heading())
	k.Text(reading.Value, r, Figure(size))
	if reading.OutOf != "" {
		r.CutTop(size * 0.25)
		r.CutLeft(k.Width(reading.Value, Figure(size)) + 5)
		k.Text(reading.OutOf, r, Figure(size*0.6).In(Dim))
	}
}

// Absence says, in the middle of an area, why there is nothing in it.
func (k *Kit) Absence(text string, area canvas.Rect) {
	k.Paragraph(text, area.Centred(area.W-40, 70), Body().In(Dim).Aligned(canvas.Centre))
}
