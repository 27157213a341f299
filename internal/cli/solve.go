package cli

import (
	"encoding/json"
	"runtime/debug"
	"time"

	"linefall/game"
	"linefall/internal/solver"
)

// solution is solve's answer to a problem.
type solution struct {
	Success int    `json:"success"`
	Total   int    `json:"total"`
	Moves   []move `json:"moves,omitempty"`
}

// move is a key as sim reads it.
type move solver.Key

// MarshalJSON implements [json.Marshaler].
func (m move) MarshalJSON() ([]byte, error) {
	if solver.Key(m) == solver.Wait {
		return json.Marshal(solver.WaitTime() / game.Millisecond)
	}
	return json.Marshal(game.Button(m).String())
}

func runSolve(c invocation) error {
	// Without this, one problem's tables could still be there while the next one's grow.
	const mostMemory = 150 << 20
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(mostMemory))
	return c.eachLine(func(line []byte) (any, error) {
		p, err := parseProblem(line)
		if err != nil {
			return nil, err
		}
		return p.solve(newProgress(c.stderr, time.Now)), nil
	})
}

func (p *problem) solve(report *progress) solution {
	const nodesBetweenReports = 100_000
	search := solver.New(p.Problem)
	for !search.Work(nodesBetweenReports) {
		report.show(search.Progress(), search.Successes(), len(p.Queues))
	}
	report.end()
	answer := solution{Success: search.Successes(), Total: len(p.Queues)}
	if p.single {
		for _, key := range solver.Keys(p.Grid, p.Queues[0], search.Line()) {
			answer.Moves = append(answer.Moves, move(key))
		}
	}
	return answer
}
