package game

import "slices"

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
}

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
