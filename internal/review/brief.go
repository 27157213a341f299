package review

import (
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

	forced  bool
	steps   uint8 // of the line
	loss    int16
	finesse int32
	played  bot.Move
	line    [shortLine]bot.Move // the first is the best move
	remarks unique.Handle[remarks]
}

// remarks is what few pieces have of their own, so that many can share it.
type remarks struct {
	reasons  [reasonKinds]packedReason
	count    uint8 // of the reasons
	plan     Plan
	book     string
	lineRest [longestLine - shortLine]bot.Move
}

type packedReason struct {
	kind  ReasonKind
	piece game.Kind
	count int16
}

func briefOf(p *Placement) Brief {
	line, r := [longestLine]bot.Move{p.Best}, remarks{count: uint8(len(p.Reasons)), plan: p.Plan, book: p.Book}
	for i, step := range p.Line {
		line[i] = step.Move
	}
	for i, reason := range p.Reasons {
		r.reasons[i] = packedReason{reason.Kind, reason.Piece, int16(reason.Count)}
	}
	copy(r.lineRest[:], line[shortLine:])
	return Brief{
		Grade: p.Grade, Position: uint8(p.Position), Round: uint16(p.Round), forced: p.Forced, steps: uint8(len(p.Line)),
		loss: int16(p.loss), finesse: int32(p.Finesse), played: p.Played, line: [shortLine]bot.Move(line[:]), remarks: unique.Make(r),
	}
}

// placement is the reverse of briefOf, given the piece's turn.
func (b *Brief) placement(a *aim, turn *history.Turn) Placement {
	p, r := a.faced(turn), b.remarks.Value()
	p.Played, p.Best, p.Line = b.played, b.line[0], a.steps(turn, append(b.line[:], r.lineRest[:]...)[:b.steps])
	p.Grade, p.Forced, p.Position, p.Finesse, p.loss = b.Grade, b.forced, int(b.Position), int(b.finesse), int(b.loss)
	p.Plan, p.Book = r.plan, r.book
	for _, reason := range r.reasons[:r.count] {
		p.Reasons = append(p.Reasons, Reason{reason.kind, int(reason.count), reason.piece})
	}
	return p
}
