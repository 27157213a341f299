package cli

import (
	"iter"

	"linefall/game"
	"linefall/internal/finesse"
	"linefall/internal/learn/lessons"
	"linefall/internal/learn/puzzles"
	"linefall/internal/task"
)

// taskLine is what the tasks subcommand prints.
type taskLine struct {
	ID       string          `json:"id"`
	Kind     string          `json:"kind"`
	Lesson   string          `json:"lesson,omitempty"`
	Themes   []puzzles.Theme `json:"themes,omitempty"`
	Rating   int             `json:"rating,omitempty"`
	Board    []string        `json:"board"`
	Queue    string          `json:"queue"`
	Hold     *string         `json:"hold"`
	NoHold   bool            `json:"no_hold,omitempty"`
	Waiting  int             `json:"waiting,omitempty"`
	Goal     goalLine        `json:"goal"`
	Solution []any           `json:"solution"` // buttons and waits
}

type goalLine struct {
	Pieces     int      `json:"pieces"`
	All        bool     `json:"all,omitempty"`
	Lines      int      `json:"lines,omitempty"`
	Attack     int      `json:"attack,omitempty"`
	Dug        int      `json:"dug,omitempty"`
	Combo      int      `json:"combo,omitempty"`
	Clear      int      `json:"clear,omitempty"`
	Spin       string   `json:"spin,omitempty"`
	BackToBack bool     `json:"back_to_back,omitempty"`
	Empty      bool     `json:"empty,omitempty"`
	Covered    *int     `json:"covered,omitempty"`
	Height     *int     `json:"height,omitempty"`
	Shape      []string `json:"shape,omitempty"`
	Cancel     bool     `json:"cancel,omitempty"`
	Finesse    bool     `json:"finesse,omitempty"`
}

func lessonTasks() iter.Seq2[lessons.Lesson, *task.Task] {
	return func(yield func(lessons.Lesson, *task.Task) bool) {
		for lesson := range lessons.All() {
			for _, t := range lesson.Tasks {
				if !yield(lesson, t) {
					return
				}
			}
		}
	}
}

func taskByID(id string) *task.Task {
	for _, t := range lessonTasks() {
		if t.ID == id {
			return t
		}
	}
	puzzle, _ := puzzles.ByID(id)
	return puzzle.Task
}

func runTasks(c invocation) error {
	for lesson, t := range lessonTasks() {
		line := lineOf(t, "lesson")
		line.Lesson = lesson.ID
		if err := c.print(line); err != nil {
			return err
		}
	}
	for _, puzzle := range puzzles.All() {
		line := lineOf(puzzle.Task, "puzzle")
		line.Themes, line.Rating = puzzle.Themes, puzzle.Rating
		if err := c.print(line); err != nil {
			return err
		}
	}
	return nil
}

func lineOf(t *task.Task, kind string) taskLine {
	line := taskLine{
		ID: t.ID, Kind: kind, Board: t.Board.Rows(task.Rules().Width()), Queue: t.Letters(),
		NoHold: t.NoHold, Waiting: t.Waiting, Goal: goalLineOf(&t.Goal), Solution: movesOf(t.Solution),
	}
	if t.Hold != game.None {
		line.Hold = new(t.Hold.String())
	}
	return line
}

func goalLineOf(g *task.Goal) goalLine {
	line := goalLine{
		Pieces: g.Pieces, All: g.All, Lines: max(g.Lines, g.Feat.Lines, g.Dug, g.Combo), Attack: g.Attack, Dug: g.Dug, Combo: g.Combo,
		Clear: g.Feat.Lines, BackToBack: g.BackToBack, Empty: g.Empty, Shape: g.Shape.Rows(task.Rules().Width()), Cancel: g.Cancel, Finesse: g.Finesse,
	}
	if g.Feat.Spin != game.NoSpin {
		line.Spin = g.Feat.Spin.String()
	}
	if g.Covered.Set {
		line.Covered = &g.Covered.Value
	}
	if g.Height.Set {
		line.Height = &g.Height.Value
	}
	return line
}

func movesOf(steps []finesse.Step) (moves []any) {
	for _, step := range steps {
		if name := step.Button.String(); step.ToWall {
			moves = append(moves, "+"+name, task.WallTime/game.Millisecond, "-"+name)
		} else {
			moves = append(moves, name)
		}
	}
	return moves
}
