package practice

import (
	"time"

	"linefall/internal/finesse"
)

// trainer takes back pieces that cost more presses than they needed.
type trainer struct {
	counter *finesse.Counter // nil while it is off
	found   *finesse.Result  // in the last piece, which is still on the board
	shown   *finesse.Result  // in the piece that was taken back
}

func (t *trainer) judge(results []finesse.Result) {
	for _, result := range results {
		if t.found = nil; result.Extra > 0 {
			t.found = &result
		}
	}
}

// Train turns the finesse trainer on or off.
func (b *Bench) Train(on bool) {
	if b.trainer.counter = nil; on {
		b.trainer.counter = finesse.NewCounter(b.game.Match(), 0, false)
	}
}

// Training reports whether the finesse trainer is on.
func (b *Bench) Training() bool { return b.trainer.counter != nil }

// Fault returns the verdict on the piece that the trainer has just taken back, or nil.
func (b *Bench) Fault() *finesse.Result { return b.trainer.shown }

func (b *Bench) takeBackFault(now time.Duration) bool {
	fault := b.trainer.found
	if fault == nil {
		return false
	}
	b.Travel(-1, now)
	b.history.forgetRedo()
	b.trainer.found, b.trainer.shown = nil, fault
	return true
}
