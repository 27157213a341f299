package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"

	"linefall/game"
	"linefall/internal/bot"
)

func decodeAll[T any](t *testing.T, lines string) (all []T) {
	for line := range strings.Lines(lines) {
		var one T
		if err := json.Unmarshal([]byte(line), &one); err != nil || strings.HasPrefix(line, `{"error"`) {
			t.Fatalf("%s: %v", line, err)
		}
		all = append(all, one)
	}
	return all
}

func TestEveryListedSolutionMeetsItsGoalInSim(t *testing.T) {
	tasks := decodeAll[taskLine](t, linefall("", "tasks").stdout)
	var scenarios strings.Builder
	for _, task := range tasks {
		soft := map[string]int{"soft": 0}
		for _, scenario := range []map[string]any{
			{"task": task.ID, "moves": task.Solution, "handling": soft},
			{"board": task.Board, "queue": task.Queue, "hold": task.Hold, "moves": task.Solution, "handling": soft},
		} {
			_ = json.NewEncoder(&scenarios).Encode(scenario)
		}
	}
	results, ids := decodeAll[simResult](t, linefall(scenarios.String(), "sim").stdout), map[string]bool{}
	for i, task := range tasks {
		g, judged, plain := task.Goal, results[2*i], results[2*i+1]
		board, _ := game.ParseBoard(plain.Board, 10)
		if judged.Task != "passed" || plain.Task != "" || plain.Pieces > g.Pieces || plain.Lines < g.Lines || plain.Attack < g.Attack ||
			g.Empty && len(plain.Board) > 0 || g.Covered != nil && bot.CountCovered(new(board.Grid())) > *g.Covered {
			t.Errorf("%s, with the goal %+v, is %s, and as a plain position gives %+v", task.ID, g, judged.Task, plain)
		}
		if ids[task.ID] || (task.Kind == "lesson") == (task.Lesson == "") || (task.Kind == "puzzle") == (task.Rating == 0) {
			t.Errorf("%+v is listed twice, or without its lesson or rating", task)
		}
		ids[task.ID] = true
	}
	if len(tasks) < 3000+24*3 {
		t.Errorf("only %d tasks are listed", len(tasks))
	}
}

func TestAPuzzleNeedsNoFlag(t *testing.T) {
	const link = "https://example.org/?puzzle=linefall-puzzle-1-abc"
	for _, args := range [][]string{{link}, {"--puzzle", link}} {
		if window, _ := Run(args, nil, io.Discard, io.Discard, ""); window == nil || window.Puzzle != link || window.Replay != "" {
			t.Errorf("%v: %+v", args, window)
		}
	}
	if got := linefall("", link, "--mode", "zen"); got.exit != 2 {
		t.Errorf("a puzzle and a mode: %+v", got)
	}
}

func TestSimJudgesATask(t *testing.T) {
	tasks := decodeAll[taskLine](t, linefall("", "tasks").stdout)
	id := tasks[len(tasks)-1].ID
	for rest, want := range map[string]string{
		`"moves":["left",60000]`:                                     `"task":"open"}`,
		`"moves":["hard","hard","hard","hard","hard","hard","hard"]`: `"task":"failed","fault":`,
		`"board":[]`: `{"error":"board: a task has its own`,
	} {
		if got := linefall(fmt.Sprintf(`{"task":%q,%s}`, id, rest), "sim"); !strings.Contains(got.stdout, want) {
			t.Errorf("%s: %+v", rest, got)
		}
	}
	if got := linefall(`{"task":"nothing"}`, "sim"); got.exit != 1 || !strings.Contains(got.stdout, `task: there is none called \"nothing\"`) {
		t.Errorf("an unknown task: %+v", got)
	}
}

func TestNotesCalledTaskAreStillIgnored(t *testing.T) {
	const scenario = `"queue":"IT","moves":["hard"]}`
	want := linefall("{"+scenario, "sim")
	for _, note := range []string{`"task":"check the I"`, `"task":7`, `"tasks":["a"]`, `"mask":"XX.."`, `"Task":"mine"`} {
		if got := linefall("{"+note+","+scenario, "sim"); got.exit != 0 || got.stdout != want.stdout {
			t.Errorf("%s: %+v", note, got)
		}
	}
	if got := linefall(`{"taks":"hold-aside"}`, "sim"); !strings.Contains(got.stdout, "did you mean task?") {
		t.Errorf("a slip: %+v", got)
	}
}

func TestACustomGameNeedsNoFlag(t *testing.T) {
	const link = "https://example.org/?game=linefall-game-1-abc"
	for _, args := range [][]string{{link}, {"--game", link}} {
		if window, _ := Run(args, nil, io.Discard, io.Discard, ""); window == nil || window.Game != link || window.Replay != "" {
			t.Errorf("%v: %+v", args, window)
		}
	}
	if got := linefall("", link, "--seed", "7"); got.exit != 2 {
		t.Errorf("a custom game and a seed: %+v", got)
	}
}
