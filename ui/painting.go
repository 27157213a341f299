package ui

import (
	"cmp"

	"linefall/game"
	"linefall/ui/internal/input"
)

// hear paints with the mouse: a drag fills cells, or empties them if it began on a block or with the right button.
func (p *practice) hear(e input.Event) bool {
	cell, over := p.stage.boards[0].view.CellAt(e.X, e.Y)
	board := p.stage.match.Player(0).Board()
	switch {
	case e.Touch:
		return false
	case e.Type == input.Press && over:
		p.painting, p.stroke, p.tip = true, p.brush, cell
		if e.Second || board.At(int(cell.X), int(cell.Y)) == p.brush {
			p.stroke = game.None
		}
	case e.Type == input.Release && p.painting:
		p.painting = false
		p.session.Checkpoint()
		return true
	case e.Type != input.Move || !p.painting:
		return false
	}
	if over {
		p.paintTo(cell)
	}
	return true
}

// paintTo paints the way from the stroke's tip, as a quick drag skips cells between frames.
func (p *practice) paintTo(to game.Cell) {
	for p.paint(p.tip, p.stroke); p.tip != to; p.paint(p.tip, p.stroke) {
		p.tip.X += int8(cmp.Compare(to.X, p.tip.X))
		p.tip.Y += int8(cmp.Compare(to.Y, p.tip.Y))
	}
}

func (p *practice) paint(cell game.Cell, kind game.Kind) {
	if p.stage.match.Player(0).Board().At(int(cell.X), int(cell.Y)) != kind {
		p.edit(game.Edit{Op: game.Paint, Cell: cell, Kind: kind})
	}
}

// emptyBoard is one step, which undo takes back.
func (p *practice) emptyBoard() {
	for y := range int8(game.MaxHeight) {
		for x := range int8(p.stage.match.Rules().Width()) {
			p.paint(game.Cell{X: x, Y: y}, game.None)
		}
	}
	p.session.Checkpoint()
}
