package award

import (
	"linefall/game"
	"linefall/internal/history"
	"linefall/internal/modes"
	"linefall/internal/replay"
	"linefall/internal/store"
	"linefall/ui/internal/shell"
)

// Name is like "Gold".
func Name(c *shell.Context, m history.Medal) string { return c.Name("medal.name.", m.String()) }

// Title is like "Gold medal".
func Title(c *shell.Context, m history.Medal) string { return c.Name("medal.title.", m.String()) }

func clock(c *shell.Context, millis int) string {
	return c.Clock(game.Time(millis)*game.Millisecond, 0)
}

// Mark spells what a medal takes, in a few characters.
func Mark(c *shell.Context, category store.Category, mark int) string {
	switch ranking := category.Ranking(); {
	case mark == history.Finish:
		return c.Say("medal.mark.finish")
	case ranking == modes.ByTime || ranking == modes.ByEndurance:
		return clock(c, mark)
	case ranking == modes.ByGrade:
		grade, _ := modes.SplitRecord(mark)
		return grade.String()
	case ranking == modes.ByWins:
		return c.Player(replay.CPUAt(mark))
	case mark >= 10_000 && mark%1000 == 0:
		return c.Join(c.Number(mark/1000), "k")
	}
	return c.Number(mark)
}

// Task says what a medal takes.
func Task(c *shell.Context, category store.Category, mark int) string {
	switch ranking, goal := category.Ranking(), c.Goal(category.Mode, category.Goal); {
	case mark == history.Finish:
		return c.Say("medal.task.finish", goal)
	case ranking == modes.ByTime:
		return c.Say("medal.task.time", goal, clock(c, mark))
	case ranking == modes.ByEndurance:
		return c.Say("medal.task.last", clock(c, mark))
	case ranking == modes.ByGrade:
		grade, _ := modes.SplitRecord(mark)
		score, _ := grade.Needs()
		return c.Say("medal.task.grade", grade.String(), c.Number(score))
	case ranking == modes.ByWins:
		return c.Say("medal.task.cpu", c.Player(replay.CPUAt(mark)), c.Number(mark))
	case ranking == modes.ByLines:
		return c.Say("medal.task.lines", c.Number(mark))
	}
	return c.Say("medal.task.score", c.Number(mark))
}

// aimDistance is empty where there is no result to measure from.
func aimDistance(c *shell.Context, a history.Aim) string {
	next, mark := a.Next()
	gap := max(mark-a.Best, a.Best-mark)
	switch ranking := a.Category.Ranking(); {
	case next == history.NoMedal || !a.HasBest || ranking == modes.ByWins:
		return ""
	case mark == history.Finish:
		return c.Say("medal.toGo", c.Goal(a.Category.Mode, max(1, a.Category.Goal-a.Best)))
	case ranking == modes.ByTime || ranking == modes.ByEndurance:
		return c.Say("medal.toGo", c.Say("unit.seconds", c.Seconds(game.Time(gap+9)/10*10*game.Millisecond)))
	case ranking == modes.ByGrade:
		have, _ := modes.SplitRecord(a.Best)
		need, _ := modes.SplitRecord(mark)
		return c.Say("medal.toGo", c.Counted("medal.grades", int(need-have)))
	}
	return c.Say("medal.toGo", c.Record(a.Category, gap))
}

// Brief names the next medal, and how far it is or else what it takes.
func Brief(c *shell.Context, a history.Aim) string {
	next, mark := a.Next()
	if next == history.NoMedal {
		return c.Say("medal.all")
	}
	way := aimDistance(c, a)
	if way == "" {
		way = markWithUnit(c, a.Category, mark)
	}
	return c.Say("medal.brief", Name(c, next), way)
}

var unitKeys = map[modes.Ranking]string{
	modes.ByScore: "medal.unit.points", modes.ByTime: "medal.unit.within", modes.ByLines: "goal.lines",
	modes.ByEndurance: "medal.unit.last", modes.ByGrade: "medal.unit.grade", modes.ByWins: "medal.unit.beat",
}

func markWithUnit(c *shell.Context, category store.Category, mark int) string {
	if mark == history.Finish {
		return c.Say("medal.unit.finish")
	}
	return c.Say(unitKeys[category.Ranking()], Mark(c, category, mark))
}

// FeatName is a feat's title.
func FeatName(c *shell.Context, f history.Feat) string { return c.Name("feat.", f.ID) }

// FeatNames names the last of some feats, and counts the rest.
func FeatNames(c *shell.Context, feats []history.Feat) string {
	last := len(feats) - 1
	if last == 0 {
		return FeatName(c, feats[0])
	}
	return c.Say("medal.andMore", FeatName(c, feats[last]), c.Number(last))
}

// FeatTask says what a feat takes.
func FeatTask(c *shell.Context, f history.Feat) string {
	return c.Say(c.Join("feat.", f.ID, ".about"), amount(c, f.Measure, f.Need))
}

// featCount is empty for a feat that is all or nothing.
func featCount(c *shell.Context, g history.Goal) string {
	if f := g.Feat; f.Need > 1 {
		return c.Join(amount(c, f.Measure, g.Have), " / ", amount(c, f.Measure, f.Need))
	}
	return ""
}

func amount(c *shell.Context, m history.Measure, n int) string {
	if m == history.Pace {
		return c.Ratio(float64(n), 100)
	}
	return c.Number(n)
}

// Announce says what a game that is about to start is for.
func Announce(c *shell.Context, g history.Goal) {
	switch {
	case g.Done():
	case g.IsFeat():
		c.Notify("medal.yourGoal", FeatTask(c, g.Feat))
	default:
		_, mark := g.Next()
		c.Notify("medal.yourGoal", Task(c, g.Category, mark))
	}
}
