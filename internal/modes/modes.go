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
	Unranked Ranking = iota
	ByScore          // whenever the game is left
	ByTime           // to the goal; the least is best
	ByLines          // likewise
	ByWins           // matches won less matches lost
)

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
	Figures [3]Figure // beside a lone board, the weightiest first
	Clock   bool      // the time stands under the board as well

	// Styles are the ways of playing that serve the mode. The CPU plays the first, and the review accepts any.
	Styles    []bot.Style
	BigClears Worth

	Tools bool // undo, hints and painting, and no countdown
}

var (
	tidyFirst  = []bot.Style{bot.Clean, bot.Score, bot.Attack}
	scoreFirst = []bot.Style{bot.Score, bot.Clean, bot.Attack}
)

// table is never written.
var table = map[game.Mode]Traits{
	game.Marathon: {Ranking: ByScore, Figures: [3]Figure{Score, Level, Lines}, Clock: true, Styles: scoreFirst, BigClears: Rewarded},
	game.Sprint:   {Ranking: ByTime, Figures: [3]Figure{LeftOfGoal, Time, Pace}, Styles: tidyFirst},
	game.Ultra:    {Ranking: ByScore, Figures: [3]Figure{LeftOfGoal, Score, Pace}, Styles: scoreFirst, BigClears: Demanded},
	game.Dig:      {Ranking: ByTime, Figures: [3]Figure{LeftOfGoal, Time, Pace}, Styles: []bot.Style{bot.Dig, bot.Clean}},
	game.Zen:      {Ranking: ByLines, Figures: [3]Figure{Lines, Score, Pieces}, Styles: tidyFirst},
	game.Versus:   {Ranking: ByWins, Figures: [3]Figure{Lines, Time, Pace}, Styles: []bot.Style{bot.Attack, bot.Score, bot.Clean}, BigClears: Demanded},
	game.Practice: {Figures: [3]Figure{Lines, Score, Pieces}, Styles: tidyFirst, Tools: true},
}

// Of returns a mode's row, which is empty for a mode that this version does not know.
func Of(m game.Mode) Traits { return table[m] }

// Shows reports whether a figure stands beside the board.
func (t Traits) Shows(f Figure) bool { return slices.Contains(t.Figures[:], f) }
