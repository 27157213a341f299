package mood

import (
	"linefall/audio/internal/score"
	"linefall/game"
	"linefall/internal/reward"
)

const (
	stages      = 4
	linesAStage = 10 // where there is no goal to share out
	rowsAStage  = 8  // of a flood
)

// stage returns how far the music has been built up.
func stage(m *game.Match, p *game.Player) score.Layers {
	stats, mode := p.Stats(), m.Mode()
	firstLevel, _ := m.Rules().StartLevels()
	levels := stats.Level - firstLevel
	climbed := stats.Lines / linesAStage
	switch {
	case mode.PicksLevel() && !mode.Relaxed():
		// The first reward comes soon, and the later ones are further apart.
		climbed = [...]int{0, 1, 1, 2, 2, 2, 3}[min(max(levels, 0), 6)]
	case mode.GoalUnit() == game.Rounds:
		climbed = max(climbed, levels) + min(m.Round(), 1)
	case mode.GoalUnit() == game.Seconds:
		climbed = int(m.Clock() * stages / (game.Time(max(m.Goal(), 1)) * game.Second))
	case m.Rules().Floods():
		climbed = p.Risen() / rowsAStage
	case m.Goal() > 0:
		climbed = rowsDone(m, p) * stages / m.Goal()
	}
	return score.Stage1 << min(max(climbed, 0), stages-1)
}

func rowsDone(m *game.Match, p *game.Player) int {
	if m.Mode().GoalUnit() == game.GarbageRows {
		return p.Stats().Dug
	}
	return p.Stats().Lines
}

// nearTheEnd reports whether the game is in its last seconds or rows, and whether in the very last of them.
func nearTheEnd(m *game.Match, p *game.Player) (near, nearer bool) {
	if unit, goal := m.Mode().GoalUnit(), m.Goal(); goal > 0 && (unit == game.Lines || unit == game.GarbageRows) {
		left := goal - rowsDone(m, p)
		return left <= min(goal/4, 10), left <= min(goal/10, 4)
	}
	left, ok := reward.LastStretch(m)
	return ok, ok && left <= 6*game.Second
}
