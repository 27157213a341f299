package main

import (
	"math/bits"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/task"
)

// slot is the cells around a T-spin triple, from its lowest row up.
type slot struct {
	y           int
	filled, gap [5]uint16
}

// slotAt has the T's long side in column x and its stem towards side, which is 1 or -1.
func slotAt(x, y, side int) slot {
	const fullRow = 1<<width - 1
	at := func(dx int) uint16 { return uint16(1<<(x+side*dx+1)>>1) & fullRow }
	s := slot{y: y, gap: [5]uint16{at(0), at(0) | at(1), at(0), at(0) | at(1) | at(2), at(1) | at(2)}}
	s.filled = [5]uint16{fullRow &^ s.gap[0], fullRow &^ s.gap[1], fullRow &^ s.gap[2], at(-1), at(0)}
	return s
}

// spoilt is more cells than any line can fill.
const spoilt = 100

// missing counts the cells that a slot still needs.
func (s *slot) missing(grid *game.Grid) (cells int) {
	for i := range s.gap {
		if grid[s.y+i]&s.gap[i] != 0 {
			return spoilt
		}
		cells += bits.OnesCount16(s.filled[i] &^ grid[s.y+i])
	}
	return cells
}

// planTriple looks for a way to build the most nearly finished slot, and spin into it. The CPU's own search hardly ever does.
func planTriple(board *game.Board, p *bot.Position) []bot.Move {
	var nearest slot
	least := 18
	for y := max(0, p.Grid.Height()-6); y < p.Grid.Height(); y++ {
		for x := range width - 2 {
			for _, s := range [...]slot{slotAt(x, y, 1), slotAt(width-1-x, y, -1)} {
				if cells := s.missing(&p.Grid); cells < least {
					nearest, least = s, cells
				}
			}
		}
	}
	if nearest == (slot{}) || p.Hold == game.None {
		return nil
	}
	t := &task.Task{Board: *board, Queue: []game.Kind{p.Falling.Kind}, Hold: p.Hold, Goal: featGoal(3, game.FullSpin)}
	for _, next := range p.Next {
		t.Queue = append(t.Queue, next.Kind)
	}
	t.Goal.Pieces = len(t.Queue)
	found := beam{width: 12, judge: func(_ *task.Goal, s *task.State) int {
		return -3*nearest.missing(&s.Position.Grid) - 2*bot.CountCovered(&s.Position.Grid) - spoilt*s.Lines
	}}.search(t)
	if len(found.lines) == 0 {
		return nil
	}
	return found.lines[0]
}
