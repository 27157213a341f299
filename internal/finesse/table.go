// Package finesse finds the fewest key presses that bring a piece to its place,
// by search from the rule set, and counts the presses that a player spends beyond them.
package finesse

import (
	"iter"

	"linefall/game"
)

// Step is one press.
type Step struct {
	Button game.Button
	ToWall bool // a sideways key held until the piece stops
}

// Table holds the shortest ways over an empty board.
type Table struct {
	rules *game.Rules
	steps []Step // that may be taken
	ways  map[trip][]Step
}

// trip names its end by cells, so that facings which look alike are one placement.
type trip struct {
	dealt  game.Shape
	landed [4]game.Cell
}

// New searches the ways of every piece. Half turns are used only if asked for and in the set.
func New(r *game.Rules, halfTurns bool) *Table {
	// Of equally short ways the search keeps the first, and players are taught to move before they turn.
	steps := []Step{
		{Button: game.Left}, {Button: game.Right}, {game.Left, true}, {game.Right, true},
		{Button: game.CW}, {Button: game.CCW},
	}
	if halfTurns && r.Has(game.Half) {
		steps = append(steps, Step{Button: game.Half})
	}
	t := &Table{r, steps, map[trip][]Step{}}
	for kind := game.I; kind < game.Grey; kind++ {
		for facing := range r.Facings(kind) {
			t.search(game.Shape{Kind: kind, Facing: uint8(facing)})
		}
	}
	return t
}

// Shortest returns the presses before the drop that bring a piece from its spawn
// over the given place. The caller must not change them.
func (t *Table) Shortest(dealt game.Shape, placed game.Piece) []Step {
	return t.ways[t.trip(dealt, placed)]
}

func (t *Table) trip(dealt game.Shape, p game.Piece) trip {
	return trip{dealt, t.rules.Cells(t.rules.Dropped(&game.Grid{}, p))}
}

func (t *Table) search(dealt game.Shape) {
	var empty game.Grid
	start, _ := t.rules.Spawn(&empty, dealt)
	for p, way := range t.reach(&empty, start) {
		if to := t.trip(dealt, p); t.ways[to] == nil {
			t.ways[to] = way
		}
	}
}

// reach yields each place to which presses can bring a piece, with the way there, the nearest first.
func (t *Table) reach(g *game.Grid, start game.Piece) iter.Seq2[game.Piece, []Step] {
	return func(yield func(game.Piece, []Step) bool) {
		ways := map[game.Piece][]Step{start: {}}
		for queue := []game.Piece{start}; len(queue) > 0 && yield(queue[0], ways[queue[0]]); queue = queue[1:] {
			way := ways[queue[0]]
			for _, step := range t.steps {
				if to := step.apply(t.rules, g, queue[0]); ways[to] == nil {
					ways[to] = append(way[:len(way):len(way)], step)
					queue = append(queue, to)
				}
			}
		}
	}
}

// apply returns where the press leaves a piece that does not fall meanwhile.
func (s Step) apply(r *game.Rules, g *game.Grid, p game.Piece) game.Piece {
	dx := 1
	switch s.Button {
	case game.Left:
		dx = -1
	case game.CW, game.CCW, game.Half:
		p, _, _ = r.Turn(g, p, s.Button)
		return p
	}
	for r.Fits(g, p.Moved(dx, 0)) {
		if p = p.Moved(dx, 0); !s.ToWall {
			break
		}
	}
	return p
}
