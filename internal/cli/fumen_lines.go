package cli

import (
	"bufio"
	"errors"
	"io"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"linefall/internal/fumen"
)

// restOfPaste is how long the answer to a line waits, if more of its fumen may be on the way.
const restOfPaste = 250 * time.Millisecond

// unwrapper is a stream in which each fumen that was wrapped over lines has been put on the
// first of them. The others are left blank, so that lines keep their numbers.
type unwrapper struct {
	arrivals <-chan arrival
	next     *arrival // has come, and belongs to no fumen before it
	ready    strings.Reader
	err      error // for when all is read
}

// arrival is a line, or a piece of a long one.
type arrival struct {
	text  string
	whole bool
	more  bool // further input had come with it
	err   error
}

// gauge notes whether its last read filled the buffer, which tells that more is waiting.
type gauge struct {
	io.Reader
	filled bool
}

func (g *gauge) Read(b []byte) (int, error) {
	n, err := g.Reader.Read(b)
	g.filled = n == len(b)
	return n, err
}

func unwrapped(stdin io.Reader) io.Reader {
	arrivals := make(chan arrival)
	go deliver(stdin, arrivals)
	return &unwrapper{arrivals: arrivals}
}

// deliver ends each line with a line feed alone, and sends the stream's error last.
func deliver(stdin io.Reader, arrivals chan<- arrival) {
	source, startsLine := &gauge{Reader: stdin}, true
	in := bufio.NewReaderSize(transform.NewReader(source, unicode.BOMOverride(transform.Nop)), 64<<10)
	lineFeeds := strings.NewReplacer("\r\n", "\n", "\r", "\n")
	for {
		read, err := in.ReadSlice('\n')
		long, text := err == bufio.ErrBufferFull, lineFeeds.Replace(string(read))
		for line := range strings.Lines(text) {
			text = text[len(line):]
			ended := strings.HasSuffix(line, "\n")
			arrivals <- arrival{text: line, whole: startsLine && (ended || !long), more: text != "" || in.Buffered() > 0 || source.filled}
			startsLine = ended
		}
		if err != nil && !long {
			arrivals <- arrival{err: err}
			return
		}
	}
}

func (u *unwrapper) Read(b []byte) (int, error) {
	for u.ready.Len() == 0 {
		if u.err != nil {
			return 0, u.err
		}
		u.ready.Reset(joined(u.gather()))
	}
	return u.ready.Read(b)
}

// gather returns the next line and, if that begins a fumen, those after it which may go on with it.
func (u *unwrapper) gather() []string {
	if u.next == nil {
		u.next = new(<-u.arrivals)
	}
	last := *u.next
	u.next, u.err = nil, last.err
	lines := []string{last.text}
	if !last.whole || !fumen.Mentions(last.text) {
		return lines
	}
	for size := 0; size < fumen.MaxLength && (last.more || cutShort(lines)); size += len(last.text) {
		select {
		case last = <-u.arrivals:
		case <-time.After(restOfPaste):
			return lines
		}
		if !last.whole || fumen.Mentions(last.text) {
			u.next = &last
			break
		}
		lines = append(lines, last.text)
	}
	return lines
}

func cutShort(lines []string) bool {
	_, err := fumen.Decode(strings.Join(lines, ""))
	return errors.Is(err, fumen.ErrCutShort) || errors.Is(err, fumen.ErrNoPages)
}

func joined(lines []string) string {
	if len(lines) == 1 {
		return lines[0]
	}
	breaks := min(fumen.LineBreaks(strings.Join(lines, "")), len(lines)-1)
	// A lone carriage return is a line break to the decoder, and none to the reader of lines.
	head := strings.ReplaceAll(strings.Join(lines[:breaks], ""), "\n", "\r")
	return head + lines[breaks] + strings.Repeat("\n", breaks) + strings.Join(lines[breaks+1:], "")
}
