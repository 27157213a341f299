package practice

import (
	"linefall/game"
	"linefall/internal/job"
	"linefall/internal/review"
)

// retry is a piece of a reviewed game, being played again.
type retry struct {
	review *review.Review
	piece  int
}

// attempt is one placement of a retry's piece.
type attempt struct {
	grading *review.Attempt // until its search has ended
	search  *job.Search
	grade   *review.Placement
}

// Retry has the first piece graded as another try at one of a review's. The game must just have begun from its handover.
func (b *Bench) Retry(v *review.Review, piece int) {
	b.retry, b.history.now().origin.reviewed = retry{v, piece}, true
}

// AwaitsAttempt reports whether the next piece to lock will be graded.
func (b *Bench) AwaitsAttempt() bool { return b.history.now().origin.reviewed && b.AtStart() }

// retrying reports whether the board shows the reviewed position, or an attempt at it.
func (b *Bench) retrying() bool { return b.AwaitsAttempt() || b.history.now().attempt != nil }

// Grade returns the verdict on the attempt that is on the board, or nil.
func (b *Bench) Grade() *review.Placement {
	if a := b.history.now().attempt; a != nil {
		return a.grade
	}
	return nil
}

// gradeAttempt is for the step of the retried piece's lock.
func (b *Bench) gradeAttempt(lock game.Event) {
	if grading := b.retry.review.Retry(b.retry.piece, lock.Piece, lock.Clear.Spin); grading != nil {
		b.history.now().attempt = &attempt{grading: grading, search: b.jobs.Search(job.Awaited, func() bool { return grading.Work(nodesInAStep) })}
	}
}

func (b *Bench) collectGrade() bool {
	a := b.history.now().attempt
	if a == nil || a.grade != nil || !a.search.Done() {
		return false
	}
	*a = attempt{grade: new(a.grading.Placement())}
	return true
}
