package main

import (
	"errors"
	"fmt"
	"io"

	"linefall/game"
	"linefall/internal/cpu"
)

func solo(args []string, out io.Writer) error {
	o := newOptions("solo", 4)
	pieces := o.Int("pieces", 1000, "most pieces a game")
	garbage := o.Int("garbage", 0, "lines a minute, which come one by one and can be cancelled")
	entrants, err := o.entrants(args, 1)
	switch {
	case err != nil:
		return err
	case *pieces < 1:
		return errors.New("-pieces: must be at least 1")
	case *garbage < 0 || *garbage > 600:
		return errors.New("-garbage: must be from 0 to 600")
	}
	setup, err := game.NewSetup("modern", game.Marathon)
	if err != nil {
		return err
	}
	// Endless, at the gravity with which a match begins.
	setup.Goal, setup.Overrides.Gravity = 0, game.With(game.RulesByID(setup.Rules).Gravity(setup.Level))
	if *garbage > 0 {
		setup.Overrides.RiseEvery = game.With(60 * game.Second / game.Time(*garbage))
	}
	fmt.Fprintf(out, "%s, under %d lines a minute\n", o.terms(), *garbage)
	var t tally
	lost := 0
	for i := range o.games {
		setup.Seed = o.seed + uint64(i)
		m, accounts, err := cpu.Bout(setup, entrants, game.Never, *pieces)
		if err != nil {
			return err
		}
		if t.add(m, 0, accounts[0]); m.Player(0).Lost() || accounts[0].Forfeit != nil {
			lost++
		}
	}
	printTallies(out, []tally{t})
	_, err = fmt.Fprintf(out, "It lost %d of %d, and placed %.0f pieces a game\n", lost, o.games, float64(t.pieces)/float64(o.games))
	return err
}
