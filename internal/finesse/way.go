package finesse

import (
	"slices"

	"linefall/game"
)

// Way returns the fewest presses before the drop that make a placement from a match's very position,
// wherever its piece has got to. They begin with a hold if another piece is falling.
func (c *Counter) Way(from *game.Match, placed game.Piece) (steps []Step, found bool) {
	m := *from
	p, r := m.Player(int(c.player)), m.Rules()
	for b := range game.Buttons {
		m.Apply(game.Input{At: m.Now(), Player: c.player, Button: b}, nil)
	}
	piece, falling := p.Piece()
	for ; !falling && m.Deadline() != game.Never; piece, falling = p.Piece() {
		m.Advance(m.Deadline(), nil)
	}
	if piece.Kind != placed.Kind {
		m.Apply(game.Input{At: m.Now(), Player: c.player, Button: game.Hold, Down: true}, nil)
		piece, falling = p.Piece()
		steps = []Step{{Button: game.Hold}}
	}
	if !falling || piece.Kind != placed.Kind {
		return nil, false
	}
	// The way over an empty board is the one that is taught, and that the next try will be judged by.
	grid, way, end := p.Board().Grid(), c.table.from(piece, placed), piece
	for _, step := range way {
		end = step.apply(r, &grid, end)
	}
	if found = r.Cells(r.Dropped(&grid, end)) == r.Cells(placed); !found {
		way, found = c.table.find(&grid, piece, placed)
	}
	return slices.Concat(steps, way), found
}

// from is like [Table.Shortest], for a piece that has been moved or turned already.
func (t *Table) from(start, placed game.Piece) []Step {
	var empty game.Grid
	spawned, _ := t.rules.Spawn(&empty, start.Shape)
	start.Y, placed.Y = spawned.Y, spawned.Y
	way, _ := t.find(&empty, start, t.rules.Dropped(&empty, placed))
	return way
}

func (t *Table) find(g *game.Grid, start, placed game.Piece) (way []Step, found bool) {
	for p, way := range t.reach(g, start) {
		if t.rules.Cells(t.rules.Dropped(g, p)) == t.rules.Cells(placed) {
			return way, true
		}
	}
	return nil, false
}
