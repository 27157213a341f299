package fumen

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"unicode"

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

var (
	marker = regexp.MustCompile(`[vmdVMD](\d{3})(?:@|%40)`)
	link   = regexp.MustCompile(`://|^\s*[\w.-]+\.[a-zA-Z]+/`)
)

// Decode reads a fumen, or a link that holds one. It returns at least one page or an error.
func Decode(text string) ([]Page, error) {
	d, err := newDecoder(text)
	if err != nil {
		return nil, err
	}
	var pages []Page
	for len(d.data) > 0 {
		page, err := d.page(len(pages) == 0)
		if err != nil {
			return nil, fmt.Errorf("%w (page %d)", err, len(pages)+1)
		}
		pages = append(pages, page)
	}
	if len(pages) == 0 {
		return nil, ErrNoPages
	}
	return pages, nil
}

type decoder struct {
	data    []byte // the values of the digits still to read
	short   bool   // the data ended inside a number
	rows    int    // of this version's field
	field   field
	repeats int // pages to come that have no field part
	thread  thread
}

func newDecoder(text string) (*decoder, error) {
	if len(text) > MaxLength {
		return nil, ErrTooLong
	}
	at := marker.FindStringSubmatchIndex(text)
	switch {
	case at == nil && link.MatchString(text):
		return nil, ErrShortLink
	case at == nil:
		return nil, ErrNotFumen
	}
	d := &decoder{}
	switch version := text[at[2]:at[3]]; version {
	case "115":
		d.rows = height
	case "110":
		d.rows = 21
	default:
		return nil, fmt.Errorf("%w v%s: only v115 and v110 can be read", ErrVersion, version)
	}
	data, _, _ := strings.Cut(text[at[1]:], "&")
	if plain, err := url.PathUnescape(data); err == nil { // unlike QueryUnescape, it leaves "+" alone
		data, _, _ = strings.Cut(plain, "&")
	}
	for _, r := range data {
		if value := strings.IndexRune(digits, r); value >= 0 {
			d.data = append(d.data, byte(value))
		} else if r != '?' && !unicode.IsSpace(r) {
			return nil, fmt.Errorf("%w: %q", ErrCharacter, r)
		}
	}
	return d, nil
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
