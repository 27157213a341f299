package main

import (
	"cmp"
	"math/bits"
	"slices"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/task"
)

// beam is a search that knows the goal, and follows only the best few states at each piece.
type beam struct {
	width             int
	judge             func(*task.Goal, *task.State) int // higher is better
	dropsOnly, noHold bool
}

// findings are the passing lines that a search came upon.
type findings struct {
	lines   [][]bot.Move // one for each board that they end in, the shortest first
	passing uint64       // all of them
	total   uint64       // lines that there are, going by how many moves the states had on average
}

// node is a state, one line that leads to it and how many do.
type node struct {
	state task.State
	line  []bot.Move
	ways  uint64
}

// likeness is what states that may be merged share.
type likeness struct {
	grid  game.Grid
	tally task.Tally
	hold  game.Kind
	combo int
}

// option is a move from a node that leaves the task open.
type option struct {
	from, value int32
	move        bot.Move
}

func (b beam) search(t *task.Task) findings {
	start := t.Start()
	if start.Position.HalfTurns = false; b.dropsOnly {
		start.Position.Reach = bot.NoTucks
	}
	found, endings := findings{total: 1}, map[game.Grid]bool{}
	var moves []bot.Move
	var options []option
	for layer := []node{{state: start, ways: 1}}; len(layer) > 0; layer = b.best(layer, options) {
		tried := 0
		options = options[:0]
		for i := range layer {
			n := &layer[i]
			moves = bot.Placements(moves[:0], &n.state.Position)
			tried += len(moves)
			for _, m := range moves {
				if m.Hold && b.noHold {
					continue
				}
				next := n.state.After(m)
				switch status, _ := next.Verdict(); status {
				case task.Open:
					options = append(options, option{int32(i), int32(b.judge(&t.Goal, &next)), m})
				case task.Passed:
					if found.passing += n.ways; !endings[next.Position.Grid] {
						endings[next.Position.Grid] = true
						found.lines = append(found.lines, append(slices.Clip(n.line), m))
					}
				}
			}
		}
		found.total *= uint64(max(1, tried/len(layer)))
	}
	return found
}

// best returns the next layer.
func (b beam) best(layer []node, options []option) (next []node) {
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.value, a.value) })
	seen := map[likeness]int{}
	for _, o := range options {
		from := &layer[o.from]
		s := from.state.After(o.move)
		like := likeness{s.Position.Grid, s.Tally, s.Position.Hold, s.Position.Chain.Combo}
		if i, ok := seen[like]; ok {
			next[i].ways += from.ways
			continue
		}
		if len(next) == b.width {
			break
		}
		seen[like] = len(next)
		next = append(next, node{s, append(slices.Clip(from.line), o.move), from.ways})
	}
	return next
}

// progress judges as a player with the goal in mind might: fill the rows that it needs, and keep the stack tidy.
func progress(g *task.Goal, s *task.State) int {
	grid := &s.Position.Grid
	height := grid.Height()
	var roof uint16
	covered, edges := 0, 0
	for y := height - 1; y >= 0; y-- {
		row := grid[y]
		covered += bits.OnesCount16(roof &^ row)
		walled := row<<1 | 1 | 1<<(width+1)
		edges += bits.OnesCount16((walled ^ walled>>1) & (1<<(width+1) - 1))
		roof |= row
	}
	value := -3*edges - 2*height
	switch {
	case g.Feat.Spin != game.NoSpin:
		return value - 2*covered - 10*lacking(grid[:max(height, g.Feat.Lines)], g.Feat.Lines)
	case g.Feat.Lines > 0:
		value -= 10 * lacking(grid[:max(height, g.Feat.Lines)], g.Feat.Lines)
	case g.Combo > 0:
		value += 40 * s.Position.Chain.Combo
	default:
		value += 10*s.Lines + 20*s.Dug
	}
	return value - 12*covered
}

// lacking returns the fewest empty cells in so many rows together.
func lacking(rows []uint16, together int) int {
	least, sum := together*width, 0
	for y, row := range rows {
		if sum += width - bits.OnesCount16(row); y >= together {
			sum -= width - bits.OnesCount16(rows[y-together])
		}
		if y >= together-1 {
			least = min(least, sum)
		}
	}
	return least
}
