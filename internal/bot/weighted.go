package bot

import (
	"math/bits"

	"linefall/game"
)

// Feature is something countable about a board or a move.
type Feature uint8

// The features of a board, and from Landing on, of a move.
const (
	Holes      Feature = iota // empty cells under a block
	HoleRows                  // rows that have one
	Cover                     // blocks over each column's highest hole, up to four
	Burden                    // blocks over the highest holes of all
	RowChanges                // neighbours in a row of which one is filled
	Bumps                     // steps between columns, leaving out the lowest
	Cliffs                    // their squares
	Pits                      // depth beyond one of the other narrow gaps
	Shafts                    // cells of all narrow gaps, each counted by its depth
	Ready                     // rows, up to four, that lack only the lowest column
	EdgeWell                  // the lowest column is at a wall
	Top                       // height of the stack
	High                      // rows above half the height, squared
	Critical                  // rows of the middle columns among the top six, squared
	SlotLines                 // lines that a T-spin would clear
	BackToBack
	Landing // height of the piece
	Single
	Double
	Triple
	Quad
	SpinLines
	Sent
	Features
)

// String returns the name of the feature's constant.
func (f Feature) String() string {
	return [Features]string{
		"Holes", "HoleRows", "Cover", "Burden", "RowChanges", "Bumps", "Cliffs", "Pits", "Shafts", "Ready", "EdgeWell", "Top", "High",
		"Critical", "SlotLines", "BackToBack", "Landing", "Single", "Double", "Triple", "Quad", "SpinLines", "Sent",
	}[f]
}

// Weights values each feature.
type Weights [Features]int32

func (w *Weights) move(g *geometry, p game.Piece, c *game.Clear) int32 {
	value := w[Landing] * int32(p.Y+g.outlines[p.Kind][p.Facing].corner.Y)
	switch {
	case c.Lines == 0:
		return value
	case c.Spin == game.FullSpin:
		value += w[SpinLines] * int32(c.Lines)
	default:
		value += w[Single+Feature(min(c.Lines, 4)-1)]
	}
	return value + w[Sent]*int32(c.Attack)
}

// board judges a stack, which it may change.
func (w *Weights) board(g *geometry, f *field, backToBack, spins bool) (value int32) {
	if backToBack {
		value = w[BackToBack]
	}
	top := bits.Len64(f.occupied())
	high := max(0, top-g.height/2)
	critical := max(0, bits.Len64(f[g.spawn.X]|f[g.spawn.X+1]|f[g.spawn.X+2]|f[g.spawn.X+3])-(g.height-6))
	value += w[Top]*int32(top) + w[High]*int32(high*high) + w[Critical]*int32(critical*critical)

	if spins && w[SlotLines] != 0 {
		var heights [modernWidth]uint
		f.measure(&heights)
		if s, _ := bestSlot(f, &heights); s.lines >= 2 {
			value += w[SlotLines] * int32(s.lines)
			s.spin(f, &heights)
		}
	}
	var heights [game.MaxWidth]int
	for x, column := range f[:g.width] {
		heights[x] = bits.Len64(column)
	}
	if w[Shafts] != 0 {
		value += w[Shafts] * shafts(heights[:g.width])
	}
	return value + w.holes(f[:g.width], heights[:g.width]) + w.surface(f[:g.width], heights[:g.width])
}

func (w *Weights) holes(columns []uint64, heights []int) int32 {
	var count, cover, burden int
	var rows uint64
	for x, column := range columns {
		if holes := (1<<(heights[x]&63) - 1) &^ column; holes != 0 {
			count += bits.OnesCount64(holes)
			cover += min(4, heights[x]-bits.Len64(holes))
			rows |= holes
		}
	}
	if rows == 0 {
		return 0
	}
	highest := bits.Len64(rows) - 1
	for _, column := range columns {
		if column>>highest&1 == 0 {
			burden += bits.OnesCount64(column >> highest)
		}
	}
	return w[Holes]*int32(count) + w[HoleRows]*int32(bits.OnesCount64(rows)) + w[Cover]*int32(cover) + w[Burden]*int32(burden)
}

func (w *Weights) surface(columns []uint64, heights []int) (value int32) {
	const wall = game.MaxHeight
	well, last := 0, len(columns)-1
	changes := 2*wall - bits.OnesCount64(columns[0]) - bits.OnesCount64(columns[last])
	for x := 1; x <= last; x++ {
		changes += bits.OnesCount64(columns[x-1] ^ columns[x])
		if heights[x] < heights[well] || x == last && heights[x] == heights[well] {
			well = x
		}
	}
	var bumps, cliffs, pits int
	others, before := ^uint64(0), -1
	for x, height := range heights {
		if x == well {
			continue
		}
		others &= columns[x]
		if before >= 0 {
			step := min(6, max(height-before, before-height))
			bumps, cliffs = bumps+step, cliffs+step*step
		}
		before = height
		rim := wall
		if x > 0 {
			rim = heights[x-1]
		}
		if x < last {
			rim = min(rim, heights[x+1])
		}
		pits += max(0, rim-height-1)
	}
	if well == 0 || well == last {
		value = w[EdgeWell]
	}
	ready := min(4, bits.TrailingZeros64(^(others >> (heights[well] & 63))))
	return value + w[RowChanges]*int32(changes-2*wall) + w[Bumps]*int32(bumps) + w[Cliffs]*int32(cliffs) + w[Pits]*int32(pits) + w[Ready]*int32(ready)
}

func shafts(heights []int) (count int32) {
	left := game.MaxHeight
	for x, height := range heights {
		rim := left
		if x+1 < len(heights) {
			rim = min(rim, heights[x+1])
		}
		depth := int32(max(0, rim-height))
		count, left = count+depth*(depth+1)/2, height
	}
	return count
}
