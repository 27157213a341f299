package ui

import (
	"linefall/game"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/widget"
)

// rulesScreen picks the rule set.
type rulesScreen struct{ screen }

func (s *rulesScreen) view() {
	rowHeight := float32(84 + 12*index(s.portrait()))
	bar := s.page(s.say("option.rules"), "", 760, 716)
	bar.Accept(s.say("key.choose"))
	if bar.Back(s.say("key.back")) {
		s.pop()
		return
	}
	ids, area := game.RuleIDs(), bar.Rest()
	height := rowHeight * float32(len(ids))
	area.H = min(area.H, height+2*formPadding)
	s.Panel(area)
	rows := s.BeginList(area.Inset(formPadding, formPadding), height)
	defer s.EndList()
	for _, id := range ids {
		row := rows.CutTop(rowHeight)
		if focused := s.Row(row); s.Clicked(row) || focused && s.Take(widget.Accept) {
			s.settings.Rules = id
			s.pop()
			return
		}
		inner, style := row.Inset(12, 6), widget.Strong(17)
		s.drawRulesPicture(game.RulesByID(id), inner.CutLeft(min(196, inner.W*0.42)))
		inner.CutLeft(widget.Gap)
		if id == s.settings.Rules {
			style.Color = widget.Accent
		}
		about := s.name("rules.", s.join(id, ".about"))
		inner = inner.Centred(inner.W, 22+s.ParagraphHeight(about, inner.W, widget.Small().Sized(13)))
		s.Text(s.name("rules.", id), inner.CutTop(18), style)
		s.Paragraph(about, inner.Inset(0, -1).Moved(0, 3), widget.Small().Sized(13))
	}
}

// demonstration is a turn that shows what is special about a rule set.
type demonstration struct {
	shape  game.Shape
	atWall bool      // it starts against the left wall, and is kicked off it
	fixed  game.Cell // the point of its picture that stays put, if marked
	marked bool
}

var demonstrations = map[string]demonstration{
	"modern":   {shape: game.Shape{Kind: game.T, Facing: 1}, atWall: true},
	"classic":  {shape: game.Shape{Kind: game.T}, fixed: game.Cell{X: 2, Y: -2}, marked: true},
	"nineteen": {shape: game.Shape{Kind: game.L}},
	"corner":   {shape: game.Shape{Kind: game.J, Facing: 1}, marked: true},
	"pivot":    {shape: game.Shape{Kind: game.S}, fixed: game.Cell{X: 2, Y: -2}, marked: true},
	"wide":     {shape: game.Shape{Kind: game.I}, marked: true},
	"nudge":    {shape: game.Shape{Kind: game.I, Facing: 1}, atWall: true},
}

// drawRulesPicture shows a set's board to scale, and one of its turns as the engine makes it.
func (a *app) drawRulesPicture(rules *game.Rules, area canvas.Rect) {
	const tallest, box = 24, 4
	unit, size := area.H/tallest, widget.Small().Sized(11).Aligned(canvas.Centre)
	frame := area.CutLeft(unit*game.MaxWidth).Centred(unit*float32(rules.Width()), unit*float32(rules.Height()))
	a.Fill(frame, 0x07091ae0)
	a.Outline(frame, 0, 1, widget.Blue)
	for i, text := range [...]string{a.count(rules.Width()), "×", a.count(rules.Height())} {
		a.Text(text, frame.Centred(frame.W, 36).Row(i, 3, 0), size)
	}
	area.CutLeft(10)

	demo, empty := demonstrations[rules.ID()], game.Grid{}
	pieces := [2]game.Piece{{Shape: demo.shape, X: 3, Y: 10}}
	for demo.atWall && rules.Fits(&empty, pieces[0].Moved(-1, 0)) {
		pieces[0].X--
	}
	pieces[1], _, _ = rules.Turn(&empty, pieces[0], game.CW)
	left, top := int8(game.MaxWidth), int8(0)
	for _, piece := range pieces {
		for _, c := range rules.Cells(piece) {
			left, top = min(left, c.X), max(top, c.Y)
		}
	}
	painter := field.Painter{Canvas: a.Canvas, Look: a.look(), Tile: a.Floor(min(area.H, area.W/2-9) / box)}
	a.Icon(widget.TurnRight, area, 12, widget.Dim)
	for i, piece := range pieces {
		at := area.Column(i, 2, 18).Centred(box*painter.Tile, box*painter.Tile)
		place := func(c game.Cell) (x, y float32) {
			return a.Snap(at.X) + float32(c.X-left)*painter.Tile, a.Snap(at.Y) + float32(top-c.Y)*painter.Tile
		}
		a.Fill(at, 0xffffff10)
		for _, c := range rules.Cells(piece) {
			x, y := place(c)
			painter.Block(piece.Kind, x, y)
		}
		if demo.atWall {
			a.Fill(canvas.Rect{X: at.X - 3, Y: at.Y, W: 3, H: at.H}, widget.Blue)
		}
		if x, y := place(game.Cell{X: piece.X + demo.fixed.X, Y: piece.Y + demo.fixed.Y}); demo.marked {
			a.Disc(x+painter.Tile/2, y+painter.Tile/2, painter.Tile/4, widget.Ink)
		}
	}
}
