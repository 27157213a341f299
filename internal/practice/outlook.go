package practice

import (
	"slices"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/solver"
)

// Finding is what has come of looking for a perfect clear.
type Finding uint8

// The findings.
const (
	Searching  Finding = iota
	InSight            // the known pieces make one
	ByChance           // they do not, but some of the pieces that may follow would
	TooFar             // any that there may be takes too many unseen pieces to give odds
	NoClear            // within the solver's number of lines, whatever comes
	OddBlocks          // pieces and lines both have an even number
	TooHard            // the search has run out of patience
	OtherRules         // the solver does not know the set's moves
	TooFast            // nor what instant gravity leaves of them
)

// Outlook is what there is to say of a perfect clear from the present position.
type Outlook struct {
	Finding  Finding
	Progress int // while Searching, in hundredths

	// If one is InSight:
	Line []Placement
	Hold bool         // its first piece is not the falling one
	Way  []solver.Key // of that piece, from where it appears

	Lines, Successes, Queues int // if it is ByChance
	Pieces                   int // the fewest that it could take, if it is TooFar
}

// Placement is a piece of a line, on the board as it is now. If rows clear before it comes, those may lie between its cells.
type Placement struct {
	Kind  game.Kind
	Cells [4]game.Cell
}

func outlookOf(p *bot.Position, line []game.Piece) Outlook {
	o := Outlook{Finding: InSight, Hold: line[0].Kind != p.Falling.Kind, Way: solver.Way(&p.Grid, line[0])}
	rows := make([]int8, solver.MaxLines) // where each row that is left lies now
	for y := range rows {
		rows[y] = int8(y)
	}
	grid := p.Grid
	for _, piece := range line {
		cells := p.Rules.Cells(piece)
		for i := range cells {
			cells[i].Y = rows[cells[i].Y]
		}
		o.Line = append(o.Line, Placement{piece.Kind, cells})
		cleared, _ := p.Rules.Place(&grid, piece)
		for y := len(rows) - 1; y >= 0; y-- {
			if cleared>>y&1 != 0 {
				rows = slices.Delete(rows, y, y+1)
			}
		}
	}
	return o
}
