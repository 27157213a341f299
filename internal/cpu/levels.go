package cpu

import (
	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/modes"
)

// Levels is the number of strengths. They count from 1, the weakest.
const Levels = 8

// Handling returns the handling that a CPU's side should have. The CPU only taps
// sideways, so all that matters is a soft drop that is quick but can stop at any row.
func Handling() game.Handling {
	h := game.DefaultHandling()
	h.Soft = 200
	return h
}

// skill is how fast and how well a level plays.
type skill struct {
	pieceTime    game.Time // the least from a spawn to the drop
	depth, nodes int       // of the search; depth 0 is every known piece
	holds        bool
	tucks        bool // and spins
	halfTurns    bool
	attacks      bool   // builds for quads and spins, instead of taking any line
	slips        int    // of 1000 pieces, dropped a column aside
	oversights   int    // of 1000 pieces, put in a place other than the best
	manner       manner // nil plays only to win
}

// skillOf takes a level out of range as the nearest one.
func skillOf(level int) skill {
	const ms = game.Millisecond
	return [Levels]skill{
		{pieceTime: 2200 * ms, depth: 1, nodes: 100, slips: 100, oversights: 220},
		{pieceTime: 1600 * ms, depth: 1, nodes: 100, slips: 45, oversights: 80},
		{pieceTime: 1200 * ms, depth: 2, nodes: 200, slips: 25, oversights: 50},
		{pieceTime: 900 * ms, depth: 2, nodes: 500, holds: true, attacks: true, slips: 15, oversights: 30},
		{pieceTime: 700 * ms, depth: 3, nodes: 1000, holds: true, attacks: true, tucks: true, slips: 8, oversights: 15},
		{pieceTime: 540 * ms, depth: 4, nodes: 3000, holds: true, attacks: true, tucks: true, slips: 3, oversights: 5},
		{pieceTime: 420 * ms, depth: 5, nodes: 10_000, holds: true, attacks: true, tucks: true, halfTurns: true, slips: 2, oversights: 3},
		{pieceTime: 300 * ms, nodes: 60_000, holds: true, attacks: true, tucks: true, halfTurns: true},
	}[max(1, min(level, Levels))-1]
}

// evaluator returns what to judge by. A manner needs a match, the rules that reward it, and time to steer the piece.
func (s *skill) evaluator(mode game.Mode, p *bot.Position) bot.Evaluator {
	style := modes.Of(mode).Styles[0]
	switch {
	case s.manner != nil && mode.Players() > 1 && p.Rules.HasSpins() && p.Reach != bot.Instant:
		return s.manner(p)
	case !s.attacks && style != bot.Dig:
		style = bot.Clean
	case (style == bot.Score || style == bot.Clean) && !canWaitForAnI(p) && !p.Rules.HasWell():
		return bot.Wary()
	}
	return style.Evaluator(p)
}

// canWaitForAnI reports whether a deep gap is safe to leave. A bag brings an I within
// 13 pieces; any other dealer may keep it back for longer than a high stack lasts.
func canWaitForAnI(p *bot.Position) bool {
	return p.Rules.Dealer() == game.Bags || p.Grid.Height() <= p.Rules.Height()*2/5
}

// pace is the timing of one piece's keys.
type pace struct {
	start game.Time // of the first key
	gap   game.Time // from each key to the next
	drop  game.Time // the earliest time for the last
}

// paceFor times the keys of the falling piece. Like a person, the CPU hurries,
// up to a point, when the piece is about to reach the stack.
func (s *skill) paceFor(m *game.Match, player int) pace {
	const mostHurry, quickestGap = 3, 16 * game.Millisecond
	reaction, gap := s.pieceTime*2/5, s.pieceTime/8
	if p := m.Player(player); !p.NoGravity() {
		piece, _ := p.Piece()
		grid := p.Board().Grid()
		room := max(1, int(m.Rules().Cells(piece)[0].Y)-grid.Height())
		fall := p.Gravity() * game.Time(room)
		reaction = min(reaction, max(fall/4, reaction/mostHurry))
		gap = min(gap, max(fall/10, gap/mostHurry, quickestGap))
	}
	return pace{m.Now() + reaction, gap, m.Now() + s.pieceTime}
}
