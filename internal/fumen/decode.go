package fumen

import (
	"fmt"
	"slices"

	"linefall/game"
)

const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

// The digits that each part of a page takes.
const (
	runDigits     = 2
	actionDigits  = 3
	lengthDigits  = 2
	lettersDigits = 5 // four letters of a comment
)

const (
	unchanged  = 8 // what a run adds to a difference, so that it is never negative
	letterBase = 96
)

// Decode reads the first fumen in a text: bare or in a link, wrapped over lines, or among
// words and punctuation. It returns at least one page or an error.
func Decode(text string) ([]Page, error) {
	p, err := findPaste(text)
	if err != nil {
		return nil, err
	}
	pages, _, err := p.decode()
	return pages, err
}

// LineBreaks returns how many lie within a text's fumen, or 0 if that cannot be read.
func LineBreaks(text string) (breaks int) {
	p, err := findPaste(text)
	if err != nil {
		return 0
	}
	_, end, err := p.decode()
	if err != nil {
		return 0
	}
	for _, part := range p.parts[:p.partAt(end)+1] {
		breaks += part.breaks
	}
	return breaks
}

// decode reads pages for as long as it can, and keeps those up to the last place where the data may end.
func (p *paste) decode() (pages []Page, end int, err error) {
	if len(p.digits) == 0 {
		return nil, 0, ErrNoPages
	}
	d := decoder{data: p.digits, rows: p.rows}
	read := func() int { return len(p.digits) - len(d.data) }
	whole := 0
	for len(d.data) > 0 {
		var page Page
		if page, err = d.page(len(pages) == 0); err != nil {
			break
		}
		if len(pages) == cap(pages) {
			pages = slices.Grow(pages, len(pages)) // pages are large, and append alone would copy each five times
		}
		if pages = append(pages, page); d.repeats == 0 && p.mayEndAfter(read()) {
			whole, end = len(pages), read()
		}
	}
	if whole == 0 || p.goesOnAfter(end) {
		return nil, 0, fmt.Errorf("%w (page %d)", p.cause(err, read()), len(pages)+1)
	}
	return pages[:whole], end, nil
}

type decoder struct {
	data    []byte // the values of the digits still to read
	short   bool   // the data ended inside a number
	rows    int    // of this version's field
	field   field
	repeats int // pages to come that have no field part
	thread  thread
}

// number reads n digits, the least significant first.
func (d *decoder) number(n int) (value int) {
	if len(d.data) < n {
		d.short = true
		return 0
	}
	for i, digit := range d.data[:n] {
		value |= int(digit) << (6 * i)
	}
	d.data = d.data[n:]
	return value
}

func (d *decoder) page(first bool) (Page, error) {
	if err := d.readField(); err != nil {
		return Page{}, err
	}
	p := Page{field: d.field}
	hasComment := d.readAction(&p)
	p.comment = d.thread.comment
	if hasComment {
		p.comment = comment{text: d.readComment()}
		d.thread = newThread(p.comment.text)
	} else if !first {
		p.flags |= inherited
	}
	p.stored = d.thread.stored
	if d.thread.inQuiz {
		p.flags |= inQuiz
	}
	switch {
	case d.short:
		return Page{}, ErrCutShort
	case p.piece.Kind != game.None && !inField(p.piece):
		return Page{}, ErrPiece
	}
	d.thread.pass(&p)
	d.field = p.handOn()
	return p, nil
}

func (d *decoder) readField() error {
	if d.repeats > 0 {
		d.repeats--
		return nil
	}
	size := (d.rows + 1) * Width
	for cells := d.field[len(d.field)-size:]; len(cells) > 0; {
		run := d.number(runDigits)
		count, change := run%size+1, run/size-unchanged
		switch {
		case d.short:
			return ErrCutShort
		case count > len(cells) && count <= len(cells)+Width && count < size && change == 0:
			return nil // other readers let a last run overshoot, so some writers do
		case count > len(cells):
			return ErrField
		case count == size && change == 0:
			d.repeats = d.number(1)
			return nil
		}
		for i, kind := range cells[:count] {
			n := number(kind) + change
			if n < 0 || n >= len(kinds) {
				return ErrField
			}
			cells[i] = kinds[n]
		}
		cells = cells[count:]
	}
	return nil
}

func (d *decoder) readAction(p *Page) (hasComment bool) {
	action := d.number(actionDigits)
	peel := func(size int) (part int) {
		part, action = action%size, action/size
		return part
	}
	shape := game.Shape{Kind: kinds[peel(8)], Facing: uint8(orientation(peel(4)))}
	if position := peel((d.rows + 1) * Width); shape.Kind != game.None {
		p.piece = game.Piece{Shape: shape}
		from := anchor(p.piece)
		p.piece = p.piece.Moved(position%Width-int(from.X), d.rows-1-position/Width-int(from.Y))
	}
	for _, flag := range [...]flags{rise, mirror, colorize} {
		p.flags |= flag * flags(peel(2))
	}
	hasComment = peel(2) == 1
	p.flags |= lock * flags(1-peel(2))
	return hasComment
}

func (d *decoder) readComment() string {
	length := d.number(lengthDigits)
	var text []byte
	for len(text) < length {
		letters := d.number(lettersDigits)
		for range 4 {
			text = append(text, byte(' '+letters%letterBase))
			letters /= letterBase
		}
	}
	return unescape(string(text[:length]))
}
