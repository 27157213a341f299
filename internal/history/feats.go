package history

import (
	"slices"

	"linefall/game"
	"linefall/internal/cpu"
	"linefall/internal/modes"
	"linefall/internal/store"
)

// Measure is something that feats count. Its value is its id in history.json.
type Measure string

// The measures of one game, of which the best is kept. Those that say "whether" are 0 or 1.
const (
	Lines       Measure = "lines" // in a game that can be lost
	Level       Measure = "level" // risen to, not started at
	Quads       Measure = "quads"
	Spins       Measure = "spins" // that cleared lines
	SpinDoubles Measure = "spin_doubles"
	SpinTriples Measure = "spin_triples"
	Perfects    Measure = "perfects"
	Combo       Measure = "combo"
	Chain       Measure = "chain"      // back-to-back bonuses in a row
	CleanRun    Measure = "clean_run"  // pieces in a row without a finesse fault
	Pace        Measure = "pace"       // pieces in 100 seconds, over a game of some length
	AttackRate  Measure = "attack"     // lines a minute, over a match of some length
	Escape      Measure = "escape"     // whether the stack came down from the top to the floor
	Comeback    Measure = "comeback"   // whether a match was won from a round behind
	Faultless   Measure = "faultless"  // whether a race for lines was finished without a finesse fault
	QuadsOnly   Measure = "quads_only" // whether one was finished with no other clear
)

// The measures of all games together, which come from the records.
const (
	Games       Measure = "games"
	AllLines    Measure = "all_lines"
	ModesTried  Measure = "modes"
	LevelBeaten Measure = "cpu"
)

// comesByItself reports whether a measure grows with any play, so that there is nothing to suggest.
func (m Measure) comesByItself() bool { return m == Games || m == AllLines || m == ModesTried }

// Measures is how much there is of each.
type Measures map[Measure]int

// raise takes in whatever is more in another, and reports whether anything was.
func (m Measures) raise(other Measures) (grown bool) {
	for measure, n := range other {
		if n > m[measure] {
			m[measure], grown = n, true
		}
	}
	return grown
}

// Feat is something to do once. It unlocks nothing.
type Feat struct {
	ID      string
	Tier    Medal // how hard it is
	Measure Measure
	Need    int
	Mode    game.Mode // a good place to try
}

// feats is never written. The easiest come first.
var feats = []Feat{
	{"ten", Bronze, Lines, 10, game.Marathon},
	{"quad", Bronze, Quads, 1, game.Zen},
	{"combo", Bronze, Combo, 3, game.Zen},
	{"fifty", Bronze, Lines, 50, game.Marathon},
	{"regular", Bronze, Games, 10, game.Sprint},
	{"explorer", Bronze, ModesTried, 5, ""},

	{"spin", Silver, Spins, 1, game.Zen},
	{"chain", Silver, Chain, 1, game.Zen},
	{"clean", Silver, CleanRun, 25, game.Sprint},
	{"escape", Silver, Escape, 1, game.Marathon},
	{"level", Silver, Level, 10, game.Marathon},
	{"pace", Silver, Pace, 100, game.Sprint},
	{"thousand", Silver, AllLines, 1000, game.Zen},
	{"comeback", Silver, Comeback, 1, game.Versus},

	{"spinDouble", Gold, SpinDoubles, 1, game.Zen},
	{"perfect", Gold, Perfects, 1, game.Zen},
	{"longCombo", Gold, Combo, 7, game.Zen},
	{"tenQuads", Gold, Quads, 10, game.Marathon},
	{"distance", Gold, Lines, 150, game.Marathon},
	{"attack", Gold, AttackRate, 30, game.Versus},
	{"faultless", Gold, Faultless, 1, game.Sprint},

	{"spinTriple", Platinum, SpinTriples, 1, game.Zen},
	{"longChain", Platinum, Chain, 10, game.Ultra},
	{"quadsOnly", Platinum, QuadsOnly, 1, game.Sprint},
	{"highLevel", Platinum, Level, 20, game.Marathon},
	{"quickPace", Platinum, Pace, 200, game.Sprint},
	{"veteran", Platinum, AllLines, 25_000, game.Zen},

	{"perfects", Diamond, Perfects, 5, game.Ultra},
	{"greatCombo", Diamond, Combo, 15, game.Zen},
	{"topPace", Diamond, Pace, 300, game.Sprint},
	{"greatAttack", Diamond, AttackRate, 80, game.Versus},
	{"champion", Diamond, LevelBeaten, cpu.Levels, game.Versus},
}

// Feats lists them all, the easiest first.
func Feats() []Feat { return slices.Clone(feats) }

// Done reports whether the measures earn the feat.
func (f Feat) Done(m Measures) bool { return m[f.Measure] >= f.Need }

// possibleIn reports whether a game of a category can bring the feat nearer.
func (f Feat) possibleIn(c store.Category) bool {
	rules := game.RulesByID(c.Rules)
	switch f.Measure {
	case Spins, SpinDoubles, SpinTriples, Perfects, Combo, Chain:
		return rules.HasSpins()
	case Lines:
		return c.Mode.GoalUnit() == game.Lines && (c.Goal == 0 || c.Goal >= f.Need) || f.Need <= linesALevel && !c.Mode.Relaxed()
	case Level:
		return climbs(c.Mode) && (c.Goal == 0 || f.Need*linesALevel <= c.Goal)
	case Quads:
		return f.Need == 1 || f.Mode == c.Mode
	case QuadsOnly, Faultless:
		return isRace(c) && c.Goal >= shortestRace
	case Pace:
		return c.Mode.GoalUnit() == game.Seconds || isRace(c) && c.Goal >= shortestRace
	case Escape:
		return !c.Mode.Relaxed()
	case Comeback:
		return c.Ranking() == modes.ByWins && c.Goal > 1
	case AttackRate:
		return c.Ranking() == modes.ByWins
	case LevelBeaten:
		return c.Opponent.Level >= f.Need
	}
	return true
}

const (
	linesALevel  = 10
	shortestRace = 40 // lines, for a feat
)

func isRace(c store.Category) bool {
	return c.Ranking() == modes.ByTime && c.Mode.GoalUnit() == game.Lines
}

// climbs reports whether a mode's levels are the rule set's own, and rise.
func climbs(mode game.Mode) bool { return mode.PicksLevel() && !mode.Relaxed() }
