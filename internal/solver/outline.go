package solver

import (
	"sync"

	"linefall/game"
)

const facings = 4

// outline is a piece in one facing. Its place is the bottom left corner of the box around its blocks.
type outline struct {
	blocks  [4]uint // each one's bit, counted from the place
	shape   uint64  // the same as a set
	height  int
	corner  game.Cell // the place, from where a game.Piece has it
	inside  cells     // the places between the walls
	sameAs  int       // the first facing that has this shape
	turnsTo [2]turn
}

type turn struct {
	facing int
	kicks  []kick
}

type kick struct {
	by   int   // bits
	from cells // the places at which it stays within its column's bits
}

type outlines [game.Grey][facings]outline

func modern() *game.Rules { return game.RulesByID("modern") }

var modernOutlines = sync.OnceValue(func() *outlines {
	var all outlines
	for kind := game.I; kind < game.Grey; kind++ {
		own := &all[kind]
		for facing := range own {
			own[facing] = outlineOf(game.Shape{Kind: kind, Facing: uint8(facing)})
			for own[own[facing].sameAs].shape != own[facing].shape {
				own[facing].sameAs++
			}
		}
		for facing := range own {
			for i, button := range []game.Button{game.CW, game.CCW} {
				to, offsets := modern().Kicks(game.Shape{Kind: kind, Facing: uint8(facing)}, button)
				own[facing].turnsTo[i] = turn{int(to.Facing), kicksBetween(&own[facing], &own[to.Facing], offsets)}
			}
		}
	}
	return &all
})

func outlineOf(s game.Shape) outline {
	blocks := modern().Cells(game.Piece{Shape: s})
	o := outline{corner: blocks[0], height: int(blocks[3].Y-blocks[0].Y) + 1}
	right := blocks[0].X
	for _, b := range blocks {
		o.corner.X, right = min(o.corner.X, b.X), max(right, b.X)
	}
	for i, b := range blocks {
		o.blocks[i] = uint(b.X-o.corner.X)*columnBits + uint(b.Y-o.corner.Y)
		o.shape |= 1 << o.blocks[i]
	}
	o.inside = below(columnBits).back(uint(right-o.corner.X) * columnBits)
	return o
}

func kicksBetween(from, to *outline, offsets []game.Cell) (kicks []kick) {
	for _, offset := range offsets {
		dx, dy := int(offset.X+to.corner.X-from.corner.X), int(offset.Y+to.corner.Y-from.corner.Y)
		kicks = append(kicks, kick{dx*columnBits + dy, below(columnBits - max(dy, 0)).without(below(max(-dy, 0)))})
	}
	return kicks
}

// pieceAt returns the engine's piece for a place.
func (all *outlines) pieceAt(s game.Shape, place uint) game.Piece {
	corner := all[s.Kind][s.Facing].corner
	return game.Piece{Shape: s, X: int8(place/columnBits) - corner.X, Y: int8(place%columnBits) - corner.Y}
}
