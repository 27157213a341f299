package history

import (
	"linefall/game"
	"linefall/internal/finesse"
	"linefall/internal/modes"
	"linefall/internal/replay"
	"linefall/internal/store"
)

// Counts reports whether a game can earn medals and feats, and goes into the statistics: one person played it, unaided, by the usual rules.
func Counts(r *replay.Replay) bool {
	s := &r.Setup
	return s.Overrides == game.Overrides{} && store.SetsRecords(s, r.Meta) && len(r.Meta.Players.People(s.Mode.Players())) == 1
}

// reading re-runs one game in small steps, to measure it.
type reading struct {
	replay    *replay.Replay
	seat      int
	cursor    *replay.Cursor
	finesse   *finesse.Counter
	halfTurns bool

	sums     Sums
	measures Measures

	chain, cleanRun, faults int
	cleanClear              bool // the run has cleared a line, which dropping each piece where it appears will not
	nearTop, trailed        bool
}

// newReading is done at once with a game that does not count.
func newReading(r *replay.Replay, halfTurns bool) *reading {
	g := &reading{replay: r, seat: r.Own(), halfTurns: halfTurns, measures: Measures{}}
	if !Counts(r) {
		return g
	}
	if cursor, err := replay.NewCursor(r); err == nil {
		g.cursor, g.finesse = cursor, finesse.Follow(cursor, g.seat, halfTurns)
	}
	return g
}

// step leaves nothing measured if the game does not come out as it states.
func (g *reading) step() (done bool) {
	const stride = 100
	for i := 0; i < stride && g.cursor != nil; i++ {
		switch {
		case !g.cursor.Next():
			if g.finish(); g.cursor.Err() != nil {
				g.sums, g.measures = Sums{}, nil
			}
			g.cursor = nil
		case !g.halfTurns && finesse.IsHalfTurn(g.cursor, g.seat):
			*g = *newReading(g.replay, true) // as on the result, one half turn changes what every piece needed
		default:
			g.follow()
		}
	}
	return g.cursor == nil
}

func (g *reading) reach(m Measure, n int) {
	if n > g.measures[m] {
		g.measures[m] = n
	}
}

func (g *reading) follow() {
	m := g.cursor.Match()
	for _, result := range g.finesse.Stepped(g.cursor) {
		if g.cleanRun++; result.Extra > 0 {
			g.cleanRun, g.cleanClear, g.faults = 0, false, g.faults+1
		}
		if g.cleanClear {
			g.reach(CleanRun, g.cleanRun)
		}
	}
	for _, e := range g.cursor.Events() {
		switch {
		case e.Type == game.RoundEnded:
			g.endRound(m)
		case int(e.Player) != g.seat:
		case e.Type == game.Locked:
			g.locked(e.Clear)
			g.watchHeight(m, e.Clear)
		case e.Type == game.LevelledUp && climbs(m.Mode()):
			g.reach(Level, e.Count)
		}
	}
}

func (g *reading) locked(c game.Clear) {
	if c.Lines == 0 {
		return
	}
	if g.chain++; !c.BackToBack {
		g.chain = 0
	}
	g.cleanClear = true
	g.reach(Chain, g.chain)
	g.reach(Combo, c.Combo)
	if c.Perfect {
		g.measures[Perfects]++
	}
	switch {
	case c.Spin != game.FullSpin:
	case c.Lines == 2:
		g.measures[SpinDoubles]++
	case c.Lines == 3:
		g.measures[SpinTriples]++
	}
}

// watchHeight leaves out a mode that wipes a full board.
func (g *reading) watchHeight(m *game.Match, c game.Clear) {
	const fromTop, fromFloor = 3, 4
	switch grid := m.Player(g.seat).Board().Grid(); {
	case m.Mode().Relaxed():
	case grid.Height() >= m.Rules().Height()-fromTop:
		g.nearTop = true
	case g.nearTop && c.Lines > 0 && grid.Height() <= fromFloor:
		g.reach(Escape, 1)
	}
}

func (g *reading) endRound(m *game.Match) {
	stats, wins := m.Player(g.seat).Stats(), m.Wins()
	g.sums.Presses += stats.Presses
	g.sums.Attack += stats.Attack
	g.chain, g.nearTop, g.trailed = 0, false, g.trailed || wins[g.seat] < wins[1-g.seat]
}

func (g *reading) finish() {
	const fewestPieces, shortestMatch = 100, 60 * game.Second // for a rate to mean something
	r, s := g.replay, &g.sums
	if m := g.cursor.Match(); m.Players() == 1 || !m.RoundOver() {
		g.endRound(m)
	}
	own, category, played := r.Result.Players[g.seat], store.CategoryOf(r), r.Played()
	s.Games, s.Millis, s.Pieces, s.Lines, s.Quads = 1, int(played/game.Millisecond), own.Pieces, own.Lines, own.Quads
	g.reach(Quads, own.Quads)
	g.reach(Spins, own.Spins)
	if !category.Mode.Relaxed() {
		g.reach(Lines, own.Lines)
	}
	if own.Pieces >= fewestPieces && own.Lines >= shortestRace/2 && played > 0 {
		g.reach(Pace, int(game.Time(own.Pieces)*100*game.Second/played))
	}
	if category.Ranking() == modes.ByWins && played >= shortestMatch {
		g.reach(AttackRate, int(game.Time(s.Attack)*60*game.Second/played))
	}
	raced := isRace(category) && category.Goal >= shortestRace && r.Result.Over && !own.Lost
	for measure, done := range map[Measure]bool{
		Comeback: g.trailed && won(r), Faultless: raced && g.faults == 0, QuadsOnly: raced && own.Lines == 4*own.Quads,
	} {
		if done {
			g.reach(measure, 1)
		}
	}
}
