package practice

import (
	"cmp"
	"slices"

	"linefall/game"
)

// LongestQueue is the most pieces that can be typed, or taken from a fumen's pages.
const LongestQueue = 200

// stroke is a drag of the brush.
type stroke struct {
	active bool
	kind   game.Kind
	tip    game.Cell // where it has got to
	step   *step     // that it has made, once it has changed something
}

// BeginStroke starts to fill cells, or to empty them if asked to or if the first already has the brush's colour.
// During a retry only a drag paints, so that a stray click does not change the position that is graded.
func (b *Bench) BeginStroke(at game.Cell, erase bool) error {
	b.EndStroke()
	b.stroke = stroke{active: true, kind: b.Brush, tip: at}
	if erase || b.player().Board().At(int(at.X), int(at.Y)) == b.Brush {
		b.stroke.kind = game.None
	}
	if b.retrying() {
		return nil
	}
	return b.paint(&b.stroke)
}

// Stroking reports whether a stroke has begun and not ended.
func (b *Bench) Stroking() bool { return b.stroke.active }

// StrokeTo paints the whole way from the stroke's tip, as a quick drag skips cells between frames.
func (b *Bench) StrokeTo(to game.Cell) error {
	s := &b.stroke
	if !s.active || s.tip == to {
		return nil
	}
	err := b.paint(s)
	for s.tip != to && err == nil {
		s.tip.X += int8(cmp.Compare(to.X, s.tip.X))
		s.tip.Y += int8(cmp.Compare(to.Y, s.tip.Y))
		err = b.paint(s)
	}
	return err
}

// EndStroke lifts the brush. What it has changed, if anything, is one step of the history.
func (b *Bench) EndStroke() { b.end(&b.stroke) }

func (b *Bench) end(s *stroke) {
	if s.step != nil {
		b.keepHistory()
	}
	*s = stroke{}
}

// EmptyBoard removes every block, in one step.
func (b *Bench) EmptyBoard() (err error) {
	eraser := stroke{kind: game.None}
	for y := range int8(game.MaxHeight) {
		for x := range int8(b.game.Match().Rules().Width()) {
			eraser.tip = game.Cell{X: x, Y: y}
			err = cmp.Or(err, b.paint(&eraser))
		}
	}
	b.end(&eraser)
	return err
}

// SetQueue replaces the falling piece and those to come, in one step.
func (b *Bench) SetQueue(queue []game.Shape) error {
	held, _ := b.player().Hold()
	before := b.history.now()
	err := b.game.Edit(game.Edit{Op: game.SetQueue, Queue: queue, Kind: held})
	if err == nil && b.history.now() == before { // a wipe has made its own
		b.checkpoint()
	}
	return err
}

// paint changes the cell at a stroke's tip. The history has it at once, so nothing that cuts the stroke off can lose it.
func (b *Bench) paint(s *stroke) error {
	if !b.wouldChange(s.tip, s.kind) {
		return nil
	}
	if err := b.game.Edit(game.Edit{Op: game.Paint, Cell: s.tip, Kind: s.kind}); err != nil {
		return err
	}
	if s.step == b.history.now() {
		s.step.mark, s.step.record = b.game.Mark(), nil
		b.forgetAdvice()
		return nil
	}
	b.checkpoint()
	s.step = b.history.now()
	return nil
}

func (b *Bench) wouldChange(cell game.Cell, kind game.Kind) bool {
	if piece, falling := b.player().Piece(); falling {
		if cells := b.game.Match().Rules().Cells(piece); slices.Contains(cells[:], cell) {
			return false
		}
	}
	return b.player().Board().At(int(cell.X), int(cell.Y)) != kind
}
