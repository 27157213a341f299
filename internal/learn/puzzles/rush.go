package puzzles

import "time"

// RushTime is how long a rush lasts.
const RushTime = 3 * time.Minute

const (
	rushStart = 450
	rushTop   = 1800 // beyond it the order is free, so that the hardest puzzles do not run out
	rushStep  = 45   // for each puzzle served, so that skipping one never leads to an easier one
)

// Rush serves puzzles that get harder.
type Rush struct {
	seed   uint64
	served map[string]bool
	last   int // rating
}

// NewRush returns the rush that a seed stands for.
func NewRush(seed uint64) *Rush { return &Rush{seed: seed, served: map[string]bool{}} }

// Next returns a puzzle that is no easier than the last, up to the top, or false once there is none.
func (r *Rush) Next() (Puzzle, bool) {
	e := nearest(rushStart+rushStep*len(r.served), r.seed, func(e *entry) bool { return e.rating >= r.last && !r.served[e.id] })
	if e == nil {
		return Puzzle{}, false
	}
	r.served[e.id], r.last = true, min(e.rating, rushTop)
	return e.puzzle(), true
}
