package bot

import (
	"math/bits"

	"linefall/game"
)

// Taste is what a player likes beyond what wins, in the units of the evaluator that it is added to.
type Taste struct {
	Plain [5]int32 // a clear without a full spin, by its lines
	Spin  int32    // each line of a full spin
	Combo int32    // each clear that follows another, times its place in the run
	Chain int32    // a clear that earns the back-to-back bonus

	// Lane is the number of columns at the right that are kept open. The weights then judge only the stack beside them.
	Lane int
}

func (t *Taste) move(c *game.Clear) int32 {
	value := t.Combo * int32(c.Combo)
	if c.BackToBack {
		value += t.Chain
	}
	if c.Spin == game.FullSpin {
		return value + t.Spin*int32(c.Lines)
	}
	return value + t.Plain[min(c.Lines, 4)]
}

// besideLane judges a stack that is to leave the lane open.
func (w *Weights) besideLane(g *geometry, f *field, lane int) (value int32) {
	const blockInLane = -900
	var heights [game.MaxWidth]int
	for x, column := range f[:g.width] {
		heights[x] = bits.Len64(column)
	}
	stack := g.width - lane
	for _, height := range heights[stack:g.width] {
		value += blockInLane * int32(height)
	}
	// The surface leaves out its lowest column, which here is the lane's first.
	return value + w.holes(f[:stack], heights[:stack]) + w.surface(f[:stack+1], heights[:stack+1])
}
