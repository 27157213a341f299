// Package task is a position with a goal, which is what lessons, puzzles and drills all are.
// It judges a try at one, and searches for the lines that pass. Any line that meets the goal does.
//
// Tasks are played without gravity and, unless they come from [OnePiece], under the modern rules.
package task

import (
	"errors"
	"fmt"

	"linefall/game"
	"linefall/internal/finesse"
)

// Task is a position, a goal and one way to it.
type Task struct {
	ID       string // never changes, since progress is kept under it
	Board    game.Board
	Queue    []game.Kind // the falling piece first
	Hold     game.Kind
	NoHold   bool
	Waiting  int // rows of garbage, which rise after a piece that clears nothing
	Goal     Goal
	Solution []finesse.Step // soft drop goes straight to the floor

	// Only a task from [OnePiece] has these.
	origin *game.Setup
	rules  *game.Rules
}

// Goal is met by the first piece after which all that it asks for holds.
type Goal struct {
	Pieces int  // at most
	All    bool // every one of those must be placed

	Lines, Attack int  // at least
	Dug           int  // at least so many of the rows with grey in them are cleared
	Combo         int  // at least so many pieces in a row clear something
	Feat          Feat // one clear is at least this
	BackToBack    bool // one clear earns that bonus
	Empty         bool

	Covered game.Override[int] // empty cells with a block above, at most
	Height  game.Override[int] // at most
	// Shape is cells to fill, each with its kind of piece, or any for grey.
	// Until they all are, only a piece that clears a line may lie outside them.
	Shape game.Board

	Cancel  bool // all waiting garbage is cancelled, and none rises
	Finesse bool // no piece takes more presses than it needs
}

// Implied returns lines and attack that come with the goal's feat, combo and digging, and so need no telling.
func (g *Goal) Implied() (lines, attack int) {
	var chain game.Chain
	for range g.Combo {
		var clear game.Clear
		clear, chain = Rules().Judge(1, game.NoSpin, false, chain)
		attack += clear.Attack
	}
	feat, _ := Rules().Judge(g.Feat.Lines, g.Feat.Spin, false, game.Chain{})
	return max(g.Feat.Lines, g.Combo, g.Dug), max(attack, feat.Attack)
}

// Feat is a clear of at least so many lines, made with that spin unless it is none.
type Feat struct {
	Lines int
	Spin  game.Spin
}

func (f Feat) doneBy(c game.Clear) bool {
	return c.Lines >= f.Lines && (f.Spin == game.NoSpin || c.Spin == f.Spin)
}

// The limits of a task.
const (
	MaxPieces = 30
	MaxRows   = 19 // so that the first piece has room
)

// Rules returns the rule set of every task.
func Rules() *game.Rules { return game.RulesByID(game.RuleIDs()[0]) }

// Setup returns the game in which a task is tried. Seeded pieces follow the queue, but none can be placed before the verdict.
func (t *Task) Setup() game.Setup {
	if t.origin != nil {
		return *t.origin
	}
	s, _ := game.NewSetup(Rules().ID(), game.Zen) // both exist
	s.Board, s.Hold, s.Queue, s.NoGravity, s.Countdown = t.Board, t.Hold, t.shapes(), true, 0
	if t.NoHold {
		s.Overrides.Hold = game.With(false)
	}
	if t.Waiting > 0 {
		s.Overrides.Waiting = game.With(t.Waiting)
	}
	return s
}

func (t *Task) shapes() []game.Shape {
	if t.origin != nil {
		return t.origin.Queue
	}
	shapes := make([]game.Shape, len(t.Queue))
	for i, kind := range t.Queue {
		shapes[i].Kind = kind
	}
	return shapes
}

// QueueNeeded returns the length of queue from which the goal's pieces can be placed, whatever is held.
func (t *Task) QueueNeeded() int {
	if t.NoHold || t.Hold != game.None {
		return t.Goal.Pieces
	}
	return t.Goal.Pieces + 1
}

// Validate says what keeps a task from being played. It does not look for a solution.
func (t *Task) Validate() error {
	g, board, shape := &t.Goal, t.Board.Grid(), t.Goal.Shape.Grid()
	switch {
	case g.Pieces < 1 || g.Pieces > MaxPieces:
		return fmt.Errorf("pieces: must be from 1 to %d", MaxPieces)
	case len(t.Queue) < t.QueueNeeded() || len(t.Queue) > MaxPieces+1:
		return fmt.Errorf("queue: must have from %d to %d pieces", t.QueueNeeded(), MaxPieces+1)
	case t.NoHold && t.Hold != game.None:
		return errors.New("hold: there is none in this task")
	case board.Height() > MaxRows || shape.Height() > MaxRows:
		return fmt.Errorf("board: must be at most %d rows high", MaxRows)
	case min(g.Lines, g.Attack, g.Dug, g.Combo, g.Feat.Lines, g.Covered.Value, g.Height.Value) < 0:
		return errors.New("goal: a number is negative")
	case t.Waiting > 0 && (g.Dug > 0 || shape.Height() > 0):
		return errors.New("waiting: rising garbage would move the rows that the goal names")
	case *g == Goal{Pieces: g.Pieces, Finesse: g.Finesse}:
		return errors.New("goal: it asks for nothing")
	}
	for y := range board.Height() {
		if board[y]&shape[y] != 0 {
			return errors.New("shape: it overlaps the board")
		}
		if board[y] == fullRow {
			return errors.New("board: a row is full")
		}
	}
	_, err := game.New(t.Setup())
	return err
}

const (
	width   = 10
	fullRow = 1<<width - 1
)
