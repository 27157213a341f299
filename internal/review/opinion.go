package review

import (
	"slices"

	"linefall/internal/bot"
)

// opinion is what one judge makes of a move.
type opinion struct {
	own    valued
	best   valued   // the judge's choice, in which it would find no loss
	better []valued // the rivals against which the move is worse than good
	loss   int
}

// opinions asks the judges in turn, until one finds the move good.
func (g *grading) opinions(m bot.Move) (all []opinion, ready bool) {
	for judge := range g.aim.judges {
		o, ready := g.opinion(judge, m)
		if !ready {
			return nil, false
		}
		if all = append(all, o); gradeOf(o.loss) <= Good {
			break
		}
	}
	return all, true
}

func (g *grading) opinion(judge int, m bot.Move) (o opinion, ready bool) {
	s, ready := g.scout(judge)
	if !ready {
		return o, false
	}
	if !s.top.lost && g.same(s.top.line[0], m) {
		return opinion{own: s.top, best: s.top}, true
	}
	if o.own, ready = g.value(judge, m); !ready {
		return o, false
	}
	o.best = o.own
	outcome := outcomeOf(&g.position, m)
	leavesHole := outcome.covers > 0 && !outcome.roofsSlot && !g.foresee(o.own.line).gains()
	for _, move := range s.rivals {
		rival, ready := g.value(judge, move)
		if !ready {
			return o, false
		}
		loss := lossAgainst(o.own, rival, leavesHole, g.aim.judges[judge].hole[g.position.Reach])
		if o.loss = max(o.loss, loss); gradeOf(loss) > Good {
			o.better = append(o.better, rival)
		}
		if loss > 0 && rival.then > o.best.then {
			o.best = rival
		}
	}
	return o, true
}

// lossAgainst returns how much worse one move is than another, given the cost of a hole. The search repairs
// a hole better than a person can, so what covering costs at once is added, unless the line's end makes it good.
func lossAgainst(own, rival valued, leavesHole bool, hole int) int {
	switch {
	case rival.lost:
		return 0
	case own.lost:
		return worstLoss
	}
	loss := max(0, rival.then-own.then)
	if leavesHole {
		loss += max(0, min(rival.now-own.now, 2*loss))
	}
	return min(worstLoss, loss*holeLoss/hole)
}

// jointLoss leans to the mildest opinion, since any style that serves the aim is a fair way to play.
func (a *aim) jointLoss(opinions []opinion) int {
	first, mildest, sum := opinions[0].loss, worstLoss, 0
	for _, o := range opinions {
		mildest, sum = min(mildest, o.loss), sum+o.loss
	}
	switch {
	case gradeOf(mildest) > Good:
		return (mildest + sum/len(opinions)) / 2
	case a.demandsBigClears():
		return mildest + (first-mildest)/3
	}
	return mildest + (first-mildest)/8
}

// advice is a better line, and how the played move falls short of its first.
type advice struct {
	line    []bot.Move
	reasons []Reason
}

// advise returns the better line that gives the weightiest reason, among those whose first move
// the judges would call good if it were played. The first judge's own choice always is one.
func (g *grading) advise(played outcome, opinions []opinion) (a advice, ready bool) {
	against := func(o opinion, v valued) advice {
		better := outcomeOf(&g.position, v.line[0])
		played.doomed = o.own.lost
		return advice{v.line, g.aim.reasons(&g.position, &played, &better)}
	}
	sure := against(opinions[0], opinions[0].best)
	var others []advice
	for _, o := range opinions {
		for _, v := range o.better {
			if a := against(o, v); a.weight() < sure.weight() {
				others = append(others, a)
			}
		}
	}
	slices.SortStableFunc(others, func(a, b advice) int { return int(a.weight()) - int(b.weight()) })
	for _, a := range others {
		if opinions, ready := g.opinions(a.line[0]); !ready || gradeOf(g.aim.jointLoss(opinions)) <= Good {
			return a, ready
		}
	}
	return sure, true
}

// weight is lower for weightier advice.
func (a advice) weight() ReasonKind {
	if len(a.reasons) == 0 {
		return reasonKinds
	}
	return a.reasons[0].Kind
}
