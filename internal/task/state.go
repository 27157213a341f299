package task

import (
	"math/bits"

	"linefall/game"
	"linefall/internal/bot"
)

// Tally is what the pieces placed so far have achieved.
type Tally struct {
	Pieces, Lines, Attack, Dug int
	Combo                      int // the longest
	Feat, BackToBack           bool
	Unfilled                   int // cells of the shape
}

// State is a task between two pieces. A copy is a snapshot.
type State struct {
	Tally
	Position bot.Position // it knows the task's pieces and no others

	task  *Task
	gone  uint64 // the rows of the starting board that have been cleared
	fault Fault  // one that no later piece can mend
	rose  bool   // garbage has risen
}

// Start returns the state before the first piece of a valid task.
func (t *Task) Start() State {
	queue := t.shapes()
	s := State{task: t, Position: bot.Position{
		Rules: Rules(), Grid: t.Board.Grid(), Falling: queue[0], Next: queue[1:],
		Hold: t.Hold, CanHold: !t.NoHold, Incoming: t.Waiting, HalfTurns: true,
	}}
	if t.origin != nil {
		s.Position.Rules, s.Position.Chain = t.rules, t.origin.Chain
	}
	s.Feat, s.BackToBack = t.Goal.Feat == Feat{}, !t.Goal.BackToBack
	for _, row := range t.Goal.Shape.Grid() {
		s.Unfilled += bits.OnesCount16(row)
	}
	return s
}

// Left returns how many more pieces may be placed.
func (s *State) Left() int { return s.task.Goal.Pieces - s.Pieces }

// After returns the state after a move that fits. Where garbage rises, the place of its hole is a guess.
func (s State) After(m bot.Move) State {
	before := s.Position
	next, clear, lost := before.After(m)
	next.CanHold = !s.task.NoHold
	s.Position = next
	s.count(&before.Grid, m.Piece, clear)
	if s.rose = s.rose || before.Incoming > 0 && clear.Lines == 0; lost {
		s.fault = ToppedOut
	}
	return s
}

// count adds up a piece that locked on a grid.
func (s *State) count(before *game.Grid, piece game.Piece, clear game.Clear) {
	goal, cells := &s.task.Goal, s.Position.Rules.Cells(piece)
	if s.Unfilled > 0 {
		s.fill(cells, piece.Kind, clear.Lines > 0)
	}
	s.Pieces++
	s.Feat = s.Feat || goal.Feat.doneBy(clear)
	if clear.Lines == 0 {
		return
	}
	s.Lines, s.Attack, s.Combo = s.Lines+clear.Lines, s.Attack+clear.Attack, max(s.Combo, clear.Combo+1)
	s.BackToBack = s.BackToBack || clear.BackToBack
	grid := *before
	for _, c := range cells {
		grid[c.Y] |= 1 << c.X
	}
	for y := int(cells[3].Y); y >= int(cells[0].Y); y-- {
		if grid[y] == fullRow {
			if s.isGrey(y) {
				s.Dug++
			}
			s.gone |= 1 << s.origin(y)
		}
	}
}

func (s *State) fill(cells [4]game.Cell, kind game.Kind, cleared bool) {
	for _, c := range cells {
		switch s.Wanted(int(c.X), int(c.Y)) {
		case kind, game.Grey:
			s.Unfilled--
		case game.None:
			if !cleared {
				s.fault = OffShape
			}
		default:
			s.fault = OffShape
		}
	}
}

// origin returns the height that a row had at the start.
func (s *State) origin(y int) int {
	stayed := ^s.gone
	for range y {
		stayed &= stayed - 1
	}
	return bits.TrailingZeros64(stayed)
}

// Wanted returns what the goal's shape has at a cell of the present board.
func (s *State) Wanted(x, y int) game.Kind {
	if y = s.origin(y); y >= game.MaxHeight {
		return game.None
	}
	return s.task.Goal.Shape.At(x, y)
}

func (s *State) isGrey(y int) bool {
	y = s.origin(y)
	for x := 0; x < width && y < MaxRows; x++ {
		if s.task.Board.At(x, y) == game.Grey {
			return true
		}
	}
	return false
}
