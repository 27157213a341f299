package review

import (
	"slices"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/solver"
)

const (
	solverBudget = 40_000 // of its nodes, for one position
	solverCost   = 5_000  // what that is charged, in the bot's nodes

	// plainPerfect is the most pieces of a perfect clear that any player can be expected to see.
	// Longer ones are common on a low board, and are for those who spin.
	plainPerfect = 4
)

// perfects is what the solver says of a turn. Its lines are within the player's means, or nil.
type perfects struct {
	before []bot.Move // the shortest perfect clear
	after  []bot.Move // one that begins with the played move
	gone   bool       // the played move is proven to leave none
}

// solve asks the solver, where a perfect clear serves the aim and no garbage would spoil it.
func (g *grading) solve() (s perfects) {
	if !g.aim.rewardsBigClears() || g.position.Incoming > 0 {
		return s
	}
	line, answer := solver.Find(&g.position, solverBudget)
	if answer != solver.Impossible {
		g.charge += solverCost
	}
	if answer != solver.Possible || !g.offers(line[0]) || !g.canFollow(line) {
		return s
	}
	s.before = line
	next, clear, _ := g.position.After(g.played)
	switch {
	case clear.Perfect:
		s.after = []bot.Move{g.played}
	case g.aim.rules.Cells(line[0].Piece) == g.aim.rules.Cells(g.played.Piece):
		s.after = g.ownLine(line)
	default:
		rest, answer := solver.Find(&next, solverBudget)
		line = slices.Insert(rest, 0, g.played)
		if s.gone = answer == solver.Impossible; answer == solver.Possible && g.canFollow(line) {
			s.after = line
		}
	}
	return s
}

func (g *grading) canFollow(perfect []bot.Move) bool {
	return len(g.means.cut(g.position, perfect)) == len(perfect) && (len(perfect) <= plainPerfect || g.means.has(Spinning))
}

// mindPerfectClears credits a move that keeps a perfect clear in sight. One that lets a plain one go
// for no other gain is marked down, and a longer one is only shown. It is then the only advice, since any other would miss it too.
func (g *grading) mindPerfectClears(j *judgement, played *outcome) {
	s := g.solve()
	otherGain := j.plan.gains() || isBig(played.clear)
	switch {
	case s.after != nil:
		if j.line, j.loss = s.after, 0; len(s.after) > len(s.before) {
			j.line, j.loss = s.before, leastLoss(Good)
		}
		if j.plan.Kind != ForPerfect && len(s.after) > 1 {
			j.plan = Plan{Kind: ForPerfect, Count: uint8(len(s.after) - 1)}
		}
	case s.before == nil, gradeOf(j.loss) == Best && (otherGain || !s.gone):
	case gradeOf(j.loss) <= Good && (otherGain || !s.gone || len(s.before) > plainPerfect):
		j.line, j.loss = s.before, max(j.loss, leastLoss(Good))
	default:
		if gradeOf(j.loss) <= Good {
			j.reasons, j.loss = nil, leastLoss(Inaccuracy)
		}
		// The lesser reasons set the move against another line.
		j.line, j.reasons = s.before, slices.DeleteFunc(j.reasons, func(r Reason) bool { return r.Kind >= MissesPerfect })
		if len(j.reasons) == 0 {
			j.loss = atMost(Inaccuracy, j.loss)
		}
		j.reasons = append(j.reasons, Reason{Kind: MissesPerfect})
	}
}

// Perfect reports whether the line on show ends in a perfect clear.
func (p *Placement) Perfect(r *game.Rules) bool {
	if len(p.Line) == 0 {
		return false
	}
	last := &p.Line[len(p.Line)-1]
	grid := last.Board.Grid()
	r.Place(&grid, last.Move.Piece)
	return grid == game.Grid{}
}
