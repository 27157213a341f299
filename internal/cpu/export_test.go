package cpu

import (
	"linefall/game"
	"linefall/internal/job"
)

// Full is the -full flag.
var Full = fullSearch

// Beats plays one round between two strengths, and reports whether the first won.
func Beats(strengths [2]int, seed uint64) bool {
	s := setupOf("modern", game.Versus, seed)
	s.Goal = 1
	m, jobs := must(game.New(s)), job.NewScheduler(job.AtOnce)
	run(m, []*Player{NewAt(strengths[0], 0, seed, jobs), NewAt(strengths[1], 1, seed, jobs)}, game.Never, nil)
	return m.Wins()[0] > 0
}
