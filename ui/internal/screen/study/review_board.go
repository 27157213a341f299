package study

import (
	"slices"

	"linefall/game"
	"linefall/internal/review"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// earlierBlocks dims the stack, so that the piece under review stands out.
const earlierBlocks canvas.Color = 0xd2d2dcff

// queueTiles is the width of the hold and queue beside the board.
const queueTiles = 2.8

func (s *reviewScreen) viewBoard(c *shell.Context, p *review.Placement, area canvas.Rect) {
	rules := s.review.Rules()
	across, _ := field.Span(rules)
	side := area.CutRight(area.W * queueTiles / (across + queueTiles))
	view := c.FitBoard(rules, area)
	view.Empty()
	if s.ahead > 0 {
		step := &p.Line[s.ahead-1]
		cells := rules.Cells(step.Move.Piece)
		view.Stack(&step.Board, earlierBlocks)
		view.Blocks(step.Move.Piece.Kind, cells, canvas.White)
		view.Contour(cells, 0, widget.Green)
		return
	}
	drawPlacement(view, p)
	side.X, side.Y, side.H = view.Frame().Right()+2, view.Well.Y, view.Well.H
	painter := c.Painter(view.Tile * 0.55)
	slot := view.Tile * 1.7
	if rules.Has(game.Hold) {
		c.NarrowHeading(c.Say("hud.hold"), side.CutTop(18))
		if box := side.CutTop(slot); p.Hold != game.None {
			painter.Shape(rules, game.Shape{Kind: p.Hold}, box, canvas.White)
		}
	} else {
		slot *= 1.6
	}
	c.NarrowHeading(c.Say("review.now"), side.CutTop(18))
	painter.Shape(rules, p.Falling, side.CutTop(slot), canvas.White)
	c.NarrowHeading(c.Say("hud.next"), side.CutTop(18))
	for _, shape := range p.Next {
		painter.Shape(rules, shape, side.CutTop(slot), canvas.White)
	}
}

// drawPlacement shows the played piece on its board, with the better place and what it covered.
func drawPlacement(view field.View, p *review.Placement) {
	cells := view.Rules.Cells(p.Played.Piece)
	view.Stack(&p.Board, earlierBlocks)
	view.Blocks(p.Played.Piece.Kind, cells, canvas.White)
	view.Contour(cells, 0, canvas.White)
	if p.Grade != review.Best {
		view.Target(view.Rules.Cells(p.Best.Piece), widget.Green)
	}
	if slices.ContainsFunc(p.Reasons, func(r review.Reason) bool { return r.Kind == review.Covers }) {
		markCovered(view, p)
	}
}

// cropped returns a placement with only the given rows of its board, which must hold both its pieces.
func cropped(p review.Placement, width, bottom, rows int) review.Placement {
	var board game.Board
	for y := range min(rows, game.MaxHeight-bottom) {
		for x := range width {
			board.Set(x, y, p.Board.At(x, bottom+y))
		}
	}
	p.Board, p.Played.Piece, p.Best.Piece = board, p.Played.Piece.Moved(0, -bottom), p.Best.Piece.Moved(0, -bottom)
	return p
}

// markCovered puts a red dot in each cell that was open to the sky until the played piece came over it.
func markCovered(view field.View, p *review.Placement) {
	before, after := p.Board.Grid(), p.Board.Grid()
	cleared, _ := view.Rules.Place(&after, p.Played.Piece)
	cells := view.Rules.Cells(p.Played.Piece)
	for x := range view.Rules.Width() {
		roofed := false
		for y := game.MaxHeight - 1; y >= 0 && before[y]>>x&1 == 0; y-- {
			if slices.Contains(cells[:], game.Cell{X: int8(x), Y: int8(y)}) {
				roofed = roofed || cleared>>y&1 == 0
			} else if at := view.Cell(x, y); roofed {
				view.Disc(at.MidX(), at.MidY(), view.Tile*0.16, widget.Red)
			}
		}
	}
}
