package job

import "time"

// Turns lets only a few searches run at once, whichever schedulers they belong to, and makes them rest.
// On a server, thinking then slows other thinking, and not the messages.
type Turns struct {
	free chan time.Duration // how long each place has worked since it last rested
}

// NewTurns returns turns for so many searches at once.
func NewTurns(atOnce int) *Turns {
	t := &Turns{make(chan time.Duration, atOnce)}
	for range atOnce {
		t.free <- 0
	}
	return t
}

// TakeTurns makes the steps of searches that run [InBackground] wait for their turn. Call it before any search.
func (s *Scheduler) TakeTurns(t *Turns) { s.turns = t }

// take runs a step. Nil turns never make it wait.
func (t *Turns) take(step func()) {
	if t == nil {
		step()
		return
	}
	const stint = time.Millisecond
	worked, began := <-t.free, time.Now()
	defer func() {
		// Go looks at the network when it has nothing to run, and otherwise only every 10 ms.
		if worked += time.Since(began); worked >= stint {
			time.Sleep(stint / 2)
			worked = 0
		}
		t.free <- worked
	}()
	step()
}
