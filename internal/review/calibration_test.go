package review

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/cpu"
	"linefall/internal/replay"
)

var calibrate = flag.Bool("calibrate", false, "measure the grading over 20 games for each player and mode, which takes many minutes")

// cpuGame records up to that many pieces of a CPU, in versus against its equal.
func cpuGame(t testing.TB, setup game.Setup, level, pieces int) *replay.Replay {
	t.Helper()
	setup.Handling = [2]game.Handling{cpu.Handling(), cpu.Handling()}
	rec := record(t, setup)
	_, err := cpu.Play(setup, [2]int{level, level}, setup.Seed, 600*game.Second, func(m *game.Match, in game.Input) bool {
		rec.Apply(in, nil)
		return m.Player(0).Stats().Pieces < pieces && m.Round() == 0
	})
	if err != nil {
		t.Fatal(err)
	}
	return rec.Replay()
}

// tally adds up reviews.
type tally struct{ games, accuracy, pieces, mistakes int }

func (s *tally) add(v *whole) {
	counts := v.Counts()
	*s = tally{s.games + 1, s.accuracy + v.Accuracy(), s.pieces + v.Total(), s.mistakes + counts[Mistake] + counts[Blunder]}
}

func (s tally) String() string {
	return fmt.Sprintf("accuracy %.1f, mistakes and blunders %.1f%% of %d",
		float64(s.accuracy)/float64(s.games), 100*float64(s.mistakes)/float64(s.pieces), s.pieces)
}

// plant retries every fifth piece with a random drop that covers a cell, where one that covers none was on offer.
func plant(t testing.TB, v *whole, chance *rand.Rand) (planted []Placement) {
	for i := 4; i < v.Total(); i += 5 {
		p := v.Review.aim.position(v.turns.at(i))
		p.CanHold, p.Reach = false, bot.NoTucks
		all := bot.Placements(nil, &p)
		holes := slices.DeleteFunc(slices.Clone(all), func(m bot.Move) bool {
			grid := p.Grid
			p.Rules.Place(&grid, m.Piece)
			return bot.CountCovered(&grid) <= bot.CountCovered(&p.Grid)
		})
		if len(holes) > 0 && len(holes) < len(all) {
			planted = append(planted, retried(t, v, i, holes[chance.IntN(len(holes))].Piece))
		}
	}
	return planted
}

func TestCalibration(t *testing.T) {
	games, pieces, levels, modes := uint64(2), 40, []int{cpu.Levels, 1}, []game.Mode{game.Marathon}
	if *calibrate {
		games, pieces, levels, modes = 20, 100, []int{8, 7, 6, 5, 4, 3, 2, 1}, []game.Mode{game.Versus, game.Marathon}
	}
	for _, mode := range modes {
		t.Run(string(mode), func(t *testing.T) {
			var ladder []tally
			var random, tidy tally
			planted, caught := 0, 0
			for _, level := range levels {
				var sum tally
				for seed := range games {
					v := reviewed(t, cpuGame(t, setupOf("modern", mode, seed+1), level, pieces))
					if sum.add(v); level != cpu.Levels {
						continue
					}
					for _, p := range plant(t, v, rand.New(rand.NewPCG(seed, 1))) {
						if planted++; p.Grade >= Mistake {
							caught++
						}
					}
				}
				t.Logf("CPU %d: %v", level, sum)
				ladder = append(ladder, sum)
			}
			for seed := range games {
				random.add(reviewed(t, play(t, setupOf("modern", mode, seed+1), pieces, atRandom(seed))))
				tidy.add(reviewed(t, play(t, setupOf("modern", mode, seed+1), pieces, tidily)))
			}
			t.Logf("random: %v", random)
			t.Logf("tidy: %v", tidy)
			t.Logf("planted holes: %d of %d caught", caught, planted)

			if top := ladder[0]; top.accuracy < 90*top.games || 100*top.mistakes >= 3*top.pieces {
				t.Error("the strongest CPU is graded too harshly")
			}
			if random.accuracy >= 30*random.games {
				t.Error("random play is graded too kindly")
			}
			if !slices.IsSortedFunc(append(ladder, random), func(a, b tally) int { return b.accuracy - a.accuracy }) {
				t.Error("the levels are out of order")
			}
			if planted == 0 || 10*caught < 9*planted {
				t.Error("too many planted holes pass")
			}
		})
	}
}
