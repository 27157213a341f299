package main

import (
	"flag"
	"fmt"
	"io"
	"math"

	"linefall/game"
	"linefall/internal/bot"
)

// playerFlags defines a player's flags, and returns a function that makes it once they are parsed.
func playerFlags(flags *flag.FlagSet, prefix string) func() (*player, error) {
	name := flags.String(prefix+"network", "", `a network's file, or "none" for the weighted features (default: the bot's own)`)
	nodes := flags.Int(prefix+"nodes", 30000, "nodes for each piece")
	doubt := flags.Int(prefix+"doubt", -1, "the evaluator's doubt, in 256ths (default: its own)")
	strike := flags.Int(prefix+"strike", -1, "its bonus for any attack (default: its own)")
	return func() (*player, error) {
		r := game.RulesByID("modern")
		pl := &player{judge: bot.Attack.Evaluator(&bot.Position{Rules: r}), nodes: *nodes}
		switch *name {
		case "":
		case "none":
			pl.judge = bot.Attack.Weights(r).Evaluator()
		default:
			_, network, err := readNetwork(*name)
			if err != nil {
				return nil, err
			}
			pl.judge = network.Evaluator()
		}
		if *doubt >= 0 {
			pl.judge.Doubt = int32(*doubt)
		}
		if *strike >= 0 {
			pl.judge.Strike = int32(*strike)
		}
		return pl, nil
	}
}

func measureSolo(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("solo", flag.ContinueOnError)
	newPlayer := playerFlags(flags, "")
	games := flags.Int("games", 4, "games")
	pieces := flags.Int("pieces", 1000, "most pieces a game")
	garbage := flags.Float64("garbage", 0, "lines for each piece, which cannot be cancelled")
	seed := flags.Uint64("seed", 1, "seed of the first game")
	if err := flags.Parse(args); err != nil {
		return err
	}
	pl, err := newPlayer()
	if err != nil {
		return err
	}
	var placed, sent, lost int
	for i := range *games {
		t := solo(pl, *seed+uint64(i), *pieces, *garbage)
		placed, sent = placed+t.placed, sent+t.sent
		if t.lost {
			lost++
		}
	}
	_, err = fmt.Fprintf(out, "%.3f attack a piece, %.0f pieces a game, %d of %d games lost\n",
		float64(sent)/float64(placed), float64(placed)/float64(*games), lost, *games)
	return err
}

func measureVersus(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("versus", flag.ContinueOnError)
	makers := [2]func() (*player, error){playerFlags(flags, ""), playerFlags(flags, "other-")}
	games := flags.Int("games", 100, "games")
	pieces := flags.Int("pieces", 1000, "most pieces a game and player")
	seed := flags.Uint64("seed", 1, "seed of the first game")
	if err := flags.Parse(args); err != nil {
		return err
	}
	var players [2]*player
	for side, newPlayer := range makers {
		var err error
		if players[side], err = newPlayer(); err != nil {
			return err
		}
	}
	var wins, sent [2]int
	placed := 0
	for i := range *games {
		for side, t := range duel(players, *seed+uint64(i), *pieces) {
			placed, sent[side] = placed+t.placed, sent[side]+t.sent
			if t.lost {
				wins[1-side]++
			}
		}
	}
	decided, each := float64(wins[0]+wins[1]), float64(placed)/2
	share := float64(wins[0]) / decided
	_, err := fmt.Fprintf(out, "%d wins, %d losses: %.1f%% ± %.1f; %.0f pieces a game; attack a piece %.3f and %.3f\n",
		wins[0], wins[1], 100*share, 100*math.Sqrt(share*(1-share)/decided), each/float64(*games), float64(sent[0])/each, float64(sent[1])/each)
	return err
}
