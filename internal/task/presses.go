package task

import (
	"slices"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/finesse"
)

// Presses returns the fewest taps that make a move, from any hold to the hard drop, with a soft drop only where one is needed.
// It is nil for a move that takes a half turn, or a soft drop that stops in the air.
func Presses(grid *game.Grid, m bot.Move) []finesse.Step {
	return pressesUnder(Rules(), grid, game.Shape{Kind: m.Piece.Kind}, m)
}

func pressesUnder(r *game.Rules, grid *game.Grid, from game.Shape, m bot.Move) []finesse.Step {
	buttons := [...]game.Button{game.Left, game.Right, game.CW, game.CCW, game.Soft}
	steps := route(r, grid, from, m, buttons[:4])
	if steps == nil {
		steps = route(r, grid, from, m, buttons[:])
	}
	if steps != nil && m.Hold {
		steps = slices.Insert(steps, 0, finesse.Step{Button: game.Hold})
	}
	return steps
}

// spot is where a piece stands, and what it would count as there.
type spot struct {
	piece game.Piece
	spin  game.Spin
}

func route(r *game.Rules, grid *game.Grid, from game.Shape, m bot.Move, buttons []game.Button) []finesse.Step {
	type visit struct {
		spot
		by   game.Button
		from int
	}
	start, _ := r.Spawn(grid, from)
	visits, seen := []visit{{spot: spot{piece: start}}}, map[spot]bool{{piece: start}: true}
	for i := 0; i < len(visits); i++ {
		if end := visits[i].pressed(r, grid, game.Soft); end.spin == m.Spin && r.Cells(end.piece) == r.Cells(m.Piece) {
			steps := []finesse.Step{{Button: game.Hard}}
			if !r.Has(game.Hard) {
				steps[0].Button = game.Soft
			}
			for ; i > 0; i = visits[i].from {
				steps = append(steps, finesse.Step{Button: visits[i].by})
			}
			slices.Reverse(steps)
			return steps
		}
		for _, b := range buttons {
			if to := visits[i].pressed(r, grid, b); r.Has(b) && !seen[to] {
				visits, seen[to] = append(visits, visit{to, b, i}), true
			}
		}
	}
	return nil
}

func (s spot) pressed(r *game.Rules, grid *game.Grid, b game.Button) spot {
	to := s.piece
	switch b {
	case game.Left:
		to = to.Moved(-1, 0)
	case game.Right:
		to = to.Moved(1, 0)
	case game.Soft:
		to = r.Dropped(grid, to)
	default:
		if turned, spin, ok := r.Turn(grid, to, b); ok {
			return spot{turned, spin}
		}
	}
	if to == s.piece || !r.Fits(grid, to) {
		return s
	}
	return spot{piece: to}
}

// PressesOf returns the presses for a whole line from a state, or nil if [Presses] cannot make one of its moves.
func PressesOf(from State, line []bot.Move) (steps []finesse.Step) {
	for _, move := range line {
		more := Presses(&from.Position.Grid, move)
		if more == nil {
			return nil
		}
		steps, from = append(steps, more...), from.After(move)
	}
	return steps
}

// WallTime is long enough to hold a key that takes a piece to the wall, under [Handling].
const WallTime = 450 * game.Millisecond

// Handling is what a solution is played with.
func Handling() game.Handling {
	h := game.DefaultHandling()
	h.Soft = 0
	return h
}

// Play tries some presses on the engine, at once, and returns how the try then stands.
func (t *Task) Play(steps []finesse.Step) (*Try, error) {
	setup := t.Setup()
	setup.Handling[0] = Handling()
	m, err := game.New(setup)
	if err != nil {
		return nil, err
	}
	try := NewTry(t, m)
	try.Advanced(m.Advance(0, nil))
	for i, step := range steps {
		in := game.Input{At: m.Now(), Button: step.Button, Down: true}
		try.Applied(in, m.Apply(in, nil))
		if step.Button == game.Soft && t.origin != nil {
			in.At = try.sink(i == len(steps)-1)
		}
		if in.Down = false; step.ToWall {
			in.At += WallTime
		}
		try.Applied(in, m.Apply(in, nil))
	}
	return try, nil
}
