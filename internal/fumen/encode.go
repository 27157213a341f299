package fumen

import (
	"fmt"
	"strings"

	"linefall/game"
)

// Encode writes pages as v115. It refuses to write more than [Decode] would read.
func Encode(pages []Page) (string, error) {
	if len(pages) == 0 {
		return "", ErrNoPages
	}
	var e encoder
	if err := e.pages(pages); err != nil {
		return "", err
	}
	return e.text()
}

type encoder struct {
	data     []byte // the values of the digits
	field    field
	repeatAt int // the digit that counts the present run of unchanged pages, or 0
	thread   thread
	written  int // pages
}

func (e *encoder) pages(pages []Page) error {
	for i := range pages {
		if err := e.page(&pages[i], e.written == 0); err != nil {
			return fmt.Errorf("%w (page %d)", err, e.written+1)
		}
		if e.written++; len(e.data) > MaxLength {
			return ErrTooLong
		}
	}
	return nil
}

func (e *encoder) number(value, n int) {
	for i := range n {
		e.data = append(e.data, byte(value>>(6*i)&63))
	}
}

func (e *encoder) page(p *Page, first bool) error {
	e.writeField(&p.field)
	text := p.Comment()
	hasComment := text != e.thread.String() || !first && p.flags&inherited == 0
	e.writeAction(p, hasComment)
	if hasComment {
		if err := e.writeComment(text); err != nil {
			return err
		}
		e.thread = newThread(text)
	}
	e.thread.pass(p)
	e.field = p.handOn()
	return nil
}

func (e *encoder) writeField(f *field) {
	same := *f == e.field
	if same && e.repeatAt != 0 && int(e.data[e.repeatAt]) < len(digits)-1 {
		e.data[e.repeatAt]++
		return
	}
	change := func(i int) int { return number(f[i]) - number(e.field[i]) }
	for start, end := 0, 1; start < len(f); end++ {
		if end == len(f) || change(end) != change(start) {
			e.number((change(start)+unchanged)*len(f)+end-start-1, runDigits)
			start = end
		}
	}
	e.repeatAt = 0
	if same {
		e.repeatAt = len(e.data)
		e.number(0, 1)
	}
}

func (e *encoder) writeAction(p *Page, hasComment bool) {
	action := 0
	for _, set := range [...]bool{p.flags&lock == 0, hasComment, p.flags&colorize != 0, p.flags&mirror != 0, p.flags&rise != 0} {
		if action *= 2; set {
			action++
		}
	}
	action *= len(p.field) * 4 * 8
	if p.piece.Kind != game.None {
		at := anchor(p.piece)
		position := (height-1-int(at.Y))*Width + int(at.X)
		action += (position*4+orientation(int(p.piece.Facing)))*8 + number(p.piece.Kind)
	}
	e.number(action, actionDigits)
}

func (e *encoder) writeComment(text string) error {
	text = escape(text)
	if len(text) >= 1<<(6*lengthDigits) {
		return ErrComment
	}
	e.number(len(text), lengthDigits)
	for start := 0; start < len(text); start += 4 {
		letters := 0
		for i := min(start+4, len(text)) - 1; i >= start; i-- {
			letters = letters*letterBase + int(text[i]-' ')
		}
		e.number(letters, lettersDigits)
	}
	return nil
}

// text breaks the digits with "?" where other writers do.
func (e *encoder) text() (string, error) {
	const line = 47
	var b strings.Builder
	b.WriteString("v115@")
	for i, value := range e.data {
		if (len("v115@")+i)%line == 0 {
			b.WriteByte('?')
		}
		b.WriteByte(digits[value])
	}
	if b.Len() > MaxLength {
		return "", ErrTooLong
	}
	return b.String(), nil
}
