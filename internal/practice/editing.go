package practice

import (
	"cmp"

	"linefall/game"
)

// LongestQueue is the most pieces that can be typed, or taken from a fumen's pages.
const LongestQueue = 200

// stroke is a drag of the brush.
type stroke struct {
	active bool
	kind   game.Kind
	tip    game.Cell // where it has got to
}

// BeginStroke starts to fill cells, or to empty them if asked to or if the first already has the brush's colour.
func (b *Bench) BeginStroke(at game.Cell, erase bool) error {
	b.stroke = stroke{active: true, kind: b.Brush, tip: at}
	if erase || b.player().Board().At(int(at.X), int(at.Y)) == b.Brush {
		b.stroke.kind = game.None
	}
	return b.paint(at, b.stroke.kind)
}

// Stroking reports whether a stroke has begun and not ended.
func (b *Bench) Stroking() bool { return b.stroke.active }

// StrokeTo paints the whole way from the stroke's tip, as a quick drag skips cells between frames.
func (b *Bench) StrokeTo(to game.Cell) (err error) {
	for tip := &b.stroke.tip; *tip != to && err == nil; {
		tip.X += int8(cmp.Compare(to.X, tip.X))
		tip.Y += int8(cmp.Compare(to.Y, tip.Y))
		err = b.paint(*tip, b.stroke.kind)
	}
	return err
}

// EndStroke makes the stroke one step of the history.
func (b *Bench) EndStroke() {
	b.stroke.active = false
	b.checkpoint()
}

// EmptyBoard removes every block, in one step.
func (b *Bench) EmptyBoard() (err error) {
	for y := range int8(game.MaxHeight) {
		for x := range int8(b.game.Match().Rules().Width()) {
			err = cmp.Or(err, b.paint(game.Cell{X: x, Y: y}, game.None))
		}
	}
	b.checkpoint()
	return err
}

// SetQueue replaces the falling piece and those to come, in one step.
func (b *Bench) SetQueue(queue []game.Shape) error {
	held, _ := b.player().Hold()
	err := b.edit(game.Edit{Op: game.SetQueue, Queue: queue, Kind: held})
	b.checkpoint()
	return err
}

func (b *Bench) paint(cell game.Cell, kind game.Kind) error {
	if b.player().Board().At(int(cell.X), int(cell.Y)) == kind {
		return nil
	}
	return b.edit(game.Edit{Op: game.Paint, Cell: cell, Kind: kind})
}

func (b *Bench) edit(e game.Edit) error {
	b.forgetAdvice()
	b.retry = nil // the position is no longer the reviewed one
	return b.game.Edit(e)
}
