package review

import (
	"math/bits"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/modes"
	"linefall/internal/openers"
	"linefall/internal/review/history"
)

// aim is what a game was played for.
type aim struct {
	rules     *game.Rules
	unit      game.Unit
	goal      int
	bigClears modes.Worth
	slides    bool // a piece that has landed can still be moved
	races     bool // against the clock
	digs      bool // through garbage, so that every clear counts and no opener does

	// The ways of playing that serve the aim, the most direct first.
	judges []judge
	builds []*openers.Build // none where they are of no use
}

// judge is one of the bot's styles.
type judge struct {
	style bot.Style
	hole  [bot.Instant + 1]int // what it charges for a hole in a tidy stack, by the player's reach
}

func aimOf(m *game.Match) *aim {
	traits := modes.Of(m.Mode())
	a := &aim{rules: m.Rules(), unit: m.Mode().GoalUnit(), goal: m.Goal(), bigClears: traits.BigClears, slides: m.Rules().LockDelay() > 0}
	a.races, a.digs = traits.Ranking == modes.ByTime || traits.Hurried, a.unit == game.GarbageRows || a.rules.Floods()
	for _, style := range traits.Styles {
		j := judge{style: style}
		for reach := range j.hole {
			j.hole[reach] = holeCost(a.rules, style, bot.Reach(reach))
		}
		a.judges = append(a.judges, j)
	}
	if openers.Suit(a.rules) && !a.digs && a.rules.Dealer() == game.Bags && *m.Player(0).Board() == (game.Board{}) {
		a.builds = openers.All()
	}
	return a
}

// holeCost puts the styles on one scale, whatever their weights. It is the mean cost of
// moving a block out of a tidy stack of four rows with a well, and onto its top.
func holeCost(r *game.Rules, style bot.Style, reach bot.Reach) int {
	const ledge, holes = 0b1111, 4
	row, sum := uint16(1)<<(r.Width()-1)-1, 0
	for x := range holes {
		tidy := bot.Position{Rules: r, Reach: reach, Grid: game.Grid{row, row, row, ledge}}
		holed := bot.Position{Rules: r, Reach: reach, Grid: game.Grid{row, row, row &^ (1 << x), ledge<<1 | 1}}
		sum += bot.Evaluate(&tidy, style) - bot.Evaluate(&holed, style)
	}
	return max(1, sum/holes)
}

// rewardsBigClears reports whether quads, spins and their chains serve the aim.
func (a *aim) rewardsBigClears() bool { return a.bigClears >= modes.Rewarded }

// demandsBigClears reports whether a tidy stack alone falls short of the aim.
func (a *aim) demandsBigClears() bool { return a.bigClears == modes.Demanded }

// position returns what the player could see. Half turns stay off, so the advice suits every player.
func (a *aim) position(t *history.Turn) bot.Position {
	queue := t.Start.Queue
	return bot.Position{
		Rules: a.rules, Grid: t.Start.Board.Grid(),
		Falling: queue[0], Next: queue[1:][:a.rules.Previews()], Bag: t.Bag,
		Hold: t.Start.Hold, CanHold: a.rules.Has(game.Hold),
		Chain: t.Start.Chain, Incoming: t.Incoming, Reach: a.reach(t.Gravity),
	}
}

// progress counts what a goal of lines or of garbage rows does.
func (a *aim) progress(s game.Stats) int {
	if a.unit == game.GarbageRows {
		return s.Dug
	}
	return s.Lines
}

// finishesAt returns how many pieces of a line it takes to reach the goal, or 0 if the line does not.
func (a *aim) finishesAt(t *history.Turn, line []bot.Move) int {
	if a.unit != game.Lines && a.unit != game.GarbageRows {
		return 0
	}
	left := a.goal - a.progress(t.Stats)
	mostGarbage := min(10, a.rules.Height()/2) // with more to dig, rows that cannot be seen are still to come
	if left <= 0 || a.unit == game.GarbageRows && left > mostGarbage {
		return 0
	}
	grid := t.Start.Board.Grid()
	for i, m := range line {
		rows, _ := a.rules.Place(&grid, m.Piece)
		if a.unit == game.GarbageRows {
			rows &= 1<<left - 1
		}
		if left -= bits.OnesCount64(rows); left <= 0 {
			return i + 1
		}
	}
	return 0
}

// health rates a board from 0 to 100: an empty one is 100, and one that is five holes worse is 50.
func (a *aim) health(g *game.Grid) int {
	empty, p := bot.Position{Rules: a.rules}, bot.Position{Rules: a.rules, Grid: *g}
	j := a.judges[0]
	if j.style == bot.Attack {
		j = a.judges[1] // attack prizes a loaded stack above an empty board
	}
	half := 5 * j.hole[bot.Anywhere]
	return 100 * half / (half + max(0, bot.Evaluate(&empty, j.style)-bot.Evaluate(&p, j.style)))
}
