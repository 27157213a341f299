package bot

import "linefall/game"

// Line is the value of one line of attack under the Attack style.
const Line = 1000

// Evaluator is what a search judges by. A [Style] names one; the tuner tries others.
type Evaluator struct {
	Weights *Weights
	Network *Network // replaces Weights; only for the modern rules

	// Both in 256ths for each piece of a line. Doubt is the chance that the line
	// is given up there, as when garbage comes, so boards on the way count too.
	// Impatience is what a reward loses by coming a piece later.
	Doubt, Impatience int32

	// Strike is what the network's side gains by attacking at all. Each attack gives the
	// opponent one more hole to dig to, so two small ones hurt more than one large one.
	Strike int32

	Taste *Taste // may be nil
}

// pace is the attack a piece that the network takes for granted, which keeps its values near zero.
const pace = 900

// outlook is what the network makes of the pieces to come, which many boards share.
type outlook struct {
	sums     sums
	waitForT uint
}

func (e *Evaluator) outlook(spare game.Kind, queue []game.Shape, bag game.KindSet) (o outlook) {
	if e.Network != nil {
		var a active
		o.sums, o.waitForT = zeroSums(), a.pieces(spare, queue, bag)
		o.sums = e.Network.add(&o.sums, &a)
	}
	return o
}

// position judges a state, whose stack it may change. a is scratch space.
func (e *Evaluator) position(n *finder, st *state, o *outlook, a *active) int32 {
	if st.incoming > 0 {
		// Holding garbage back does not get rid of it.
		n.raise(&st.field, min(int(st.incoming), n.height))
	}
	if e.Taste != nil && e.Taste.Lane > 0 {
		return e.Weights.besideLane(n.geometry, &st.field, e.Taste.Lane)
	}
	if e.Network == nil {
		return e.Weights.board(n.geometry, &st.field, st.chained, n.spins())
	}
	a.count = 0
	a.board(st, o.waitForT)
	total := e.Network.add(&o.sums, a)
	return total.value()
}

// move returns the reward for a move itself.
func (e *Evaluator) move(g *geometry, p game.Piece, c *game.Clear) (liked int32) {
	if e.Taste != nil {
		liked = e.Taste.move(c)
	}
	if e.Network == nil {
		return liked + e.Weights.move(g, p, c)
	}
	if c.Attack == 0 {
		return liked - pace
	}
	return liked + e.Strike + int32(c.Attack)*(Line-e.Strike/6) - pace
}

// Evaluate judges a position without searching.
func (e Evaluator) Evaluate(p *Position) int {
	st, queue := stateOf(p, nil)
	n, o := finderFor(p), e.outlook(st.spare, queue, p.Bag)
	return int(e.position(&n, &st, &o, new(active)))
}

// Evaluator returns the evaluator that judges by these weights.
func (w *Weights) Evaluator() Evaluator { return Evaluator{Weights: w, Doubt: 32} }

// Evaluator returns the evaluator that judges by this network.
func (n *Network) Evaluator() Evaluator {
	return Evaluator{Network: n, Doubt: 24, Impatience: 7, Strike: 900}
}
