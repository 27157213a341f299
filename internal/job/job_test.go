package job

import (
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
)

func forEachWay(t *testing.T, test func(*testing.T, *Scheduler)) {
	for name, way := range map[string]Way{"background": InBackground, "slices": InSlices, "at once": AtOnce} {
		t.Run(name, func(t *testing.T) { synctest.Test(t, func(t *testing.T) { test(t, NewScheduler(way)) }) })
	}
}

func TestAnAnswerComesInAFrameUnlessItsOwnerHasGone(t *testing.T) {
	forEachWay(t, func(t *testing.T, s *Scheduler) {
		staying, leaving, sum := s.NewOwner(), s.NewOwner(), 0
		add := func(n int, _ error) { sum += n }
		Go(staying, func() (int, error) { return 1, nil }, add)
		Go(leaving, func() (int, error) { return 10, nil }, add)
		if synctest.Wait(); sum != 0 {
			t.Fatal("an answer came outside a frame")
		}
		leaving.Close()
		Go(leaving, func() (int, error) { t.Error("work began for a closed owner"); return 0, nil }, add)
		if s.Frame(); sum != 1 {
			t.Errorf("the answers add up to %d, want 1", sum)
		}
	})
}

func TestASearchRunsToItsEnd(t *testing.T) {
	forEachWay(t, func(t *testing.T, s *Scheduler) {
		steps := 0
		search := s.NewOwner().Search(BesidePlay, func() bool { steps++; return steps == 100 })
		frames := 0
		for synctest.Wait(); !search.Done(); frames++ {
			s.Frame()
		}
		// The clock stands still here, so the count of steps is what ends a slice.
		if want := map[Way]int{InSlices: 4}[s.way]; steps != 100 || frames != want || len(s.sliced) > 0 {
			t.Errorf("%d steps in %d frames, want 100 in %d", steps, frames, want)
		}
	})
}

func TestAnEndlessSearchCanBeStopped(t *testing.T) {
	for _, way := range []Way{InBackground, InSlices} {
		// The bubble fails the test if a goroutine outlives it.
		synctest.Test(t, func(t *testing.T) {
			var steps atomic.Int64
			s, step := NewScheduler(way), func() bool { steps.Add(1); return false }
			owner := s.NewOwner()
			owned, cancelled := owner.Search(Awaited, step), s.NewOwner().Search(Awaited, step)
			s.Frame()
			owner.Close()
			cancelled.Cancel()
			synctest.Wait()
			before := steps.Load()
			if s.Frame(); steps.Load() != before || owned.Done() || cancelled.Done() || len(s.sliced) > 0 {
				t.Error("a search went on, or claims to be done")
			}
		})
	}
}

func TestASearchsPanicComesOutInAFrame(t *testing.T) {
	s := NewScheduler(InBackground)
	synctest.Test(t, func(*testing.T) {
		s.NewOwner().Search(Awaited, func() bool { panic("broken step") })
		synctest.Wait()
	})
	defer func() {
		if report, _ := recover().(string); !strings.Contains(report, "broken step") {
			t.Errorf("the frame reports %q", report)
		}
	}()
	s.Frame()
}
