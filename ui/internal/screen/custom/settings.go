package custom

import (
	"cmp"
	"slices"

	"linefall/game"
	"linefall/internal/custom"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// setting is one thing that a custom game can change: a row of the editor, and a line of a game's sheet.
type setting struct {
	id      string                    // of its texts
	applies func(*custom.Recipe) bool // nil for always
	value   func(*shell.Context, *custom.Recipe) string
	step    func(r *custom.Recipe, by int)
}

func (s *setting) appliesTo(r *custom.Recipe) bool { return s.applies == nil || s.applies(r) }

// about lets the mode and the rule set speak for themselves.
func (s *setting) about(c *shell.Context, r *custom.Recipe) string {
	switch s.id {
	case "mode":
		return c.Say(c.Join("mode.", string(r.Mode), ".line"))
	case "rules":
		return c.About("rules.", r.Rules)
	}
	return c.About("custom.set.", s.id)
}

const ms, second = game.Millisecond, game.Second

// settings is never written.
var settings = []setting{{
	id:    "mode",
	value: func(c *shell.Context, r *custom.Recipe) string { return c.Mode(r.Mode) },
	step:  func(r *custom.Recipe, by int) { *r = r.Under(widget.Cycle(game.Modes(), r.Mode, by), r.Rules) },
}, {
	id:    "rules",
	value: func(c *shell.Context, r *custom.Recipe) string { return c.Name("rules.", r.Rules) },
	step:  func(r *custom.Recipe, by int) { *r = r.Under(r.Mode, widget.Cycle(game.RuleIDs(), r.Rules, by)) },
}, {
	id:      "goal",
	applies: func(r *custom.Recipe) bool { _, most := r.Mode.GoalUnit().Range(); return most > 0 },
	value:   goalOf,
	step:    func(r *custom.Recipe, by int) { r.Goal = along(r.Goals(), r.Goal, by) },
}, {
	id:      "level",
	applies: func(r *custom.Recipe) bool { return r.Mode.PicksLevel() },
	value:   func(c *shell.Context, r *custom.Recipe) string { return c.Number(r.Level) },
	step: func(r *custom.Recipe, by int) {
		first, last := setOf(r).StartLevels()
		r.Level = widget.Wrap(r.Level, by, first, last)
	},
}, {
	id:    "well",
	value: func(c *shell.Context, r *custom.Recipe) string { return onOrOff(c, r.Overrides.Well) },
	step:  func(r *custom.Recipe, _ int) { r.Overrides.Well = !r.Overrides.Well },
}, {
	id: "fade",
	value: func(c *shell.Context, r *custom.Recipe) string {
		if fade := r.Overrides.Fade; fade.Value > 0 {
			return c.Say("custom.fadesAfter", span(c, fade.Value))
		}
		return c.Either(r.Overrides.Fade.Set, "custom.invisible", "custom.visible")
	},
	step: func(r *custom.Recipe, by int) {
		stepOverride(&r.Overrides.Fade, -by, 0, 500*ms, second, 2*second, 3*second, 5*second, 10*second, 20*second)
	},
}, {
	id: "garbage",
	value: func(c *shell.Context, r *custom.Recipe) string {
		if rows := r.Overrides.Garbage.Value; rows > 0 {
			return c.Counted("custom.rows", rows)
		}
		return c.Say("custom.none")
	},
	step: func(r *custom.Recipe, by int) {
		r.Overrides.Garbage = game.With(widget.Wrap(r.Overrides.Garbage.Value, by, 0, setOf(r).MostStartingRows()))
	},
}, {
	id: "rising",
	value: func(c *shell.Context, r *custom.Recipe) string {
		if every := r.Overrides.RiseEvery; every.Set {
			return c.Say("custom.rowEvery", span(c, every.Value))
		}
		return c.Either(r.Mode.HasGarbage(), "custom.usual", "custom.none")
	},
	step: func(r *custom.Recipe, by int) {
		stepOverride(&r.Overrides.RiseEvery, -by, 500*ms, second, 1500*ms, 2*second, 3*second, 4*second, 5*second, 7*second, 10*second, 15*second, 30*second)
	},
}, {
	id:      "messiness",
	applies: func(r *custom.Recipe) bool { return r.HasGarbage() },
	value: func(c *shell.Context, r *custom.Recipe) string {
		if messy := r.Overrides.Messiness; messy.Set {
			return c.Percent(messy.Value)
		}
		return c.Say("custom.usual")
	},
	step: func(r *custom.Recipe, by int) {
		stepOverride(&r.Overrides.Messiness, by, 0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100)
	},
}, {
	id:    "previews",
	value: func(c *shell.Context, r *custom.Recipe) string { return c.Number(previews(r)) },
	step: func(r *custom.Recipe, by int) {
		r.Overrides.Previews = game.With(widget.Wrap(previews(r), by, 0, mostPreviews))
	},
}, {
	id:    "hold",
	value: func(c *shell.Context, r *custom.Recipe) string { return onOrOff(c, holds(r)) },
	step:  func(r *custom.Recipe, _ int) { r.Overrides.Hold = game.With(!holds(r)) },
}, {
	id:    "ghost",
	value: func(c *shell.Context, r *custom.Recipe) string { return onOrOff(c, !r.Overrides.NoGhost) },
	step:  func(r *custom.Recipe, _ int) { r.Overrides.NoGhost = !r.Overrides.NoGhost },
}, {
	id: "dealer",
	value: func(c *shell.Context, r *custom.Recipe) string {
		if d := inForce(r.Overrides.Dealer, setOf(r).Dealer()); d <= game.PureChance {
			return c.Name("custom.dealer.", c.Number(int(d)))
		}
		return c.Say("custom.usual")
	},
	step: func(r *custom.Recipe, by int) {
		own := setOf(r).Dealer()
		r.Overrides.Dealer = game.With(along([]game.Dealer{game.Bags, game.DoubleBags, game.FewRepeats, game.PureChance, own}, inForce(r.Overrides.Dealer, own), by))
	},
}, {
	id: "gravity",
	value: func(c *shell.Context, r *custom.Recipe) string {
		switch g := r.Overrides.Gravity; {
		case r.NoGravity:
			return onOrOff(c, false)
		case g.Value > 0:
			return c.Say("custom.rowEvery", span(c, g.Value))
		}
		return c.Either(r.Overrides.Gravity.Set, "custom.instant", "custom.usual")
	},
	step: stepGravity,
}, {
	id: "lock",
	value: func(c *shell.Context, r *custom.Recipe) string {
		if delay := inForce(r.Overrides.LockDelay, setOf(r).LockDelay()); delay > 0 {
			return span(c, delay)
		}
		return c.Say("custom.none")
	},
	step: func(r *custom.Recipe, by int) {
		delays := []game.Time{0, 100 * ms, 150 * ms, 200 * ms, 300 * ms, 400 * ms, 500 * ms, 750 * ms, second, 2 * second, 5 * second}
		r.Overrides.LockDelay = game.With(along(delays, inForce(r.Overrides.LockDelay, setOf(r).LockDelay()), by))
	},
}, {
	id: "pieces",
	value: func(c *shell.Context, r *custom.Recipe) string {
		return c.Either(r.Overrides.SameSeed, "custom.samePieces", "custom.newPieces")
	},
	step: func(r *custom.Recipe, _ int) {
		if r.Overrides.SameSeed {
			*r = r.Unseeded()
		} else {
			*r = r.WithSeed(custom.NewSeed())
		}
	},
}}

const mostPreviews = 5

func setOf(r *custom.Recipe) *game.Rules { return game.RulesByID(r.Rules) }

func previews(r *custom.Recipe) int { return inForce(r.Overrides.Previews, setOf(r).Previews()) }

func holds(r *custom.Recipe) bool { return inForce(r.Overrides.Hold, setOf(r).Has(game.Hold)) }

func inForce[T ~int | bool | game.Time](o game.Override[T], usual T) T {
	if o.Set {
		return o.Value
	}
	return usual
}

func onOrOff(c *shell.Context, on bool) string { return c.Either(on, "custom.on", "custom.off") }

func goalOf(c *shell.Context, r *custom.Recipe) string {
	if r.Mode.GoalUnit() == game.Seconds {
		return c.Clock(game.Time(r.Goal)*second, 0)
	}
	return c.Goal(r.Mode, r.Goal)
}

func span(c *shell.Context, t game.Time) string {
	if t%second == 0 {
		return c.Say("unit.seconds", c.Number(int(t/second)))
	}
	return c.Say("unit.ms", c.Number(int(t/ms)))
}

// along steps round some values in their order, from one that need not be among them, as a friend's code may have.
func along[T cmp.Ordered](values []T, present T, by int) T {
	values = append(values, present)
	slices.Sort(values)
	return widget.Cycle(slices.Compact(values), present, by)
}

// stepOverride is [along] with one more stop after the greatest value, at which the override is not set.
func stepOverride[T int | game.Time](o *game.Override[T], by int, values ...T) {
	const unset = 1 << 30
	if next := along(append(values, unset), inForce(*o, unset), by); next == unset {
		*o = game.Override[T]{}
	} else {
		*o = game.With(next)
	}
}

// stepGravity goes from the usual through ever faster speeds to instant, and then to none where the mode allows it.
func stepGravity(r *custom.Recipe, by int) {
	const off, usual = -1, 1 << 30
	speeds := []game.Time{0, 10 * ms, 20 * ms, 50 * ms, 100 * ms, 200 * ms, 500 * ms, second, 2 * second, 10 * second, usual}
	present := inForce(r.Overrides.Gravity, usual)
	if r.Mode.Relaxed() {
		speeds = append(speeds, off)
	}
	if r.NoGravity {
		present = off
	}
	next := along(speeds, present, -by)
	if r.NoGravity, r.Overrides.Gravity = next == off, (game.Override[game.Time]{}); next != off && next != usual {
		r.Overrides.Gravity = game.With(next)
	}
}
