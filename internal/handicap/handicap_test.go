package handicap

import (
	"fmt"
	"testing"

	"linefall/game"
)

func ids(handicaps [2]game.Handicap) string {
	return Near(handicaps[0]).ID() + "/" + Near(handicaps[1]).ID()
}

func TestEveryStepCanBePlayedAndFoundAgain(t *testing.T) {
	for step := BigBoost; step <= Extreme; step++ {
		for _, rules := range game.RuleIDs() {
			setup, _ := game.NewSetup(rules, game.Versus)
			setup.Overrides.Handicaps[1] = step.Handicap()
			if _, err := game.New(setup); err != nil {
				t.Errorf("%s under %s: %v", step.ID(), rules, err)
			}
		}
		if found, ok := StepOf(step.Handicap()); !ok || found != step || Near(step.Handicap()) != step {
			t.Errorf("%s is found as %s", step.ID(), found.ID())
		}
	}
}

func TestAdviceClimbsTheScaleAndComesBackTheSameWay(t *testing.T) {
	var path []string
	handicaps := [2]game.Handicap{BigBoost.Handicap(), Extreme.Handicap()}
	for more := true; more; handicaps, more = Against(0, handicaps) {
		path = append(path, ids(handicaps))
	}
	const want = "[bigBoost/extreme bigBoost/heavy boost/heavy boost/medium smallBoost/medium smallBoost/light none/light none/none " +
		"light/none light/smallBoost medium/smallBoost medium/boost heavy/boost heavy/bigBoost extreme/bigBoost]"
	if fmt.Sprint(path) != want {
		t.Errorf("the advice goes %v", path)
	}
}

func TestALopsidedTallyGetsAdvice(t *testing.T) {
	for _, c := range []struct {
		matches [][2]int
		wins    [2]int
		advice  string
	}{
		{[][2]int{{5, 0}}, [2]int{1, 0}, ""},
		{[][2]int{{2, 0}, {2, 1}}, [2]int{2, 0}, ""},
		{[][2]int{{2, 0}, {2, 0}}, [2]int{2, 0}, "light/none"},
		{[][2]int{{0, 1}, {1, 0}, {0, 1}, {0, 1}}, [2]int{1, 3}, ""},
		{[][2]int{{1, 2}, {1, 2}, {1, 2}}, [2]int{0, 3}, "none/light"},
	} {
		var tally Tally
		for _, rounds := range c.matches {
			tally.Count(rounds, [2]game.Handicap{})
		}
		advice, lopsided := tally.Advice()
		if tally.Wins != c.wins || lopsided != (c.advice != "") || lopsided && ids(advice) != c.advice {
			t.Errorf("%v: tally %v, advice %s, %t", c.matches, tally.Wins, ids(advice), lopsided)
		}
		if tally.Count(c.matches[0], advice); lopsided {
			if _, again := tally.Advice(); again {
				t.Errorf("%v: more advice after one match under the new handicaps", c.matches)
			}
		}
	}
}
