package job

import (
	"runtime"
	"sync/atomic"
	"testing"
)

func TestSearchesTakeTurnsEvenAfterAPanic(t *testing.T) {
	turns := NewTurns(1)
	search := func(step func() bool) *Search {
		s := NewScheduler(InBackground)
		s.TakeTurns(turns)
		return s.NewOwner().Search(BesidePlay, step)
	}
	search(func() bool { panic("a bug") })
	var running, overlaps atomic.Int32
	var searches []*Search
	for range 8 {
		steps := 0
		searches = append(searches, search(func() bool {
			overlaps.Add(running.Add(1) - 1)
			runtime.Gosched()
			running.Add(-1)
			steps++
			return steps == 50
		}))
	}
	for _, s := range searches {
		for !s.Done() {
			runtime.Gosched()
		}
	}
	if overlaps.Load() > 0 {
		t.Errorf("steps ran at once %d times", overlaps.Load())
	}
}
