package menu

import (
	"slices"

	"linefall/game"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// rulesPicker picks the rule set, among those that the chosen mode suits.
type rulesPicker struct {
	shell.Base
	settings *store.Settings
	ids      []string
}

func (s *rulesPicker) Opened(c *shell.Context) {
	s.ids = s.settings.Mode.RuleIDs()
	c.Focus.Set(slices.Index(s.ids, s.inUse()))
}

func (s *rulesPicker) inUse() string {
	return s.settings.RulesFor(s.settings.Mode).ID()
}

func (s *rulesPicker) View(c *shell.Context) shell.Request {
	rowHeight := float32(84)
	if c.Portrait() {
		rowHeight += 12
	}
	only := ""
	if len(s.ids) < len(game.RuleIDs()) {
		only = c.Say("rules.suiting", c.Mode(s.settings.Mode))
	}
	bar := c.Page(c.Say("option.rules"), only, 760, 716)
	bar.Accept(c.Say("key.choose"))
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	ids, area := s.ids, bar.Rest()
	height := rowHeight * float32(len(ids))
	area.H = min(area.H, height+2*widget.ListPadding)
	c.Panel(area)
	rows := c.BeginList(area.Inset(widget.ListPadding, widget.ListPadding), height)
	defer c.EndList()
	for _, id := range ids {
		row := rows.CutTop(rowHeight)
		if focused := c.Row(row); c.Clicked(row) || focused && c.Take(widget.Accept) {
			if id != s.inUse() { // else a choice that only this mode cannot follow would be lost
				s.settings.Rules = id
			}
			return shell.Back()
		}
		inner, style := row.Inset(12, 6), widget.Strong(17)
		drawRulesPicture(c, game.RulesByID(id), inner.CutLeft(min(196, inner.W*0.42)))
		inner.CutLeft(widget.Gap)
		if id == s.inUse() {
			style.Color = c.Accent
		}
		about := c.About("rules.", id)
		inner = inner.Centred(inner.W, 22+c.ParagraphHeight(about, inner.W, widget.Small().Sized(13)))
		c.Text(c.Name("rules.", id), inner.CutTop(18), style)
		c.Paragraph(about, inner.Inset(0, -1).Moved(0, 3), widget.Small().Sized(13))
	}
	return nil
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
func drawRulesPicture(c *shell.Context, rules *game.Rules, area canvas.Rect) {
	const tallest, box = 24, 4
	unit, size := area.H/tallest, widget.Small().Sized(11).Aligned(canvas.Centre)
	frame := area.CutLeft(unit*game.MaxWidth).Centred(unit*float32(rules.Width()), unit*float32(rules.Height()))
	c.Fill(frame, 0x07091ae0)
	c.Outline(frame, 0, 1, widget.Blue)
	for i, text := range [...]string{c.Number(rules.Width()), "×", c.Number(rules.Height())} {
		c.Text(text, frame.Centred(frame.W, 36).Row(i, 3, 0), size)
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
		for _, cell := range rules.Cells(piece) {
			left, top = min(left, cell.X), max(top, cell.Y)
		}
	}
	painter := c.Painter(min(area.H, area.W/2-9) / box)
	c.Icon(widget.TurnRight, area, 12, widget.Dim)
	for i, piece := range pieces {
		at := area.Column(i, 2, 18).Centred(box*painter.Tile, box*painter.Tile)
		place := func(cell game.Cell) (x, y float32) {
			return c.Snap(at.X) + float32(cell.X-left)*painter.Tile, c.Snap(at.Y) + float32(top-cell.Y)*painter.Tile
		}
		c.Fill(at, 0xffffff10)
		for _, cell := range rules.Cells(piece) {
			x, y := place(cell)
			painter.Block(piece.Kind, x, y)
		}
		if demo.atWall {
			c.Fill(canvas.Rect{X: at.X - 3, Y: at.Y, W: 3, H: at.H}, widget.Blue)
		}
		if x, y := place(game.Cell{X: piece.X + demo.fixed.X, Y: piece.Y + demo.fixed.Y}); demo.marked {
			c.Disc(x+painter.Tile/2, y+painter.Tile/2, painter.Tile/4, widget.Ink)
		}
	}
}
