package play

import (
	"linefall/game"
	"linefall/internal/job"
	"linefall/internal/modes"
	"linefall/internal/replay"
)

// best is the record that a game has to beat.
type best struct {
	exists bool
	value  int
	locks  []replay.Lock // of its replay, in a race for lines
	lines  int           // at the last comparison with those
	lag    game.Time
}

func (g *Game) lookUpBest() {
	category, keeper := g.Category(), g.launcher.Keeper
	records := keeper.Best(category)
	if len(records) == 0 {
		return
	}
	g.best = best{exists: true, value: records[0].Value}
	if name := records[0].Replay; name != "" && category.Ranking() == modes.ByTime && category.Mode.GoalUnit() == game.Lines {
		job.Go(g.jobs, func() (*replay.Viewer, error) { return keeper.OpenReplay(name) }, func(v *replay.Viewer, err error) {
			if err == nil { // without its replay, the best time alone is shown
				g.best.locks = v.Locks()
			}
		})
	}
}

// Best returns the record to beat, in the unit of the game's category.
func (g *Game) Best() (value int, exists bool) { return g.best.value, g.best.exists }

// BeatsBest reports whether the score, or the lines, have already passed the record.
func (g *Game) BeatsBest() bool {
	stats := g.Match().Player(g.Own()).Stats()
	switch g.Category().Ranking() {
	case modes.ByScore:
		return g.best.exists && stats.Score > g.best.value
	case modes.ByLines:
		return g.best.exists && stats.Lines > g.best.value
	}
	return false
}

// Lag returns how far a race for lines was behind the record at its last clear; ahead if negative.
func (g *Game) Lag() (lag game.Time, known bool) { return g.best.lag, g.best.lines > 0 }

func (g *Game) compareWithBest() {
	m := g.Match()
	lines := min(m.Player(g.Own()).Stats().Lines, m.Goal())
	if lines == g.best.lines {
		return
	}
	for _, lock := range g.best.locks {
		if lock.Lines >= lines {
			g.best.lines, g.best.lag = lines, m.Clock()-lock.Clock
			return
		}
	}
}
