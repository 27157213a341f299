package custom

import (
	"linefall/game"
	"linefall/internal/custom"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// picture is a custom game's first moment: the board, the piece, and what can be seen of those to come.
type picture struct {
	match *game.Match // nil if the game cannot be played
	stack game.Board  // with a few more blocks where it fades, or there would be nothing to show that by
}

func newPicture(r custom.Recipe) picture {
	const anySeed = 2
	m, err := game.New(r.Setup(anySeed))
	if err != nil {
		return picture{}
	}
	p := picture{m, *m.Player(0).Board()}
	if r.Overrides.Fade.Set {
		left, width := m.Rules().Well()
		grid := p.stack.Grid()
		for x := left; x < left+width; x++ {
			ground := 0
			for y, row := range grid {
				if row>>x&1 != 0 {
					ground = y + 1
				}
			}
			for y := ground; y < min(ground+[...]int{6, 6, 5, 4, 4, 3, 3, 5}[x%8], m.Rules().Height()-4); y++ {
				p.stack.Set(x, y, game.I+game.Kind((x/2+y/2*3)%7))
			}
		}
	}
	return p
}

// draw leaves three tiles on either side of the board, for the hold and the previews.
func (p *picture) draw(c *shell.Context, area canvas.Rect) {
	const side, lowered = 3.2, 3
	if p.match == nil {
		return
	}
	rules, player, o := p.match.Rules(), p.match.Player(0), p.match.Setup().Overrides
	across, _ := field.Span(rules)
	v := field.Crop(c.Canvas, c.Look, rules, rules.Height(), area.Centred(area.W*across/(across+2*side), area.H))
	v.Empty()
	grid := p.stack.Grid()
	top := float32(grid.Height())
	v.FadedStack(&p.stack, func(x, y int) float32 {
		switch part := float32(y+1) / top; {
		case !o.Fade.Set || p.stack.At(x, y) == game.Grey:
			return 1
		case o.Fade.Value > 0:
			return max(0.1, part*part)
		}
		return 0.1
	})
	if piece, falling := player.Piece(); falling {
		for down := piece.Moved(0, -1); int(down.Y) >= rules.Height()-lowered && rules.Fits(&grid, down); down = down.Moved(0, -1) {
			piece = down
		}
		if !rules.Fits(&grid, piece) { // instant gravity has put it among the added blocks
			piece, _ = rules.Spawn(&grid, piece.Shape)
			piece = rules.Dropped(&grid, piece)
		}
		if !o.NoGhost {
			v.Ghost(&grid, piece)
		}
		v.Blocks(piece.Kind, rules.Cells(piece), canvas.White)
	}
	box := canvas.Rect{X: v.Frame().Right() + 0.3*v.Tile, Y: v.Well.Y, W: (side - 0.4) * v.Tile, H: 2.6 * v.Tile}
	for i, next := range player.Next() {
		c.Painter(max(v.Tile*0.6, c.Pixel()*2)).Shape(rules, next, box.Moved(0, float32(i)*box.H), canvas.White)
	}
	if box.X = v.Frame().X - 0.3*v.Tile - box.W; rules.Has(game.Hold) {
		c.Outline(box, v.Tile/2, 1, widget.Dim.Alpha(0.5))
	}
	if box.Y = v.Well.Bottom() - box.H; o.RiseEvery.Set {
		for i := range 3 {
			c.Icon(widget.ChevronUp, box.Moved(0, -1.3*v.Tile*float32(i)), box.W, field.Warning.Alpha(1-0.3*float32(i)))
		}
	}
}

// beside divides a page between a picture and what stands beside it, or in portrait below it.
func beside(c *shell.Context, area canvas.Rect, portraitPart float32) (picture, rest canvas.Rect) {
	part := float32(0.36)
	if c.Portrait() {
		part = portraitPart
	}
	picture, rest = c.Split(area, part)
	c.Panel(picture)
	return picture.Inset(10, 10), rest
}
