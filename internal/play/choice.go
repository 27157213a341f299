package play

import (
	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/store"
)

// Chosen returns the game that the player's settings describe, with new pieces.
func (l *Launcher) Chosen() Plan { return l.ChosenIn(l.Settings.Mode) }

// ChosenIn is [Launcher.Chosen] as it would be in another mode.
func (l *Launcher) ChosenIn(mode game.Mode) Plan {
	s := l.Settings
	rules := s.RulesFor(mode)
	setup, _ := game.NewSetup(rules.ID(), mode) // the store lets no unknown id through
	setup.Goal, setup.Seed = s.Goals.Get(mode, rules), NewSeed()
	setup.NoGravity = mode.Relaxed() && !s.ZenGravity
	if mode.PicksLevel() {
		setup.Level = s.StartLevel()
	}
	return l.PlanFor(setup)
}

// PlanFor returns an ordinary game from a set-up, against whomever the player has chosen.
func (l *Launcher) PlanFor(setup game.Setup) Plan {
	var players replay.Lineup
	switch s := l.Settings; {
	case setup.Mode.Players() == 1:
	case l.HasBot():
		players[1] = botNamed(l.BotCommand[0])
	case s.Opponent == store.AgainstCPU:
		players[1] = replay.CPUAt(s.CPULevel)
	case s.Opponent == store.AgainstAdaptive:
		players[1].Kind = replay.Adaptive
	case s.Opponent == store.TwoCPUs:
		players = replay.Lineup{replay.CPUAt(s.CPULevel), replay.CPUAt(s.CPULevel2)}
	}
	return NewPlan(setup, players)
}

// HasBot reports whether an outside bot takes the place of the chosen opponent.
func (l *Launcher) HasBot() bool { return len(l.BotCommand) > 0 }
