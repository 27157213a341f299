package bot

import (
	"cmp"
	"slices"
)

// Loss is the value of a move that loses at once. One that loses later is worth
// 1 more for each piece survived, and any other move is worth far more.
const Loss = -1_000_000_000

// Choice is a first move and what the search makes of it.
type Choice struct {
	Move Move
	// Value is that of the move's best line: higher is better. For a move that was
	// dropped before the last piece, it is the best value less how far the move lay behind then.
	Value int
	Depth int  // pieces in that line
	Lost  bool // every line that starts with it loses
}

// Best returns the best first move so far, and false if there is none or no work was done.
func (s *Search) Best() (best Choice, ok bool) {
	for i := range s.roots {
		if c := s.choice(&s.roots[i]); !ok || c.Value > best.Value {
			best, ok = c, true
		}
	}
	return best, ok
}

// Ranked appends every first move, best first.
func (s *Search) Ranked(choices []Choice) []Choice {
	start := len(choices)
	for i := range s.roots {
		choices = append(choices, s.choice(&s.roots[i]))
	}
	slices.SortStableFunc(choices[start:], func(a, b Choice) int { return cmp.Compare(b.Value, a.Value) })
	return choices
}

// Line appends the best line: the best first move and those planned after it.
// Each is a move of the position that [Position.After] gives for the one before.
func (s *Search) Line(moves []Move) []Move {
	best, ok := s.Best()
	if !ok {
		return moves
	}
	if best.Depth == 0 {
		return append(moves, best.Move)
	}
	start := len(moves)
	c := s.roots[slices.IndexFunc(s.roots, func(r root) bool { return r.move == best.Move })].best
	for range best.Depth {
		moves = append(moves, c.move)
		c = s.nodes[c.parent].candidate
	}
	slices.Reverse(moves[start:])
	return moves
}

func (s *Search) choice(r *root) Choice {
	deepest := s.depth
	for deepest > 0 && s.layers[deepest-1].best == unset {
		deepest--
	}
	c := Choice{Move: r.move, Value: int(r.best.value), Depth: r.depth}
	switch {
	case r.open == 0 || s.done && deepest < s.depth:
		c.Value, c.Lost = Loss+r.depth, true
	case r.depth < deepest:
		c.Value += int(s.layers[deepest-1].best) - int(s.layers[r.depth-1].best) - 1
	}
	return c
}
