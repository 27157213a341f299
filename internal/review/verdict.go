package review

import (
	"slices"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/review/history"
)

// verdict turns the judges' opinions into a graded placement.
func (g *grading) verdict() Placement {
	played := g.outcome
	loss := g.jointLoss()
	line, reasons := g.advice(&played, loss)

	switch finish := g.finishingMove(); {
	case g.aim.finishesAt(g.turn, []bot.Move{g.played}) > 0:
		loss, played.lost = 0, false
	case finish != nil && !played.lost:
		loss, line, reasons = mostLoss[Inaccuracy], finish, []Reason{{Kind: MissesFinish}}
	case finish != nil:
		loss, line, reasons = worstLoss, finish, []Reason{{Kind: TopsOut}, {Kind: MissesFinish}}
	case g.finishesAsSoon(line):
		loss = atMost(Good, loss)
	case len(reasons) == 0:
		// What cannot be shown on the board is a matter of taste.
		loss = atMost(Good, loss)
	case reasons[0].Kind != TopsOut && reasons[0].Kind != NoRoom:
		loss = atMost(g.aim.harshest(&played, reasons), loss)
	}

	grade := gradeOf(loss)
	if grade == Best {
		// The search may have spelt the same cells in another facing.
		line = append([]bot.Move{g.played}, g.opinions[0].played.line[1:]...)
	}
	if grade <= Good {
		reasons = nil
	}
	result := g.aim.faced(g.turn)
	result.Played, result.Best, result.Line = g.played, line[0], g.aim.steps(g.turn, line)
	result.Grade, result.Forced, result.Reasons, result.loss = grade, loss == 0 && g.forced(), reasons, loss
	if !played.lost {
		result.Position = g.aim.health(&played.after.Grid)
	}
	return result
}

// faced returns the part of a placement that its turn alone decides.
func (a *aim) faced(t *history.Turn) Placement {
	p := a.position(t)
	return Placement{At: t.At, Round: t.Round, Board: t.Start.Board, Falling: p.Falling, Hold: p.Hold, Next: p.Next}
}

// jointLoss leans to the mildest opinion, since any style that serves the aim is a fair way to play.
func (g *grading) jointLoss() int {
	first, mildest, sum := g.opinions[0].loss, worstLoss, 0
	for _, o := range g.opinions {
		mildest, sum = min(mildest, o.loss), sum+o.loss
	}
	switch {
	case gradeOf(mildest) > Good:
		return (mildest + sum/len(g.opinions)) / 2
	case g.aim.demandsBigClears():
		return mildest + (first-mildest)/3
	}
	return mildest + (first-mildest)/8
}

// advice returns the better line that gives the weightiest reason.
func (g *grading) advice(played *outcome, loss int) (line []bot.Move, reasons []Reason) {
	line = g.opinions[0].best.line
	if gradeOf(loss) <= Good {
		return line, nil
	}
	for _, o := range g.opinions {
		if gradeOf(o.loss) <= Good {
			continue
		}
		best := outcomeOf(&g.position, o.best.line[0])
		played.doomed = o.played.lost
		if r := g.aim.reasons(&g.position, played, &best); len(r) > 0 && (reasons == nil || r[0].Kind < reasons[0].Kind) {
			line, reasons = o.best.line, r
		}
	}
	return line, reasons
}

// harshest returns the worst grade that a placement may get, whatever the search says.
func (a *aim) harshest(played *outcome, reasons []Reason) Grade {
	cleanClear := played.clear.Lines > 0 && played.covers == 0
	switch {
	case cleanClear && !a.rewardsBigClears() && played.buries == 0:
		return Good
	case played.roofsSlot, cleanClear && !a.demandsBigClears():
		return Inaccuracy
	case !slices.ContainsFunc(reasons, func(r Reason) bool { return a.grave(r.Kind) }):
		return Inaccuracy
	case played.covers == 0:
		return Mistake
	}
	return Blunder
}

// finishingMove returns, as a line, a move within reach that ends the game at its goal.
func (g *grading) finishingMove() []bot.Move {
	for _, m := range bot.Placements(nil, &g.position) {
		if line := []bot.Move{m}; g.reachable[g.aim.spot(m)] && g.aim.finishesAt(g.turn, line) > 0 {
			return line
		}
	}
	return nil
}

// finishesAsSoon reports whether the played move leads to the goal no later than a
// line does, so that the state of the board no longer matters.
func (g *grading) finishesAsSoon(line []bot.Move) bool {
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
	return slices.ContainsFunc(g.opinions, func(o opinion) bool {
		own := g.aim.finishesAt(g.turn, o.played.line)
		return own > 0 && (rival == 0 || own <= rival)
	})
}

const longestLine = 4

// steps shows a line on coloured boards. It ends where garbage would rise, since its hole cannot be known.
func (a *aim) steps(t *history.Turn, line []bot.Move) (steps []Step) {
	p, board := a.position(t), t.Start.Board
	if end := a.finishesAt(t, line); end > 0 {
		line = line[:end]
	}
	for _, m := range line[:min(len(line), longestLine)] {
		grid := board.Grid()
		if grid != p.Grid {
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

// outcome is what a move does to a position, garbage aside.
type outcome struct {
	after     bot.Position
	clear     game.Clear
	lost      bool
	doomed    bool // the search found no way through the pieces in sight
	roofsSlot bool // what it covers is the roof of a new T-spin slot
	damage
}

func outcomeOf(p *bot.Position, m bot.Move) outcome {
	calm := *p
	calm.Incoming = 0
	o := outcome{damage: damageOf(p.Rules, &p.Grid, m.Piece)}
	o.after, o.clear, o.lost = calm.After(m)
	o.roofsSlot = o.covers > 0 && o.covers <= 2 && hasSpinSlot(&o.after) && !hasSpinSlot(p)
	return o
}
