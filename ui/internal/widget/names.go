package widget

import (
	"unicode/utf8"

	"linefall/ui/internal/canvas"
)

// Shortened returns as much of a text as fits a width at its full size. It is for names, which no layout can plan for.
func (k *Kit) Shortened(text string, width float32, style canvas.Style) string {
	if k.Width(text, style) <= width {
		return text
	}
	for width -= k.Width("…", style); text != "" && k.Width(text, style) > width; {
		_, size := utf8.DecodeLastRuneInString(text)
		text = text[:len(text)-size]
	}
	return text + "…"
}
