package replay

import "linefall/game"

// handicapCode is the first side's, and the next code the second's.
const handicapCode = 20

// A file has no negative numbers, so these are added to a handicap's attack and gravity.
const attackBias, gravityBias = 100, 100

func appendHandicaps(b []byte, sides [2]game.Handicap) []byte {
	for side, h := range sides {
		if h != (game.Handicap{}) {
			b = appendNumbers(append(b, handicapCode+byte(side)), h.Attack+attackBias, h.Garbage, h.Gravity+gravityBias)
		}
	}
	return b
}

func (r *reader) handicap() game.Handicap {
	return game.Handicap{Attack: r.number() - attackBias, Garbage: r.number(), Gravity: r.number() - gravityBias}
}
