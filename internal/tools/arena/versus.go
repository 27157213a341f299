package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"time"

	"linefall/game"
	"linefall/internal/cpu"
)

func versus(args []string, out io.Writer) error {
	o := newOptions("versus", 20)
	limit := o.Duration("limit", 5*time.Minute, "game time after which a game is a draw")
	entrants, err := o.entrants(args, 2)
	if err != nil {
		return err
	} else if *limit <= 0 {
		return errors.New("-limit: must be more than 0")
	}
	setup, err := game.NewSetup("modern", game.Versus)
	if err != nil {
		return err
	}
	setup.Goal = 1
	fmt.Fprintln(out, o.terms())
	tallies, won := make([]tally, 2), [2]int{}
	for i := range o.games {
		// Each seed is played from both sides.
		seated := [2]int{i % 2, 1 - i%2}
		setup.Seed = o.seed + uint64(i/2)
		m, accounts, err := cpu.Bout(setup, []cpu.Entrant{entrants[seated[0]], entrants[seated[1]]}, game.Time(limit.Microseconds()), math.MaxInt)
		if err != nil {
			return err
		}
		for side, who := range seated {
			tallies[who].add(m, side, accounts[side])
			if beats(m, accounts, side) {
				won[who]++
			}
		}
		fmt.Fprintf(o.Output(), "%d of %d played: %d to %d\n", i+1, o.games, won[0], won[1])
	}
	printTallies(out, tallies)
	wins, losses := won[0], won[1]
	fmt.Fprintf(out, "The first won %d, lost %d and drew %d", wins, losses, o.games-wins-losses)
	if wins+losses > 0 {
		low, high := wilson(wins, wins+losses)
		fmt.Fprintf(out, ": %.0f%% of those decided (95%% interval %.0f%% to %.0f%%)", 100*float64(wins)/float64(wins+losses), 100*low, 100*high)
	}
	_, err = fmt.Fprintln(out)
	return err
}

// beats reports whether a side won. A forfeit counts before what then happened on the boards.
func beats(m *game.Match, accounts []cpu.Account, side int) bool {
	return accounts[side].Forfeit == nil && (accounts[1-side].Forfeit != nil || m.Wins()[side] > 0)
}

// wilson returns the 95% interval of a chance that came true so often. Unlike the normal one, it holds near 0 and 1.
func wilson(hits, tries int) (low, high float64) {
	const z = 1.96
	k, n := float64(hits), float64(tries)
	middle, reach := (k+z*z/2)/(n+z*z), z*math.Sqrt(k*(n-k)/n+z*z/4)/(n+z*z)
	return max(0, middle-reach), min(1, middle+reach)
}
