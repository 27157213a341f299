// Package handicap is the scale of handicaps that players choose from.
package handicap

import "linefall/game"

// Step is a place on the scale. Below [None] a side is helped, and above it held back.
type Step int

// The steps.
const (
	BigBoost Step = iota - 3
	Boost
	SmallBoost
	None
	Light
	Medium
	Heavy
	Extreme
)

// scale is never written.
var scale = [...]struct {
	id string
	game.Handicap
}{
	{"bigBoost", game.Handicap{Attack: 300, Gravity: -12}},
	{"boost", game.Handicap{Attack: 125, Gravity: -8}},
	{"smallBoost", game.Handicap{Attack: 50, Gravity: -4}},
	{"none", game.Handicap{}},
	{"light", game.Handicap{Attack: -25, Garbage: 3, Gravity: 2}},
	{"medium", game.Handicap{Attack: -50, Garbage: 6, Gravity: 4}},
	{"heavy", game.Handicap{Attack: -75, Garbage: 9, Gravity: 7}},
	{"extreme", game.Handicap{Attack: -100, Garbage: 12, Gravity: 12}},
}

// Nearest returns the step itself, or the end of the scale that it lies beyond.
func (s Step) Nearest() Step { return max(BigBoost, min(s, Extreme)) }

// ID names the step in the texts.
func (s Step) ID() string { return scale[s.Nearest()-BigBoost].id }

// Handicap returns what the step does.
func (s Step) Handicap() game.Handicap { return scale[s.Nearest()-BigBoost].Handicap }

// StepOf finds a handicap on the scale.
func StepOf(h game.Handicap) (step Step, found bool) {
	for step := BigBoost; step <= Extreme; step++ {
		if step.Handicap() == h {
			return step, true
		}
	}
	return None, false
}
