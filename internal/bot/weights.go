package bot

import "linefall/game"

// Weights returns the style's weights under a rule set.
func (s Style) Weights(*game.Rules) *Weights {
	w := Weights{
		Holes: -1000, HoleRows: -1200, Cover: -100, RowChanges: -150, Bumps: -80, Cliffs: -15, Pits: -120,
		Top: -30, High: -30, Critical: -200, Landing: -40,
	}
	switch s {
	case Attack:
		w[Sent], w[Ready], w[SlotLines], w[BackToBack], w[Single], w[Double], w[Triple] = 1000, 250, 700, 800, -900, -1500, -1800
	case Score:
		w[Ready], w[Quad], w[SpinLines] = 100, 1000, 200
	case Dig:
		w[Cover] = -300
	}
	return &w
}
