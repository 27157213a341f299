package game

import (
	"fmt"
	"slices"
)

// Mode is a game's aim.
type Mode string

// The modes. [Mode.GoalUnit] says what each one's goal counts.
const (
	Marathon Mode = "marathon"
	Sprint   Mode = "sprint"
	Ultra    Mode = "ultra"
	Dig      Mode = "dig"
	Zen      Mode = "zen"
	Versus   Mode = "versus"
	Practice Mode = "practice"
	Blitz    Mode = "blitz"
	Survival Mode = "survival"
	Master   Mode = "master"
)

// Unit is what a [Setup.Goal] counts, and so how a game ends.
type Unit uint8

// The units.
const (
	NoUnit      Unit = iota // there is no goal
	Lines                   // cleared; a goal of 0 goes on for ever
	Seconds                 // played
	GarbageRows             // dug out of the grey rows that the board starts with
	Rounds                  // won against a second board
)

// modeRules is all that the engine knows of a mode.
type modeRules struct {
	id         Mode
	unit       Unit
	goals      []int // the default first; nil leaves them to the rule set
	picksLevel bool
	levelsRise bool // with the lines cleared
	relaxed    bool

	adapt func(Rules) *Rules // what it changes in a rule set, if anything
	needs func(*Rules) bool  // of a rule set, if anything
}

// modes is never written. The default comes first.
var modes = []modeRules{
	{id: Marathon, unit: Lines, picksLevel: true, levelsRise: true},
	{id: Sprint, unit: Lines, goals: []int{40, 20, 100}},
	{id: Ultra, unit: Seconds, goals: []int{120}},
	{id: Dig, unit: GarbageRows, goals: []int{18, 10, 100}},
	{id: Zen, goals: []int{0}, picksLevel: true, relaxed: true},
	{id: Versus, unit: Rounds, goals: []int{2, 1, 3, 5}},
	{id: Practice, goals: []int{0}, picksLevel: true, relaxed: true},
	{id: Blitz, unit: Seconds, goals: []int{120}, levelsRise: true, adapt: Rules.quickLevels, needs: (*Rules).paysForLevels},
	{id: Survival, goals: []int{0}, adapt: Rules.flooded},
	{id: Master, unit: Lines, goals: []int{len(sections) * sectionLines}, levelsRise: true, adapt: Rules.instant, needs: (*Rules).hasLockDelay},
}

type pairing struct {
	mode  Mode
	rules *Rules
}

// adapted holds the rule sets as the modes change them, so that games share them. It is filled once.
var adapted = func() map[pairing]*Rules {
	all := map[pairing]*Rules{}
	for _, m := range modes {
		for _, r := range ruleSets {
			if m.adapt != nil {
				all[pairing{m.id, r}] = m.adapt(*r)
			}
		}
	}
	return all
}()

var unknownMode = modeRules{goals: []int{0}}

func (m Mode) rules() *modeRules {
	for i := range modes {
		if modes[i].id == m {
			return &modes[i]
		}
	}
	return &unknownMode
}

// Modes lists the modes, the default first.
func Modes() []Mode {
	ids := make([]Mode, len(modes))
	for i := range modes {
		ids[i] = modes[i].id
	}
	return ids
}

// Suits reports whether the mode makes sense under a rule set. The default set suits them all.
// [New] does not ask, so that a program may pair any of [Modes] with any of [RuleIDs].
func (m Mode) Suits(r *Rules) bool {
	needs := m.rules().needs
	return needs == nil || needs(r)
}

// CheckRules returns an error if the mode does not suit a rule set. Unknown ids are left to [New].
func (m Mode) CheckRules(id string) error {
	if r := RulesByID(id); r != nil && !m.Suits(r) {
		return fmt.Errorf("rules: %s cannot be played under %s: use %s", m, id, listed(m.RuleIDs()))
	}
	return nil
}

// RuleIDs lists the rule sets that the mode suits.
func (m Mode) RuleIDs() []string {
	return slices.DeleteFunc(RuleIDs(), func(id string) bool { return !m.Suits(RulesByID(id)) })
}

// Goals lists the goals that the mode offers under a rule set, the default first.
func (m Mode) Goals(r *Rules) []int {
	if goals := m.rules().goals; goals != nil {
		return slices.Clone(goals)
	}
	return slices.Clone(r.lineGoals)
}

// GoalUnit returns what the mode's goal counts.
func (m Mode) GoalUnit() Unit { return m.rules().unit }

// Players returns the number of boards.
func (m Mode) Players() int { return m.rules().players() }

func (m *modeRules) players() int {
	if m.unit == Rounds {
		return 2
	}
	return 1
}

// Relaxed reports whether the mode cannot be lost, and lets gravity be off.
func (m Mode) Relaxed() bool { return m.rules().relaxed }

// PicksLevel reports whether the start level counts. Other modes start at the set's first.
func (m Mode) PicksLevel() bool { return m.rules().picksLevel }
