package play

import (
	"linefall/game"
	"linefall/internal/job"
	"linefall/internal/modes"
	"linefall/internal/store"
)

// best is the record that a game has to beat.
type best struct {
	exists bool
	value  int
	passed bool   // by this game, when the records were last looked at
	splits splits // of its replay, in a run against the clock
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
	if name := records[0].Replay; name != "" && category.Ranking() == modes.ByTime {
		job.Go(g.jobs, func() (splits, error) {
			v, err := keeper.OpenReplay(name)
			if err != nil {
				return splits{}, err
			}
			return splitsOf(v.Replay())
		}, func(s splits, err error) {
			if err == nil && g.best.value == records[0].Value { // without its replay, the best time alone is shown
				g.best.splits = s
			}
		})
	}
}

// Best returns the record to beat, in the unit of the game's category.
func (g *Game) Best() (value int, exists bool) { return g.best.value, g.best.exists }

// BeatsBest reports whether the result so far has already passed the record, in a game that can set one.
func (g *Game) BeatsBest() bool {
	stats, setup := g.Match().Player(g.Own()).Stats(), g.Match().Setup()
	if !g.best.exists || !g.policy.Stored || !store.SetsRecords(&setup, g.session.recorder.Meta()) {
		return false
	}
	switch g.Category().Ranking() {
	case modes.ByScore:
		return stats.Score > g.best.value
	case modes.ByCombo:
		return stats.BestCombo > g.best.value
	case modes.ByLines:
		return stats.Lines > g.best.value
	case modes.ByEndurance:
		return int(g.Match().Clock()/game.Millisecond) > g.best.value
	case modes.ByGrade:
		best, _ := modes.SplitRecord(g.best.value)
		return modes.GradeIn(g.Match()) > best
	}
	return false
}

func (g *Game) compareWithBest() {
	if !g.best.passed && g.BeatsBest() {
		g.lookUpBest()
		g.best.passed = g.BeatsBest()
	}
	g.best.splits.follow(g.Match())
}
