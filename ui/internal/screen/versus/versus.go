// Package versus is the screens around a match at this machine: the ladder of CPUs, and two people at one keyboard.
package versus

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/handicap"
	"linefall/internal/ladder"
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/internal/store"
	"linefall/ui/internal/controls"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// Chooser turns the settings into a game. [play.Launcher] describes the method.
type Chooser interface {
	ChosenIn(game.Mode) play.Plan
}

// Club is what the screens share, for as long as the game is open.
type Club struct {
	Settings *store.Settings
	Bindings *controls.Bindings
	Chooser  Chooser
	Book     ladder.Book

	tally   handicap.Tally
	tallyOf replay.Lineup
}

// tallyFor starts a new tally whenever other people sit down.
func (k *Club) tallyFor(players replay.Lineup) *handicap.Tally {
	if players != k.tallyOf {
		k.tally, k.tallyOf = handicap.Tally{}, players
	}
	return &k.tally
}

// match returns one with the goal and rules that were chosen for Versus. It ends no game that waits on the title.
func (k *Club) match(players replay.Lineup) play.Plan {
	plan := k.Chooser.ChosenIn(game.Versus)
	plan.Players, plan.Policy.Aside = players, true
	return plan
}

// viewGoal offers the key that changes the length of every match, and returns that length.
func (k *Club) viewGoal(c *shell.Context, bar *widget.Bar, goal int) int {
	if bar.Key(widget.Key(ebiten.KeyG, input.X), c.Goal(game.Versus, goal)) {
		goal = widget.Cycle(slices.Sorted(slices.Values(game.Versus.Goals(k.Settings.RulesFor(game.Versus)))), goal, 1)
		k.Settings.Goals.Set(game.Versus, goal)
	}
	return goal
}

// choose makes an opponent the one that the title's Play starts a match against.
func (k *Club) choose(opponent replay.Player) {
	s := k.Settings
	if s.Mode, s.Opponent = game.Versus, store.AgainstAdaptive; opponent.Kind == replay.CPU {
		s.Opponent, s.CPULevel = store.AgainstCPU, opponent.Level
	}
}

// Activity returns what goes with a game: a tally between two people, the ladder against a CPU, or else nothing.
func (k *Club) Activity(g *play.Game) screen.Activity {
	plan := g.Plan()
	switch {
	case len(plan.People()) > 1:
		return &rematches{club: k, game: g, tally: k.tallyFor(plan.Players)}
	case g.Category().Opponent.BuiltIn() && store.SetsRecords(&plan.Setup, g.Replay().Meta) && !plan.Setup.Overrides.Custom:
		return &climb{club: k, game: g}
	}
	return screen.Plain{}
}
