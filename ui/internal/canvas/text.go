package canvas

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Align is where text sits in its area.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Style is how text looks.
type Style struct {
	Size    float32
	Color   Color
	Bold    bool
	Align   Align
	Caps    bool // spaced capitals, for small headings
	Tabular bool // digits of one width, so that a running number stands still
}

// In returns the style in another colour.
func (s Style) In(colour Color) Style { s.Color = colour; return s }

// Sized returns the style at another size.
func (s Style) Sized(size float32) Style { s.Size = size; return s }

// Aligned returns the style with another alignment.
func (s Style) Aligned(a Align) Style { s.Align = a; return s }

// LineHeight returns the distance between the lines of a paragraph.
func (s Style) LineHeight() float32 { return s.Size * 1.4 }

const (
	capHeight    = 0.727
	capsSpacing  = 0.07
	smallestFit  = 0.7 // text shrinks this far before it is cut short
	smallestText = 9   // pixels
	ellipsis     = "…"
)

// pen walks along a line, in parts of the text's size.
type pen struct {
	fonts    *fonts
	style    Style
	x        float32
	previous letterKey
}

// put moves past a character, and returns it with the place at which to draw it.
func (p *pen) put(r rune) (letterKey, float32) {
	if unicode.IsControl(r) {
		r = ' '
	}
	if p.style.Caps {
		r = unicode.ToUpper(r)
	}
	key := keyOf(r, p.style.Bold)
	advance := p.fonts.letter(key).advance
	if p.style.Tabular && r >= '0' && r <= '9' {
		const digitWidth = 0.64
		p.x, p.previous = p.x+digitWidth, 0
		return key, p.x - (digitWidth+advance)/2
	}
	if p.previous != 0 {
		p.x += p.fonts.kern(p.previous, key)
		if p.style.Caps {
			p.x += capsSpacing
		}
	}
	p.x, p.previous = p.x+advance, key
	return key, p.x - advance
}

// span returns the width of a line as a multiple of its size.
func (c *Canvas) span(text string, s Style) float32 {
	p := pen{fonts: &c.fonts, style: s}
	for _, r := range text {
		p.put(r)
	}
	return p.x
}

// prefix returns the length in bytes of as much of the text as fits in a span.
func (c *Canvas) prefix(text string, s Style, span float32) int {
	p := pen{fonts: &c.fonts, style: s}
	for i, r := range text {
		if p.put(r); p.x > span {
			return i
		}
	}
	return len(text)
}

func (c *Canvas) textPixels(s Style) float32 { return max(smallestText, c.pixels(s.Size)) }

// Width returns the width of a line of text.
func (c *Canvas) Width(text string, s Style) float32 {
	return c.span(text, s) * c.textPixels(s) / c.scale
}

// Text draws one line, midway between the top and bottom of r, and returns its width.
// Text that is too wide is made smaller, and then cut short.
func (c *Canvas) Text(text string, r Rect, s Style) float32 {
	size, span, room := c.textPixels(s), c.span(text, s), r.W*c.scale+0.5
	if span*size > room {
		size = max(floor(room/span), floor(size*smallestFit), smallestText-1)
	}
	whole, tail := text, ""
	if span*size > room {
		tail = ellipsis
		text = text[:c.prefix(text, s, room/size-c.span(tail, s))]
		span = c.span(text, s) + c.span(tail, s)
	}
	x := floor(r.X*c.scale + (r.W*c.scale-span*size)*float32(s.Align)/2 + 0.5)
	baseline := floor(r.MidY()*c.scale + size*capHeight/2 + 0.5)
	p := pen{fonts: &c.fonts, style: s}
	for _, part := range [2]string{text, tail} {
		for _, char := range part {
			key, at := p.put(char)
			left := x + at*size
			g := c.fonts.glyph(&c.atlas, key, int(size), int((left-floor(left))*subpixels))
			c.stamp(g.source, floor(left)+g.dx, baseline+g.dy, s.Color)
		}
	}
	if c.OnText != nil {
		ink := Rect{x, baseline - size*capHeight, span * size, size * capHeight}
		if shown := ink.Intersect(c.clip); c.clip.Y == 0 || shown.H > 0 {
			if c.clip.Y > 0 {
				ink = shown
			}
			c.OnText(whole, Rect{ink.X / c.scale, ink.Y / c.scale, ink.W / c.scale, ink.H / c.scale}, tail != "")
		}
	}
	return span * size / c.scale
}

// Paragraph draws wrapped text from the top of r, cut short where r ends, and returns the height used.
func (c *Canvas) Paragraph(text string, r Rect, s Style) float32 {
	top := r.Y
	for text != "" {
		line := text
		if text = ""; r.H >= 2*s.LineHeight()-0.5 {
			line, text = c.breakLine(line, r.W, s)
		}
		c.Text(line, r.CutTop(s.LineHeight()), s)
	}
	return r.Y - top
}

// ParagraphHeight returns the height that wrapped text needs.
func (c *Canvas) ParagraphHeight(text string, width float32, s Style) (height float32) {
	for ; text != ""; height += s.LineHeight() {
		_, text = c.breakLine(text, width, s)
	}
	return height
}

// breakLine splits off as much as fits: at a space or line end, or between Chinese characters.
func (c *Canvas) breakLine(text string, width float32, s Style) (line, rest string) {
	fits := c.prefix(text, s, (width*c.scale+0.25)/c.textPixels(s))
	if end := strings.IndexByte(text[:fits], '\n'); end >= 0 {
		return text[:end], text[end+1:]
	}
	if fits == len(text) {
		return text, ""
	}
	const firstIdeograph, opening, closing = 0x2e80, "（“", "，。、；：！？）”"
	for end := fits; end > 0; {
		after, _ := utf8.DecodeRuneInString(text[end:])
		before, size := utf8.DecodeLastRuneInString(text[:end])
		if after == ' ' || max(before, after) >= firstIdeograph && !strings.ContainsRune(opening, before) && !strings.ContainsRune(closing, after) {
			return text[:end], strings.TrimLeft(text[end:], " ")
		}
		end -= size
	}
	if fits == 0 {
		_, fits = utf8.DecodeRuneInString(text)
	}
	return text[:fits], text[fits:]
}
