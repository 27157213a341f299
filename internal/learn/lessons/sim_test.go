package lessons_test

import (
	"bytes"
	"encoding/json"
	"testing"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/cli"
	"linefall/internal/learn/lessons"
	"linefall/internal/task"
)

type scenario struct {
	Board    []string       `json:"board"`
	Queue    string         `json:"queue"`
	Hold     string         `json:"hold,omitempty"`
	Handling map[string]int `json:"handling"`
	Moves    []any          `json:"moves"` // buttons and waits
}

func scenarioOf(t *task.Task) scenario {
	s := scenario{Board: t.Board.Rows(10), Queue: t.Letters(), Handling: map[string]int{"soft": 0}}
	if t.Hold != game.None {
		s.Hold = t.Hold.String()
	}
	for _, step := range t.Solution {
		if name := step.Button.String(); step.ToWall {
			s.Moves = append(s.Moves, "+"+name, task.WallTime/game.Millisecond, "-"+name)
		} else {
			s.Moves = append(s.Moves, name)
		}
	}
	return s
}

// Plain sim has gravity, a hold and no waiting garbage, whatever the task has.
func TestSolutionsMeetTheirGoalsInAPlainGame(t *testing.T) {
	for lesson := range lessons.All() {
		for _, each := range lesson.Tasks {
			var in, out bytes.Buffer
			if err := json.NewEncoder(&in).Encode(scenarioOf(each)); err != nil {
				t.Fatal(err)
			}
			var got struct {
				Board                 []string
				Pieces, Lines, Attack int
				Over                  bool
			}
			if _, exit := cli.Run([]string{"sim"}, &in, &out, &out, ""); exit != 0 || json.Unmarshal(out.Bytes(), &got) != nil {
				t.Fatalf("%s: %s", each.ID, &out)
			}
			board, err := game.ParseBoard(got.Board, 10)
			grid, goal := board.Grid(), each.Goal
			if err != nil || got.Over || got.Pieces == 0 || got.Pieces > goal.Pieces || got.Lines < max(goal.Lines, goal.Feat.Lines, goal.Dug) ||
				got.Attack < goal.Attack || goal.Empty && grid.Height() > 0 || goal.Covered.Set && bot.CountCovered(&grid) > goal.Covered.Value {
				t.Errorf("%s: %s", each.ID, &out)
			}
		}
	}
}
