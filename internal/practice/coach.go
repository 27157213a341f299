package practice

import (
	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/cpu"
	"linefall/internal/job"
	"linefall/internal/review"
)

const nodesInAStep = 200

type hint struct {
	hinter *cpu.Hinter
	search *job.Search
}

// AskForHint starts to look for a good place for the falling piece.
func (b *Bench) AskForHint() {
	if b.hint != nil {
		b.hint.search.Cancel()
	}
	b.game.Assist()
	hinter := cpu.Hint(b.game.Match())
	b.hint = &hint{hinter, b.jobs.Search(job.Awaited, func() bool { return hinter.Work(nodesInAStep) })}
}

// Hinted reports whether a hint was asked for in this position, and its search has ended.
func (b *Bench) Hinted() bool { return b.hint != nil && b.hint.search.Done() }

// Hint returns the place that was found, if any.
func (b *Bench) Hint() (bot.Move, bool) {
	if !b.Hinted() {
		return bot.Move{}, false
	}
	return b.hint.hinter.Move()
}

// retry is a piece of a reviewed game, being played again.
type retry struct {
	review *review.Review
	piece  int

	attempt *review.Attempt // while it is being graded
	search  *job.Search
	grade   *review.Placement
}

// Retry has the first piece graded as another try at one of a review's. The game must have begun from its handover.
func (b *Bench) Retry(v *review.Review, piece int) { b.retry = &retry{review: v, piece: piece} }

// AwaitsAttempt reports whether the next piece to lock will be graded.
func (b *Bench) AwaitsAttempt() bool { return b.retry != nil && b.AtStart() }

// Grade returns the verdict on the attempt that is on the board, or nil.
func (b *Bench) Grade() *review.Placement {
	if b.retry == nil {
		return nil
	}
	return b.retry.grade
}

func (b *Bench) gradeIfRetried(lock game.Event) {
	r := b.retry
	if r == nil || b.history.present != 1 {
		return
	}
	if attempt := r.review.Retry(r.piece, lock.Piece, lock.Clear.Spin); attempt != nil {
		r.attempt, r.search = attempt, b.jobs.Search(job.Awaited, func() bool { return attempt.Work(nodesInAStep) })
	}
}

func (r *retry) collectGrade() bool {
	if r.attempt == nil || !r.search.Done() {
		return false
	}
	r.grade, r.attempt = new(r.attempt.Placement()), nil
	return true
}

func (r *retry) forgetAttempt() {
	if r.attempt != nil {
		r.search.Cancel()
	}
	r.attempt, r.grade = nil, nil
}
