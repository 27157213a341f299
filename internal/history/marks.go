package history

import (
	"math"

	"linefall/game"
	"linefall/internal/modes"
	"linefall/internal/store"
)

// Marks are what the five medals take, bronze first: a record's value, or in a match the CPU level to beat.
type Marks [Diamond]int

// Finish is the mark of a game against the clock that any time meets.
const Finish = math.MaxInt32

// family is the rule sets that score and play enough alike to share their marks.
type family uint8

const (
	modern  family = iota
	console        // no hard drop, and a pause after each piece
	plain
	families
)

func familyOf(r *game.Rules) family {
	switch {
	case r.HasSpins():
		return modern
	case !r.Has(game.Hard):
		return console
	}
	return plain
}

// anyGoal keys the marks that hold for every goal without its own.
const anyGoal = -1

// marks is never written. It goes by mode, goal and family, and docs/progress.md says how they were chosen.
var marks = map[game.Mode]map[int][families]Marks{
	game.Marathon: {
		150: {{5000, 40_000, 150_000, 350_000, 650_000}},
		0:   {{5000, 40_000, 150_000, 450_000, 999_000}, {2000, 20_000, 80_000, 250_000, 500_000}, {250, 800, 1600, 2800, 4500}},
	},
	game.Sprint: {
		20:  {timed(85, 45, 28, 18), timed(125, 90, 72, 60), timed(95, 55, 38, 27)},
		40:  {timed(180, 100, 60, 40), timed(260, 185, 150, 125), timed(200, 120, 80, 58)},
		100: {timed(460, 260, 160, 108), timed(660, 470, 380, 320), timed(510, 310, 210, 150)},
	},
	game.Ultra: {
		anyGoal: {{3000, 7000, 14_000, 25_000, 40_000}, {700, 1500, 3000, 5500, 8500}, {120, 280, 550, 1000, 1600}},
	},
	game.Dig: {
		10:  {timed(75, 40, 24, 15), timed(150, 100, 70, 50), timed(120, 70, 45, 30)},
		18:  {timed(150, 80, 48, 30), timed(300, 200, 140, 100), timed(240, 140, 90, 60)},
		100: {timed(900, 500, 300, 200), timed(1700, 1150, 820, 600), timed(1400, 850, 550, 370)},
	},
	game.Zen:    {anyGoal: alike(Marks{40, 150, 500, 2000, 10_000})},
	game.Versus: {anyGoal: alike(Marks{1, 3, 4, 5, 6})},
	game.Blitz: {
		anyGoal: {{5000, 20_000, 50_000, 130_000, 300_000}, {1500, 3500, 7000, 13_000, 22_000}},
	},
	game.Survival: {
		anyGoal: {lasting(75, 120, 170, 230, 290), lasting(55, 70, 85, 105, 125), lasting(60, 80, 105, 135, 170)},
	},
	game.Master: {anyGoal: {graded(3, 6, 9, 13, 15)}},
}

func alike(m Marks) [families]Marks { return [families]Marks{m, m, m} }

const millisASecond = int(game.Second / game.Millisecond)

func lasting(seconds ...int) (m Marks) {
	for i, s := range seconds {
		m[i] = s * millisASecond
	}
	return m
}

// timed gives bronze for finishing.
func timed(silver, gold, platinum, diamond int) Marks {
	m := lasting(0, silver, gold, platinum, diamond)
	m[0] = Finish
	return m
}

func graded(grades ...modes.Grade) (m Marks) {
	for i, g := range grades {
		m[i] = g.Record(game.Never)
	}
	return m
}

// MarksIn returns a category's marks, if it earns medals. The opponent makes no difference.
func MarksIn(c store.Category) (m Marks, ok bool) {
	rules := game.RulesByID(c.Rules)
	if rules == nil || c != (store.Category{Mode: c.Mode, Rules: c.Rules, Goal: c.Goal, Opponent: c.Opponent}) {
		return m, false // all else that a category can name makes a custom game
	}
	row, ok := marks[c.Mode][c.Goal]
	if !ok {
		row = marks[c.Mode][anyGoal]
	}
	m = row[familyOf(rules)]
	return m.widened(c, rules.Width()), m != Marks{}
}

// widened allows for a board whose lines take more pieces, where time counts.
func (m Marks) widened(c store.Category, width int) Marks {
	const usual, roundPoints = 10, 10
	for i, mark := range m {
		switch {
		case width == usual || mark == Finish:
		case c.Ranking() == modes.ByTime:
			m[i] = mark / millisASecond * width / usual * millisASecond
		case c.Mode.GoalUnit() == game.Seconds:
			m[i] = mark * usual / width / roundPoints * roundPoints
		}
	}
	return m
}

// MedalModes lists the modes that have medals.
func MedalModes() (all []game.Mode) {
	for _, mode := range game.Modes() {
		if marks[mode] != nil {
			all = append(all, mode)
		}
	}
	return all
}
