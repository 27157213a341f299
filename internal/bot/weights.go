package bot

import "linefall/game"

// tuned holds each style's weights, as "tuner weigh" printed them.
var tuned = [...]Weights{
	Attack: {
		Holes: -849, HoleRows: -1387, Cover: -63, Burden: -127, RowChanges: -87, Bumps: -44, Cliffs: -27, Pits: -109,
		Ready: 257, EdgeWell: 279, Top: -57, High: -33, Critical: -56, BackToBack: 623, Landing: -26, Single: -417,
		Double: -623, Triple: -1376, Sent: 185,
	},
	Score: {
		Holes: -982, HoleRows: -1241, Cover: -146, Burden: -61, RowChanges: -85, Bumps: -20, Cliffs: -12, Pits: -209,
		Ready: 44, EdgeWell: 132, Top: -115, High: -58, Critical: -324, SlotLines: 189, Landing: -118, Quad: 1704,
		SpinLines: 152,
	},
	Clean: {
		Holes: -834, HoleRows: -1243, Cover: -138, Burden: -72, RowChanges: -156, Bumps: -15, Cliffs: -26, Pits: -254,
		Top: -85, High: -64, Critical: -229, Landing: -196,
	},
	Dig: {
		Holes: -494, HoleRows: -1281, Cover: -71, Burden: -258, RowChanges: -248, Bumps: -30, Cliffs: -8, Pits: -92,
		Top: -15, High: -30, Critical: -76, Landing: -61,
	},
}

// inAWell serves every style there, where all that counts is that each piece clears. Overhangs are part of that game.
var inAWell = Weights{
	Holes: -150, HoleRows: -150, RowChanges: -60, Landing: -40,
	Single: 2500, Double: 2500, Triple: 2500, Quad: 2500, SpinLines: 2500, Sent: 150,
}

// wary is Clean for a player who cannot count on an I. Only an I fills a deep shaft, and Clean does not mind the deepest.
var wary = func() Weights {
	w := tuned[Clean]
	w[Shafts] = -250
	return w
}()

// Wary returns the evaluator that takes every line, and leaves no gap that needs an I.
func Wary() Evaluator { return wary.Evaluator() }

// Weights returns the style's weights under a rule set. The caller must not change them.
func (s Style) Weights(r *game.Rules) *Weights {
	if r.HasWell() {
		return &inAWell
	}
	if s == Attack && !r.HasSpins() {
		// Every line sends one there, and the garbage is as messy as Dig's.
		s = Dig
	}
	return &tuned[s]
}
