package task

import (
	"linefall/game"
	"linefall/internal/bot"
)

// OnePiece returns the task of placing the first piece of a game's position, under that game's rules. Any place meets the goal,
// so it needs a judge of its own. It has no text form, and no solution if [Presses] cannot make the answer.
func OnePiece(id string, position game.Setup, answer bot.Move) (*Task, error) {
	position.Mode, position.NoGravity, position.Countdown = game.Zen, true, 0
	m, err := game.New(position)
	if err != nil {
		return nil, err
	}
	t := &Task{
		ID: id, Board: position.Board, Hold: position.Hold, NoHold: !m.Rules().Has(game.Hold), Waiting: position.Overrides.Waiting.Value,
		Goal: Goal{Pieces: 1, All: true}, origin: &position, rules: m.Rules(),
	}
	for _, shape := range position.Queue {
		t.Queue = append(t.Queue, shape.Kind)
	}
	start := t.Start().Position
	from := start.Falling
	if answer.Hold {
		from, _ = start.Swapped()
	}
	t.Solution = pressesUnder(t.rules, &start.Grid, from, answer)
	return t, nil
}

// sink lets time pass while soft drop is held, under rules where that has a speed of its own, and returns the time then.
func (t *Try) sink(untilLocked bool) game.Time {
	for m := t.match; t.status == Open && m.Deadline() != game.Never; {
		piece, _ := m.Player(0).Piece()
		if !untilLocked && m.Rules().Dropped(&t.state.Position.Grid, piece) == piece {
			break
		}
		t.Advanced(m.Advance(m.Deadline(), nil))
	}
	return t.match.Now()
}
