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
	const rowHeight = 84
	bar := s.page(s.say("option.rules"), "", 720)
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
		s.drawRulesPicture(game.RulesByID(id), inner.CutLeft(min(200, inner.W*0.36)))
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

// drawRulesPicture shows a set's board to scale, and where a J's blocks lie before and after a turn.
func (a *app) drawRulesPicture(rules *game.Rules, area canvas.Rect) {
	const tallest, box = 25, 5
	unit := area.H / tallest
	frame := area.CutLeft(unit * (game.MaxWidth + 2))
	frame = frame.CutBottom(unit*float32(rules.Height())).Centred(unit*float32(rules.Width()), area.H)
	a.Fill(frame, 0x07091ae0)
	a.Outline(frame, 0, 1, widget.Blue)
	a.Text(a.count(rules.Width()), frame.Centred(frame.W, 30).Row(0, 2, 0), widget.Small().Sized(11).Aligned(canvas.Centre))
	a.Text(a.join("×", a.count(rules.Height())), frame.Centred(frame.W, 30).Row(1, 2, 0), widget.Small().Sized(11).Aligned(canvas.Centre))

	painter := field.Painter{Canvas: a.Canvas, Look: a.look(), Tile: a.Floor(min(area.H, area.W/2-8) / box)}
	side := box * painter.Tile
	a.Icon(widget.ChevronRight, area, 10, widget.Dim)
	for facing := range uint8(2) {
		at := area.Column(int(facing), 2, 10).Centred(side, side)
		at.X, at.Y = a.Snap(at.X), a.Snap(at.Y)
		a.Fill(at, widget.Raised)
		for _, c := range rules.Cells(game.Piece{Shape: game.Shape{Kind: game.J, Facing: facing}}) {
			painter.Block(game.J, at.X+float32(c.X)*painter.Tile, at.Y-float32(c.Y)*painter.Tile)
		}
	}
}
