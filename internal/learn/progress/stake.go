package progress

import "time"

// Stake is a first try at a puzzle. It is stored as a failure from the moment that the player commits to it,
// so that no way of leaving, not even closing the page, can undo it. A pass then mends it.
type Stake struct {
	p      *Progress
	id     string
	rating int
	date   Date // "" unless the puzzle is one of a date's
	index  int

	placed        bool
	puzzle, ofDay bool // which records are this try's own
}

// Stake returns a try that is rated against a puzzle's rating, unless that is 0. Nothing is stored yet.
func (p *Progress) Stake(id string, rating int) *Stake { return &Stake{p: p, id: id, rating: rating} }

// DayStake returns an unrated try at one of a date's three puzzles.
func (p *Progress) DayStake(id string, date Date, index int) *Stake {
	return &Stake{p: p, id: id, date: date, index: index}
}

// Place commits to the try.
func (s *Stake) Place(now time.Time) {
	if !s.placed {
		s.placed, s.puzzle = true, s.p.TryPuzzle(s.id, s.rating, Failed, now)
		s.ofDay = s.date != "" && s.p.TryDayPuzzle(s.date, s.index, Failed)
	}
}

// Pass notes that the puzzle was solved. Only an unaided first try turns the loss into a win.
// A date's puzzle that is solved in any other way counts as Helped.
func (s *Stake) Pass(unaided bool, now time.Time) {
	if s.Place(now); s.date != "" {
		outcome := Helped
		if unaided && s.ofDay {
			outcome = Solved
		}
		s.p.changeDay(s.date, func(d *day) bool {
			before := d.Puzzles[s.index]
			d.Puzzles[s.index] = max(before, outcome)
			return outcome > before
		})
	}
	if unaided && s.puzzle {
		s.p.win(s.id)
	}
}

func (p *Progress) win(id string) {
	defer p.open()()
	if e, tried := p.now.Puzzles[id]; tried {
		e.value.Outcome, p.rated = Solved, nil
		p.now.Puzzles.put(id, e.value)
		p.edited()
	}
}
