package review

import (
	"sync"

	"linefall/internal/job"
)

// Progress is a review that is graded in the background, as far as it had come at the last [Progress.Update].
type Progress struct {
	Pieces   []Placement
	Accuracy int
	Counts   [Grades]int

	mutex  sync.Mutex
	review *Review
}

// Start grades the whole game, for as long as the owner waits for it.
func (v *Review) Start(jobs *job.Owner) *Progress {
	const nodesInAStep = 300
	p := &Progress{review: v}
	jobs.Search(job.Awaited, func() bool {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		return v.Work(nodesInAStep)
	})
	return p
}

// Done reports whether every piece is in.
func (p *Progress) Done() bool { return len(p.Pieces) == p.review.Total() }

// Update takes in the pieces graded since the last call.
func (p *Progress) Update() {
	if p.Done() {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.Pieces = append(p.Pieces, p.review.Pieces()[len(p.Pieces):]...)
	p.Accuracy, p.Counts = p.review.Accuracy(), p.review.Counts()
}

// NextMistake finds the nearest mistake or blunder in a direction; in a game that has none, an inaccuracy.
func (p *Progress) NextMistake(from, step int) (piece int, found bool) {
	least := Mistake
	if p.Done() && p.Counts[Mistake]+p.Counts[Blunder] == 0 {
		least = Inaccuracy
	}
	for i := from + step; i >= 0 && i < len(p.Pieces); i += step {
		if p.Pieces[i].Grade >= least {
			return i, true
		}
	}
	return from, false
}
