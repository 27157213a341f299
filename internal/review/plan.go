package review

import (
	"slices"
	"strconv"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/lang"
)

// PlanKind is what a placement prepares.
type PlanKind uint8

// The kinds. The comments say what [Plan.Count] counts.
const (
	NoPlan     PlanKind = iota
	ForClear            // nothing: a clear takes it off the cells that it covers
	ForTuck             // nothing: [Plan.Piece] slides or turns in under it
	ForSpin             // lines
	ForCombo            // clears
	ForPerfect          // pieces after this one
)

// Plan is how the pieces after a placement make it pay.
type Plan struct {
	Kind  PlanKind
	Count uint8
	Piece game.Kind
	Done  bool // the player went on to do it

	flawed bool // some of what the placement covered stays covered
}

// pays reports whether the plan leaves nothing to mend.
func (p Plan) pays() bool { return p.Kind != NoPlan && !p.flawed }

// gains reports whether the plan does more than mend what it covered.
func (p Plan) gains() bool { return p.pays() && p.Kind >= ForSpin }

// merit ranks the plans that gain.
func (p Plan) merit() int {
	switch p.Kind {
	case ForPerfect:
		return 10
	case ForSpin:
		return 2 * int(p.Count)
	}
	return 3
}

// How far ahead a plan may pay, in pieces after its first.
const (
	longestPlan     = 14 // two bags, which always bring a T
	longestPerfect  = 9  // four rows
	longestDonation = 6  // to a T-spin that takes it off the cells that it covers
	longestRepair   = 2  // by a plain clear; a tuck may take any piece in sight
	latestCombo     = 2  // to its start

	shortestCombo = 4 // clears
)

// deed is one placement of a line.
type deed struct {
	before game.Grid
	piece  game.Piece
	clear  game.Clear
}

// deeds returns the played move, and those that followed it in its round.
func (g *grading) deeds() []deed {
	_, clear, _ := g.position.After(g.played)
	line := []deed{{g.position.Grid, g.played.Piece, clear}}
	for i := 0; i < len(g.sequel) && g.sequel[i].Round == g.turn.Round; i++ {
		t := &g.sequel[i]
		line = append(line, deed{t.Start.Board.Grid(), t.Lock.Piece, t.Lock.Clear})
	}
	return line
}

// hindsight returns the plan that the player carried out.
func (g *grading) hindsight() Plan {
	plan := g.aim.planOf(g.deeds())
	plan.Done = plan.Kind != NoPlan
	return plan
}

// foresee returns the plan in a line through the pieces in sight.
func (g *grading) foresee(moves []bot.Move) Plan {
	var line []deed
	for p, i := g.position, 0; i < len(moves); i++ {
		d := deed{before: p.Grid, piece: moves[i].Piece}
		p, d.clear, _ = p.After(moves[i])
		line = append(line, d)
	}
	plan := g.aim.planOf(line)
	if plan.Kind == ForSpin && !g.means.has(Spinning) {
		return Plan{}
	}
	return plan
}

// awaitsT returns the plan of a roof whose slot is ready, if a T is certain to come and leaves nothing covered.
func (g *grading) awaitsT(played *outcome) Plan {
	p := &played.after
	coming := p.Hold == game.T || p.Falling.Kind == game.T || p.Bag.Has(game.T) ||
		slices.ContainsFunc(p.Next, func(s game.Shape) bool { return s.Kind == game.T })
	if !played.roofsSlot || !coming || !g.means.has(Spinning) {
		return Plan{}
	}
	for _, m := range movesOf(p, game.Shape{Kind: game.T}) {
		if _, clear, _ := p.After(m); m.Spin == game.FullSpin && clear.Lines >= 2 {
			if plan := g.aim.planOf([]deed{{g.position.Grid, g.played.Piece, played.clear}, {p.Grid, m.Piece, clear}}); plan.pays() {
				return plan
			}
		}
	}
	return Plan{}
}

// planOf follows a line, and returns what it makes of its first placement.
func (a *aim) planOf(line []deed) (plan Plan) {
	t := newTrail(a.rules, &line[0])
	covered := !t.mended()
	combo := min(line[0].clear.Lines, 1)
	for i := 1; i < len(line) && t.liftTo(&line[i].before); i++ {
		d, wasMended := &line[i], t.mended()
		fills, roofs := t.place(d)
		mends := !wasMended && t.mended()
		if combo++; d.clear.Lines == 0 {
			combo = 0
		}
		spins := d.clear.Spin == game.FullSpin && d.clear.Lines > 0
		switch {
		case d.clear.Perfect && i <= longestPerfect && !line[0].clear.Perfect:
			return Plan{Kind: ForPerfect, Count: uint8(i)}
		case spins && !plan.pays() && (fills || roofs || mends && d.clear.Lines > 1 && i <= longestDonation):
			// A triple's hook always stays behind, and is part of its price.
			plan = Plan{Kind: ForSpin, Count: max(plan.Count, uint8(d.clear.Lines)), flawed: !t.mended() && d.clear.Lines < 3}
		case plan.Kind == ForSpin:
			plan.flawed = plan.flawed && !mends
		case covered && t.mended() && combo >= shortestCombo && i+1-combo <= latestCombo && a.rewardsBigClears():
			plan = Plan{Kind: ForCombo, Count: uint8(combo)}
		case !mends || bot.CountCovered(&t.grid) > bot.CountCovered(&line[0].before):
		case fills && i <= max(longestRepair, a.rules.Previews()):
			plan = Plan{Kind: ForTuck, Piece: d.piece.Kind}
		case i <= longestRepair:
			plan = Plan{Kind: ForClear}
		}
	}
	return plan
}

// Sentence gives the plan its credit. It is empty if there is none.
func (p Plan) Sentence(t *lang.Table) string {
	count := strconv.Itoa(int(p.Count))
	var what string
	switch p.Kind {
	case NoPlan:
		return ""
	case ForClear:
		what = t.Text("plan.clear")
	case ForTuck:
		what = t.Format("plan.tuck", p.Piece.String())
	case ForSpin:
		what = t.Text("plan.spin." + count)
	case ForCombo:
		what = t.Format("plan.combo", count)
	case ForPerfect:
		what = t.Text("plan.perfect")
	}
	if p.Done {
		return t.Format("plan.done", what)
	}
	return t.Format("plan.open", what)
}
