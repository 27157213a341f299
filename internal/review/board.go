package review

import (
	"math/bits"
	"slices"

	"linefall/game"
	"linefall/internal/bot"
)

// This file measures what a player can see on a board.

// damage is what a piece's blocks do to the cells below them, once full rows have gone.
type damage struct {
	covers int  // empty cells that were open to the sky and no longer are
	seals  int  // empty cells that could be entered from the side and no longer can
	buries int  // its blocks over the highest of the cells that were covered already
	well   bool // it covers a well
}

// wellDepth is the depth from which only an I fills a gap of one column.
const wellDepth = 3

func damageOf(r *game.Rules, g *game.Grid, p game.Piece) (d damage) {
	after := *g
	cleared, _ := r.Place(&after, p)
	blocks, covered := cellsOf(r, p), coveredCells(g)
	var roof uint16
	for y := game.MaxHeight - 1; y >= 0; y-- {
		newly := roof &^ (g[y] | blocks[y] | covered[y])
		d.covers += bits.OnesCount16(newly)
		d.well = d.well || newly != 0 && wellAt(r, g, y)&newly != 0
		if cleared>>y&1 == 0 {
			roof |= blocks[y]
		}
	}
	if cleared == 0 {
		d.seals = max(0, countOpen(r, g)-len(r.Cells(p))-countOpen(r, &after))
	}
	top := covered.Height() - 1
	for y := top + 1; top >= 0 && y < game.MaxHeight; y++ {
		if cleared>>y&1 == 0 {
			d.buries += bits.OnesCount16(blocks[y] & covered[top])
		}
	}
	return d
}

// wellAt returns the column that alone is empty in row y and the row below, as a bit, or 0.
func wellAt(r *game.Rules, g *game.Grid, y int) uint16 {
	if gap := (1<<r.Width() - 1) &^ g[y]; y > 0 && g[y-1] == g[y] && bits.OnesCount16(gap) == 1 {
		return gap
	}
	return 0
}

// coveredCells returns the empty cells that have a block above them.
func coveredCells(g *game.Grid) (covered game.Grid) {
	var roof uint16
	for y := game.MaxHeight - 1; y >= 0; y-- {
		covered[y] = roof &^ g[y]
		roof |= g[y]
	}
	return covered
}

// countOpen counts the empty cells that connect to the sky downwards and sideways.
func countOpen(r *game.Rules, g *game.Grid) (n int) {
	all := uint16(1)<<r.Width() - 1
	open := all
	for y := game.MaxHeight - 1; y >= 0; y-- {
		empty := all &^ g[y]
		open &= empty
		for before := uint16(0); open != before; open |= (open<<1 | open>>1) & empty {
			before = open
		}
		n += bits.OnesCount16(open)
	}
	return n
}

func heights(p *bot.Position) []int {
	h := make([]int, p.Rules.Width())
	for y, row := range p.Grid {
		for ; row != 0; row &= row - 1 {
			h[bits.TrailingZeros16(row)] = y + 1
		}
	}
	return h
}

// deepGaps counts the columns that lie wellDepth or more below both neighbours.
func deepGaps(p *bot.Position) (n int) {
	h := heights(p)
	for x := range h {
		if (x == 0 || h[x-1]-h[x] >= wellDepth) && (x == len(h)-1 || h[x+1]-h[x] >= wellDepth) {
			n++
		}
	}
	return n
}

// unevenness adds up the steps between columns, leaving out the lowest, which may be a well.
func unevenness(p *bot.Position) (sum int) {
	h := heights(p)
	well := slices.Index(h, slices.Min(h))
	h = slices.Delete(h, well, well+1)
	for x := 1; x < len(h); x++ {
		sum += max(h[x]-h[x-1], h[x-1]-h[x])
	}
	return sum
}

// movesOf lists the placements of any shape on a position's board.
func movesOf(p *bot.Position, s game.Shape) []bot.Move {
	return bot.Placements(nil, &bot.Position{Rules: p.Rules, Grid: p.Grid, Falling: s})
}

// hasPlaceFor reports whether a piece can be placed without covering a cell.
func hasPlaceFor(p *bot.Position, s game.Shape) bool {
	return slices.ContainsFunc(movesOf(p, s), func(m bot.Move) bool { return damageOf(p.Rules, &p.Grid, m.Piece).covers == 0 })
}

// walledOff counts the columns that no T can get to, where pieces land at once and have to slide.
func walledOff(p *bot.Position) int {
	if p.Reach != bot.Instant {
		return 0
	}
	var reached uint16
	for _, m := range bot.Placements(nil, &bot.Position{Rules: p.Rules, Grid: p.Grid, Falling: game.Shape{Kind: game.T}, Reach: p.Reach}) {
		for _, c := range p.Rules.Cells(m.Piece) {
			reached |= 1 << c.X
		}
	}
	if reached == 0 {
		return 0 // the set has no T
	}
	return p.Rules.Width() - bits.OnesCount16(reached)
}

// hasSpinSlot reports whether a T could spin in and clear two lines or more.
func hasSpinSlot(p *bot.Position) bool {
	return p.Rules.HasSpins() && slices.ContainsFunc(movesOf(p, game.Shape{Kind: game.T}), func(m bot.Move) bool {
		grid := p.Grid
		rows, _ := p.Rules.Place(&grid, m.Piece)
		return m.Spin == game.FullSpin && bits.OnesCount64(rows) >= 2
	})
}

// isGarbage reports whether a row came from no piece.
func isGarbage(b *game.Board, y int) bool { return b.At(0, y) == game.Grey || b.At(1, y) == game.Grey }
