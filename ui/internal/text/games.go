package text

import (
	"linefall/game"
	"linefall/internal/modes"
	"linefall/internal/replay"
	"linefall/internal/store"
)

// Mode names a mode.
func (w *Words) Mode(m game.Mode) string { return w.Name("mode.", string(m)) }

// Goal spells a goal in its mode's unit. It is empty where the mode's name says it all.
func (w *Words) Goal(mode game.Mode, goal int) string {
	switch unit := mode.GoalUnit(); {
	case unit == game.Lines && goal == 0:
		return w.Say("goal.endless")
	case unit == game.Lines:
		return w.Counted("goal.lines", goal)
	case unit == game.GarbageRows:
		return w.Say("goal.rows", w.Number(goal))
	case unit == game.Seconds && len(mode.Goals(store.DefaultRules())) > 1:
		return w.Clock(game.Time(goal)*game.Second, 0)
	case unit == game.Rounds:
		return w.Say("goal.rounds", w.Number(goal))
	}
	return ""
}

// UnusualRules names a rule set, unless it is the default.
func (w *Words) UnusualRules(id string) string {
	if id == store.DefaultRules().ID() {
		return ""
	}
	return w.Name("rules.", id)
}

// Category names what results are compared within.
func (w *Words) Category(c store.Category) string {
	goal, opponent := w.Goal(c.Mode, c.Goal), ""
	if (c.Ranking() == modes.ByScore || c.Ranking() == modes.ByGrade) && c.Goal > 0 {
		goal = "" // beside a score or a grade, its lines would read as those cleared
	}
	if c.Online {
		return w.Dotted(w.Say("friends.online"), goal, w.UnusualRules(c.Rules))
	}
	if c.Opponent.Kind != replay.Person {
		opponent = w.Player(c.Opponent)
	} else if c.Mode.Players() > 1 {
		opponent = w.Say("opponent.two")
	}
	if c.Custom.Exists() {
		return w.Dotted(w.customCategory(c.Custom, goal), opponent)
	}
	return w.Dotted(w.Mode(c.Mode), goal, w.UnusualRules(c.Rules), opponent)
}

// MatchUp is [Words.Category], but tells a watched match from one that is played, and has two people's names.
func (w *Words) MatchUp(c store.Category, players replay.Lineup) string {
	if boards := c.Mode.Players(); !c.Online && !c.Custom.Exists() && len(players.People(boards)) > 1 && players != (replay.Lineup{}) {
		return w.Dotted(w.Seat(players, 0), w.Seat(players, 1))
	}
	if c.Online || !players.Watched(c.Mode.Players()) {
		return w.Category(c)
	}
	if c.Custom.Exists() {
		return w.Dotted(w.customCategory(c.Custom, w.Goal(c.Mode, c.Goal)), w.Say("opponent.watch"))
	}
	return w.Dotted(w.Mode(c.Mode), w.Goal(c.Mode, c.Goal), w.UnusualRules(c.Rules), w.Say("opponent.watch"))
}

// Record spells a result in its category's unit.
func (w *Words) Record(c store.Category, value int) string {
	switch c.Ranking() {
	case modes.ByTime:
		return w.Clock(game.Time(value)*game.Millisecond, 3)
	case modes.ByCombo:
		return w.Say("clear.combo", w.Number(value))
	case modes.ByLines:
		return w.Counted("goal.lines", value)
	case modes.ByEndurance:
		return w.Clock(game.Time(value)*game.Millisecond, 2)
	case modes.ByGrade:
		grade, clock := modes.SplitRecord(value)
		return w.Dotted(grade.String(), w.Clock(clock, 2))
	}
	return w.Number(value)
}

// Clear names a line clear or a spin. It is empty for a piece that did neither.
func (w *Words) Clear(c game.Clear) string {
	switch {
	case c.Spin == game.MiniSpin:
		return w.Say("clear.mini")
	case c.Spin == game.FullSpin:
		return w.Say([...]string{"clear.spin", "clear.spinSingle", "clear.spinDouble", "clear.spinTriple"}[min(c.Lines, 3)])
	case c.Lines > 0:
		return w.Say([...]string{"clear.single", "clear.double", "clear.triple", "clear.quad"}[min(c.Lines, 4)-1])
	}
	return ""
}
