package trainer

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/task"
)

// slotDrawings go from the top down. "#" is a block, "-" stays free, and a row that ends in "=" is otherwise full.
var slotDrawings = [...]string{
	double:           "#-- ---= #-#=",
	triple:           "##--- #---- #-###= #--##= #-###=",
	doubleThenTriple: "--## ---# ##-#= #--#= #---= ##-#= ##-#=",
}

// slot is the cells that must be filled for a T-spin, and those that must not.
type slot struct{ filled, free game.Grid }

func (q sequel) slot() (s slot) {
	rows, width := strings.Fields(slotDrawings[q.point]), task.Rules().Width()
	for i, row := range rows {
		y := q.bottom + len(rows) - 1 - i
		row, whole := strings.CutSuffix(row, "=")
		for dx, mark := range row {
			x := q.left + dx
			if x >= width {
				break
			}
			if q.flipped {
				x = width - 1 - x
			}
			if mark == '-' {
				s.free[y] |= 1 << x
			} else {
				s.filled[y] |= 1 << x
			}
		}
		for above := y + 1; i == 0 && above < task.MaxRows; above++ {
			s.free[above] = s.free[y] // the way in
		}
		if whole {
			s.filled[y] = (1<<width - 1) &^ s.free[y]
		}
	}
	return s
}

// lacking counts the cells that a grid has yet to fill. It is -1 if the grid blocks the slot.
func (s *slot) lacking(grid *game.Grid) (cells int) {
	for y := range task.MaxRows {
		if grid[y]&s.free[y] != 0 {
			return -1
		}
		cells += bits.OnesCount16(s.filled[y] &^ grid[y])
	}
	return cells
}

// strayHoles counts the covered cells outside the slot.
func (s *slot) strayHoles(grid *game.Grid) (cells int) {
	var above uint16
	for y := grid.Height() - 1; y >= 0; y-- {
		cells += bits.OnesCount16(above &^ grid[y] &^ s.free[y])
		above |= grid[y]
	}
	return cells
}

// fill returns a line that builds a slot without new holes and passes the task, or nil if it soon finds none.
func fill(start task.State, s slot) []bot.Move {
	const highest = 7
	budget, holes := 150, s.strayHoles(&start.Position.Grid)
	type option struct {
		move  bot.Move
		after task.State
		cost  int
	}
	var from func(state *task.State) []bot.Move
	from = func(state *task.State) []bot.Move {
		if budget--; budget < 0 {
			return nil
		}
		var options []option
		built := state.Lines > 0 || s.lacking(&state.Position.Grid) == 0
		for _, move := range bot.Placements(nil, &state.Position) {
			after := state.After(move)
			status, _ := after.Verdict()
			grid, cells := &after.Position.Grid, task.Rules().Cells(move.Piece)
			switch lacking := s.lacking(grid); {
			case status == task.Failed:
			case built && move.Spin == game.FullSpin && after.Lines >= state.Lines+2:
				if status == task.Passed {
					return []bot.Move{move}
				}
				options = append(options, option{move, after, 0})
			case move.Piece.Kind == game.T || after.Lines > 0:
			case lacking >= 0 && lacking <= 4*(after.Left()-1) && cells[3].Y < highest && s.strayHoles(grid) <= holes:
				options = append(options, option{move, after, 4*lacking + int(cells[0].Y+cells[3].Y)})
			}
		}
		slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(a.cost, b.cost) })
		for _, o := range options[:min(len(options), 3)] {
			if rest := from(&o.after); rest != nil {
				return append([]bot.Move{o.move}, rest...)
			}
		}
		return nil
	}
	return from(&start)
}
