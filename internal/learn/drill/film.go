package drill

import (
	"time"

	"linefall/game"
	"linefall/internal/finesse"
	"linefall/internal/task"
)

// FrameTime is how long each of a film's frames is shown.
const FrameTime = 60 * time.Millisecond

// How many frames each thing takes.
const (
	framesBefore = 9
	framesAPress = 5
	framesAClear = 5
	framesAfter  = 18
)

// Film is a task's solution as pictures, on a board that is cut down to the rows that matter.
type Film struct {
	Rows   int
	Frames []Frame
	Poster int // the frame that can stand for the rest: the last piece that clears anything, or else the last, in its place
}

// Frame is one picture of a film.
type Frame struct {
	Board game.Board
	State task.State
	Piece game.Piece // of kind None if none is falling
	Full  uint64     // the rows that are about to go
	Clear game.Clear // of the piece that has just locked
	Keys  []finesse.Step
	Lit   int // among those, or -1
}

// NewFilm plays a valid task's solution.
func NewFilm(t *task.Task) *Film {
	setup := t.Setup()
	setup.Handling[0] = task.Handling()
	m, _ := game.New(setup) // the task is valid
	c := camera{match: m, try: task.NewTry(t, m), film: &Film{Rows: filmRows(t)}}
	c.try.Advanced(m.Advance(0, nil))
	c.shot.Lit = -1
	for i, step := range t.Solution {
		keys, first := piecesKeys(t.Solution, i)
		if c.shot.Keys = keys; i == first {
			c.shot.Lit = -1
			c.look()
			c.take(framesBefore)
		}
		c.shot.Lit = i - first
		c.press(step)
	}
	c.look()
	c.shot.Piece, c.shot.Lit = game.Piece{}, -1
	c.take(framesAfter)
	return c.film
}

// filmRows leaves room for a piece to turn above all that the solution builds.
func filmRows(t *task.Task) int {
	const leastRows, headroom = 8, 4
	board, shape := t.Board.Grid(), t.Goal.Shape.Grid()
	height := max(board.Height(), shape.Height(), t.Goal.Height.Value)
	if try, err := t.Play(t.Solution); err == nil {
		state := t.Start()
		for _, move := range try.Moves() {
			height = max(height, state.Position.Grid.Height())
			state = state.After(move)
		}
		height = max(height, state.Position.Grid.Height()-headroom)
	}
	return min(max(leastRows, height+headroom), task.Rules().Height()+task.Rules().Headroom())
}

type camera struct {
	match   *game.Match
	try     *task.Try
	film    *Film
	shot    Frame
	cleared bool
}

func (c *camera) take(frames int) {
	for range frames {
		c.film.Frames = append(c.film.Frames, c.shot)
	}
}

// lowered brings a piece that is above the film's rows down into them.
func (c *camera) lowered(p game.Piece) game.Piece {
	top := c.match.Rules().Cells(p)[3].Y
	p.Y -= max(0, top-int8(c.film.Rows-1))
	return p
}

func (c *camera) look() {
	p := c.match.Player(0)
	piece, _ := p.Piece()
	c.shot.Board, c.shot.State, c.shot.Piece, c.shot.Full = *p.Board(), c.try.State(), c.lowered(piece), 0
}

// glide shows the piece on its way, a cell to a frame.
func (c *camera) glide(to game.Piece) {
	for p, to := &c.shot.Piece, c.lowered(to); p.X != to.X || p.Y > to.Y; c.take(1) {
		p.X += max(-1, min(to.X-p.X, 1))
		p.Y = max(p.Y-1, to.Y)
	}
}

func (c *camera) press(step finesse.Step) {
	in := game.Input{At: c.match.Now(), Button: step.Button, Down: true}
	events := c.match.Apply(in, nil)
	c.try.Applied(in, events)
	if in.Down = false; step.ToWall {
		in.At += task.WallTime
	}
	c.try.Applied(in, c.match.Apply(in, nil))
	c.shot.Clear = game.Clear{}
	for _, e := range events {
		if e.Type == game.Locked {
			c.lock(e)
			return
		}
	}
	if piece, _ := c.match.Player(0).Piece(); step.ToWall || step.Button == game.Soft {
		c.glide(piece)
	}
	c.look()
	c.take(framesAPress)
}

func (c *camera) lock(e game.Event) {
	c.glide(e.Piece)
	if e.Rows != 0 || !c.cleared {
		c.film.Poster, c.cleared = len(c.film.Frames), e.Rows != 0
	}
	c.take(1)
	for _, cell := range c.match.Rules().Cells(e.Piece) {
		c.shot.Board.Set(int(cell.X), int(cell.Y), e.Piece.Kind)
	}
	c.shot.Piece, c.shot.Clear = game.Piece{}, e.Clear
	c.take(2)
	if c.shot.Full = e.Rows; e.Rows != 0 {
		c.take(framesAClear)
	}
}
