package menu

import (
	"linefall/game"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// logoRows is a T about to drop into its slot.
var logoRows = [...]string{
	"...TTT....",
	"....T.....",
	"J.........",
	"JJJ...SS.L",
	"IIII.SSLLL",
}

func drawLogo(c *shell.Context, area canvas.Rect) {
	c.Text(c.Say("title.tagline"), area.CutBottom(34), widget.Body().Sized(17).In(0xe4e2ffff).Aligned(canvas.Centre))
	name := area.CutBottom(min(84, area.H*0.5))
	style := widget.Strong(name.H * 0.88).Aligned(canvas.Centre)
	c.Text("Linefall", name, style)
	painter := c.Painter(min(24, area.H/float32(len(logoRows))))
	left := c.Snap(area.MidX() - 5*painter.Tile)
	top := c.Snap(area.Bottom()) - float32(len(logoRows))*painter.Tile
	for y, row := range logoRows {
		for x, letter := range row {
			if kind, _ := game.ParseKind(letter); kind != game.None {
				painter.Block(kind, left+float32(x)*painter.Tile, top+float32(y)*painter.Tile)
			}
		}
	}
}
