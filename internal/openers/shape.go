package openers

import (
	"math/bits"

	"linefall/game"
	"linefall/internal/bot"
)

// Shape returns the build as it is drawn, without a T that spins into it.
func (b *Build) Shape() (board game.Board) {
	for kind, cells := range b.cells {
		for _, c := range cells {
			if b.shape.Has(game.Kind(kind)) {
				board.Set(int(c.X), int(c.Y), game.Kind(kind))
			}
		}
	}
	return board
}

// SpinLines returns how many lines the first bag's T clears by spinning into the build, or 0 if it does not.
func (b *Build) SpinLines() int { return bits.OnesCount64(b.fullRows(bot.WholeBag)) }
