package practice

import (
	"slices"
	"time"

	"linefall/internal/replay"
)

// The history's limits. Beyond either, its oldest steps go.
const (
	mostUndos  = 2000
	mostPasted = 16 << 20 // bytes
)

// step is a moment that undo and redo go to: a start, or just after a lock or an edit.
type step struct {
	mark    replay.Mark
	origin  origin
	start   bool     // of a game; any other step goes on from the one before
	filed   bool     // its game was given up here or later, so the store has had these pieces
	attempt *attempt // if it is the lock of a retried piece
	record  []byte   // see [history.record]
}

// origin is what a step's game began from, beside its set-up.
type origin struct {
	fumen    string // as it was pasted, or empty
	page     int
	reviewed bool // it is the position of the bench's retry
}

func (s *step) pieces() int { return s.mark.Match().Player(0).Stats().Pieces }

// history is a line of steps, which runs on through each starting over.
type history struct {
	steps   []*step
	present int // the one that play has gone on from
}

func (h *history) now() *step { return h.steps[h.present] }

func (h *history) forgetRedo() {
	h.steps = slices.Delete(h.steps, min(h.present+1, len(h.steps)), len(h.steps))
}

func (h *history) add(s *step) {
	h.forgetRedo()
	h.steps = append(h.steps, s)
	h.steps = slices.Delete(h.steps, 0, h.oldestKept())
	h.present = len(h.steps) - 1
}

func (h *history) oldestKept() int {
	oldest, pasted := max(0, len(h.steps)-1-mostUndos), 0
	if !h.steps[len(h.steps)-1].start {
		return oldest // nothing more has been pasted
	}
	for i := len(h.steps) - 1; i >= oldest; i-- {
		if text := h.steps[i].origin.fumen; i == len(h.steps)-1 || text != h.steps[i+1].origin.fumen {
			if pasted += len(text); pasted > mostPasted {
				return i + 1
			}
		}
	}
	return oldest
}

// goOn adds a later moment of the present game.
func (h *history) goOn(mark replay.Mark) {
	before := h.now()
	s := &step{mark: mark, origin: before.origin}
	s.filed = before.filed && s.pieces() == before.pieces()
	h.add(s)
}

// gameStart returns the oldest step that is left of a step's game.
func (h *history) gameStart(index int) int {
	for index > 0 && !h.steps[index].start {
		index--
	}
	return index
}

func (b *Bench) checkpoint() {
	b.history.goOn(b.game.Mark())
	b.arrive()
}

// arrive brings all else in line with the present step.
func (b *Bench) arrive() {
	now := b.history.now()
	b.forgetAdvice()
	b.book.turnTo(now.origin.fumen)
	b.game.SetFiled(now.filed)
}

// StartedOver is for [play.Listener].
func (b *Bench) StartedOver() {
	h := &b.history
	first := &step{mark: b.game.Mark(), origin: h.now().origin, start: true}
	if b.opening != nil {
		first.origin = *b.opening
	}
	switch {
	case !b.game.CanRestore(&h.now().mark): // it has rolled over into another game
		*h = history{steps: []*step{{mark: first.mark, start: true}}}
	case h.now().start && h.now().origin == first.origin:
		b.game.Restore(h.now().mark, b.game.Reached())
	default:
		for _, s := range h.steps[h.gameStart(h.present) : h.present+1] {
			s.filed = true
		}
		h.add(first)
	}
	b.kept = nil // the new game has no notes
	b.jumped()
	b.keepHistory()
}

// jumped is for when the game has gone to the present step from elsewhere.
func (b *Bench) jumped() {
	b.stroke = stroke{}
	b.arrive()
	b.Train(b.Training())
}

// AtStart reports whether no piece has been placed, and no edit made, in the position that the game began from.
func (b *Bench) AtStart() bool { return b.history.now().start }

// Travel undoes (-1) or redoes (1) a piece, an edit or a starting over, and reports whether there was one.
// A stroke that is under way ends there.
func (b *Bench) Travel(steps int, now time.Duration) bool {
	to := b.history.present + steps
	if to < 0 || to >= len(b.history.steps) {
		return false
	}
	b.goTo(to, now)
	b.keepHistory()
	return true
}

func (b *Bench) goTo(index int, now time.Duration) {
	b.history.present = index
	b.game.Restore(b.history.now().mark, now)
	b.jumped()
}
