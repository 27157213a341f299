package handicap

import "linefall/game"

// Tally counts the matches that two people have played in one sitting.
type Tally struct {
	Wins [2]int

	handicaps       [2]game.Handicap // of the last match
	matches, rounds int              // the left side's lead since those were set
}

// Count adds a match that has been won, by the rounds that each side took.
func (t *Tally) Count(rounds [2]int, handicaps [2]game.Handicap) {
	if handicaps != t.handicaps {
		t.handicaps, t.matches, t.rounds = handicaps, 0, 0
	}
	winner := 0
	if rounds[1] > rounds[0] {
		winner = 1
	}
	t.Wins[winner]++
	t.matches += 1 - 2*winner
	t.rounds += rounds[0] - rounds[1]
}

// Advice returns handicaps for a closer game, if one side is three matches ahead under the present ones, or two and four rounds.
func (t *Tally) Advice() (handicaps [2]game.Handicap, lopsided bool) {
	for leader, sign := range [2]int{1, -1} {
		if matches, rounds := sign*t.matches, sign*t.rounds; matches >= 3 || matches == 2 && rounds >= 4 {
			return Against(leader, t.handicaps)
		}
	}
	return t.handicaps, false
}

// Against moves one of the handicaps a step against the leading side, unless both are at the scale's end.
// It first takes back what favours the leader. Then it holds the leader back and helps the other side by turns.
func Against(leader int, handicaps [2]game.Handicap) (next [2]game.Handicap, moved bool) {
	ahead, behind := Near(handicaps[leader]), Near(handicaps[1-leader])
	switch {
	case behind > None && (ahead >= None || behind > -ahead), ahead > -behind && behind > BigBoost:
		handicaps[1-leader] = (behind - 1).Handicap()
	case ahead < Extreme:
		handicaps[leader] = (ahead + 1).Handicap()
	default:
		return handicaps, false
	}
	return handicaps, true
}

// Near places any handicap on the scale, by its attack.
func Near(h game.Handicap) Step {
	step := BigBoost
	for step < Extreme && 2*h.Attack < step.Handicap().Attack+(step+1).Handicap().Attack {
		step++
	}
	return step
}
