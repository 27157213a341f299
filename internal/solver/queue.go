package solver

import (
	"math/bits"

	"linefall/game"
)

// LongestQueue is the most pieces that can matter: those of the largest clear, and one to hold.
const LongestQueue = MaxLines*Width/4 + 1

// Queue is pieces in the order in which they come, three bits each. Queues sort as words do.
type Queue uint64

// QueueOf leaves out what lies beyond [LongestQueue].
func QueueOf(kinds ...game.Kind) (q Queue) {
	for _, kind := range kinds[:min(len(kinds), LongestQueue)] {
		q = q.then(kind)
	}
	return q
}

// Len returns the number of pieces.
func (q Queue) Len() int { return LongestQueue - bits.TrailingZeros64(uint64(q))/3 }

func (q Queue) at(i int) game.Kind { return game.Kind(q >> (3 * (LongestQueue - 1 - i)) & 7) }

func (q Queue) then(kind game.Kind) Queue { return q | Queue(kind)<<(3*(LongestQueue-1-q.Len())) }

// draw is pieces taken from a set, in any order, without putting one back.
type draw struct {
	from  game.KindSet
	count int
}

func sizeOf(set game.KindSet) int { return bits.OnesCount8(uint8(set)) }

// countQueues returns how many queues the draws can give, or just more than limit.
func countQueues(draws []draw, limit int) int {
	count := 1
	for _, d := range draws {
		for i := range d.count {
			count = min(limit+1, count*(sizeOf(d.from)-i))
		}
	}
	return count
}

// appendQueues appends, in order, every way in which the draws can follow a queue.
func appendQueues(queues []Queue, start Queue, draws ...draw) []Queue {
	var extend func(q Queue, d draw, later []draw)
	extend = func(q Queue, d draw, later []draw) {
		switch {
		case d.count > 0:
			for kind := game.I; kind < game.Grey; kind++ {
				if d.from.Has(kind) {
					extend(q.then(kind), draw{d.from &^ (1 << kind), d.count - 1}, later)
				}
			}
		case len(later) > 0:
			extend(q, later[0], later[1:])
		default:
			queues = append(queues, q)
		}
	}
	extend(start, draw{}, draws)
	return queues
}
