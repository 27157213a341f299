package fumen

import (
	"slices"

	"linefall/game"
)

// kinds is the format's numbering of cells and pieces.
var kinds = [...]game.Kind{game.None, game.I, game.L, game.O, game.Z, game.T, game.J, game.S, game.Grey}

func number(k game.Kind) int { return slices.Index(kinds[:], k) }

// modern returns the rules whose four facings are the format's.
func modern() *game.Rules { return game.RulesByID("modern") }

// orientation turns a facing into the format's number for it, and back.
func orientation(facing int) int { return (6 - facing) % 4 }

// anchor returns the cell by which the format locates a piece. It is the middle
// of T, J and L, and for the others a block that opposite facings share.
func anchor(p game.Piece) game.Cell {
	cells, upright := modern().Cells(p), p.Facing%2 == 1
	switch {
	case p.Kind == game.I && !upright, p.Kind == game.Z && upright:
		return cells[1]
	case p.Kind == game.Z:
		return cells[3]
	case p.Kind == game.I, p.Kind == game.O, p.Kind == game.S:
		return cells[2]
	}
	return game.Cell{X: p.X + 1, Y: p.Y - 1}
}

func inField(p game.Piece) bool {
	for _, c := range modern().Cells(p) {
		if c.X < 0 || c.X >= Width || c.Y < 0 || c.Y >= height {
			return false
		}
	}
	return true
}

// pieceOver returns a piece of the kind that covers the cells, in the given facing if that will do.
func pieceOver(s game.Shape, cells [4]game.Cell) (game.Piece, bool) {
	for range 4 {
		if p, ok := modern().PieceAt(s, cells); ok {
			return p, inField(p)
		}
		s.Facing = (s.Facing + 1) % 4
	}
	return game.Piece{}, false
}
