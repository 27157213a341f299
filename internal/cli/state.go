package cli

import (
	"linefall/game"
	"linefall/internal/modes"
)

// state is what sim and replay print about one player.
type state struct {
	Piece  *pieceState `json:"piece"`
	Hold   *string     `json:"hold"`
	Next   string      `json:"next"`
	Board  []string    `json:"board"`
	Score  int         `json:"score"`
	Lines  int         `json:"lines"`
	Level  int         `json:"level"`
	Pieces int         `json:"pieces"`
	Attack int         `json:"attack"`
	Spin   string      `json:"spin"`
	TimeMS int64       `json:"time_ms"`
	Over   bool        `json:"over"`
	Grade  string      `json:"grade,omitempty"`
}

type pieceState struct {
	Type   string     `json:"type"`
	Facing uint8      `json:"facing"`
	Cells  [4][2]int8 `json:"cells"`
}

// cellPairs returns a piece's cells as they are printed.
func cellPairs(r *game.Rules, p game.Piece) (pairs [4][2]int8) {
	for i, c := range r.Cells(p) {
		pairs[i] = [2]int8{c.X, c.Y}
	}
	return pairs
}

func stateOf(m *game.Match, player int) state {
	p := m.Player(player)
	stats := p.Stats()
	s := state{
		Board: p.Board().Rows(m.Rules().Width()),
		Score: stats.Score, Lines: stats.Lines, Level: stats.Level, Pieces: stats.Pieces, Attack: stats.Attack,
		Spin:   stats.Last.Spin.String(),
		TimeMS: int64(max(0, m.Clock()) / game.Millisecond),
		Over:   m.Over() || m.RoundOver() || p.Lost(),
	}
	if modes.Of(m.Mode()).Ranking == modes.ByGrade {
		s.Grade = modes.GradeIn(m).String()
	}
	if piece, falling := p.Piece(); falling {
		s.Piece = &pieceState{piece.Kind.String(), piece.Facing, cellPairs(m.Rules(), piece)}
	}
	if held, _ := p.Hold(); held != game.None {
		s.Hold = new(held.String())
	}
	for _, shape := range p.Next() {
		s.Next += shape.Kind.String()
	}
	return s
}
