package bot

import (
	"slices"

	"linefall/game"
)

// state is a position inside the search. With hold there are always two pieces to
// choose from: the one that arrives, and a spare that is held or, until the first hold, falling.
type state struct {
	field    field
	spare    game.Kind // None without hold
	unheld   bool      // the spare is the falling piece
	chained  bool      // back-to-back
	combo    uint8
	incoming uint8
}

// stateOf returns a position's state, and appends the pieces that will arrive to queue.
func stateOf(p *Position, queue []game.Shape) (state, []game.Shape) {
	st := state{
		field: fieldOf(&p.Grid), spare: p.Hold, chained: p.Chain.BackToBack,
		combo: uint8(min(p.Chain.Combo, 100)), incoming: uint8(min(p.Incoming, 100)),
	}
	if p.Falling.Kind != game.None {
		queue = append(append(queue, p.Falling), p.Next[:min(len(p.Next), maxDepth)]...)
	}
	if _, ok := p.Swapped(); ok && p.Hold == game.None {
		st.spare, st.unheld = p.Falling.Kind, true
		queue = slices.Delete(queue, 0, 1)
	}
	return st, queue
}

// play does to a state what [Position.After] does. The queue starts with the piece that has arrived.
func (st *state) play(g *geometry, m Move, queue []game.Shape, clear *game.Clear) (lost bool) {
	if st.spare != game.None && m.Hold != st.unheld {
		st.spare = queue[0].Kind
	}
	st.unheld = st.unheld && !m.Hold

	lines, lost := g.place(&st.field, m.Piece)
	if lines > 0 {
		var chain game.Chain
		*clear, chain = g.rules.Judge(lines, m.Spin, st.field.occupied() == 0, game.Chain{Combo: int(st.combo), BackToBack: st.chained})
		st.chained, st.combo = chain.BackToBack, uint8(chain.Combo)
	} else {
		*clear, st.combo = game.Clear{}, 0
	}
	if st.incoming > 0 {
		left, rising := g.tradeGarbage(int(st.incoming), lines, clear.Attack)
		st.incoming = uint8(left)
		lost = g.raise(&st.field, rising) || lost
	}
	switch {
	case st.field.occupied()>>g.clearance == 0:
	case st.unheld:
		return lost || g.blocksSpawn(&st.field, game.Shape{Kind: st.spare})
	case len(queue) > 1:
		return lost || g.blocksSpawn(&st.field, queue[1])
	}
	return lost
}

func (st *state) hash(depth uint8) uint64 {
	h := uint64(st.spare) | uint64(st.combo)<<8 | uint64(st.incoming)<<16 | uint64(depth)<<24 | bit(st.chained)<<32
	for _, column := range st.field {
		h *= 0x9e3779b97f4a7c15
		h ^= h>>32 ^ column
	}
	return h * 0x9e3779b97f4a7c15
}

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}
