package bot

import (
	"math/bits"

	"linefall/game"
)

// CountCovered counts the empty cells that have a block somewhere above them.
func CountCovered(grid *game.Grid) (cells int) {
	var above uint16
	for y := grid.Height() - 1; y >= 0; y-- {
		cells += bits.OnesCount16(above &^ grid[y])
		above |= grid[y]
	}
	return cells
}
