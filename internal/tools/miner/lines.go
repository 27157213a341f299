package main

import (
	"cmp"
	"math/bits"
	"slices"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/finesse"
	"linefall/internal/task"
)

// unordered returns the start of a task whose pieces come just as a line places them.
func unordered(t *task.Task, line []bot.Move) task.State {
	dealt := &task.Task{Board: t.Board, Goal: t.Goal, NoHold: true, Queue: make([]game.Kind, len(line))}
	for i, m := range line {
		dealt.Queue[i] = m.Piece.Kind
	}
	dealt.Goal.Pieces = len(line)
	return dealt.Start()
}

// reaches reports whether a line's placements can stand and meet a task's goal, whatever its queue.
func reaches(t *task.Task, line []bot.Move) bool {
	s, r := unordered(t, line), task.Rules()
	for _, m := range line {
		m.Hold = false
		if p := &s.Position; !r.Fits(&p.Grid, m.Piece) || r.Fits(&p.Grid, m.Piece.Moved(0, -1)) || m.Spin != game.NoSpin && !canSpin(p, m) {
			return false
		}
		s = s.After(m)
		if status, _ := s.Verdict(); status != task.Open {
			return status == task.Passed
		}
	}
	return false
}

func canSpin(p *bot.Position, m bot.Move) bool {
	return slices.ContainsFunc(bot.Placements(nil, p), func(other bot.Move) bool {
		return other.Spin == m.Spin && p.Rules.Cells(other.Piece) == p.Rules.Cells(m.Piece)
	})
}

// idlePiece returns the index of a placement without which a line still meets the goal, or -1.
func idlePiece(t *task.Task, line []bot.Move) int {
	for i := len(line) - 1; i >= 0 && len(line) > 1 && !t.Goal.All; i-- {
		if reaches(t, slices.Delete(slices.Clone(line), i, i+1)) {
			return i
		}
	}
	return -1
}

// leavesPole reports whether a line stands an I on end for the sake of one cell or none, which is only a way to be rid of it.
func leavesPole(t *task.Task, line []bot.Move) bool {
	r, grid := task.Rules(), t.Board.Grid()
	var poles []uint64 // the rows that each has cells in
	for _, m := range line {
		if cells := r.Cells(m.Piece); m.Piece.Kind == game.I && cells[0].X == cells[3].X {
			poles = append(poles, 0b1111<<cells[0].Y)
		}
		for rows, _ := r.Place(&grid, m.Piece); rows != 0; {
			row := uint64(1) << (bits.Len64(rows) - 1)
			for i, pole := range poles {
				poles[i] = pole&(row-1) | pole>>1&^(row-1)
			}
			rows &^= row
		}
	}
	return slices.ContainsFunc(poles, func(pole uint64) bool { return bits.OnesCount64(pole) >= 3 })
}

// underRoof reports whether a piece has a block above it, so that it cannot simply have been dropped.
func underRoof(grid *game.Grid, piece game.Piece) bool {
	for _, c := range task.Rules().Cells(piece) {
		for _, row := range grid[c.Y:] {
			if row>>c.X&1 != 0 {
				return true
			}
		}
	}
	return false
}

// footprint is a placement without its height, which depends on the rows that were cleared before it.
type footprint struct {
	kind  game.Kind
	cells [4]game.Cell
}

func footprintOf(piece game.Piece) footprint {
	f := footprint{piece.Kind, task.Rules().Cells(piece)}
	for i, low := 0, f.cells[0].Y; i < len(f.cells); i++ {
		f.cells[i].Y -= low
	}
	return f
}

// reorderings returns every passing line that puts the same pieces in the same columns as one does.
func reorderings(t *task.Task, line []bot.Move) (lines [][]bot.Move) {
	var follow func(s task.State, played []bot.Move, left []footprint)
	follow = func(s task.State, played []bot.Move, left []footprint) {
		for _, m := range bot.Placements(nil, &s.Position) {
			i := slices.Index(left, footprintOf(m.Piece))
			if i < 0 {
				continue
			}
			next, longer := s.After(m), append(slices.Clip(played), m)
			switch status, _ := next.Verdict(); status {
			case task.Passed:
				lines = append(lines, longer)
			case task.Open:
				follow(next, longer, slices.Delete(slices.Clone(left), i, i+1))
			}
		}
	}
	prints := make([]footprint, len(line))
	for i, m := range line {
		prints[i] = footprintOf(m.Piece)
	}
	follow(t.Start(), nil, prints)
	return lines
}

// solution is a line with what it asks of the hands.
type solution struct {
	line    []bot.Move
	keys    []finesse.Step
	holds   int
	tucks   int // pieces that move after a soft drop, besides the spin that the goal names
	twists  int // those of them that turn down there, and a named spin that needs a far kick
	covered int // cells, more than at the start
}

// solutionOf returns false for a line that takes more than taps, leaves a mess, or needs manoeuvres that no player would look for.
func solutionOf(t *task.Task, line []bot.Move) (solution, bool) {
	sol, s := solution{line: line}, t.Start()
	mess, spins := bot.CountCovered(&s.Position.Grid), t.Goal.Feat.Spin != game.NoSpin
	for i, m := range line {
		keys := task.Presses(&s.Position.Grid, m)
		if keys == nil {
			return sol, false
		}
		if soft := slices.Index(keys, finesse.Step{Button: game.Soft}); soft >= 0 {
			turns, drops := count(keys[soft:], game.CW, game.CCW), count(keys, game.Soft)
			switch named := spins && i == len(line)-1; {
			case turns > 2 || drops > 2 || !named && (turns > 1 || drops > 1):
				return sol, false
			case !named:
				sol.tucks, sol.twists = sol.tucks+1, sol.twists+turns
			case turns > 1 || t.Goal.Feat.Lines == 3:
				sol.twists++
			}
		}
		sol.keys, s = append(sol.keys, keys...), s.After(m)
	}
	sol.holds, sol.covered = count(sol.keys, game.Hold), bot.CountCovered(&s.Position.Grid)-mess
	if spins {
		return sol, sol.twists <= 1 && sol.covered <= 2 // a roof may stay behind
	}
	return sol, sol.twists <= 1 && sol.covered <= 0
}

func count(keys []finesse.Step, buttons ...game.Button) (n int) {
	for _, key := range keys {
		if slices.Contains(buttons, key.Button) {
			n++
		}
	}
	return n
}

func (s solution) awkwardness() int {
	return 12*s.twists + 10*s.tucks + 8*s.holds + 6*s.covered + len(s.keys)
}

// natural returns the least awkward of some passing lines, in any order of their pieces, that wastes no piece.
func natural(t *task.Task, lines [][]bot.Move) (best solution, ok bool) {
	var fair []solution
	for _, line := range lines {
		if idlePiece(t, line) >= 0 {
			continue
		}
		for _, order := range reorderings(t, line) {
			if !inSight(order) || idlePiece(t, order) >= 0 || t.Goal.Feat.Lines > 0 && leavesPole(t, order) {
				continue
			}
			if sol, ok := solutionOf(t, order); ok {
				fair = append(fair, sol)
			}
		}
	}
	if len(fair) == 0 {
		return best, false
	}
	return slices.MinFunc(fair, func(a, b solution) int { return cmp.Compare(a.awkwardness(), b.awkwardness()) }), true
}

// obvious reports whether a task passes by hard drops alone, or by dropping each piece where it looks best with no thought for the next.
func obvious(t *task.Task, search *bot.Search) bool {
	plain := *t
	plain.Goal = task.Goal{Pieces: t.Goal.Pieces, Lines: t.Goal.Lines, Attack: t.Goal.Attack, Covered: t.Goal.Covered, Empty: t.Goal.Empty}
	if passes(&plain, hardDrop) {
		return true
	}
	for _, hold := range []bool{false, true} {
		for _, style := range []bot.Style{bot.Clean, bot.Score, bot.Dig} {
			if passes(t, greedy(search, style, hold)) {
				return true
			}
		}
		if (beam{width: 1, judge: progress, dropsOnly: true, noHold: !hold}).search(t).passing > 0 {
			return true
		}
	}
	return false
}

func hardDrop(p bot.Position) bot.Move {
	piece, _ := p.Rules.Spawn(&p.Grid, p.Falling)
	return bot.Move{Piece: p.Rules.Dropped(&p.Grid, piece)}
}

func greedy(search *bot.Search, style bot.Style, hold bool) func(bot.Position) bot.Move {
	return func(p bot.Position) bot.Move {
		p.Reach, p.CanHold = bot.NoTucks, hold
		search.Reset(&p, style)
		search.Limit(1, 1)
		search.Work(1000)
		if best, ok := search.Best(); ok {
			return best.Move
		}
		return hardDrop(p)
	}
}

// passes plays a task piece by piece.
func passes(t *task.Task, choose func(bot.Position) bot.Move) bool {
	for s := t.Start(); ; {
		s = s.After(choose(s.Position))
		if status, _ := s.Verdict(); status != task.Open {
			return status == task.Passed
		}
	}
}
