// Package bot finds where a piece can go, judges boards, and searches for the best move.
//
// It sees only what a player sees, counts its work in nodes and computes in
// integers, so it gives the same answer on every machine.
package bot

import (
	"math/bits"
	"slices"

	"linefall/game"
)

// Reach says which ways of moving a piece are open to the player.
type Reach uint8

// The reaches.
const (
	Anywhere Reach = iota // any shifts, turns and one-row drops
	NoTucks               // shifts and turns at the top, then one drop
	Instant               // the piece falls to the floor at once, and after every shift or turn
)

// Position is what a player knows when a piece appears.
type Position struct {
	Rules    *game.Rules
	Grid     game.Grid
	Falling  game.Shape // as it spawns; of kind None when it is not known
	Hold     game.Kind
	CanHold  bool         // whether the falling piece may be swapped now
	Next     []game.Shape // never written, so copies may share it
	Bag      game.KindSet // what is left after Next; empty if that is not known
	Chain    game.Chain
	Incoming int // garbage lines that wait

	HalfTurns bool // whether to use them, in a set that has them
	Reach     Reach
}

// Move is where a piece comes to rest.
type Move struct {
	Piece game.Piece
	Spin  game.Spin
	Hold  bool // the falling piece is swapped first
}

// PositionOf returns what a player sees. A piece in play is taken to start afresh
// in its present facing; between pieces the first preview counts as falling.
// Half turns are off, and the reach is Instant only if the level's gravity is.
func PositionOf(m *game.Match, player int) Position {
	pl := m.Player(player)
	p := Position{Rules: m.Rules(), Grid: pl.Board().Grid(), Next: slices.Clone(pl.Next()), Bag: pl.Bag(), Chain: pl.Chain()}
	p.Hold, p.CanHold = pl.Hold()
	if !p.Rules.Floods() { // no move changes those rows
		p.Incoming, _ = pl.Incoming(m.Now())
	}
	if piece, ok := pl.Piece(); ok {
		p.Falling = piece.Shape
	} else {
		p.advance()
	}
	if pl.Gravity() == 0 {
		p.Reach = Instant
	}
	return p
}

func (p *Position) advance() {
	p.Falling = game.Shape{}
	if len(p.Next) > 0 {
		p.Falling, p.Next = p.Next[0], p.Next[1:]
	}
}

// WholeBag is what a new bag holds.
const WholeBag game.KindSet = 1<<game.Grey - 1<<game.I

// Reveal adds a piece to those that are known, and takes it out of the bag.
// If the bag did not hold it, the bag is no longer known.
func (p *Position) Reveal(s game.Shape) {
	if p.Falling.Kind == game.None {
		p.Falling = s
	} else {
		p.Next = append(slices.Clip(p.Next), s)
	}
	switch {
	case !p.Bag.Has(s.Kind):
		p.Bag = 0
	case p.Bag == 1<<s.Kind:
		p.Bag = WholeBag
	default:
		p.Bag &^= 1 << s.Kind
	}
}

// Swapped returns the shape that a hold would bring in, and false if there is none to be had.
func (p *Position) Swapped() (game.Shape, bool) {
	switch {
	case !p.CanHold || p.Falling.Kind == game.None:
		return game.Shape{}, false
	case p.Hold != game.None:
		return game.Shape{Kind: p.Hold}, true
	case len(p.Next) > 0:
		return p.Next[0], true
	}
	return game.Shape{}, false
}

// After returns the position after a move that fits, what the move cleared, and
// whether it loses at once. No new preview appears. Waiting garbage is cancelled
// or rises; its hole cannot be known, so it is put under the tallest column.
func (p Position) After(m Move) (next Position, clear game.Clear, lost bool) {
	if m.Hold {
		held := p.Falling.Kind
		if p.Hold == game.None {
			p.advance()
		}
		p.Hold = held
	}
	p.advance()
	p.CanHold = p.Rules.Has(game.Hold) && (p.CanHold || p.Hold != game.None)
	rows, lost := p.Rules.Place(&p.Grid, m.Piece)
	clear, p.Chain = p.Rules.Judge(bits.OnesCount64(rows), m.Spin, p.Grid == game.Grid{}, p.Chain)

	g := geometryOf(p.Rules)
	var rising int
	if p.Incoming, rising = g.tradeGarbage(p.Incoming, clear.Lines, clear.Attack); rising > 0 {
		f := fieldOf(&p.Grid)
		lost = g.raise(&f, rising) || lost
		p.Grid = f.grid()
	}
	if p.Falling.Kind != game.None {
		_, fits := p.Rules.Spawn(&p.Grid, p.Falling)
		lost = lost || !fits
	}
	return p, clear, lost
}

// Placements appends every move of the falling piece, and then of the piece that
// a hold would bring in if that is of another kind. Each pair of cells and spin
// comes once, in one of the facings that reach it, so compare moves by their cells.
func Placements(moves []Move, p *Position) []Move {
	if p.Falling.Kind == game.None {
		return moves
	}
	f := fieldOf(&p.Grid)
	finder := finderFor(p)
	moves = finder.placements(moves, &f, p.Falling, false)
	if other, ok := p.Swapped(); ok && other.Kind != p.Falling.Kind {
		moves = finder.placements(moves, &f, other, true)
	}
	return moves
}
