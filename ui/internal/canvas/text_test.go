package canvas

import (
	"strings"
	"testing"
)

func TestChineseLinesBreakInsideTheirPunctuation(t *testing.T) {
	c := New(func() []string { return nil })
	c.Begin(1100, 760, 1)
	for width := float32(60); width < 300; width += 4 {
		for rest, line := "开始游戏（继续），设置“纪录”。退出", ""; rest != ""; {
			if line, rest = c.breakLine(rest, width, Style{Size: 16}); strings.TrimRight(line, "（“") != line || strings.TrimLeft(rest, "），”。") != rest {
				t.Fatalf("at a width of %v: %q, then %q", width, line, rest)
			}
		}
	}
}
