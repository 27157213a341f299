package solver

import (
	"slices"

	"linefall/game"
	"linefall/internal/bot"
)

// Answer is what a search with a budget has come to.
type Answer uint8

// The answers.
const (
	Unknown    Answer = iota // the budget ran out, or the solver does not cover the position
	Impossible               // with the known pieces, within MaxLines
	Possible
)

// Covers reports whether a rule set has the board and the moves that the solver knows.
func Covers(r *game.Rules) bool { return r.ID() == modern().ID() }

// Find looks, for about budget nodes at most (see [Search.Nodes]), for the shortest perfect clear that a position's known pieces make.
// Each move is one of [bot.Placements] in the position that [bot.Position.After] gives for the one before,
// except that the last may swap the held piece for one that is not yet known. Waiting garbage is left out.
func Find(p *bot.Position, budget int) ([]bot.Move, Answer) {
	if !Covers(p.Rules) {
		return nil, Unknown
	}
	problem := InSight(p)
	if len(problem.Lines) == 0 {
		return nil, Impossible
	}
	s := New(problem)
	if done := s.Work(budget); s.Line() == nil && done {
		return nil, Impossible
	}
	if moves := Moves(*p, s.Line()); moves != nil {
		return moves, Possible
	}
	return nil, Unknown
}

// InSight returns the problem of a position's known pieces. It has no Lines if they are too few for any clear.
func InSight(p *bot.Position) Problem {
	known := knownPieces(p)
	problem := problemOf(p, []Queue{known})
	for _, lines := range LinesFor(&p.Grid) {
		if needed, _ := PiecesNeeded(&p.Grid, lines); needed <= known.Len() {
			problem.Lines = append(problem.Lines, lines)
		}
	}
	return problem
}

// MostUnseen is the most pieces beyond the known ones that [Unseen] goes through. They make 5,040 queues.
const MostUnseen = 7

// Unseen returns the problem of a clear of so many lines, with every way in which the position's bag can go on from
// the known pieces. All are equally likely. It has no queues if the known pieces are all that matter.
// It reports false if the bag is not known, or if more than [MostUnseen] pieces would come from it.
func Unseen(p *bot.Position, lines int) (Problem, bool) {
	known := knownPieces(p)
	problem := problemOf(p, nil)
	problem.Lines = []int{lines}
	unseen, _ := PiecesNeeded(&p.Grid, lines)
	if unseen -= known.Len(); problem.Hold {
		unseen++
	}
	if unseen <= 0 {
		return problem, true
	}
	if p.Bag == 0 || unseen > MostUnseen {
		return problem, false
	}
	fromThisBag := min(unseen, sizeOf(p.Bag))
	problem.Queues = appendQueues(nil, known, draw{p.Bag, fromThisBag}, draw{bot.WholeBag, unseen - fromThisBag})
	return problem, true
}

func problemOf(p *bot.Position, queues []Queue) Problem {
	return Problem{Grid: p.Grid, Queues: queues, Hold: p.Rules.Has(game.Hold) && (p.CanHold || p.Hold != game.None), HoldSpent: !p.CanHold}
}

// Offers reports whether a position's known pieces can be played in a line's order.
func Offers(p bot.Position, line []game.Piece) bool {
	for _, piece := range line {
		hold := piece.Kind != p.Falling.Kind
		// The held piece needs no known one to be swapped for.
		if swapped, _ := p.Swapped(); hold && swapped.Kind != piece.Kind && !(p.CanHold && p.Hold == piece.Kind) {
			return false
		}
		p, _, _ = p.After(bot.Move{Piece: piece, Hold: hold})
	}
	return true
}

func knownPieces(p *bot.Position) Queue {
	if p.Falling.Kind == game.None {
		return 0
	}
	kinds := append(make([]game.Kind, 0, LongestQueue), p.Falling.Kind)
	if p.Hold != game.None && p.Rules.Has(game.Hold) {
		kinds = append(kinds, p.Hold)
	}
	for _, next := range p.Next {
		kinds = append(kinds, next.Kind)
	}
	return QueueOf(kinds...)
}

// Moves returns a line of the position's problem with its holds, and the best spin that each piece can have.
// It returns nil if the position's Reach bars a placement.
func Moves(p bot.Position, line []game.Piece) (moves []bot.Move) {
	p.Incoming = 0
	var placements []bot.Move
	for _, piece := range line {
		alone := p
		alone.Falling, alone.CanHold = game.Shape{Kind: piece.Kind}, false
		placements = slices.DeleteFunc(bot.Placements(placements[:0], &alone), func(m bot.Move) bool {
			return p.Rules.Cells(m.Piece) != p.Rules.Cells(piece)
		})
		if len(placements) == 0 {
			return nil
		}
		move := slices.MaxFunc(placements, func(a, b bot.Move) int { return int(a.Spin) - int(b.Spin) })
		move.Hold = piece.Kind != p.Falling.Kind
		moves = append(moves, move)
		p, _, _ = p.After(move)
	}
	return moves
}
