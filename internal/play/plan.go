package play

import (
	"math/rand/v2"

	"linefall/game"
	"linefall/internal/modes"
	"linefall/internal/replay"
)

// Policy is how a game is treated, whatever its rules.
type Policy struct {
	Stored   bool // it is saved as it goes, and is filed at its end
	Aside    bool // though stored, it does not take the place of the unfinished game that was on offer
	CountsIn bool // a countdown comes before the first piece, and after a pause
	Live     bool // others play at the same time, so nothing stops its clock

	SamePieces bool           // another go has the same seed
	Rival      *replay.Replay // runs beside the game, which then sets no record
}

// Plan is a game that has yet to begin. Its players' handling is filled in when it does.
type Plan struct {
	Setup   game.Setup
	Players replay.Lineup
	Policy  Policy
}

// NewPlan returns an ordinary game.
func NewPlan(setup game.Setup, players replay.Lineup) Plan {
	return Plan{setup, players, Policy{Stored: true, CountsIn: !modes.Of(setup.Mode).Tools}}
}

// Detour returns a game that is never stored, so that studying a position does
// not cost the unfinished game. Gravity is off, to leave time to think.
func Detour(setup game.Setup) Plan {
	setup.NoGravity = true
	return Plan{Setup: setup}
}

// People returns the seats at which people play.
func (p Plan) People() []int { return p.Players.People(p.Setup.Players()) }

// Again returns the plan for another go: new pieces, but in a mode with tools the same position.
// It is asked for away from the title, and so ends no game that waits there.
func (p Plan) Again() Plan {
	p.Policy.Aside = true
	if s := &p.Setup; !modes.Of(s.Mode).Tools && !p.Policy.SamePieces && !s.Overrides.SameSeed {
		fresh, _ := game.NewSetup(s.Rules, s.Mode) // both have just been played
		fresh.Goal, fresh.Level, fresh.NoGravity, fresh.Overrides, fresh.Seed = s.Goal, s.Level, s.NoGravity, s.Overrides, NewSeed()
		*s = fresh
	}
	return p
}

// NewSeed keeps to numbers that every JSON reader holds exactly.
func NewSeed() uint64 { return rand.Uint64N(1 << 53) }
