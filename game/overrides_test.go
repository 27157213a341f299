package game

import (
	"fmt"
	"strings"
	"testing"
)

func overriding(o Overrides) option { return func(s *Setup) { s.Overrides = o } }

func TestPreviewsChangeWhatIsSeenButNotWhatIsDealt(t *testing.T) {
	plain := start(t, "modern", Zen, seed(3)).play(strings.Repeat("hard ", 8))
	for previews := range maxPreviews + 1 {
		g := start(t, "modern", Zen, seed(3), overriding(Overrides{Previews: With(previews)})).play(strings.Repeat("hard ", 8))
		equal(t, "previews", fmt.Sprint(g.first().Next()), fmt.Sprint(plain.first().Next()[:previews]))
		equal(t, "board", *g.first().Board(), *plain.first().Board())
		equal(t, "handed-over queue", fmt.Sprint(g.Handover(0).Queue), fmt.Sprint(plain.Handover(0).Queue))
	}
	equal(t, "the set's own previews", RulesByID("modern").Previews(), 5)
}

func TestHoldCanBeTakenAwayOrGiven(t *testing.T) {
	start(t, "modern", Zen, queue("TI"), overriding(Overrides{Hold: With(false)})).expect("hold", "T0 3,19")
	start(t, "classic", Zen, queue("TO"), overriding(Overrides{Hold: With(true)})).expect("hold", "O0 4,18")
}

func TestGravityAndLockDelayOverrides(t *testing.T) {
	start(t, "modern", Marathon, queue("TO"), overriding(Overrides{Gravity: With(100 * Millisecond), LockDelay: With(2 * Second)})).
		expect("299", "T0 3,17").expect("1601", "T0 3,0").expect("1999", "T0 3,0").expect("1", "O0 4,19")
	start(t, "corner", Marathon, queue("OO"), overriding(Overrides{Gravity: With[Time](0), LockDelay: With(Second)})).
		expect("999 left", "O0 3,0").expect("999", "O0 3,0").expect("1", "O0 4,2")
}

func TestGarbageComesOnATimerAndRisesAtALock(t *testing.T) {
	g := start(t, "modern", Zen, noGravity, queue("OI"), overriding(Overrides{RiseEvery: With(5 * Second)})).play("10100")
	waiting, ready := g.first().Incoming(g.Now())
	equal(t, "waiting and ready", [2]int{waiting, ready}, [2]int{2, 1})
	equal(t, "rows that rose", g.play("hard 300 hard").counts(Rose), "[1 1]")

	g = start(t, "modern", Zen, noGravity, queue("I"), board("XXX....XXX"), overriding(Overrides{RiseEvery: With(Second)})).play("3500 hard")
	equal(t, "cancelled and sent", g.counts(Cancelled)+g.counts(Sent), "[3][]")
}

func TestBadOverridesAreNamed(t *testing.T) {
	for _, c := range []struct {
		field string
		rules string
		mode  Mode
		Overrides
	}{
		{"previews:", "modern", Zen, Overrides{Previews: With(6)}},
		{"previews:", "modern", Zen, Overrides{Previews: With(-1)}},
		{"gravity:", "modern", Zen, Overrides{Gravity: With[Time](1)}},
		{"lock delay:", "modern", Zen, Overrides{LockDelay: With[Time](-1)}},
		{"lock delay:", "modern", Zen, Overrides{LockDelay: With[Time](0)}},
		{"lock delay:", "classic", Zen, Overrides{Gravity: With[Time](0)}},
		{"rising garbage:", "modern", Zen, Overrides{RiseEvery: With[Time](0)}},
		{"waiting garbage:", "modern", Zen, Overrides{Waiting: With(21)}},
		{"rising garbage:", "modern", Dig, Overrides{RiseEvery: With(Second)}},
	} {
		if _, err := New(setupOf(c.rules, c.mode, overriding(c.Overrides))); err == nil || !strings.HasPrefix(err.Error(), c.field) {
			t.Errorf("%+v gives %v", c, err)
		}
	}
}
