package bot

import (
	"math/bits"
	"slices"

	"linefall/game"
)

// geometry is a rule set rewritten for work on columns of bits. It is worked out
// from the engine's own answers, so the rules exist only there.
type geometry struct {
	rules         *game.Rules // without overrides
	width, height int
	outlines      [game.Grey][]outline // by kind and facing
	spawn         game.Cell            // where a picture's corner first appears
	spawnDrop     int                  // rows that it then moves down if it can
	clearance     int                  // a stack no higher than this hinders no piece at the top
	lockOut       bool                 // a piece that locks wholly above the board loses
	restAbove     bool                 // so does any block left above the board
	cancels       bool                 // attack cancels waiting garbage, and a clear holds it back
}

// outline is one facing of a piece, placed by the bottom-left corner of its blocks.
type outline struct {
	cells     [4]game.Cell
	columns   [4]uint64 // the same cells as bits
	bottoms   [4]int8   // the lowest cell of each column; far below the board where there is none
	width     int
	corner    game.Cell // of the blocks, relative to the picture's
	ceiling   uint64    // the rows at which it stays inside the grid
	twins     []int     // earlier facings with the same cells
	arrival   []turn    // quarter turns first
	departure []turn

	inLowered [4]uint8 // where each cell's first column is
}

// turn leads to a facing, or away from it.
type turn struct {
	other int // the facing at its other end
	half  bool
	kicks []game.Cell // between bottom-left corners
}

// geometries is filled once and never written again.
var geometries = func() (all []*geometry) {
	for _, id := range game.RuleIDs() {
		all = append(all, newGeometry(game.RulesByID(id)))
	}
	return all
}()

// geometryOf goes by the set's id, since no override changes the board, the pieces or how they turn and score.
func geometryOf(r *game.Rules) *geometry {
	return geometries[slices.IndexFunc(geometries, func(g *geometry) bool { return g.rules.ID() == r.ID() })]
}

func newGeometry(r *game.Rules) *geometry {
	g := &geometry{rules: r, width: r.Width(), height: r.Height(), clearance: game.MaxHeight, cancels: r.Cancels()}
	square := game.Shape{Kind: game.O}
	var empty, solid game.Grid
	for y := range solid {
		solid[y] = 1<<g.width - 1
	}
	first, _ := r.Spawn(&solid, square)
	start, _ := r.Spawn(&empty, square)
	g.spawn, g.spawnDrop = game.Cell{X: first.X, Y: first.Y}, int(first.Y-start.Y)

	overhead := game.Grid{game.MaxHeight - 1: 1}
	_, g.restAbove = r.Place(&overhead, r.Dropped(&empty, start))
	_, g.lockOut = r.Place(&game.Grid{}, start.Moved(0, game.MaxHeight-1-int(start.Y)))
	g.lockOut = g.lockOut && !g.restAbove

	for kind := range game.Grey {
		for facing := range r.Facings(kind) {
			o := newOutline(r, game.Shape{Kind: kind, Facing: uint8(facing)}, g.outlines[kind])
			g.clearance = min(g.clearance, int(start.Y+o.corner.Y))
			g.outlines[kind] = append(g.outlines[kind], o)
		}
		g.linkTurns(kind)
	}
	return g
}

func newOutline(r *game.Rules, s game.Shape, earlier []outline) outline {
	o := outline{cells: r.Cells(game.Piece{Shape: s})}
	o.corner = o.cells[0]
	for _, c := range o.cells {
		o.corner.X = min(o.corner.X, c.X)
	}
	for i := range o.cells {
		c := &o.cells[i]
		c.X, c.Y = c.X-o.corner.X, c.Y-o.corner.Y
		o.columns[c.X] |= 1 << c.Y
		o.inLowered[i] = uint8(c.X + planeSize*c.Y)
		o.width = max(o.width, int(c.X)+1)
	}
	for x, column := range o.columns {
		if o.bottoms[x] = -game.MaxHeight; column != 0 {
			o.bottoms[x] = int8(bits.TrailingZeros64(column))
		}
	}
	o.ceiling = 1<<(game.MaxHeight-o.cells[3].Y) - 1
	for facing := range earlier {
		if earlier[facing].cells == o.cells {
			o.twins = append(o.twins, facing)
		}
	}
	return o
}

func (g *geometry) linkTurns(kind game.Kind) {
	outlines := g.outlines[kind]
	for _, button := range []game.Button{game.CW, game.CCW, game.Half} {
		if !g.rules.Has(button) {
			continue
		}
		for from := range outlines {
			shape, kicks := g.rules.Kicks(game.Shape{Kind: kind, Facing: uint8(from)}, button)
			to, a := &outlines[shape.Facing], turn{other: from, half: button == game.Half}
			for _, k := range kicks {
				k.X += to.corner.X - outlines[from].corner.X
				k.Y += to.corner.Y - outlines[from].corner.Y
				a.kicks = append(a.kicks, k)
			}
			to.arrival = append(to.arrival, a)
			outlines[from].departure = append(outlines[from].departure, turn{int(shape.Facing), a.half, a.kicks})
		}
	}
}

// tradeGarbage returns the lines that still wait after a lock, and those that rise.
func (g *geometry) tradeGarbage(waiting, lines, attack int) (left, rising int) {
	const perLock = 8
	if !g.cancels {
		return 0, min(waiting, game.MaxHeight)
	}
	if waiting = max(0, waiting-attack); lines == 0 {
		rising = min(waiting, perLock)
	}
	return waiting - rising, rising
}
