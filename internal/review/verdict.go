package review

import (
	"slices"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/review/history"
)

// judgement is a verdict in the making.
type judgement struct {
	advice
	loss int
	plan Plan
}

// verdict grades the played move, unless it has had to start a search.
func (g *grading) verdict() (p Placement, ready bool) {
	played := outcomeOf(&g.position, g.played)
	book, line := g.book()
	j, forced := judgement{advice: advice{line: line}}, false
	if book == "" {
		opinions, ready := g.opinions(g.played)
		if !ready {
			return p, false
		}
		if j, ready = g.weigh(&played, opinions); !ready {
			return p, false
		}
		g.mindPerfectClears(&j, &played)
		g.mindTheGoal(&j, &played, opinions)
		forced = j.loss == 0 && !slices.ContainsFunc(opinions, func(o opinion) bool { return !o.best.lost })
	}
	p = g.aim.faced(g.turn)
	if p.Grade = gradeOf(j.loss); p.Grade > Good {
		p.Reasons = j.reasons
	}
	p.Played, p.Best, p.Line = g.played, j.line[0], g.aim.steps(g.turn, g.means.cut(g.position, j.line))
	p.Book, p.Plan, p.Forced, p.loss = book, j.plan, forced, j.loss
	if !played.lost {
		p.Position = g.aim.health(&played.after.Grid)
	}
	return p, true
}

// weigh joins the judges' opinions, and overrules them where the board or a plan speaks for the move.
func (g *grading) weigh(played *outcome, opinions []opinion) (j judgement, ready bool) {
	j.line, j.loss = opinions[0].best.line, g.aim.jointLoss(opinions)
	if gradeOf(j.loss) > Good {
		if j.advice, ready = g.advise(*played, opinions); !ready {
			return j, false
		}
		j.reasons = slices.DeleteFunc(j.reasons, g.madeUpFor)
	}
	if j.plan = g.hindsight(); j.plan.Kind == NoPlan && !opinions[0].own.lost {
		j.plan = g.awaitsT(played)
	}
	if j.plan.pays() {
		j.reasons = slices.DeleteFunc(j.reasons, Reason.isHole)
	}
	switch {
	case j.plan.gains(), len(j.reasons) == 0: // what cannot be shown on the board is a matter of taste
		j.loss = atMost(Good, j.loss)
	case played.covers+played.seals == 0 && g.buildsTriple():
		j.loss = atMost(Good, j.loss)
	case j.plan.pays():
		j.loss = atMost(Inaccuracy, j.loss/3) // less what was added for the hole
	case j.plan.Kind != NoPlan, played.covers+played.seals == 0 && g.aim.rewardsBigClears() && g.followedBy(soon, isBig):
		j.loss = atMost(Inaccuracy, j.loss)
	case j.reasons[0].Kind != TopsOut && j.reasons[0].Kind != NoRoom:
		j.loss = atMost(g.aim.harshest(played, j.reasons), j.loss)
	}
	if plan := g.foresee(opinions[len(opinions)-1].own.line); j.plan.Kind == NoPlan && plan.pays() && gradeOf(j.loss) <= Good && played.covers > 0 {
		j.plan = plan
	}
	if gradeOf(j.loss) == Best {
		j.line = g.ownLine(opinions[0].own.line)
	}
	return j, true
}

// ownLine begins a line with the played move, which a search may have spelt in another facing.
func (g *grading) ownLine(line []bot.Move) []bot.Move {
	return append([]bot.Move{g.played}, line[1:]...)
}

// madeUpFor reports whether a reason is a clear that the player only put off, for one as big within the pieces in sight.
func (g *grading) madeUpFor(r Reason) bool {
	sight := g.aim.rules.Previews()
	switch r.Kind {
	case MissesQuad:
		return g.followedBy(sight, func(c game.Clear) bool { return c.Lines == 4 })
	case MissesSpin:
		return g.followedBy(sight, func(c game.Clear) bool { return c.Spin == game.FullSpin && c.Lines >= r.Count })
	case MissesClear:
		return g.aim.rewardsBigClears() && g.followedBy(soon, isBig)
	}
	return false
}

// soon is the pieces within which a big clear excuses the wait for it.
const soon = 3

func isBig(c game.Clear) bool { return c.Lines == 4 || c.Spin == game.FullSpin && c.Lines > 1 }

// buildsTriple reports whether a T-spin triple came within a bag, or a double did and then the triple under it.
// The rows for one must be left unfinished, and their surface is seldom tidy.
func (g *grading) buildsTriple() bool {
	const bag = 7
	spin := func(lines int) func(game.Clear) bool {
		return func(c game.Clear) bool { return c.Spin == game.FullSpin && c.Lines == lines }
	}
	return g.followedBy(bag, spin(3)) || g.followedBy(bag, spin(2)) && g.followedBy(longestPlan, spin(3))
}

func (g *grading) followedBy(pieces int, wanted func(game.Clear) bool) bool {
	return slices.ContainsFunc(g.sequel[:min(len(g.sequel), pieces)], func(t history.Turn) bool {
		return t.Round == g.turn.Round && wanted(t.Lock.Clear)
	})
}

// mindTheGoal overrules all else where the game is about to be finished.
func (g *grading) mindTheGoal(j *judgement, played *outcome, opinions []opinion) {
	switch finish := g.finishingMove(); {
	case g.aim.finishesAt(g.turn, []bot.Move{g.played}) > 0:
		*j, played.lost = judgement{advice: advice{line: []bot.Move{g.played}}}, false
	case finish != nil && !played.lost:
		*j = judgement{advice: advice{finish, []Reason{{Kind: MissesFinish}}}, loss: mostLoss[Inaccuracy]}
	case finish != nil:
		*j = judgement{advice: advice{finish, []Reason{{Kind: TopsOut}, {Kind: MissesFinish}}}, loss: worstLoss}
	case g.finishesAsSoon(j.line, opinions):
		j.loss = atMost(Good, j.loss)
	}
}

// faced returns the part of a placement that its turn alone decides.
func (a *aim) faced(t *history.Turn) Placement {
	p := a.position(t)
	return Placement{At: t.At, Round: t.Round, Board: t.Start.Board, Falling: p.Falling, Hold: p.Hold, Next: p.Next}
}

// harshest returns the worst grade that a placement may get, whatever the search says.
func (a *aim) harshest(played *outcome, reasons []Reason) Grade {
	cleanClear := played.clear.Lines > 0 && played.covers == 0
	switch {
	case cleanClear && !a.rewardsBigClears() && played.buries == 0:
		return Good
	case played.roofsSlot, cleanClear && !a.demandsBigClears():
		return Inaccuracy
	case !a.anyGrave(reasons):
		return Inaccuracy
	case played.covers == 0:
		return Mistake
	}
	return Blunder
}

// finishingMove returns, as a line, a move within reach that ends the game at its goal.
func (g *grading) finishingMove() []bot.Move {
	for _, m := range bot.Placements(nil, &g.position) {
		if line := []bot.Move{m}; g.aim.finishesAt(g.turn, line) > 0 && g.offers(m) {
			return line
		}
	}
	return nil
}

// finishesAsSoon reports whether the played move leads to the goal no later than a
// line does, so that the state of the board no longer matters.
func (g *grading) finishesAsSoon(line []bot.Move, opinions []opinion) bool {
	next, _, lost := g.position.After(g.played)
	if lost {
		return false
	}
	if slices.ContainsFunc(bot.Placements(nil, &next), func(m bot.Move) bool {
		return g.aim.finishesAt(g.turn, []bot.Move{g.played, m}) > 0
	}) {
		return true
	}
	rival := g.aim.finishesAt(g.turn, line)
	return slices.ContainsFunc(opinions, func(o opinion) bool {
		own := g.aim.finishesAt(g.turn, o.own.line)
		return own > 0 && (rival == 0 || own <= rival)
	})
}

// A line is shown in full only if it ends in a perfect clear.
const shortLine, longestLine = 4, 7

// perfectAt returns how many pieces of a line it takes to empty the board, or 0 if the line does not.
func perfectAt(p bot.Position, line []bot.Move) int {
	for i, m := range line {
		var clear game.Clear
		if p, clear, _ = p.After(m); clear.Perfect {
			return i + 1
		}
	}
	return 0
}

// steps shows a line on coloured boards. It ends where garbage would rise, since its hole cannot be known.
func (a *aim) steps(t *history.Turn, line []bot.Move) (steps []Step) {
	p, board := a.position(t), t.Start.Board
	shown := shortLine
	if end := perfectAt(p, line); end > shortLine {
		shown = min(end, longestLine)
	}
	if end := a.finishesAt(t, line); end > 0 {
		line = line[:end]
	}
	for _, m := range line[:min(len(line), shown)] {
		grid := board.Grid()
		if grid != p.Grid || p.Rules.Dropped(&grid, m.Piece) != m.Piece {
			break
		}
		steps = append(steps, Step{board, m})
		for _, c := range p.Rules.Cells(m.Piece) {
			board.Set(int(c.X), int(c.Y), m.Piece.Kind)
		}
		rows, _ := p.Rules.Place(&grid, m.Piece)
		board.RemoveRows(rows)
		p, _, _ = p.After(m)
	}
	return steps
}
