package play

import (
	"linefall/game"
	"linefall/internal/job"
	"linefall/internal/modes"
	"linefall/internal/replay"
	"linefall/internal/store"
)

// best is the record that a game has to beat.
type best struct {
	exists bool
	value  int
	passed bool          // by this game, when the records were last looked at
	locks  []replay.Lock // of its replay, in a race for lines
	lines  int           // at the last comparison with those
	lag    game.Time
}

// lookUpBest is for whenever another copy may have set a record.
func (g *Game) lookUpBest() {
	category, keeper := g.Category(), g.launcher.Keeper
	keeper.RefreshRecords()
	records := keeper.Best(category)
	if len(records) == 0 || g.best.exists && g.best.value == records[0].Value {
		return
	}
	g.best = best{exists: true, value: records[0].Value}
	if name := records[0].Replay; name != "" && category.Ranking() == modes.ByTime && category.Mode.GoalUnit() == game.Lines {
		job.Go(g.jobs, func() (*replay.Viewer, error) { return keeper.OpenReplay(name) }, func(v *replay.Viewer, err error) {
			if err == nil && g.best.value == records[0].Value { // without its replay, the best time alone is shown
				g.best.locks = v.Locks()
			}
		})
	}
}

// Best returns the record to beat, in the unit of the game's category.
func (g *Game) Best() (value int, exists bool) { return g.best.value, g.best.exists }

// BeatsBest reports whether the score, or the lines, have already passed the record, in a game that can set one.
func (g *Game) BeatsBest() bool {
	stats, setup := g.Match().Player(g.Own()).Stats(), g.Match().Setup()
	if !g.best.exists || !g.policy.Stored || !store.SetsRecords(&setup, g.session.recorder.Meta()) {
		return false
	}
	switch g.Category().Ranking() {
	case modes.ByScore:
		return stats.Score > g.best.value
	case modes.ByLines:
		return stats.Lines > g.best.value
	}
	return false
}

// Lag returns how far a race for lines was behind the record at its last clear; ahead if negative.
func (g *Game) Lag() (lag game.Time, known bool) { return g.best.lag, g.best.lines > 0 }

func (g *Game) compareWithBest() {
	if !g.best.passed && g.BeatsBest() {
		g.lookUpBest()
		g.best.passed = g.BeatsBest()
	}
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
