package practice

import (
	"time"

	"linefall/game"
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

// followHold strikes the hold off the keys on show. If they had none, they were for the other piece.
func (t *trainer) followHold() {
	if t.shown == nil || len(t.shown.Shortest) == 0 || t.shown.Shortest[0].Button != game.Hold {
		t.shown = nil
		return
	}
	t.shown = new(*t.shown)
	t.shown.Shortest = t.shown.Shortest[1:]
}

// Train turns the finesse trainer on or off. It counts only the presses from then on.
func (b *Bench) Train(on bool) {
	if b.trainer = (trainer{}); on {
		b.trainer.counter = finesse.NewCounter(b.game.Match(), 0, false)
	}
}

// Training reports whether the finesse trainer is on.
func (b *Bench) Training() bool { return b.trainer.counter != nil }

// Fault returns the verdict on the piece that the trainer has just taken back, or nil.
// Its shortest way leads from where the player was put back, and so may begin with a hold.
func (b *Bench) Fault() *finesse.Result { return b.trainer.shown }

func (b *Bench) takeBackFault(now time.Duration) bool {
	fault, h := b.trainer.found, &b.history
	if b.trainer.found = nil; fault == nil {
		return false
	}
	before := h.steps[h.present-1]
	way, found := b.trainer.counter.Way(before.mark.Match(), fault.Piece)
	if !found || h.now().pieces() != before.pieces()+1 {
		return false // it could not be played again from there, or another piece would go with it
	}
	b.goTo(h.present-1, now)
	h.forgetRedo()
	b.keepHistory()
	fault.Shortest, b.trainer.shown = way, fault
	return true
}
