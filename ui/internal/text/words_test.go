package text

import (
	"strconv"
	"testing"

	"linefall/game"
)

func TestATextIsSafeToKeep(t *testing.T) {
	w := NewWords("en")
	var kept []string
	for n := range 10_000 {
		kept = append(kept, w.Say("hud.level", w.Join(strconv.Itoa(n), "!")))
	}
	for n, text := range kept {
		if want := "Level " + strconv.Itoa(n) + "!"; text != want {
			t.Fatalf("%q has become %q", want, text)
		}
	}
}

func TestARunningClockSeldomAllocates(t *testing.T) {
	const frames = 10_000
	w, now := NewWords("en"), game.Time(0)
	allocations := testing.AllocsPerRun(1, func() {
		for range frames {
			now += 16 * game.Millisecond
			w.Clock(now, 2)
		}
	})
	if allocations > frames/200 {
		t.Errorf("%v allocations in %d frames", allocations, frames)
	}
}

func TestFigures(t *testing.T) {
	w := NewWords("en")
	for _, c := range [][2]string{
		{w.Number(-123456), "-123,456"}, {w.Number(1000), "1,000"}, {w.Clock(3761_009*game.Millisecond, 3), "1:02:41.009"},
		{w.PerSecond(3, 2*game.Second), "1.50"}, {w.PerSecond(3, 0), "–"}, {w.Dotted("", "a", "", "b"), "a · b"}, {w.Counted("goal.lines", 1), "1 line"},
	} {
		if c[0] != c[1] {
			t.Errorf("%q, want %q", c[0], c[1])
		}
	}
}
