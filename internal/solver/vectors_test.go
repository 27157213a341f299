package solver

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"

	"linefall/game"
)

// vector is a problem with solution-finder's answer.
type vector struct {
	Board           []string
	Lines           int
	Queue, Patterns string
	Hold, Possible  bool
	Success, Total  int
}

func readVectors(t testing.TB, name string) (vectors []vector) {
	data, err := os.ReadFile("../../../shared/vectors/" + name)
	if err != nil {
		t.Skip("no outside vectors:", err)
	}
	for line := range bytes.Lines(data) {
		var v vector
		if err := json.Unmarshal(line, &v); err != nil {
			t.Fatal(err)
		}
		vectors = append(vectors, v)
	}
	return vectors
}

func gridOf(t testing.TB, rows ...string) game.Grid {
	board, err := game.ParseBoard(rows, Width)
	if err != nil {
		t.Fatal(err)
	}
	return board.Grid()
}

func (v vector) problem(t testing.TB) Problem {
	p := Problem{Grid: gridOf(t, v.Board...), Lines: []int{v.Lines}, Hold: v.Hold}
	needed, _ := PiecesNeeded(&p.Grid, v.Lines)
	var err error
	if p.Queues, err = ParsePatterns(v.Patterns+v.Queue, needed, v.Hold); err != nil {
		t.Fatal(err)
	}
	return p
}

func solved(p Problem) *Search {
	s := New(p)
	for !s.Work(1 << 20) {
	}
	return s
}

func TestSetsOfQueuesAgreeWithSolutionFinder(t *testing.T) {
	for i, v := range readVectors(t, "perfect-clears.jsonl") {
		p := v.problem(t)
		if got := solved(p).Successes(); got != v.Success || len(p.Queues) != v.Total {
			t.Errorf("line %d: %d of %d, want %d of %d", i+1, got, len(p.Queues), v.Success, v.Total)
		}
	}
}

func TestSingleQueuesAgreeWithSolutionFinder(t *testing.T) {
	for i, v := range readVectors(t, "perfect-clear-queues.jsonl") {
		p := v.problem(t)
		s := solved(p)
		if got := s.Successes() == 1; got != v.Possible {
			t.Errorf("line %d: possible is %v", i+1, got)
		} else if got {
			play(t, p, s.Line())
		}
	}
}
