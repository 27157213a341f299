// Package custom is games of the player's own making: what one is, the presets, its code for a friend, and those that are kept.
package custom

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"linefall/game"
	"linefall/internal/modes"
)

// Recipe is what is played in a custom game, whatever its name. Two that are equal share their records.
// The zero value stands for a standard game.
type Recipe struct {
	Mode      game.Mode
	Rules     string
	Goal      int
	Level     int
	NoGravity bool
	Seed      uint64 // only with Overrides.SameSeed
	Overrides game.Overrides
}

// Game is a recipe and what the player calls it, which may be nothing.
type Game struct {
	Name string
	Recipe
}

// From returns a mode under a rule set, with nothing changed yet. Both must exist, but need not suit each other.
func From(mode game.Mode, rules string) Recipe {
	set := game.RulesByID(rules)
	first, _ := set.StartLevels()
	return Recipe{Mode: mode, Rules: rules, Goal: mode.Goals(set)[0], Level: first}.Plain()
}

// Of returns the recipe that a set-up follows.
func Of(s *game.Setup) Recipe {
	if !s.Overrides.Custom {
		return Recipe{}
	}
	return Recipe{s.Mode, s.Rules, s.Goal, s.Level, s.NoGravity, s.Seed, s.Overrides}.Plain()
}

// Exists reports whether the recipe is that of a custom game.
func (r Recipe) Exists() bool { return r.Overrides.Custom }

// Plain leaves out all that makes no difference to play, so that one game has one recipe.
func (r Recipe) Plain() Recipe {
	r.Overrides = ownOverrides(r.Overrides)
	o, set := &r.Overrides, game.RulesByID(r.Rules)
	unsetIf(&o.Previews, set.Previews())
	unsetIf(&o.Hold, set.Has(game.Hold))
	unsetIf(&o.Dealer, set.Dealer())
	unsetIf(&o.LockDelay, set.LockDelay())
	unsetIf(&o.Garbage, 0)
	if !r.HasGarbage() {
		o.Messiness = game.Override[int]{}
	}
	if !o.SameSeed {
		r.Seed = 0
	}
	if !r.Mode.PicksLevel() {
		r.Level, _ = set.StartLevels()
	}
	if r.NoGravity {
		o.Gravity = game.Override[game.Time]{}
	}
	return r
}

func unsetIf[T ~int | bool | game.Time](o *game.Override[T], usual T) {
	if o.Value == usual {
		*o = game.Override[T]{}
	}
}

// HasGarbage reports whether grey rows with holes come into the game, by any way.
func (r Recipe) HasGarbage() bool {
	return r.Overrides.Garbage.Value > 0 || r.Overrides.RiseEvery.Set || r.Mode.HasGarbage()
}

// Under returns the recipe in another mode or rule set, with the goal and the level brought along as far as they can be.
func (r Recipe) Under(mode game.Mode, rules string) Recipe {
	usual, set := From(mode, rules), game.RulesByID(rules)
	if mode != r.Mode || !slices.Contains(usual.Goals(), r.Goal) {
		r.Goal = usual.Goal
	}
	if first, last := set.StartLevels(); r.Level == From(r.Mode, r.Rules).Level || r.Level < first || r.Level > last {
		r.Level = first
	}
	r.Mode, r.Rules, r.NoGravity = mode, rules, r.NoGravity && mode.Relaxed()
	return r.Plain()
}

// Goals lists those worth offering, in no order. Any other in the range of the mode's unit can be played too.
func (r Recipe) Goals() []int {
	goals := r.Mode.Goals(game.RulesByID(r.Rules))
	least, most := r.Mode.GoalUnit().Range()
	round := []int{1, 2, 3, 4, 5, 7, 10, 15, 20, 25, 30, 40, 50, 75, 100, 150, 200, 300, 500, 1000}
	if r.Mode.GoalUnit() == game.Seconds {
		round = []int{10, 20, 30, 45, 60, 90, 120, 180, 240, 300, 600, 900, 1800, 3600}
	}
	return append(goals, slices.DeleteFunc(round, func(goal int) bool { return goal < least || goal > most })...)
}

// NewSeed returns one that is short to read out.
func NewSeed() uint64 { return 100_000 + rand.Uint64N(900_000) }

// WithSeed returns the recipe with the same pieces in every go.
func (r Recipe) WithSeed(seed uint64) Recipe {
	r.Seed, r.Overrides.SameSeed = seed, true
	return r
}

// Unseeded returns the recipe with new pieces in every go.
func (r Recipe) Unseeded() Recipe {
	r.Seed, r.Overrides.SameSeed = 0, false
	return r
}

// Setup returns one go, with the given seed unless the recipe has its own.
func (r Recipe) Setup(seed uint64) game.Setup {
	s, _ := game.NewSetup(r.Rules, r.Mode) // what is wrong with these is for [Recipe.Check] to say
	s.Rules, s.Mode, s.Goal, s.Level, s.NoGravity, s.Overrides = r.Rules, r.Mode, r.Goal, r.Level, r.NoGravity, r.Overrides
	if s.Seed = seed; r.Overrides.SameSeed {
		s.Seed = r.Seed
	}
	return s
}

// Ranking returns what its results are compared by. In a well that is the combo, unless the mode is a race or a match.
func (r Recipe) Ranking() modes.Ranking {
	usual := modes.Of(r.Mode).Ranking
	if r.Overrides.Well && (usual == modes.ByScore || usual == modes.ByLines) {
		return modes.ByCombo
	}
	return usual
}

// ownOverrides leaves out those that serve set positions, handicaps and play online.
func ownOverrides(o game.Overrides) game.Overrides {
	return game.Overrides{
		Previews: o.Previews, Hold: o.Hold, Gravity: o.Gravity, LockDelay: o.LockDelay, RiseEvery: o.RiseEvery, Dealer: o.Dealer,
		Garbage: o.Garbage, Messiness: o.Messiness, Well: o.Well, NoGhost: o.NoGhost, Fade: o.Fade, Custom: true, SameSeed: o.SameSeed,
	}
}

// Fault is why a recipe cannot be played.
type Fault struct {
	Field string // as the engine names it, such as "lock delay"
	cause error
}

func (f *Fault) Error() string { return fmt.Sprintf("the custom game cannot be played: %v", f.cause) }

// Check returns nil for a recipe that can be played.
func (r Recipe) Check() *Fault {
	_, err := game.New(r.Setup(0))
	err = cmp.Or(r.Mode.CheckRules(r.Rules), err)
	if err == nil && r.Overrides != ownOverrides(r.Overrides) {
		err = errors.New("overrides: some are not for custom games")
	}
	if err == nil {
		return nil
	}
	field, _, _ := strings.Cut(err.Error(), ":")
	return &Fault{field, err}
}
