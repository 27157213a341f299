package review

import (
	"slices"
	"sync"

	"linefall/internal/job"
)

// Progress is a review that is graded in the background, as far as it had come at the last [Progress.Update].
type Progress struct {
	Pieces   []Brief
	Accuracy int
	Counts   [Grades]int
	Summary  *Summary // nil until it is done

	review *Review
	shown  []shown // the last few that were asked for

	mutex  sync.Mutex
	grader *Grader
	graded []Brief // never outgrows its room, so Pieces can share it
}

type shown struct {
	index     int
	placement *Placement
}

// Start grades the whole game, for as long as the owner waits for it.
func (v *Review) Start(jobs *job.Owner) *Progress {
	const nodesInAStep = 300
	p := &Progress{review: v, grader: v.Grader(), graded: make([]Brief, 0, v.Total())}
	jobs.Search(job.Awaited, func() bool {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		return p.grader.Work(nodesInAStep, func(piece Placement) { p.graded = append(p.graded, briefOf(&piece)) })
	})
	return p
}

// Placement returns one of the pieces in full. Its boards are rebuilt, unless it is among the last few asked for.
func (p *Progress) Placement(index int) *Placement {
	if i := slices.IndexFunc(p.shown, func(s shown) bool { return s.index == index }); i >= 0 {
		return p.shown[i].placement
	}
	s := shown{index, new(p.Pieces[index].placement(p.review.aim, p.review.turns.at(index)))}
	p.shown = slices.Insert(p.shown[:min(len(p.shown), MostMoments)], 0, s)
	return s.placement
}

// Done reports whether every piece is in.
func (p *Progress) Done() bool { return p.Summary != nil }

// Update takes in the pieces graded since the last call.
func (p *Progress) Update() {
	if p.Done() {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.Pieces, p.Accuracy, p.Counts = p.graded, p.grader.Accuracy(), p.grader.Counts()
	if len(p.Pieces) == p.review.Total() {
		p.Summary = p.grader.Summary()
	}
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
