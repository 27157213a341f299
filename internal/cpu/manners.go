package cpu

import (
	"linefall/game"
	"linefall/internal/bot"
)

// A manner is a level's own way of playing a match. It returns what to judge a position by.
type manner func(*bot.Position) bot.Evaluator

// mannered gives a level its manner, and whatever more that takes. The first level only errs, and the last only wins.
func mannered(level int) skill {
	s := skillOf(level)
	switch level {
	case 2:
		s.manner, s.depth, s.nodes = doubler, 2, 200
	case 3:
		s.manner, s.nodes, s.holds, s.slips, s.oversights = digger, 500, true, 35, 60
	case 4:
		s.manner = stacker
	case 5:
		s.manner, s.depth, s.nodes = comboPlayer, 5, 2000
	case 6:
		s.manner = spinner
	case 7:
		s.manner = chainer
	}
	return s
}

// The tastes are never written. One with a lane must outweigh what a clear does for the lane.
var (
	forDoubles = bot.Taste{Plain: [5]int32{1: -2500, 2: 1000}, Lane: 2}
	forQuads   = bot.Taste{Plain: [5]int32{1: -500, 2: -500, 4: 2000}}
	forSpins   = bot.Taste{Plain: [5]int32{4: -3000}, Spin: 700}
	forChains  = bot.Taste{Plain: [5]int32{1: -900, 2: -1400, 3: -1900, 4: 900}, Chain: 900}
	forALane   = bot.Taste{Plain: [5]int32{1: -5000, 2: -10_000, 3: -15_000, 4: -20_000}, Lane: 4}
	forCombos  = bot.Taste{Plain: [5]int32{1: 1500}, Combo: 2000}
)

func liking(t *bot.Taste, style bot.Style, p *bot.Position) bot.Evaluator {
	e := style.Evaluator(p)
	e.Taste = t
	return e
}

// doubler leaves a gap of two columns, and fills it two rows at a time.
func doubler(p *bot.Position) bot.Evaluator {
	if crowded(p) {
		return bot.Clean.Evaluator(p)
	}
	return liking(&forDoubles, bot.Clean, p)
}

func digger(p *bot.Position) bot.Evaluator { return bot.Dig.Evaluator(p) }

func stacker(p *bot.Position) bot.Evaluator { return daring(&forQuads, p) }

func spinner(p *bot.Position) bot.Evaluator { return daring(&forSpins, p) }

func chainer(p *bot.Position) bot.Evaluator { return daring(&forChains, p) }

// daring attacks to a taste, until the board is too full to be choosy.
func daring(t *bot.Taste, p *bot.Position) bot.Evaluator {
	if crowded(p) {
		t = nil
	}
	return liking(t, bot.Attack, p)
}

func crowded(p *bot.Position) bool { return p.Grid.Height()+p.Incoming >= p.Rules.Height()*3/4 }

// comboPlayer builds a tower beside an open lane, and then takes it down a line a piece.
// It digs before it begins another, if it stands on much.
func comboPlayer(p *bot.Position) bot.Evaluator {
	const tall, begun, deep = 10, 3, 4
	tower, floor := measureLane(&p.Grid, p.Rules.Width())
	if tower >= tall || p.Chain.Combo > 0 || crowded(p) || tower < begun && floor >= deep {
		return liking(&forCombos, bot.Clean, p)
	}
	return liking(&forALane, bot.Clean, p)
}

// measureLane counts the rows that lack just the lane, and those that have a block in it.
func measureLane(grid *game.Grid, width int) (tower, floor int) {
	beside := uint16(1)<<(width-forALane.Lane) - 1
	for _, row := range grid {
		if row == beside {
			tower++
		} else if row > beside {
			floor++
		}
	}
	return tower, floor
}
