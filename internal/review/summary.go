package review

import (
	"slices"
	"strconv"

	"linefall/internal/lang"
)

// Summary is what mattered in a game. Pieces are given by their index.
type Summary struct {
	TurningPoints []int     // up to MostMoments, the gravest first
	Highlights    []int     // the opener's last piece and the best plans that were carried out, up to MostMoments
	Downfall      *Downfall // nil unless the player topped out
	Opener        string    // the id of the first that was built in full, or ""
	Next          Technique // to learn
	Battle        *Battle   // nil in a game of one

	habit Habit
}

// Habit returns the one that cost most. In a race against the clock, for which there is a timing, that may be a loss of time.
func (s *Summary) Habit(race *Timing) Habit {
	if race != nil && s.Downfall == nil {
		if h := race.habit(); h.Kind != NoHabit && (h.Kind != Mending || s.habit.Kind != Covering) {
			return h
		}
	}
	return s.habit
}

// Sentence says what followed the downfall.
func (d *Downfall) Sentence(t *lang.Table) string {
	switch {
	case d.Garbage > 1:
		return t.Format("downfall.garbage", strconv.Itoa(d.Garbage))
	case d.Pieces == 0:
		return t.Text("downfall.sudden")
	}
	return t.Text("downfall.slow")
}

// Sentence introduces the technique. It is empty if there is none.
func (q Technique) Sentence(t *lang.Table) string {
	if q == NoTechnique {
		return ""
	}
	return t.Text("technique." + q.String())
}

// OpenerName names an opener by its id. It is empty for "".
func OpenerName(t *lang.Table, id string) string {
	if id == "" {
		return ""
	}
	return t.Text("opener." + id)
}

// ledger gathers a summary from the pieces as they are graded, in a fixed amount of memory.
type ledger struct {
	pieces  int
	gravest gravest
	slide   slide
	habits  habits

	downfall *Downfall
	fatal    moment // the downfall's

	opener      string
	openerRound int
	openerEnd   int
	plans       []praise // the best first
}

// praise is a plan that was carried out.
type praise struct {
	piece int
	plan  Plan
}

func (l *ledger) add(v *Review, g *grading) {
	p, piece := &g.result, l.pieces
	l.pieces++
	before := g.aim.health(&g.position.Grid)
	m := g.momentOf(piece, before)
	l.gravest.add(m)
	l.habits.add(p)
	l.slide.add(m, g.turn, before)
	if from := l.slide.from; piece == v.end.piece {
		l.downfall, l.fatal = &Downfall{from.piece, piece - from.piece, v.end.risen - from.risen}, from.moment
	}
	switch {
	case g.built && (l.opener == "" || p.Round == l.openerRound):
		l.opener, l.openerRound, l.openerEnd = p.Book, p.Round, piece
	case p.Plan.Done && p.Plan.gains() && p.Grade <= Good:
		l.praise(praise{piece, p.Plan})
	}
}

// praise keeps the first plan of each sort, and of a spin its last piece, which is the roof.
func (l *ledger) praise(p praise) {
	same := func(o praise) bool {
		return o.plan.Kind == p.plan.Kind && (p.plan.Kind != ForSpin || o.plan.Count == p.plan.Count)
	}
	switch i := slices.IndexFunc(l.plans, same); {
	case i < 0:
		l.plans = append(l.plans, p)
		slices.SortStableFunc(l.plans, func(a, b praise) int { return b.plan.merit() - a.plan.merit() })
	case p.piece-l.plans[i].piece < apart:
		l.plans[i] = p
	}
}

func (l *ledger) summary(v *Review) *Summary {
	s := &Summary{Downfall: l.downfall, Opener: l.opener, habit: l.habits.costliest()}
	if l.downfall != nil && l.fatal.grade >= Mistake {
		s.TurningPoints = l.gravest.turningPoints(l.fatal)
	} else {
		s.TurningPoints = l.gravest.turningPoints()
	}
	if l.opener != "" {
		s.Highlights = []int{l.openerEnd}
	}
	for _, p := range l.plans[:min(len(l.plans), MostMoments-len(s.Highlights))] {
		s.Highlights = append(s.Highlights, p.piece)
	}
	s.Next = v.means.next(v.aim)
	if v.battle != nil {
		s.Battle = new(*v.battle)
		s.Battle.missedCancels, s.Battle.buryings = l.habits[NotCancelling].pieces, l.habits[Burying].pieces
	}
	return s
}
