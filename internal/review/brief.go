package review

import (
	"slices"
	"unique"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/review/history"
)

// Brief is a graded piece without what a re-run of the game can give again.
type Brief struct {
	Grade    Grade
	Position uint8
	Round    uint16

	forced        bool
	steps         uint8 // of the line
	loss          int16
	finesse       int32
	played        bot.Move
	line          [longestLine]bot.Move // the first is the best move
	packedReasons unique.Handle[string] // few pieces have a list of their own
}

const reasonSize = 4

func briefOf(p *Placement) Brief {
	var reasons []byte
	for _, r := range p.Reasons {
		reasons = append(reasons, byte(r.Kind), byte(r.Count), byte(r.Count>>8), byte(r.Piece))
	}
	b := Brief{
		Grade: p.Grade, Position: uint8(p.Position), Round: uint16(p.Round), forced: p.Forced, steps: uint8(len(p.Line)),
		loss: int16(p.loss), finesse: int32(p.Finesse), played: p.Played, line: [longestLine]bot.Move{p.Best},
		packedReasons: unique.Make(string(reasons)),
	}
	for i, step := range p.Line {
		b.line[i] = step.Move
	}
	return b
}

// placement is the reverse of briefOf, given the piece's turn.
func (b *Brief) placement(a *aim, turn *history.Turn) Placement {
	p := a.faced(turn)
	p.Played, p.Best, p.Line = b.played, b.line[0], a.steps(turn, b.line[:b.steps])
	p.Grade, p.Forced, p.Position, p.Finesse, p.loss = b.Grade, b.forced, int(b.Position), int(b.finesse), int(b.loss)
	for r := range slices.Chunk([]byte(b.packedReasons.Value()), reasonSize) {
		p.Reasons = append(p.Reasons, Reason{ReasonKind(r[0]), int(r[1]) | int(r[2])<<8, game.Kind(r[3])})
	}
	return p
}
