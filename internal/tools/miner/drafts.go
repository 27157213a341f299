package main

import (
	"slices"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/learn/puzzles"
	"linefall/internal/task"
)

const (
	shortest, longest = 2, 7
	dangerHeight      = 14
)

// draft is a task with the line that a game took to its goal.
type draft struct {
	theme puzzles.Theme
	task  *task.Task
	line  []bot.Move
}

// themesEndingWith lists what a stretch of a game may be about, going by its last turn. The rarest come first.
func themesEndingWith(last *turn) []puzzles.Theme {
	switch c := last.clear; {
	case c.Perfect:
		return []puzzles.Theme{puzzles.PerfectClear}
	case c.Lines == 0:
		return []puzzles.Theme{puzzles.Clean}
	case c.Spin == game.FullSpin:
		return []puzzles.Theme{[]puzzles.Theme{puzzles.SpinSingle, puzzles.SpinDouble, puzzles.SpinTriple}[c.Lines-1]}
	case c.Lines == 4:
		return []puzzles.Theme{puzzles.Quad}
	}
	return []puzzles.Theme{puzzles.Survive, puzzles.Tuck, puzzles.Combo, puzzles.Dig, puzzles.Clean}
}

// draftOf works backwards from some turns: what they achieved is the goal, and the pieces that played a part in it are the queue.
// With inOrder the pieces come as they were placed, and the hold starts empty.
func draftOf(theme puzzles.Theme, turns []turn, inOrder bool) (draft, bool) {
	t, line := &task.Task{Board: turns[0].board}, make([]bot.Move, len(turns))
	for i, turn := range turns {
		if line[i] = turn.move; i > 0 && turn.fresh {
			return draft{}, false
		}
	}
	var ok bool
	if t.Goal, ok = goalOf(theme, &t.Board, line); !ok || !reaches(t, line) {
		return draft{}, false
	}
	for i := idlePiece(t, line); i >= 0; i = idlePiece(t, line) {
		line = slices.Delete(line, i, i+1)
	}
	spare := turns[len(turns)-1].held
	if len(line) < shortest || len(line) > longest || spare == game.None {
		return draft{}, false
	}
	t.Goal.Pieces = len(line)
	deal(t, line, spare, inOrder && len(line) <= 4)
	return draft{theme, t, line}, inSight(line)
}

// deal sets the queue and the hold from which a line can be played with one piece to spare, and mends the line's holds to suit.
func deal(t *task.Task, line []bot.Move, spare game.Kind, inOrder bool) {
	t.Queue, t.Hold = make([]game.Kind, len(line)), spare
	for i := len(line) - 1; i >= 0; i-- {
		m := &line[i]
		m.Hold = (m.Hold || i == longest-1) && !inOrder && m.Piece.Kind != t.Hold
		if t.Queue[i] = m.Piece.Kind; m.Hold {
			t.Queue[i], t.Hold = t.Hold, m.Piece.Kind
		}
	}
	if inOrder {
		t.Queue, t.Hold = append(t.Queue, spare), game.None
	}
}

// inSight reports whether a line places only pieces that show at the start: the held one, the falling one and five previews.
func inSight(line []bot.Move) bool { return len(line) < longest || line[longest-1].Hold }

// goalOf returns the goal of a theme that a line meets, if it shows that theme.
func goalOf(theme puzzles.Theme, board *game.Board, line []bot.Move) (g task.Goal, ok bool) {
	s := unordered(&task.Task{Board: *board}, line)
	start, tucked := s.Position.Grid, false
	for _, m := range line {
		tucked = tucked || m.Spin == game.NoSpin && underRoof(&s.Position.Grid, m.Piece)
		s = s.After(bot.Move{Piece: m.Piece, Spin: m.Spin})
	}
	end, pieces := &s.Position.Grid, len(line)
	clean := bot.CountCovered(end) == 0
	switch theme {
	case puzzles.Quad:
		return featGoal(4, game.NoSpin), true
	case puzzles.SpinSingle:
		return featGoal(1, game.FullSpin), true
	case puzzles.SpinDouble:
		return featGoal(2, game.FullSpin), true
	case puzzles.SpinTriple:
		return featGoal(3, game.FullSpin), true
	case puzzles.PerfectClear:
		return task.Goal{Empty: true}, start.Height() > 0
	case puzzles.Dig:
		return spelledOut(task.Goal{Dug: s.Dug}), s.Dug >= max(2, (pieces+1)/2) && start.Height() < dangerHeight
	case puzzles.Combo:
		return spelledOut(task.Goal{Combo: s.Combo}), s.Combo >= max(min(pieces, 3), pieces-2)
	case puzzles.Survive:
		down := start.Height() - end.Height()
		return task.Goal{Height: game.With(end.Height()), Lines: down}, start.Height() >= dangerHeight && down >= max(2, (pieces+1)/2)
	case puzzles.Tuck:
		return task.Goal{Lines: s.Lines, Covered: game.With(0)}, clean && tucked
	}
	ok = clean && !tucked && start.Height() >= 2
	if s.Lines > 0 {
		return task.Goal{Lines: s.Lines, Covered: game.With(0)}, ok && s.Lines >= 2
	}
	return task.Goal{All: true, Covered: game.With(0), Height: game.With(end.Height())}, ok && pieces <= 5
}

func featGoal(lines int, spin game.Spin) task.Goal {
	return spelledOut(task.Goal{Feat: task.Feat{Lines: lines, Spin: spin}})
}

// spelledOut states the lines and attack that a goal implies, for readers that know only those.
func spelledOut(g task.Goal) task.Goal {
	g.Lines, g.Attack = g.Implied()
	return g
}
