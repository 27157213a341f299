package field

import (
	"linefall/game"
	"linefall/ui/internal/canvas"
)

// Rim is the width of a board's frame, in tiles.
const Rim = 0.2

// View is a board's place on the screen.
type View struct {
	Painter
	Rules *game.Rules
	Well  canvas.Rect // the cells inside the frame
}

// Span returns the tiles that a board takes up, with its frame and the rows above it.
func Span(r *game.Rules) (width, height float32) {
	return float32(r.Width()) + 2*Rim, float32(r.Height()+r.Headroom()) + 2*Rim
}

// Fit returns the largest view that fits in the middle of an area.
func Fit(c *canvas.Canvas, look Look, rules *game.Rules, area canvas.Rect) View {
	across, down := Span(rules)
	tile := c.Floor(min(area.W/across, area.H/down))
	area = area.Centred(across*tile, down*tile)
	w, h := float32(rules.Width())*tile, float32(rules.Height())*tile
	well := canvas.Rect{X: c.Snap(area.X + Rim*tile), Y: c.Snap(area.Bottom()-Rim*tile) - h, W: w, H: h}
	return View{Painter{c, look, tile}, rules, well}
}

// Frame returns the outside of the board's frame.
func (v View) Frame() canvas.Rect { return v.Well.Inset(-v.Snap(Rim*v.Tile), -v.Snap(Rim*v.Tile)) }

// Cell returns a cell's place.
func (v View) Cell(x, y int) canvas.Rect {
	return canvas.Rect{X: v.Well.X + float32(x)*v.Tile, Y: v.Well.Bottom() - float32(y+1)*v.Tile, W: v.Tile, H: v.Tile}
}

// CellAt returns the cell under a point.
func (v View) CellAt(x, y float32) (game.Cell, bool) {
	if v.Rules == nil || !v.Well.Contains(x, y) {
		return game.Cell{}, false
	}
	column, row := int((x-v.Well.X)/v.Tile), int((y-v.Well.Y)/v.Tile)
	return game.Cell{X: int8(min(column, v.Rules.Width()-1)), Y: int8(max(0, v.Rules.Height()-1-row))}, true
}

func (v View) shows(y int) bool { return y < v.Rules.Height()+v.Rules.Headroom() }

func (v View) radius() float32 { return v.Tile * 0.34 }

// Empty draws the frame and the grid.
func (v View) Empty() {
	v.Round(v.Frame(), v.radius(), 0x07091ae0)
	v.Outline(v.Frame(), v.radius(), 1.5, 0xb9c4ff58)
	if !v.Look.Grid {
		return
	}
	const lines canvas.Color = 0xb9c4ff12
	for x := 1; x < v.Rules.Width(); x++ {
		v.Fill(canvas.Rect{X: v.Cell(x, 0).X - v.Pixel(), Y: v.Well.Y, W: v.Pixel(), H: v.Well.H}, lines)
	}
	for y := range v.Rules.Height() - 1 {
		v.Fill(canvas.Rect{X: v.Well.X, Y: v.Cell(0, y).Y - v.Pixel(), W: v.Well.W, H: v.Pixel()}, lines)
	}
}

// Stack draws the locked blocks, their colours multiplied by tint.
func (v View) Stack(b *game.Board, tint canvas.Color) {
	for y := 0; v.shows(y); y++ {
		for x := range v.Rules.Width() {
			if kind := b.At(x, y); kind != game.None {
				at := v.Cell(x, y)
				v.block(kind, locked, at.X, at.Y, tint)
			}
		}
	}
}

// Blocks draws a piece given by its cells.
func (v View) Blocks(kind game.Kind, cells [4]game.Cell, tint canvas.Color) {
	for i, c := range cells {
		if at := v.Cell(int(c.X), int(c.Y)); v.shows(int(c.Y)) {
			v.block(kind, i, at.X, at.Y, tint)
		}
	}
}

// Trace outlines a piece's cells in a colour.
func (v View) Trace(cells [4]game.Cell, colour canvas.Color) {
	for _, c := range cells {
		if v.shows(int(c.Y)) {
			at := v.Cell(int(c.X), int(c.Y))
			at.W, at.H = at.W-v.Pixel(), at.H-v.Pixel()
			v.Fill(at, colour.Alpha(0.16))
			v.Outline(at, 0, v.Tile/15, colour)
		}
	}
}

// Ghost outlines where a piece would land.
func (v View) Ghost(g *game.Grid, p game.Piece) {
	colour := ColorOf(p.Kind)
	if v.Look.Tiles == "console" {
		colour = consoleStack
	}
	v.Trace(v.Rules.Cells(v.Rules.Dropped(g, p)), colour.Alpha(0.8))
}

// Player draws a board in play: frame, stack, ghost, falling piece and effects.
func (v View) Player(m *game.Match, index int, fx *Effects) {
	p := m.Player(index)
	v.Well.Y += v.Snap(fx.dip(v.Look) * v.Tile)
	v.Empty()
	grid := p.Board().Grid()
	v.danger(grid.Height(), fx)
	fx.drawBehind(v)
	tint := canvas.White
	if p.Lost() {
		tint = 0x77778cff
	}
	if rows, waiting := fx.clearing(m); waiting {
		v.Stack(p.BeforeClear(), tint)
		v.fullRows(rows, fx.blink(v.Look))
	} else {
		v.Stack(p.Board(), tint)
	}
	if piece, ok := p.Piece(); ok {
		if v.Look.Ghost {
			v.Ghost(&grid, piece)
		}
		v.Blocks(piece.Kind, v.Rules.Cells(piece), canvas.White)
	}
	fx.drawOver(v)
}

// danger makes the board glow red as the stack nears the top.
func (v View) danger(height int, fx *Effects) {
	const warningRows = 6
	strength := min(1, float32(height-v.Rules.Height()+warningRows)/(warningRows-2))
	if strength <= 0 {
		return
	}
	const red canvas.Color = 0xff3b55ff
	strength *= fx.pulse(v.Look)
	top := v.Well
	top.H *= 0.45
	v.Shade(top, red.Alpha(0.3*strength), red.Alpha(0))
	v.Outline(v.Frame(), v.radius(), 2.5, red.Alpha(strength))
}

// fullRows covers the rows that are being cleared.
func (v View) fullRows(rows uint64, strength float32) {
	for y := 0; v.shows(y); y++ {
		if rows>>y&1 == 0 {
			continue
		}
		row := v.Cell(0, y)
		if v.Look.Tiles != "solid" {
			row.W = v.Well.W
			v.Fill(row, canvas.White.Alpha(0.85*strength))
			continue
		}
		hatch := v.Sprite(canvas.Art{Name: "hatch", At: hatchAt}, v.Tile)
		for x := range v.Rules.Width() {
			v.Stamp(hatch, v.Cell(x, y).X, row.Y, canvas.White.Alpha(min(1, 2*strength)))
		}
	}
}

// Meter draws the garbage that waits, beside the board: red once it is ready to rise.
func (v View) Meter(waiting, ready int) {
	frame := v.Frame()
	track := canvas.Rect{X: frame.X - v.Tile*0.42, Y: v.Well.Y, W: v.Tile * 0.32, H: v.Well.H}
	v.Round(track, track.W/2, 0x07091ab0)
	for i := range min(waiting, v.Rules.Height()) {
		colour := canvas.Color(0xffb347ff)
		if i < ready {
			colour = 0xff3b55ff
		}
		v.Round(track.CutBottom(v.Tile).Inset(0, v.Pixel()), track.W/3, colour)
	}
}
