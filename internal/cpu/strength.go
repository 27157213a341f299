package cpu

import (
	"linefall/game"
	"linefall/internal/job"
)

// A strength lies between the levels, in hundredths of one: 350 is halfway from level 3 to level 4.
const (
	PerLevel  = 100
	Weakest   = 1 // far below level 1
	Strongest = Levels * PerLevel
)

// NewAt is [New] for a CPU of any strength. It has no level's manner.
func NewAt(strength, player int, seed uint64, jobs *job.Scheduler) *Player {
	p := New(Levels, player, seed, jobs)
	p.name, p.decision.skill = "CPU", skillAt(strength)
	return p
}

// skillAt blends the speed and the errors of two levels, and has the means of the nearer one.
func skillAt(strength int) skill {
	strength = max(Weakest, min(strength, Strongest))
	level, part := strength/PerLevel, strength%PerLevel
	low, high := skillOf(level), skillOf(level+1)
	if level == 0 {
		// Level 1 hardly attacks, so a slower one would only last longer. A weaker one errs more.
		low.slips, low.oversights = 700, 300
	}
	s := low
	if 2*part >= PerLevel {
		s = high
	}
	s.manner = nil
	s.pieceTime = blend(low.pieceTime, high.pieceTime, part)
	s.slips, s.oversights = blend(low.slips, high.slips, part), blend(low.oversights, high.oversights, part)
	return s
}

func blend[N int | game.Time](from, to N, part int) N { return from + (to-from)*N(part)/PerLevel }
