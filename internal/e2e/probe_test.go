//go:build linux

package e2e

import (
	"slices"
	"strings"
	"testing"

	"linefall/internal/rig"
)

const inputProbe = "./ui/internal/input/testdata/probe"

// transcript reads what the input probe prints, each line once.
type transcript struct {
	t      *testing.T
	output func() string
	read   int
}

// unread returns the new lines, as their fields, apart from those that tell of characters and the focus.
func (s *transcript) unread() (lines [][]string) {
	for line := range strings.Lines(s.output()) {
		if !strings.HasPrefix(line, "typed") && !strings.HasPrefix(line, "focus") && strings.HasSuffix(line, "\n") {
			lines = append(lines, strings.Split(strings.TrimSpace(line), "\t"))
		}
	}
	return lines[s.read:]
}

// expect waits for the next lines, and checks what they tell of.
func (s *transcript) expect(what string, want ...string) [][]string {
	s.t.Helper()
	if err := rig.Until(what, func() bool { return len(s.unread()) >= len(want) }); err != nil {
		s.t.Fatalf("%v: got %q, want %q", err, s.unread(), want)
	}
	lines := s.unread()[:len(want)]
	s.read += len(want)
	if !slices.EqualFunc(lines, want, func(fields []string, want string) bool { return fields[0] == want }) {
		s.t.Fatalf("%s: got %q, want %q", what, lines, want)
	}
	return lines
}

func (s *transcript) awaitFocus(state string) {
	s.t.Helper()
	until(s.t, "focus="+state, func() bool {
		out := s.output()
		return strings.LastIndex(out, "focus="+state) >= max(0, strings.LastIndex(out, "focus="))
	})
}

// taps returns the lines for a press and a release of each key in turn.
func taps(keys ...string) (lines []string) {
	for _, key := range keys {
		lines = append(lines, "+"+key, "-"+key)
	}
	return lines
}
