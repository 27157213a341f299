//go:build linux

package main

import (
	"fmt"
	"path/filepath"
	"time"

	"linefall/game"
	"linefall/internal/replay/replaytest"
	"linefall/internal/rig"
	"linefall/internal/store"
)

// launch takes turns between the programs, so that all meet the same machine.
func (b *bench) launch() error {
	const runs, games, budget = 15, 2000, 1.2
	full := filepath.Join(b.dir, "full")
	if err := fill(full, games); err != nil {
		return err
	}
	var times [3][]float64
	for range 1 + runs {
		for i, command := range [][]string{{bareProgram}, {gameProgram}, {gameProgram, "--data-dir", full}} {
			took, err := b.timeLaunch(command[0], command[1:])
			if err != nil {
				return err
			}
			times[i] = append(times[i], took.Seconds()*1000)
		}
	}
	// The first run fills the caches of the disk and the graphics driver.
	bare := median(times[0][1:])
	printRatio("Launch to the title", "%.0f ms", median(times[1][1:]), bare, budget)
	printRatio("Launch with 2,000 replays stored", "%.0f ms", median(times[2][1:]), bare, budget)
	return nil
}

func (b *bench) timeLaunch(pkg string, args []string) (time.Duration, error) {
	process, _, err := b.start(pkg, "", args...)
	if err != nil {
		return 0, err
	}
	defer process.Kill()
	began := time.Now()
	for ; !b.display.ShowsMenu(); time.Sleep(4 * time.Millisecond) {
		if !process.Running() || time.Since(began) > rig.Patience {
			return 0, fmt.Errorf("%s shows no window: %s", pkg, process.Output())
		}
	}
	return time.Since(began), nil
}

// fill makes a data folder in which so many games have been played, and starred so that they stay.
func fill(dir string, games int) error {
	keeper, modes := store.Open(dir, nil), []game.Mode{game.Marathon, game.Ultra, game.Blitz, game.Survival}
	defer keeper.Close()
	for i := range games {
		r := replaytest.Lose(replaytest.Start("modern", modes[i%len(modes)], uint64(i)))
		keeper.Finish(r)
		name, _ := keeper.FiledAs(r)
		keeper.Star(name, true)
		keeper.Flush()
	}
	if stored := len(keeper.Replays()); stored != games {
		return fmt.Errorf("%d games of %d were stored", stored, games)
	}
	return nil
}
