package ui

import (
	"sync"
	"sync/atomic"
	"time"

	"linefall/internal/platform"
	"linefall/internal/review"
)

// workBriefly repeats a small step of work for a few milliseconds of the frame, and reports whether it is all done.
func workBriefly(step func() (done bool)) bool {
	const slice = 4 * time.Millisecond
	for start := time.Now(); time.Since(start) < slice; {
		if step() {
			return true
		}
	}
	return false
}

// reviewJob grades a game without holding up the screen: on a goroutine, or in the browser a little each frame.
type reviewJob struct {
	mutex   sync.Mutex
	review  *review.Review
	stopped atomic.Bool

	// What the screen shows, as of the last poll.
	pieces   []review.Placement
	total    int
	accuracy int
	counts   [review.Grades]int
}

func startReview(v *review.Review) *reviewJob {
	j := &reviewJob{review: v, total: v.Total()}
	if !platform.Browser {
		go func() {
			for !j.stopped.Load() && !j.step() {
			}
		}()
	}
	return j
}

func (j *reviewJob) use(f func(*review.Review)) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	f(j.review)
}

func (j *reviewJob) step() (done bool) {
	const nodes = 300
	j.use(func(v *review.Review) { done = v.Work(nodes) })
	return done
}

func (j *reviewJob) done() bool { return len(j.pieces) == j.total }

// poll takes in the pieces graded since the last call.
func (j *reviewJob) poll() {
	if j.done() {
		return
	}
	if platform.Browser {
		workBriefly(j.step)
	}
	j.use(func(v *review.Review) {
		j.pieces = append(j.pieces, v.Pieces()[len(j.pieces):]...)
		j.accuracy, j.counts = v.Accuracy(), v.Counts()
	})
}
