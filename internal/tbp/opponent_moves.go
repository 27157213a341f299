package tbp

import (
	"fmt"
	"slices"

	"linefall/game"
	"linefall/internal/bot"
)

// knowledge is the last position that a bot was told of, and its legal answers.
type knowledge struct {
	started  bool
	position bot.Position
	moves    []bot.Move
}

// update tells the bot of a position. If one of its own moves led there it keeps
// its search; after anything else, such as garbage, it starts afresh.
func (o *Opponent) update(p bot.Position) {
	k := o.known
	o.known = knowledge{started: true, position: p}
	for _, m := range k.moves {
		if after, _, _ := k.position.After(m); continues(&after, &p) {
			o.send(Play{"play", MoveOf(m.Piece, m.Spin)})
			for _, s := range p.Next[len(after.Next):] {
				o.send(NewPiece{"new_piece", s.Kind.String()})
			}
			return
		}
	}
	if k.started {
		o.send(Signal{Type: "stop"})
	}
	o.send(StartOf(&p))
}

// continues reports whether p is the expected position with more pieces known.
func continues(expected, p *bot.Position) bool {
	return expected.Grid == p.Grid && expected.Falling == p.Falling && expected.Hold == p.Hold && expected.Chain == p.Chain &&
		len(expected.Next) <= len(p.Next) && slices.Equal(expected.Next, p.Next[:len(expected.Next)])
}

// doomed reports whether every move loses, which excuses a bot that offers none.
func doomed(p *bot.Position) bool {
	return !slices.ContainsFunc(bot.Placements(nil, p), func(m bot.Move) bool {
		_, _, lost := p.After(m)
		return !lost
	})
}

// legalMoves keeps the suggestions that a piece could reach and rest at. If there
// is none, its error says what is wrong with the first.
func legalMoves(p *bot.Position, suggestions []Move) (moves []bot.Move, err error) {
	const most = 100
	possible := bot.Placements(nil, p)
	for _, s := range slices.Backward(suggestions[:min(len(suggestions), most)]) {
		var m bot.Move
		if m, err = legalMove(p, possible, s); err == nil {
			moves = append(moves, m)
		}
	}
	if len(moves) == 0 {
		return nil, err
	}
	slices.Reverse(moves)
	return moves, nil
}

// legalMove keeps the bot's own facing. Games differ in what they call a spin, so
// one that cannot be had here becomes one that can.
func legalMove(p *bot.Position, possible []bot.Move, s Move) (bot.Move, error) {
	m, err := s.In(p)
	if err != nil {
		return m, err
	}
	var spins []game.Spin
	for _, other := range possible {
		if other.Hold == m.Hold && p.Rules.Cells(other.Piece) == p.Rules.Cells(m.Piece) {
			spins = append(spins, other.Spin)
		}
	}
	if len(spins) == 0 {
		return m, fmt.Errorf("%s cannot come to rest at %d,%d", m.Piece.Kind, s.Location.X, s.Location.Y)
	}
	if !slices.Contains(spins, m.Spin) {
		m.Spin = slices.Max(spins)
	}
	return m, nil
}
