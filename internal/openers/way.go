package openers

import (
	"math/bits"

	"linefall/game"
	"linefall/internal/bot"
)

// Pieces is the most that an opener takes.
const Pieces = 7

// Way returns the moves that finish a build from an empty board, as far as the pieces in sight go.
// It reports false if they come in an order from which the build cannot be made.
func (b *Build) Way(p *bot.Position) ([]bot.Move, bool) { return b.finish(0, handOf(p, 0)) }

// Continues reports whether a move keeps to a build of which the rest can still be made from the rest
// of the bag, and returns that rest as far as it is in sight. The position comes after so many
// pieces, and rows of garbage have lifted them to a floor.
func (b *Build) Continues(p *bot.Position, placed, floor int, m bot.Move) (rest []bot.Move, ok bool) {
	var grid game.Grid
	copy(grid[:], p.Grid[floor:])
	kind := m.Piece.Kind
	for i, s := range b.stages {
		if down := game.KindSet(i); !ok && s != nil && bits.OnesCount(uint(i)) == placed && s.grid == grid && s.takes(m, floor) {
			after, _, _ := p.After(m)
			rest, ok = b.finish(down|1<<kind, handOf(&after, down|1<<kind))
		}
	}
	for i := range rest {
		rest[i].Piece = rest[i].Piece.Moved(0, floor)
	}
	return rest, ok
}

func (s *stage) takes(m bot.Move, floor int) bool {
	own := s.moves[m.Piece.Kind]
	return own.Piece.Kind != game.None && rules().Cells(own.Piece.Moved(0, floor)) == rules().Cells(m.Piece) &&
		(own.Spin != game.FullSpin || m.Spin == game.FullSpin)
}

// hand is the pieces that a player has to build with.
type hand struct {
	queue   []game.Shape // in sight, the falling piece first
	unseen  game.KindSet // the rest of the bag, which may come in any order
	held    game.Kind
	canHold bool
}

func handOf(p *bot.Position, down game.KindSet) hand {
	h := hand{unseen: bot.WholeBag &^ down &^ (1 << p.Hold), held: p.Hold, canHold: p.CanHold}
	if p.Falling.Kind != game.None {
		h.queue = append([]game.Shape{p.Falling}, p.Next...)
	}
	for _, s := range h.queue {
		h.unseen &^= 1 << s.Kind
	}
	return h
}

// finish searches for an order that completes the drawing. It goes on to the spin if it can.
func (b *Build) finish(down game.KindSet, h hand) (way []bot.Move, ok bool) {
	built := down&b.shape == b.shape
	if len(h.queue) == 0 {
		return nil, built || b.finishesUnseen(down, h)
	}
	falling, stage := h.queue[0].Kind, b.stages[down]
	h.queue = h.queue[1:]
	place := func(kind game.Kind, hold bool, h hand) bool {
		if m := stage.moves[kind]; m.Piece.Kind != game.None {
			if way, ok = b.finish(down|1<<kind, h); ok {
				m.Hold = hold
				way = append([]bot.Move{m}, way...)
			}
		}
		return ok
	}
	if place(falling, false, h) || !h.canHold {
		return way, ok || built
	}
	swapped := h.held
	switch h.held = falling; {
	case swapped != game.None:
		place(swapped, true, h)
	case len(h.queue) > 0:
		swapped, h.queue = h.queue[0].Kind, h.queue[1:]
		place(swapped, true, h)
	default:
		ok = b.finishesUnseen(down, h)
	}
	return way, ok || built
}

// finishesUnseen reports whether some order of the pieces that are not yet in sight completes the drawing.
func (b *Build) finishesUnseen(down game.KindSet, h hand) bool {
	if h.unseen == 0 {
		// Whatever the next bag begins with can be swapped for the held piece.
		return (down|1<<h.held)&b.shape == b.shape && b.stages[down].moves[h.held].Piece.Kind != game.None
	}
	for kind := game.I; kind < game.Grey; kind++ {
		if h.unseen.Has(kind) {
			if _, ok := b.finish(down, hand{[]game.Shape{{Kind: kind}}, h.unseen &^ (1 << kind), h.held, h.canHold}); ok {
				return true
			}
		}
	}
	return false
}
