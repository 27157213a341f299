package lessons

import (
	"slices"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/task"
)

// step is a move, with the states on either side of it.
type step struct {
	bot.Move
	from, to *task.State
}

func (s step) lines() int { return s.to.Lines - s.from.Lines }

func (s step) covers() bool {
	return bot.CountCovered(&s.to.Position.Grid) > bot.CountCovered(&s.from.Position.Grid)
}

// uses tells whether a step makes use of an idea.
type uses func(step) bool

// ideas are what a task can be shown to need, by their names in testdata/proofs.txt.
func ideas() map[string]uses {
	return map[string]uses{
		"hold":  func(s step) bool { return s.Hold },
		"turn":  func(s step) bool { return s.Piece.Facing != 0 },
		"soft":  func(s step) bool { return !s.reached(straight) },
		"twist": func(s step) bool { return !s.reached(sliding) },
		"kick":  func(s step) bool { return !s.reached(turning) },
		"clear": func(s step) bool { return s.lines() > 0 },
		"skim":  func(s step) bool { return s.lines() > 0 && s.lines() < 4 && s.Spin == game.NoSpin },
		"quad":  func(s step) bool { return s.lines() == 4 },
		"spin":  func(s step) bool { return s.lines() > 0 && s.Spin == game.FullSpin },
		"mini":  func(s step) bool { return s.lines() > 0 && s.Spin == game.MiniSpin },
		"combo": func(s step) bool { return s.lines() > 0 && s.from.Position.Chain.Combo > 0 },
		"roof":  step.covers,
	}
}

// freedom is what a piece may do below the top of the board.
type freedom int

const (
	straight freedom = iota
	sliding
	turning // but with no kick
)

// reached reports whether a piece that has any facing and column at the top can get to the step's place, with its spin.
func (s step) reached(may freedom) bool {
	r, grid := task.Rules(), &s.from.Position.Grid
	var open []game.Piece
	seen, found := map[game.Piece]bool{}, false
	visit := func(p game.Piece, spin game.Spin) {
		if !r.Fits(grid, p) {
			return
		}
		if found = found || spin == s.Spin && r.Cells(p) == r.Cells(s.Piece); !seen[p] {
			open, seen[p] = append(open, p), true
		}
	}
	top := s.Piece.Moved(0, grid.Height()+3-int(s.Piece.Y))
	for top.Facing = 0; top.Facing < 4; top.Facing++ {
		for dx := -10; dx <= 10; dx++ {
			visit(top.Moved(dx, 0), game.NoSpin)
		}
	}
	for i := 0; i < len(open) && !found; i++ {
		p := open[i]
		if visit(p.Moved(0, -1), game.NoSpin); may >= sliding {
			visit(p.Moved(-1, 0), game.NoSpin)
			visit(p.Moved(1, 0), game.NoSpin)
		}
		for _, b := range [...]game.Button{game.CW, game.CCW, game.Half} {
			if to, spin, ok := r.Turn(grid, p, b); ok && may == turning && to.X == p.X && to.Y == p.Y {
				visit(to, spin)
			}
		}
	}
	return found
}

// steps lists all that can be done from a state.
func steps(from *task.State) (all []step) {
	for _, move := range bot.Placements(nil, &from.Position) {
		to := from.After(move)
		all = append(all, step{move, from, &to})
	}
	return all
}

// passesWithout tries every line from a state that does without an idea.
func passesWithout(from *task.State, idea uses) bool {
	if status, _ := from.Verdict(); status != task.Open {
		return status == task.Passed
	}
	return slices.ContainsFunc(steps(from), func(s step) bool {
		status, _ := s.to.Verdict()
		return status != task.Failed && !idea(s) && passesWithout(s.to, idea)
	})
}

func passes(from *task.State) bool { return passesWithout(from, func(step) bool { return false }) }

// hasTrap reports whether some first move loses although it covers nothing and stands as low as any that wins.
func hasTrap(from *task.State) bool {
	lowestWin, lowestLoss := game.MaxHeight, game.MaxHeight
	for _, s := range steps(from) {
		if top := int(task.Rules().Cells(s.Piece)[3].Y); passes(s.to) {
			lowestWin = min(lowestWin, top)
		} else if !s.covers() {
			lowestLoss = min(lowestLoss, top)
		}
	}
	return lowestLoss <= lowestWin
}
