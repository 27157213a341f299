package ui

import (
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/widget"
)

// form is a panel of rows that scrolls, over a line that explains the focused one.
type form struct {
	*app
	rows    canvas.Rect
	caption canvas.Rect
	about   string
}

const captionHeight, formPadding = 52, 9

func formHeight(rows int) float32 {
	return float32(rows)*widget.RowHeight + 2*formPadding + captionHeight
}

// beginForm starts a form that has up to that many rows. In portrait it takes only the height that it needs.
func (a *app) beginForm(area canvas.Rect, rows int) form {
	height := float32(rows) * widget.RowHeight
	if a.portrait() {
		area.H = min(area.H, formHeight(rows))
	}
	a.Panel(area)
	caption := area.CutBottom(captionHeight)
	a.Fill(canvas.Rect{X: area.X + 1, Y: caption.Y, W: area.W - 2, H: a.Pixel()}, widget.Edge)
	return form{app: a, caption: caption.Inset(formPadding+14, 4), rows: a.BeginList(area.Inset(formPadding, formPadding), height)}
}

// row returns the place of the next control, which the given key's text explains.
func (f *form) row(about string) canvas.Rect { return f.rowSaying(f.say(about)) }

func (f *form) rowSaying(about string) canvas.Rect {
	if f.NextHasFocus() {
		f.about = about
	}
	return f.rows.CutTop(widget.RowHeight)
}

func (f *form) end() {
	f.EndList()
	height := f.ParagraphHeight(f.about, f.caption.W, widget.Small())
	f.Paragraph(f.about, f.caption.Centred(f.caption.W, height), widget.Small())
}
