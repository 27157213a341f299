package settings

import (
	"linefall/game"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

var tileStyles = []string{"bevel", "solid", "console"}

// lookTab is how boards are drawn, beside a sample.
type lookTab struct {
	passive
	settings    *store.Settings
	backgrounds choices
	sample      game.Board
}

func newLookTab(settings *store.Settings) *lookTab {
	t := &lookTab{settings: settings, backgrounds: choices{store.Backgrounds()}}
	t.sample, _ = game.ParseBoard([]string{"I.........", "I.......OO", "IJ.....SOO", "IJJJZZ.SSL", "XXXX.ZZ.SL"}, 10)
	return t
}

func (t *lookTab) view(c *shell.Context, area canvas.Rect) shell.Request {
	const rows = 7
	area, sample := besideBoard(c, area, rows)
	sample.Empty()
	sample.Stack(&t.sample, canvas.White)
	piece, grid := game.Piece{Shape: game.Shape{Kind: game.T}, X: 3, Y: 12}, t.sample.Grid()
	if t.settings.Ghost {
		sample.Ghost(&grid, piece)
	}
	sample.Blocks(game.T, sample.Rules.Cells(piece), canvas.White)

	t.backgrounds.offerOwn(t.settings.Background == store.Own)
	set, f := t.settings, widget.BeginForm(c.Kit, area, rows)
	defer f.End()
	f.About = c.Say("option.background.about")
	set.Tiles = widget.Cycle(tileStyles, set.Tiles, c.Choice(f.Row(c.Say("option.tiles.about")), c.Say("option.tiles"), c.Name("tiles.", set.Tiles)))
	set.Background = widget.Cycle(t.backgrounds.list, set.Background, c.Choice(f.Row(c.Say("option.background.about")), c.Say("option.background"), c.Name("background.", set.Background)))
	set.Marks = c.Toggle(f.Row(c.Say("option.marks.about")), c.Say("option.marks"), set.Marks)
	set.ReducedMotion = c.Toggle(f.Row(c.Say("option.calm.about")), c.Say("option.calm"), set.ReducedMotion)
	set.Ghost = c.Toggle(f.Row(c.Say("option.ghost.about")), c.Say("option.ghost"), set.Ghost)
	set.Grid = c.Toggle(f.Row(c.Say("option.grid.about")), c.Say("option.grid"), set.Grid)
	set.Legend = c.Toggle(f.Row(c.Say("option.legend.about")), c.Say("option.legend"), set.Legend)
	return nil
}

// besideBoard takes room for a small board from an area: at its right, or in portrait at its foot.
func besideBoard(c *shell.Context, area canvas.Rect, rows int) (rest canvas.Rect, board field.View) {
	var room canvas.Rect
	if c.Portrait() {
		room = area.CutBottom(max(150, area.H-widget.FormHeight(rows)))
		room.CutTop(4)
	} else {
		room = area.CutRight(min(area.W*0.26, area.H/2.1))
		area.CutRight(widget.Gap)
	}
	return area, c.FitBoard(store.DefaultRules(), room)
}
