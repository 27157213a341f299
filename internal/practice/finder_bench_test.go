package practice

import (
	"slices"
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/cpu"
)

// BenchmarkOutlook looks for a perfect clear before each of the first twelve pieces of games that follow the hint.
func BenchmarkOutlook(b *testing.B) {
	var answers, steps []time.Duration
	for seed := uint64(0); b.Loop(); seed++ {
		setup, _ := game.NewSetup("modern", game.Practice)
		setup.Seed = seed
		for range 12 {
			m, err := game.New(setup)
			if err != nil {
				b.Fatal(err)
			}
			var total time.Duration
			for _, step := range timeSteps(m) {
				steps, total = append(steps, step), total+step
			}
			answers = append(answers, total)
			setup = afterHint(m)
		}
	}
	slices.Sort(answers)
	slices.Sort(steps)
	b.ReportMetric(answers[len(answers)/2].Seconds()*1e3, "ms-median")
	b.ReportMetric(answers[len(answers)*95/100].Seconds()*1e3, "ms-p95")
	b.ReportMetric(answers[len(answers)-1].Seconds()*1e3, "ms-most")
	b.ReportMetric(steps[len(steps)/2].Seconds()*1e3, "step-ms-median")
	b.ReportMetric(steps[len(steps)-1].Seconds()*1e3, "step-ms-most")
}

// timeSteps takes each step's least time in three runs, which leaves out the turns of other programs.
func timeSteps(m *game.Match) (steps []time.Duration) {
	for range 3 {
		q := newInquiry(foreseen(m))
		for i, done := 0, false; !done; i++ {
			began := time.Now()
			done = q.step()
			if took := time.Since(began); i == len(steps) {
				steps = append(steps, took)
			} else {
				steps[i] = min(steps[i], took)
			}
		}
	}
	return steps
}

func afterHint(m *game.Match) game.Setup {
	hinter := cpu.Hint(m)
	for !hinter.Work(nodesInAStep) {
	}
	move, _ := hinter.Move()
	setup, before := m.Handover(0), bot.PositionOf(m, 0)
	after, _, _ := before.After(move)
	setup.Queue, setup.Hold, setup.Board = setup.Queue[len(before.Next)-len(after.Next):], after.Hold, game.Board{}
	for y, row := range after.Grid {
		for x := range m.Rules().Width() {
			if row>>x&1 != 0 {
				setup.Board.Set(x, y, game.Grey)
			}
		}
	}
	return setup
}
