package cpu

import (
	"flag"
	"slices"
	"testing"

	"linefall/game"
	"linefall/internal/modes"
)

var modeGames = flag.Int("mode-games", 0, "print each level's results in Blitz, Survival and Master, from this many games")

func TestResultsByLevel(t *testing.T) {
	if *modeGames == 0 {
		t.Skip("needs -mode-games")
	}
	for _, mode := range []game.Mode{game.Blitz, game.Survival, game.Master} {
		t.Run(string(mode), func(t *testing.T) {
			for level := 1; level <= Levels; level++ {
				var scores, lines, seconds, grades []int
				for seed := range uint64(*modeGames) {
					m := solo(mode, level, seed)
					stats := m.Player(0).Stats()
					scores, lines = append(scores, stats.Score), append(lines, stats.Lines)
					seconds, grades = append(seconds, int(m.Clock()/game.Second)), append(grades, int(modes.GradeIn(m)))
				}
				t.Logf("level %d: score %d, %d lines, %d s, grade %s", level, median(scores), median(lines), median(seconds), modes.Grade(median(grades)))
			}
		})
	}
}

func median(values []int) int { return slices.Sorted(slices.Values(values))[len(values)/2] }

func solo(mode game.Mode, level int, seed uint64) *game.Match {
	m := must(game.New(setupOf("modern", mode, seed)))
	run(m, []*Player{shrunk(NewHeadless(level, 0, seed))}, game.Never, nil)
	return m
}

func TestAStrongLevelReachesTheEndOfMaster(t *testing.T) {
	if m := solo(game.Master, 5, 1); m.Player(0).Lost() {
		t.Errorf("lost after %d lines", m.Player(0).Stats().Lines)
	}
}

func TestARowThatRisesUnderThePieceDoesNotSpoilTheMove(t *testing.T) {
	for wait := game.Time(4700); wait < 5000; wait += 40 {
		m, p := must(game.New(position(game.Survival, "IO", "XXXXXX...."))), greedy()
		m.Advance(wait*game.Millisecond, nil)
		playFor(m, 400*game.Millisecond, p)
		if side := m.Player(0); side.Risen() != 1 || side.Stats().Lines != 1 {
			t.Errorf("from %d ms: %v", wait, side.Board().Rows(10))
		}
	}
}
