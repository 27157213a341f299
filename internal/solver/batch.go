package solver

import "linefall/game"

const batchSize = 64

// group has a bit for each queue of a batch.
type group uint64

// batch is queues that are searched together. Holding is a buffer of one piece, so a queue allows
// an order exactly if, after each placement, the pieces placed are among those dealt by then.
type batch struct {
	all group
	// dealt[i][k][c] is the queues that have more than c pieces of kind k among their first i.
	dealt [LongestQueue + 1][game.Grey][LongestQueue + 1]group
}

func (b *batch) load(queues []Queue) {
	*b = batch{all: 1<<len(queues) - 1}
	for member, q := range queues {
		var seen tally
		for i := range q.Len() {
			kind := q.at(i)
			b.dealt[i+1][kind][seen.of(kind)] |= 1 << member
			seen += one(kind)
		}
	}
	for i := 1; i < len(b.dealt); i++ {
		for kind := game.I; kind < game.Grey; kind++ {
			for c := range i {
				b.dealt[i][kind][c] |= b.dealt[i-1][kind][c]
			}
		}
	}
}

// offering returns the queues whose first pieces have one of a kind besides those placed.
func (b *batch) offering(kind game.Kind, first int, placed tally) group {
	return b.dealt[first][kind][placed.of(kind)]
}

// pool returns the most of each kind that any of these queues has left among its first pieces.
func (b *batch) pool(queues group, first int, placed tally) (pool tally) {
	for kind := game.I; kind < game.Grey; kind++ {
		for c := placed.of(kind); b.dealt[first][kind][c]&queues != 0; c++ {
			pool += one(kind)
		}
	}
	return pool
}
