package main

import (
	"cmp"
	"flag"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"linefall/game"
	"linefall/internal/bot"
)

// factors scales each weight by e to that power, so no weight changes its sign
// and a feature that the style does not use stays unused.
type factors [bot.Features]float64

// buriedCell is what one covered cell costs, which fixes the scale of all weights.
const buriedCell = -2600

func (f *factors) apply(start *bot.Weights) *bot.Weights {
	var scaled factors
	for i := range scaled {
		scaled[i] = float64(start[i]) * math.Exp(f[i])
	}
	unit := buriedCell / (scaled[bot.Holes] + scaled[bot.HoleRows] + scaled[bot.Cover] + scaled[bot.Burden] + 2*scaled[bot.RowChanges])
	var w bot.Weights
	for i := range w {
		w[i] = int32(math.Round(scaled[i] * unit))
	}
	return &w
}

// weigh improves a style's weights by an evolution strategy: each generation tries
// pairs of opposite changes on the same games, and moves towards the better half.
func weigh(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("weigh", flag.ContinueOnError)
	name := flags.String("style", "clean", "attack, score, clean or dig")
	generations := flags.Int("generations", 30, "generations")
	pairs := flags.Int("pairs", 8, "pairs of candidates in each")
	pieces := flags.Int("pieces", 250, "pieces in each of a candidate's ten games")
	seed := flags.Uint64("seed", 1, "seed")
	if err := flags.Parse(args); err != nil {
		return err
	}
	style := bot.Style(slices.Index([]string{"attack", "score", "clean", "dig"}, *name))
	if style > bot.Dig {
		return fmt.Errorf("style: %q is not one of attack, score, clean and dig", *name)
	}
	start, rng, pl := style.Weights(game.RulesByID("modern")), rand.New(rand.NewPCG(*seed, 0)), player{depth: 2, width: 2, nodes: 1000}
	cost := func(f *factors, seed uint64, pieces int) float64 {
		pl.judge = f.apply(start).Evaluator()
		return trial(&pl, style, seed, pieces)
	}
	var centre factors
	for generation := range *generations {
		games, spread := rng.Uint64(), 0.55-0.3*float64(generation)/float64(*generations)
		centre = evolve(centre, rng, spread, *pairs, func(f *factors) float64 { return cost(f, games, *pieces) })
	}
	fresh := rng.Uint64()
	var literal []string
	for feature, weight := range centre.apply(start) {
		if weight != 0 {
			literal = append(literal, fmt.Sprintf("%v: %d", bot.Feature(feature), weight))
		}
	}
	_, err := fmt.Fprintf(out, "cost a piece on fresh games: %.4f before, %.4f after\n%s,\n",
		cost(&factors{}, fresh, 20**pieces), cost(&centre, fresh, 20**pieces), strings.Join(literal, ", "))
	return err
}

func evolve(centre factors, rng *rand.Rand, spread float64, pairs int, cost func(*factors) float64) (next factors) {
	type candidate struct {
		factors
		cost float64
	}
	var all []candidate
	for range pairs {
		up, down := centre, centre
		for i := range centre {
			change := spread * rng.NormFloat64()
			up[i], down[i] = up[i]+change, down[i]-change
		}
		all = append(all, candidate{up, cost(&up)}, candidate{down, cost(&down)})
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(a.cost, b.cost) })
	for _, c := range all[:pairs] {
		for i := range next {
			next[i] += c.factors[i] / float64(pairs)
		}
	}
	return next
}
