package cli

import (
	"fmt"
	"io"
	"os"
	"time"
)

// progress tells of a search that is taking long: on a terminal in one line that is rewritten, elsewhere in a line now and then.
type progress struct {
	out      io.Writer
	terminal bool
	now      func() time.Time
	began    time.Time
	next     time.Duration // after began
	width    int           // of the line on the terminal
}

func newProgress(out io.Writer, now func() time.Time) *progress {
	const quiet = 2 * time.Second
	p := &progress{out: out, now: now, began: now(), next: quiet}
	if file, ok := out.(*os.File); ok {
		info, err := file.Stat()
		p.terminal = err == nil && info.Mode()&os.ModeCharDevice != 0
	}
	return p
}

func (p *progress) show(percent, successes, total int) {
	elapsed := p.now().Sub(p.began)
	if elapsed < p.next {
		return
	}
	line := fmt.Sprintf("solving: %d%% after %v", percent, elapsed.Truncate(time.Second))
	if total > 1 {
		line += fmt.Sprintf(", %d of %d work so far", successes, total)
	}
	if !p.terminal {
		fmt.Fprintln(p.out, line)
		p.next = elapsed + 5*time.Second
		return
	}
	line += " (Ctrl+C stops)"
	fmt.Fprintf(p.out, "\r%-*s", p.width, line)
	p.next, p.width = elapsed+time.Second/4, max(p.width, len(line))
}

// end wipes the terminal's line, for the answer to take its place.
func (p *progress) end() {
	if p.width > 0 {
		fmt.Fprintf(p.out, "\r%*s\r", p.width, "")
	}
}
