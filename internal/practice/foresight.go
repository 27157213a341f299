package practice

import (
	"math/bits"
	"slices"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/solver"
)

const bagSize = 7

// foreseen returns all that the player can know: the position, the rest of a queue that was typed or pasted, and the bag after that.
// A long run of whole bags, which is how a game is handed over from a review, counts as unseen.
func foreseen(m *game.Match) bot.Position {
	p := bot.PositionOf(m, 0)
	if p.Bag != 0 || !dealsWholeBags(m.Rules()) {
		return p
	}
	coming := m.Handover(0).Queue[1+len(p.Next):]
	set := countSet(*m)
	if set > solver.LongestQueue {
		for set = 0; !inBags(coming[set:]); set++ {
		}
		if rest := coming[:set]; set > 0 && inBags(rest) && set < bagSize {
			p.Bag = kindsIn(rest)
			return p
		}
	}
	p.Next, p.Bag = append(p.Next, coming[:set]...), bot.WholeBag
	return p
}

// dealsWholeBags reports whether the engine can tell a set queue from the dealer's own pieces. Elsewhere only the previews are known.
func dealsWholeBags(r *game.Rules) bool {
	return r.Dealer() == game.Bags && r.Facings(game.T) > 0
}

// countSet counts the pieces beyond the previews that were set and not dealt, up to one more than can matter.
// The engine shows only whether there are any, so they are played out in a copy.
func countSet(m game.Match) (set int) {
	for ; set <= solver.LongestQueue && m.Player(0).Bag() == 0; set++ {
		m.Apply(game.Input{At: m.Now(), Button: game.Hard}, nil)
		m.Apply(game.Input{At: m.Now(), Button: game.Hard, Down: true}, nil)
	}
	return set
}

// inBags reports whether bags could deal these pieces, starting with a new one.
func inBags(shapes []game.Shape) bool {
	for bag := range slices.Chunk(shapes, bagSize) {
		if bits.OnesCount8(uint8(kindsIn(bag))) != len(bag) {
			return false
		}
	}
	return true
}

func kindsIn(shapes []game.Shape) (kinds game.KindSet) {
	for _, s := range shapes {
		kinds |= 1 << s.Kind
	}
	return kinds
}
