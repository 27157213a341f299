// Package modes says what each mode means above the engine: how its results are
// ranked, which figures stand beside its board, and what good play is for.
//
// This table and the one in package game are the only places that tell modes apart.
package modes

import (
	"slices"

	"linefall/game"
	"linefall/internal/bot"
)

// Ranking is what a mode's results are compared by.
type Ranking uint8

// The rankings.
const (
	Unranked    Ranking = iota
	ByScore             // whenever the game is left
	ByTime              // to the goal; the least is best
	ByLines             // likewise
	ByWins              // matches won less matches lost
	ByEndurance         // the time until the game is lost or left; the most is best
	ByGrade             // and then by the least time; see [Grade.Record]
	ByCombo             // the longest; no mode has this, but a custom game in a well does
)

// Accrues reports whether a result builds up in play, so that it stands wherever the game is left.
func (r Ranking) Accrues() bool {
	return r == ByScore || r == ByLines || r == ByEndurance || r == ByGrade
}

// Figure is a number that can stand beside the board.
type Figure uint8

// The figures.
const (
	Score Figure = iota
	Level
	Lines // out of the goal, if that counts lines
	Pieces
	Pace
	Time
	LeftOfGoal
	Attack
	AttackRate // a minute
	KeysAPiece
	QuadRate // the share of the lines that went in quads
	Figures  // the number of those that a player can choose

	// These make sense only in their own modes.
	Multiplier // with the lines to the next
	RiseEvery  // the time between a flood's rows
	GradeSoFar // with how far it is on the way to the next
)

var figureIDs = [...]string{
	"score", "level", "lines", "pieces", "pace", "time", "left", "attack", "apm", "keys", "quads",
	Multiplier: "multiplier", "rise", "grade",
}

// String returns the name by which the settings know the figure.
func (f Figure) String() string { return figureIDs[f] }

// FigureNamed is the reverse of [Figure.String], for those that a player can choose.
func FigureNamed(id string) (Figure, bool) {
	i := slices.Index(figureIDs[:Figures], id)
	return Figure(i), i >= 0
}

// Energy is the kind of music that suits a mode.
type Energy uint8

// The energies.
const (
	Steady Energy = iota
	Calm
	Driving
)

// Worth says how much quads, spins and their chains matter.
type Worth uint8

// The worths.
const (
	Needless Worth = iota
	Rewarded
	Demanded // a tidy stack alone falls short
)

// Traits is one mode's row.
type Traits struct {
	Ranking Ranking
	Figures [3]Figure // the weightiest first; a match has room for the first two
	Clock   bool      // the time stands under the board as well

	// Styles are the ways of playing that serve the mode. The CPU plays the first, and the review accepts any.
	Styles    []bot.Style
	BigClears Worth
	Hurried   bool // speed is much of the score, so the review says where the time went, as it does in a race

	Music Energy
	Clip  Clip

	Tools bool // undo, hints and painting, and no countdown
}

var (
	tidyFirst  = []bot.Style{bot.Clean, bot.Score, bot.Attack}
	scoreFirst = []bot.Style{bot.Score, bot.Clean, bot.Attack}
	spinsFirst = []bot.Style{bot.Attack, bot.Score, bot.Clean}
)

// table is never written.
var table = map[game.Mode]Traits{
	game.Marathon: {
		Ranking: ByScore, Figures: [3]Figure{Score, Level, Lines}, Clock: true, Styles: scoreFirst, BigClears: Rewarded,
		Clip: Clip{"J......... JJJ...OO.. IIII..OO.. LLLSS.TTTZ LZSSIIII.Z", "O0:8 O0:4 T0:5"},
	},
	game.Sprint: {
		Ranking: ByTime, Figures: [3]Figure{LeftOfGoal, Time, Pace}, Styles: tidyFirst, Music: Driving,
		Clip: Clip{"ZZ........ LZZ......J LLL....JJJ OOTTT.SSIL OO.TIIIILL", "I0:3 I0:3 O0:7"},
	},
	game.Ultra: {
		Ranking: ByScore, Figures: [3]Figure{LeftOfGoal, Score, Pace}, Styles: scoreFirst, BigClears: Demanded, Music: Driving,
		Clip: Clip{"OO..JJJ... OOSSZZJLL. TSSOOZZIL. TTJOOLLIL. TJJJLLSIS.", "O0:2 I1:9"},
	},
	game.Dig: {
		Ranking: ByTime, Figures: [3]Figure{LeftOfGoal, Time, Pace}, Styles: []bot.Style{bot.Dig, bot.Clean},
		Clip: Clip{"XXXXXXX.XX XX.XXXXXXX XXXXX.XXXX .XXXXXXXXX XXXXXX.XXX", "T2:6 L2:2"},
	},
	game.Zen: {
		Ranking: ByLines, Figures: [3]Figure{Lines, Score, Pieces}, Styles: tidyFirst, Music: Calm,
		Clip: Clip{"JJJ....LLL OOJ....LOO OOSSTTT.OO .SSIIIIZZL", "O0:3 O0:5"},
	},
	game.Versus: {
		Ranking: ByWins, Figures: [3]Figure{Pace, Attack, Lines}, Styles: spinsFirst, BigClears: Demanded, Music: Driving,
		Clip: Clip{"LLZZ...... ILL...SSOO IJJJ.SSTOO XXXXXXX.XX XXXXXXX.XX", "T1:4>"},
	},
	game.Practice: {
		Figures: [3]Figure{Lines, Score, Pieces}, Styles: tidyFirst, Music: Calm, Tools: true,
		Clip: Clip{"XX......XX XXX....XXX XXX..XXXXX", "S0:3 I0:2"},
	},
	game.Blitz: {
		Ranking: ByScore, Figures: [3]Figure{LeftOfGoal, Score, Multiplier}, Styles: spinsFirst, BigClears: Demanded, Hurried: true, Music: Driving,
		Clip: Clip{"ZZ......JJ LZZ...SSJI LLLJ.SSTJI", "O0:2 T1:4>"},
	},
	game.Survival: {
		Ranking: ByEndurance, Figures: [3]Figure{Time, RiseEvery, Lines}, Styles: []bot.Style{bot.Dig, bot.Clean}, Music: Driving,
		Clip: Clip{"LL...JZZOO XXX.XXXXXX", "^8 ^1 T2:2 ^5 ^6"},
	},
	game.Master: {
		Ranking: ByGrade, Figures: [3]Figure{GradeSoFar, Score, Lines}, Clock: true, Styles: scoreFirst, BigClears: Rewarded, Music: Driving,
		Clip: Clip{"...TTTL... ..SSTZZLL. JSSOOIZZL. JLLOOISSL. IIIIZZJJJ.", "O0=0 I1=9"},
	},
}

// Of returns a mode's row, which is empty for a mode that this version does not know.
func Of(m game.Mode) Traits { return table[m] }

// Shows reports whether a figure stands beside the board.
func (t Traits) Shows(f Figure) bool { return slices.Contains(t.Figures[:], f) }
