package game

import (
	"strings"
	"testing"
)

func dealtBy(rules string, d Dealer, n int) string {
	m := must(New(setupOf(rules, Zen, seed(5), overriding(Overrides{Dealer: With(d)}))))
	var letters strings.Builder
	for _, s := range m.Handover(0).Queue[:n] {
		letters.WriteString(s.Kind.String())
	}
	return letters.String()
}

func TestBagsHoldEachOfTheSetsPiecesOnceOrTwice(t *testing.T) {
	for rules, kinds := range map[string]string{"modern": "IOTSZJL", "classic": "IOTSZJL", "wide": "IOSZJL"} {
		for copies, d := range map[int]Dealer{1: Bags, 2: DoubleBags} {
			size := copies * len(kinds)
			for letters := dealtBy(rules, d, 6*size); letters != ""; letters = letters[size:] {
				for _, kind := range kinds {
					equal(t, rules+" "+letters[:size], strings.Count(letters[:size], string(kind)), copies)
				}
			}
		}
	}
	for _, d := range []Dealer{FewRepeats, PureChance} {
		equal(t, "a T where the set has none", strings.Contains(dealtBy("wide", d, 100), "T"), false)
	}
	equal(t, "double bags", dealtBy("modern", DoubleBags, 14), "LLSOIISTZTZJJO")
	equal(t, "what can be known of a double bag", start(t, "modern", Zen, overriding(Overrides{Dealer: With(DoubleBags)})).first().Bag(), 0)
}

func holeMoves(b *Board, rows int) (moves int) {
	for y := 1; y < rows; y++ {
		if b.grid[y] != b.grid[y-1] {
			moves++
		}
	}
	return moves
}

func TestMessinessGovernsEveryKindOfGarbage(t *testing.T) {
	for percent, want := range map[int]int{0: 0, 100: 7} {
		messy := With(percent)
		for name, g := range map[string]*table{
			"starting": start(t, "modern", Zen, overriding(Overrides{Garbage: With(8), Messiness: messy})),
			"dug":      start(t, "modern", Dig, overriding(Overrides{Messiness: messy})),
			"waiting":  start(t, "modern", Zen, overriding(Overrides{Waiting: With(8), Messiness: messy})).play("hard"),
			"rising":   start(t, "modern", Zen, noGravity, overriding(Overrides{RiseEvery: With(Second), Messiness: messy})).play("8500 hard"),
		} {
			equal(t, name+" rows", g.first().Board().grid.Height() >= 8, true)
			equal(t, name+" holes that move", holeMoves(g.first().Board(), 8), want)
		}
	}
}

func TestAHandoverKeepsTheRulesButNotTheStartOrTheDisguise(t *testing.T) {
	g := start(t, "modern", Sprint, goal(7), overriding(Overrides{
		Custom: true, SameSeed: true, Garbage: With(4), Fade: With[Time](0), NoGhost: true, Dealer: With(PureChance), Well: true,
	}))
	next := must(New(g.Handover(0)))
	equal(t, "overrides", next.Setup().Overrides, Overrides{Dealer: With(PureChance), Well: true})
	equal(t, "board", *next.Player(0).Board(), *g.first().Board())
}

func TestAWellsWallsGrowBack(t *testing.T) {
	walls := func(inside ...string) []string {
		all := rows(12-len(inside), "XXX....XXX")
		for _, row := range inside {
			all = append(all, "XXX"+row+"XXX")
		}
		return all
	}
	g := start(t, "modern", Zen, queue("OIIIOOOOOOOOOOOO"), overriding(Overrides{Well: true}))
	g.expectBoard(walls("X...", "XX..")...)
	g.play("right hard hard hard hard").expectBoard(walls("X.OO")...)
	equal(t, "combo", g.stats().BestCombo, 3)
	for g.counts(Wiped) == "[]" {
		g.play("hard")
	}
	g.expectBoard(walls("X...", "XX..")...)
}

func TestACustomGameHasAFreeGoal(t *testing.T) {
	custom := overriding(Overrides{Custom: true})
	equal(t, "over after one line", start(t, "modern", Sprint, custom, goal(1), queue("I"), board("XXX....XXX")).play("hard").Over(), true)
	equal(t, "end", start(t, "modern", Ultra, custom, goal(15)).play("99000").Now(), 15*Second)
}

func TestImpossibleCustomGamesAreNamed(t *testing.T) {
	for want, s := range map[string]Setup{
		"goal: sprint takes 40, 20, 100, not 7":              setupOf("modern", Sprint, goal(7)),
		"goal: must be from 1 to 1000":                       setupOf("modern", Sprint, goal(0), overriding(Overrides{Custom: true})),
		"goal: must be from 10 to 3600":                      setupOf("modern", Ultra, goal(3601), overriding(Overrides{Custom: true})),
		"goal: zen takes 0, not 5":                           setupOf("modern", Zen, goal(5), overriding(Overrides{Custom: true})),
		"dealer: there is no dealer 4":                       setupOf("modern", Zen, overriding(Overrides{Dealer: With(PureChance + 1)})),
		"starting garbage: must be from 0 to 12 rows":        setupOf("nineteen", Zen, overriding(Overrides{Garbage: With(13)})),
		"starting garbage: dig has garbage of its own":       setupOf("modern", Dig, overriding(Overrides{Garbage: With(1)})),
		"messiness: must be from 0 to 100 percent":           setupOf("modern", Zen, overriding(Overrides{Messiness: With(101)})),
		"fade: must be at once, or after no more than 600 s": setupOf("modern", Zen, overriding(Overrides{Fade: With[Time](-1)})),
		"well: classic counts no combos":                     setupOf("classic", Zen, overriding(Overrides{Well: true})),
	} {
		if _, err := New(s); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
