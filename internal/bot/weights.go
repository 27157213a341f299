package bot

import "linefall/game"

// tuned holds each style's weights, as "tuner weigh" printed them.
var tuned = [...]Weights{
	Attack: {
		Holes: -1000, HoleRows: -1200, Cover: -100, Burden: -60, RowChanges: -150, Bumps: -80, Cliffs: -15, Pits: -120,
		Ready: 250, EdgeWell: 200, Top: -30, High: -30, Critical: -200, BackToBack: 800,
		Landing: -40, Single: -600, Double: -1200, Triple: -1500, Sent: 1000,
	},
	Score: {
		Holes: -1000, HoleRows: -1200, Cover: -100, Burden: -60, RowChanges: -150, Bumps: -80, Cliffs: -15, Pits: -120,
		Ready: 100, EdgeWell: 100, Top: -30, High: -30, Critical: -200, SlotLines: 100, Landing: -40, Quad: 1000, SpinLines: 200,
	},
	Clean: {
		Holes: -1000, HoleRows: -1200, Cover: -100, Burden: -60, RowChanges: -150, Bumps: -80, Cliffs: -15, Pits: -120,
		Top: -30, High: -30, Critical: -200, Landing: -40,
	},
	Dig: {
		Holes: -1000, HoleRows: -1200, Cover: -100, Burden: -300, RowChanges: -150, Bumps: -80, Cliffs: -15, Pits: -120,
		Top: -30, High: -30, Critical: -200, Landing: -40,
	},
}

// Weights returns the style's weights under a rule set. The caller must not change them.
func (s Style) Weights(r *game.Rules) *Weights {
	if s == Attack && !r.HasSpins() {
		// Every line sends one there, and the garbage is as messy as Dig's.
		s = Dig
	}
	return &tuned[s]
}
