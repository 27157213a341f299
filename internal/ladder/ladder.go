// Package ladder is the CPU's levels as opponents to beat in turn, and one more that adapts to the player.
// It stores nothing: all that it knows comes from the standings in the records.
package ladder

import (
	"linefall/game"
	"linefall/internal/cpu"
	"linefall/internal/replay"
	"linefall/internal/store"
)

// Standings knows how matches have gone. [store.Store] describes the method.
type Standings interface {
	Standing(store.Category) (wins, losses int)
}

// Rung is an opponent, and the player's matches against it under every rule set and goal.
type Rung struct {
	Opponent     replay.Player
	Wins, Losses int
}

// Ladder has the levels from the first, and then the opponent that adapts.
type Ladder [cpu.Levels + 1]Rung

// Read adds up the standings.
func Read(book Standings) (l Ladder) {
	for i := range l {
		rung := &l[i]
		if rung.Opponent = replay.CPUAt(i + 1); i == cpu.Levels {
			rung.Opponent = replay.Player{Kind: replay.Adaptive}
		}
		for _, rules := range game.RuleIDs() {
			for _, c := range categories(rules, rung.Opponent) {
				wins, losses := book.Standing(c)
				rung.Wins, rung.Losses = rung.Wins+wins, rung.Losses+losses
			}
		}
	}
	return l
}

func categories(rules string, opponent replay.Player) (all []store.Category) {
	for _, goal := range game.Versus.Goals(game.RulesByID(rules)) {
		all = append(all, store.Category{Mode: game.Versus, Rules: rules, Goal: goal, Opponent: opponent})
	}
	return all
}

// Place returns the index of a CPU's rung. A level out of range plays as the nearest one.
func Place(opponent replay.Player) int {
	if opponent.Kind == replay.Adaptive {
		return cpu.Levels
	}
	return max(1, min(opponent.Level, cpu.Levels)) - 1
}

// Beaten counts the levels that have been beaten, and returns the highest of them, or 0.
func (l *Ladder) Beaten() (count, highest int) {
	for _, rung := range l[:cpu.Levels] {
		if rung.Wins > 0 {
			count, highest = count+1, rung.Opponent.Level
		}
	}
	return count, highest
}

// Next returns whom to play: the level above the highest that is beaten, after the top any that was left out, and then the one that adapts.
func (l *Ladder) Next() replay.Player {
	_, highest := l.Beaten()
	for _, rung := range l[highest%cpu.Levels : cpu.Levels] {
		if rung.Wins == 0 {
			return rung.Opponent
		}
	}
	return l[cpu.Levels].Opponent
}

// After returns whom to offer after a match against a CPU. A win leads a level up, and a loss to the one that adapts.
// That one hands the player back once its strength, as it is now, has come within half a level of the next.
func (l *Ladder) After(opponent replay.Player, won bool, strength int) (offer replay.Player, ok bool) {
	switch next := l.Next(); {
	case opponent.Kind == replay.Adaptive:
		return next, won && next.Kind == replay.CPU && strength >= next.Level*cpu.PerLevel-cpu.PerLevel/2
	case !won:
		return l[cpu.Levels].Opponent, true
	case opponent.Level >= cpu.Levels:
		return next, true
	}
	return l[Place(opponent)+1].Opponent, true
}
