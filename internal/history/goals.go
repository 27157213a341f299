package history

import (
	"cmp"
	"slices"

	"linefall/game"
	"linefall/internal/modes"
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/internal/store"
)

// Goal is a medal or a feat to go for, and the game in which to try.
type Goal struct {
	Aim       // of the game's mode
	Feat Feat // if its ID is not empty, this is the goal instead
	Have int  // of the feat's measure
}

// IsFeat reports which kind of goal it is.
func (g Goal) IsFeat() bool { return g.Feat.ID != "" }

// Tier returns how hard the goal is.
func (g Goal) Tier() Medal {
	if g.IsFeat() {
		return g.Feat.Tier
	}
	return min(g.Held+1, Diamond)
}

// Part returns how much of the way the player has come, from 0 to 1.
func (g Goal) Part() float32 {
	if g.IsFeat() {
		return share(g.Have, g.Feat.Need)
	}
	return g.Aim.Part()
}

// Done reports whether the feat is done, or the mode has all its medals.
func (g Goal) Done() bool {
	if g.IsFeat() {
		return g.Have >= g.Feat.Need
	}
	return g.Held == Diamond
}

// effort puts an easy goal before a hard one, unless the hard one is nearly reached, and a medal before a feat.
func (g Goal) effort() float32 {
	part, hardness := g.Part(), float32(g.Tier())
	if g.IsFeat() {
		hardness *= 1.25
	}
	return hardness * (1 - 0.8*part*part)
}

func byEffort(a, b Goal) int { return cmp.Compare(a.effort(), b.effort()) }

// Aims returns the aim in each mode that has medals, as the player has set that mode up.
func (b *Book) Aims() (aims []Aim) {
	for _, mode := range MedalModes() {
		plan := b.chooser.ChosenIn(mode)
		if aim, earns := AimIn(b.store, store.CategoryFor(&plan.Setup, plan.Players)); earns {
			aims = append(aims, aim)
		}
	}
	return aims
}

// FeatGoals returns every feat, done or not, with a game in which it can be done.
func (b *Book) FeatGoals() (goals []Goal) {
	aims, measures := b.Aims(), b.Measures()
	untried := aims[max(0, slices.IndexFunc(aims, func(a Aim) bool { return !a.HasBest && a.Held == NoMedal }))]
	for _, f := range feats {
		g := Goal{untried, f, measures[f.Measure]}
		if i := slices.IndexFunc(aims, func(a Aim) bool { return a.Category.Mode == f.Mode }); i >= 0 {
			g.Aim = aims[i]
			g.Category = f.placeLike(g.Category)
		}
		goals = append(goals, g)
	}
	return goals
}

// placeLike changes as little of a category as it must for the feat to be possible.
func (f Feat) placeLike(c store.Category) store.Category {
	if f.Measure == LevelBeaten {
		c.Opponent = replay.CPUAt(f.Need)
	}
	for _, rules := range []*game.Rules{game.RulesByID(c.Rules), store.DefaultRules()} {
		goals := c.Mode.Goals(rules)
		for _, goal := range append([]int{c.Goal}, goals...) {
			place := c
			if place.Rules, place.Goal = rules.ID(), goal; slices.Contains(goals, goal) && f.possibleIn(place) {
				return place
			}
		}
	}
	return c
}

// Nearest returns the goal that takes the least effort in each mode, the nearest first.
func (b *Book) Nearest() (nearest []Goal) {
	var open []Goal
	for _, aim := range b.Aims() {
		if aim.Held < Diamond {
			open = append(open, Goal{Aim: aim})
		}
	}
	open = append(open, slices.DeleteFunc(b.FeatGoals(), func(g Goal) bool { return g.Done() || g.Feat.Measure.comesByItself() })...)
	slices.SortStableFunc(open, byEffort)
	for _, g := range open {
		if !slices.ContainsFunc(nearest, func(other Goal) bool { return other.Category.Mode == g.Category.Mode }) {
			nearest = append(nearest, g)
		}
	}
	return nearest
}

// Played notes a game's mode, so that [Book.Elsewhere] does not lead round in a circle.
func (b *Book) Played(mode game.Mode) {
	const remembered = 4
	b.lately = append(slices.DeleteFunc(b.lately, func(m game.Mode) bool { return m == mode }), mode)
	b.lately = b.lately[max(0, len(b.lately)-remembered):]
}

// Elsewhere returns the nearest goal, other than a given feat, in the mode that has been left alone the longest.
func (b *Book) Elsewhere(besides Feat) (Goal, bool) {
	open := slices.DeleteFunc(b.Nearest(), func(g Goal) bool { return g.IsFeat() && g.Feat == besides })
	if len(open) == 0 {
		return Goal{}, false
	}
	return slices.MinFunc(open, func(x, y Goal) int {
		return slices.Index(b.lately, x.Category.Mode) - slices.Index(b.lately, y.Category.Mode)
	}), true
}

// NearestFeatIn returns the feat to go for in another game of a category, if one is left.
func (b *Book) NearestFeatIn(c store.Category) (Goal, bool) {
	var open []Goal
	measures := b.Measures()
	for _, f := range feats {
		if !f.Done(measures) && !f.Measure.comesByItself() && f.possibleIn(c) {
			open = append(open, Goal{Aim{Category: c}, f, measures[f.Measure]})
		}
	}
	if len(open) == 0 {
		return Goal{}, false
	}
	return slices.MinFunc(open, byEffort), true
}

// PlanFor returns a game of a goal's category. It changes no setting, and ends no unfinished game.
func (b *Book) PlanFor(c store.Category) play.Plan {
	setup := b.chooser.ChosenIn(c.Mode).Setup
	if setup.Rules != c.Rules {
		setup, _ = game.NewSetup(c.Rules, c.Mode) // a goal names only rules that suit its mode
	}
	var players replay.Lineup
	if setup.Goal = c.Goal; c.Ranking() == modes.ByWins {
		players[1] = c.Opponent
	}
	setup.Overrides = game.Overrides{} // a handicap would earn nothing
	return play.NewPlan(setup, players).Again()
}
