package progress

import (
	"cmp"
	"time"

	"linefall/internal/learn/puzzles"
)

// Outcome is how the first try at a puzzle went.
type Outcome int

// The outcomes, the better ones later.
const (
	Untried Outcome = iota
	Failed
	Helped // solved, but with help
	Solved
)

// try is the first one at a puzzle.
type try struct {
	N       int     `json:"n"`
	At      int64   `json:"at"`
	Outcome Outcome `json:"outcome"`
	Rating  int     `json:"rating,omitzero"` // the puzzle's, if the try was rated
}

func (t try) order() int { return t.N }

func (t try) sound() bool { return counts(t.N, t.Rating) && t.Outcome > Untried }

// joined takes the earlier try and, of two records of one [Stake], the mended one.
func (t try) joined(o try) try {
	if cmp.Or(cmp.Compare(t.At, o.At), cmp.Compare(t.N, o.N), cmp.Compare(o.Outcome, t.Outcome), cmp.Compare(t.Rating, o.Rating)) > 0 {
		return o
	}
	return t
}

// Point is the rating after a puzzle.
type Point struct {
	At     time.Time
	Points int
}

// rated is what the rated tries add up to.
type rated struct {
	rating  puzzles.Rating
	history []Point
	solved  int
}

func (r *rated) add(t try) {
	if t.Outcome == Solved {
		r.solved++
	}
	if t.Rating > 0 {
		r.rating = r.rating.After(t.Rating, t.Outcome == Solved)
		r.history = append(r.history, Point{time.Unix(t.At, 0), r.rating.Points()})
	}
}

// sums needs the mutex. The rating is not stored but played through, so that every copy's tries count.
func (p *Progress) sums() *rated {
	if p.rated == nil {
		p.rated = &rated{rating: puzzles.NewRating()}
		for _, id := range p.now.Puzzles.inOrder() {
			p.rated.add(p.now.Puzzles[id].value)
		}
	}
	return p.rated
}

// Puzzle returns how the first try at a puzzle went.
func (p *Progress) Puzzle(id string) Outcome {
	defer p.open()()
	return p.now.Puzzles[id].value.Outcome
}

// Tried is for [puzzles.Next].
func (p *Progress) Tried(id string) bool { return p.Puzzle(id) != Untried }

// PuzzleCounts returns how many puzzles have been tried, and how many of them solved unaided at the first try.
func (p *Progress) PuzzleCounts() (tried, solved int) {
	defer p.open()()
	return len(p.now.Puzzles), p.sums().solved
}

// TryPuzzle notes the first try at a puzzle, and ignores any later one. The player's rating moves
// against the puzzle's, unless that is given as 0 or the outcome is Helped.
func (p *Progress) TryPuzzle(id string, rating int, outcome Outcome, now time.Time) (first bool) {
	defer p.open()()
	if _, tried := p.now.Puzzles[id]; tried || outcome == Untried {
		return false
	}
	if outcome == Helped {
		rating = 0
	}
	t := try{p.now.Puzzles.next(), now.Unix(), outcome, rating}
	p.sums().add(t)
	p.now.Puzzles.put(id, t)
	p.edited()
	return true
}

// Rating returns the player's.
func (p *Progress) Rating() puzzles.Rating {
	defer p.open()()
	return p.sums().rating
}

// History returns the rating after each rated puzzle, the first first. The caller must not change it.
func (p *Progress) History() []Point {
	defer p.open()()
	return p.sums().history
}
