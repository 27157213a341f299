package tbp

import (
	"fmt"
	"slices"

	"linefall/game"
	"linefall/internal/bot"
)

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
