package practice

import (
	"time"

	"linefall/internal/replay"
)

// history is the moments that undo and redo go to: the start, each lock and each finished edit.
type history struct {
	marks   []replay.Mark
	present int // the mark that play has gone on from
}

func (h *history) forgetRedo() { h.marks = h.marks[:min(h.present+1, len(h.marks))] }

func (b *Bench) checkpoint() {
	h := &b.history
	h.forgetRedo()
	h.marks = append(h.marks, b.game.Mark())
	h.present = len(h.marks) - 1
}

// AtStart reports whether no piece has been placed, and no edit made, in the position that the game began from.
func (b *Bench) AtStart() bool { return b.history.present == 0 }

// Travel undoes (-1) or redoes (1) a piece or an edit, and reports whether there was one.
func (b *Bench) Travel(steps int, now time.Duration) bool {
	h := &b.history
	to := h.present + steps
	if to < 0 || to >= len(h.marks) {
		return false
	}
	h.present = to
	b.game.Restore(h.marks[to], now)
	b.forgetAdvice()
	b.Train(b.Training())
	return true
}
