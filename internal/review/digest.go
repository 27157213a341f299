package review

// Digest is what is worth keeping of a review.
type Digest struct {
	Pieces, Accuracy int
	Fumbled          int                // pieces that took more presses than they need
	Reasons          map[ReasonKind]int // how many pieces had each as their weightiest
	Habit            HabitKind
	Next             Technique
	Mistakes         []Excerpt // the turning points that are mistakes or blunders, the gravest first
}

// Digest sums up a review that is done. It re-runs parts of the game, and any goroutine may call it.
func (p *Progress) Digest() Digest {
	d := Digest{
		Pieces: len(p.Pieces), Accuracy: p.Accuracy, Reasons: map[ReasonKind]int{},
		Habit: p.Summary.Habit(p.review.Timing(nil)).Kind, Next: p.Summary.Next,
	}
	for i := range p.Pieces {
		piece := &p.Pieces[i]
		if piece.finesse > 0 {
			d.Fumbled++
		}
		if r := piece.remarks.Value(); r.count > 0 {
			d.Reasons[r.reasons[0].kind]++
		}
	}
	for _, i := range p.Summary.TurningPoints {
		if p.Pieces[i].Grade >= Mistake {
			d.Mistakes = append(d.Mistakes, p.review.Excerpt(i))
		}
	}
	return d
}

// ID names a kind of reason in texts and stored files.
func (k ReasonKind) ID() string { return reasonKeys[k] }

// ReasonKinds lists them, the weightiest first.
func ReasonKinds() (kinds []ReasonKind) {
	for k := range reasonKinds {
		kinds = append(kinds, k)
	}
	return kinds
}
