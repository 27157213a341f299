package main

import (
	"fmt"
	"io"
	"text/tabwriter"

	"linefall/internal/bot"
	"linefall/internal/learn/puzzles"
	"linefall/internal/task"
)

// player is a search of fixed strength that has no part in setting the ratings.
type player struct {
	name   string
	find   func(*task.Task) []bot.Move
	solved map[string]bool // it plays the same way every time
}

// blind tries lines in the order in which they come, with no notion of a good board.
func blind(placements int) player {
	return player{fmt.Sprint("blind ", placements), func(t *task.Task) []bot.Move {
		search := task.NewSearch(t.Start())
		search.Work(placements)
		return search.Line()
	}, map[string]bool{}}
}

// tidy follows the boards that the CPU likes best.
func tidy(width int) player {
	judge := func(_ *task.Goal, s *task.State) int { return bot.Evaluate(&s.Position, bot.Score) }
	return player{fmt.Sprint("tidy ", width), func(t *task.Task) []bot.Move {
		if found := (beam{width: width, judge: judge}).search(t); len(found.lines) > 0 {
			return found.lines[0]
		}
		return nil
	}, map[string]bool{}}
}

// solves presses the keys of the line that the player finds, on the engine.
func (p player) solves(t *task.Task) bool {
	solved, known := p.solved[t.ID]
	if !known {
		played := *t
		played.Solution = task.PressesOf(t.Start(), p.find(t))
		solved = solves(&played)
		p.solved[t.ID] = solved
	}
	return solved
}

// share returns how many in a hundred the player solves.
func (p player) share(set []puzzles.Puzzle) float64 {
	solved := 0
	for _, puzzle := range set {
		if p.solves(puzzle.Task) {
			solved++
		}
	}
	return 100 * float64(solved) / float64(len(set))
}

// settle serves a newcomer so many rated puzzles, and returns the mean rating over the second half of them.
func (p player) settle(served int) int {
	rating, tried, sum := puzzles.NewRating(), map[string]bool{}, 0
	for i := range served {
		puzzle, _ := puzzles.Next(rating, puzzles.Any, func(id string) bool { return tried[id] }, 0)
		rating, tried[puzzle.Task.ID] = rating.After(puzzle.Rating, p.solves(puzzle.Task)), true
		if i >= served/2 {
			sum += rating.Points()
		}
	}
	return sum / (served - served/2)
}

// banded groups one puzzle in every few by rating.
func banded(points, every int) [][]puzzles.Puzzle {
	bands := make([][]puzzles.Puzzle, (highestRating-lowestRating)/points+1)
	for i, p := range puzzles.All() {
		if band := (p.Rating - lowestRating) / points; i%every == 0 {
			bands[band] = append(bands[band], p)
		}
	}
	return bands
}

// reportTrials prints the percentage of each band that each player solves, and the rating at which it settles.
func reportTrials(out io.Writer) {
	const points, served = 200, 200
	w, bands := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight), banded(points, 1)
	fmt.Fprint(w, "from\t")
	for i, band := range bands {
		fmt.Fprintf(w, "%d (%d)\t", lowestRating+i*points, len(band))
	}
	fmt.Fprint(w, "settles at\t\n")
	for _, p := range []player{blind(300), blind(3000), blind(30000), tidy(2), tidy(8), tidy(32), tidy(128)} {
		fmt.Fprintf(w, "%s\t", p.name)
		for _, band := range bands {
			fmt.Fprintf(w, "%.1f\t", p.share(band))
		}
		fmt.Fprintf(w, "%d\t\n", p.settle(served))
	}
	w.Flush()
}
