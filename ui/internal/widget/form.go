package widget

import (
	"slices"

	"linefall/ui/internal/canvas"
)

// Form is a panel of rows that scrolls, over a line that explains the focused one.
type Form struct {
	About string // the explanation; a screen may set it for when no row has the focus

	kit     *Kit
	rows    canvas.Rect
	caption canvas.Rect
}

// ListPadding lies between a panel's edge and its rows.
const ListPadding = 9

const captionHeight = 52

// FormHeight returns the height in which a form of that many rows need not scroll.
func FormHeight(rows int) float32 {
	return float32(rows)*RowHeight + 2*ListPadding + captionHeight
}

// BeginForm starts a form that has up to that many rows. In portrait it takes only the height that it needs.
func BeginForm(k *Kit, area canvas.Rect, rows int) Form {
	if k.Portrait() {
		area.H = min(area.H, FormHeight(rows))
	}
	k.Panel(area)
	caption := area.CutBottom(captionHeight)
	k.Fill(canvas.Rect{X: area.X + 1, Y: caption.Y, W: area.W - 2, H: k.Pixel()}, Edge)
	return Form{kit: k, caption: caption.Inset(ListPadding+14, 4), rows: k.BeginList(area.Inset(ListPadding, ListPadding), float32(rows)*RowHeight)}
}

// Row returns the place of the next control, which the given text explains.
func (f *Form) Row(about string) canvas.Rect { return f.Rows(about, 1) }

// Rows is [Form.Row] for a control that is several rows high.
func (f *Form) Rows(about string, count int) canvas.Rect {
	f.Explain(about)
	return f.rows.CutTop(RowHeight * float32(count))
}

// Explain gives the text for the control that is described next, in a row that has several.
func (f *Form) Explain(about string) {
	if f.kit.NextHasFocus() {
		f.About = about
	}
}

// End draws the explanation.
func (f *Form) End() {
	f.kit.EndList()
	height := f.kit.ParagraphHeight(f.About, f.caption.W, Small())
	f.kit.Paragraph(f.About, f.caption.Centred(f.caption.W, height), Small())
}

// Cycle returns the choice that lies a step from the present one, going round.
func Cycle[E comparable](choices []E, present E, step int) E {
	if i := slices.Index(choices, present); i >= 0 {
		return choices[Wrap(i, step, 0, len(choices)-1)]
	}
	if step == 0 {
		return present
	}
	return choices[0]
}

// Wrap steps a number round a range that includes both ends.
func Wrap(value, step, first, last int) int {
	count := last - first + 1
	return first + (value-first+step+count)%count
}
