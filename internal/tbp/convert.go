package tbp

import (
	"fmt"
	"slices"

	"linefall/game"
	"linefall/internal/bot"
)

const boardWidth = 10

func orientations() []string { return []string{"north", "east", "south", "west"} }

// centre returns the protocol's turning centre, relative to the corner of the shape's picture.
func centre(s game.Shape) game.Cell {
	switch s.Kind {
	case game.I:
		return [4]game.Cell{{X: 1, Y: -1}, {X: 2, Y: -1}, {X: 2, Y: -2}, {X: 1, Y: -2}}[s.Facing]
	case game.O:
		return [4]game.Cell{{X: 1, Y: -1}, {X: 1}, {X: 2}, {X: 2, Y: -1}}[s.Facing]
	}
	return game.Cell{X: 1, Y: -1}
}

// MoveOf spells a piece of the modern rules as the protocol does.
func MoveOf(p game.Piece, spin game.Spin) Move {
	c := centre(p.Shape)
	return Move{Location{p.Kind.String(), orientations()[p.Facing], int(p.X + c.X), int(p.Y + c.Y)}, spin.String()}
}

// Piece is the reverse of [MoveOf]. It does not check that the piece fits.
func (m Move) Piece() (game.Piece, game.Spin, error) {
	at := m.Location
	kind, err := parsePiece(at.Type)
	facing := slices.Index(orientations(), at.Orientation)
	spin := slices.Index([]string{game.NoSpin.String(), game.MiniSpin.String(), game.FullSpin.String()}, m.Spin)
	switch {
	case err != nil:
	case facing < 0:
		err = fmt.Errorf("%.20q is not an orientation", at.Orientation)
	case spin < 0:
		err = fmt.Errorf("%.20q is not a spin", m.Spin)
	case at.X < 0 || at.X >= boardWidth || at.Y < 0 || at.Y >= game.MaxHeight:
		err = fmt.Errorf("%d,%d is outside the board", at.X, at.Y)
	}
	if err != nil {
		return game.Piece{}, game.NoSpin, err
	}
	shape := game.Shape{Kind: kind, Facing: uint8(facing)}
	c := centre(shape)
	return game.Piece{Shape: shape, X: int8(at.X) - c.X, Y: int8(at.Y) - c.Y}, game.Spin(spin), nil
}

// In returns the move as made in a position, with the hold that its piece implies.
// It checks that the piece is to be had and fits, but not that it can get there.
func (m Move) In(p *bot.Position) (bot.Move, error) {
	piece, spin, err := m.Piece()
	if err != nil {
		return bot.Move{}, err
	}
	hold := piece.Kind != p.Falling.Kind
	if other, _ := p.Swapped(); hold && piece.Kind != other.Kind {
		return bot.Move{}, fmt.Errorf("%s is neither falling nor to be had by a hold", piece.Kind)
	}
	if !p.Rules.Fits(&p.Grid, piece) {
		return bot.Move{}, fmt.Errorf("%s does not fit at %d,%d", piece.Kind, m.Location.X, m.Location.Y)
	}
	return bot.Move{Piece: piece, Spin: spin, Hold: hold}, nil
}

func parsePiece(letter string) (game.Kind, error) {
	for kind := game.I; kind < game.Grey; kind++ {
		if letter == kind.String() {
			return kind, nil
		}
	}
	return game.None, fmt.Errorf("%.20q is not a piece", letter)
}

// StartOf describes a position of the modern rules. Every block is given as garbage.
func StartOf(p *bot.Position) Start {
	s := Start{Type: "start", Queue: []string{p.Falling.Kind.String()}, Combo: p.Chain.Combo, BackToBack: p.Chain.BackToBack, Incoming: p.Incoming}
	if p.Hold != game.None {
		s.Hold = new(p.Hold.String())
	}
	for _, shape := range p.Next {
		s.Queue = append(s.Queue, shape.Kind.String())
	}
	block := "G"
	for _, row := range p.Grid {
		cells := make([]*string, boardWidth)
		for x := range cells {
			if row>>x&1 != 0 {
				cells[x] = &block
			}
		}
		s.Board = append(s.Board, cells)
	}
	if p.Bag != 0 {
		s.Randomizer = &Randomizer{Type: SevenBag}
		for kind := game.I; kind < game.Grey; kind++ {
			if p.Bag.Has(kind) {
				s.Randomizer.BagState = append(s.Randomizer.BagState, kind.String())
			}
		}
	}
	return s
}

// Position is the reverse of [StartOf].
func (s *Start) Position() (bot.Position, error) {
	p := bot.Position{Rules: game.RulesByID("modern"), CanHold: true, Chain: game.Chain{Combo: s.Combo, BackToBack: s.BackToBack}, Incoming: s.Incoming}
	if s.Combo < 0 || s.Combo > 1<<20 {
		return p, fmt.Errorf("combo: %d is out of range", s.Combo)
	}
	if s.Incoming < 0 {
		return p, fmt.Errorf("linefall_incoming: %d is out of range", s.Incoming)
	}
	if len(s.Board) != game.MaxHeight {
		return p, fmt.Errorf("board: %d rows, not %d", len(s.Board), game.MaxHeight)
	}
	for y, row := range s.Board {
		if len(row) != boardWidth {
			return p, fmt.Errorf("board: row %d has %d cells, not %d", y, len(row), boardWidth)
		}
		for x, cell := range row {
			if cell != nil {
				p.Grid[y] |= 1 << x
			}
		}
	}
	var err error
	if s.Hold != nil {
		if p.Hold, err = parsePiece(*s.Hold); err != nil {
			return p, fmt.Errorf("hold: %w", err)
		}
	}
	for _, letter := range s.Queue {
		kind, err := parsePiece(letter)
		if err != nil {
			return p, fmt.Errorf("queue: %w", err)
		}
		p.Reveal(game.Shape{Kind: kind})
	}
	if s.Randomizer != nil && s.Randomizer.Type == SevenBag {
		for _, letter := range s.Randomizer.BagState {
			kind, err := parsePiece(letter)
			if err != nil {
				return p, fmt.Errorf("bag_state: %w", err)
			}
			p.Bag |= 1 << kind
		}
	}
	return p, nil
}
