package settings

import (
	"slices"

	"linefall/game"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// lookTab is how boards are drawn, beside a sample.
type lookTab struct {
	passive
	settings *store.Settings
	scenes   *scenes
	sample   game.Board
}

func newLookTab(settings *store.Settings, picker screen.Picker, album Album) *lookTab {
	t := &lookTab{settings: settings, scenes: &scenes{settings: settings, picker: picker, album: album, choices: choices{store.Backgrounds()}}}
	t.sample, _ = game.ParseBoard([]string{"I.........", "I.......OO", "IJ.....SOO", "IJJJZZ.SSL", "XXXX.ZZ.SL"}, 10)
	return t
}

func (t *lookTab) view(c *shell.Context, area canvas.Rect) shell.Request {
	const rows, loudest, step = 10, 100, 20
	area, sample := besideBoard(c, area, rows)
	t.drawSample(sample)
	set, f := t.settings, widget.BeginForm(c.Kit, area, rows)
	defer f.End()
	f.About = c.Say("option.tiles.about")
	t.viewTiles(c, f.Rows(c.Say("option.tiles.about"), 2))
	if c.Link(f.Row(c.Say("option.background.about")), c.Say("option.background"), c.Name("background.", set.Background)) {
		return shell.Open(t.scenes)
	}
	above := set.Effects - store.CalmestEffects
	set.Effects = store.CalmestEffects + c.Slider(f.Row(c.Say("option.fanfare.about")), c.Say("option.fanfare"), effectsName(c, set.Effects), above, loudest-store.CalmestEffects, step)
	set.ReducedMotion = c.Toggle(f.Row(c.Say("option.calm.about")), c.Say("option.calm"), set.ReducedMotion)
	if c.Link(f.Row(c.Say("option.figures.about")), c.Say("option.figures"), "") {
		return shell.Open(&figures{chosen: &set.Figures})
	}
	set.Marks = c.Toggle(f.Row(c.Say("option.marks.about")), c.Say("option.marks"), set.Marks)
	set.Ghost = c.Toggle(f.Row(c.Say("option.ghost.about")), c.Say("option.ghost"), set.Ghost)
	set.Grid = c.Toggle(f.Row(c.Say("option.grid.about")), c.Say("option.grid"), set.Grid)
	set.Legend = c.Toggle(f.Row(c.Say("option.legend.about")), c.Say("option.legend"), set.Legend)
	return nil
}

func effectsName(c *shell.Context, percent int) string {
	if percent == store.CalmestEffects || percent == 100 {
		return c.Either(percent == 100, "fanfare.full", "fanfare.calm")
	}
	return c.Percent(percent)
}

func (t *lookTab) drawSample(board field.View) {
	board.Empty()
	board.Stack(&t.sample, canvas.White)
	piece, grid := game.Piece{Shape: game.Shape{Kind: game.T}, X: 3, Y: 12}, t.sample.Grid()
	if t.settings.Ghost {
		board.Ghost(&grid, piece)
	}
	board.Blocks(game.T, board.Rules.Cells(piece), canvas.White)
}

var tileStyles = store.TileStyles()

func (t *lookTab) viewTiles(c *shell.Context, r canvas.Rect) {
	chosen := c.Pictures(r, len(tileStyles), len(tileStyles), slices.Index(tileStyles, t.settings.Tiles), func(i int, place canvas.Rect) string {
		painter := c.Painter(min(place.H/2.5, place.W/3.6))
		painter.Look.Tiles = tileStyles[i]
		c.Round(place, 5, 0x07091aec)
		painter.Backing(place)
		painter.Shape(store.DefaultRules(), game.Shape{Kind: game.T}, place, canvas.White)
		return c.Name("tiles.", tileStyles[i])
	})
	t.settings.Tiles = tileStyles[chosen]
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
