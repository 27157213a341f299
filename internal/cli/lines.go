package cli

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const longestLine = 16 << 20

var errLongLine = errors.New("the line is longer than 16 MiB")

// eachLine prints an answer to each line of standard input that is not blank, or
// the error in its place. It returns the first error once all lines have run.
func (c invocation) eachLine(answer func(line []byte) (result any, err error)) error {
	// Windows shells write UTF-16 when they redirect.
	in := lineReader{Reader: bufio.NewReader(transform.NewReader(c.stdin, unicode.BOMOverride(transform.Nop)))}
	var first error
	failures := 0
	for number := 1; !in.ended; number++ {
		line, err := in.next()
		var result any
		switch {
		case err != nil && err != errLongLine:
			return fmt.Errorf("standard input: %w", err)
		case err == nil && len(line) == 0:
			continue
		case err == nil:
			result, err = answer(line)
		}
		if err != nil {
			result = map[string]string{"error": err.Error()}
			if failures++; first == nil {
				first = fmt.Errorf("line %d: %w", number, err)
			}
		}
		if err := c.print(result); err != nil {
			return err
		}
	}
	if failures > 1 {
		return fmt.Errorf("%w (the first of %d bad lines)", first, failures)
	}
	return first
}

type lineReader struct {
	*bufio.Reader
	line     []byte
	skipping bool // the rest of a line that was too long
	ended    bool
}

// next returns a line without its surrounding space. It refuses a long one without waiting for its end.
func (r *lineReader) next() ([]byte, error) {
	r.line = r.line[:0]
	for {
		part, err := r.ReadSlice('\n')
		unfinished := err == bufio.ErrBufferFull
		if r.ended = err == io.EOF; err != nil && !unfinished && !r.ended {
			return nil, err
		}
		if r.skipping {
			if r.skipping = unfinished; r.ended {
				return nil, nil
			}
			continue
		}
		r.line = append(r.line, part...)
		if len(bytes.TrimSuffix(bytes.TrimSuffix(r.line, []byte("\n")), []byte("\r"))) > longestLine {
			r.skipping = unfinished
			return nil, errLongLine
		}
		if !unfinished {
			// Files joined end to end have a byte-order mark in the middle.
			return bytes.TrimSpace(bytes.TrimPrefix(r.line, []byte("\ufeff"))), nil
		}
	}
}
