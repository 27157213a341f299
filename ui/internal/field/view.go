package field

import (
	"cmp"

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

	NoPiece bool // the falling piece is left out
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
	return View{Painter: Painter{c, look, tile}, Rules: rules, Well: well}
}

// Crop returns a view of a board's lowest rows only, as large as fits in the middle of an area.
func Crop(c *canvas.Canvas, look Look, rules *game.Rules, rows int, area canvas.Rect) View {
	tile := c.Floor(min(area.W/(float32(rules.Width())+2*Rim), area.H/(float32(rows)+2*Rim)))
	well := area.Centred(float32(rules.Width())*tile, float32(rows)*tile)
	well.X, well.Y = c.Snap(well.X), c.Snap(well.Y)
	return View{Painter: Painter{c, look, tile}, Rules: rules, Well: well}
}

func (v View) rows() int { return int(v.Well.H/v.Tile + 0.5) }

// point turns a place in tiles, with y upward, into one on the screen.
func (v View) point(x, y float32) (float32, float32) {
	return v.Well.X + x*v.Tile, v.Well.Bottom() - y*v.Tile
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
	if v.Look.LCD() {
		v.emptyLCD()
		return
	}
	v.Round(v.Frame(), v.radius(), 0x07091aec)
	v.Outline(v.Frame(), v.radius(), 1.5, v.Look.Accent.Mix(0xb9c4ffff, 0.5).Alpha(0.45))
	if !v.Look.Grid {
		return
	}
	const lines canvas.Color = 0xb9c4ff12
	for x := 1; x < v.Rules.Width(); x++ {
		v.Fill(canvas.Rect{X: v.Cell(x, 0).X - v.Pixel(), Y: v.Well.Y, W: v.Pixel(), H: v.Well.H}, lines)
	}
	for y := range v.rows() - 1 {
		v.Fill(canvas.Rect{X: v.Well.X, Y: v.Cell(0, y).Y - v.Pixel(), W: v.Well.W, H: v.Pixel()}, lines)
	}
}

// Stack draws the locked blocks, their colours multiplied by tint.
func (v View) Stack(b *game.Board, tint canvas.Color) {
	for y := 0; v.shows(y); y++ {
		v.row(b, y, game.None, tint)
	}
}

// row draws one row of a stack, all as one kind unless that is None.
func (v View) row(b *game.Board, y int, as game.Kind, tint canvas.Color) {
	for x := range v.Rules.Width() {
		if kind := b.At(x, y); kind != game.None {
			at := v.Cell(x, y)
			v.block(cmp.Or(as, kind), locked, at.X, at.Y, tint)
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
	} else if v.Look.LCD() {
		colour = lcdInk
	}
	v.Trace(v.Rules.Cells(v.Rules.Dropped(g, p)), colour.Alpha(0.8))
}

// Player draws a board in play: frame, stack, ghost, falling piece and effects.
func (v View) Player(m *game.Match, index int, fx *Effects) {
	p := m.Player(index)
	v.Well.Y += v.Snap(fx.sag(v.Look) * v.Tile)
	v.Empty()
	fx.drawInWell(v, p)
	if rows, waiting := fx.clearing(m); waiting {
		fx.drawStack(v, m, p.BeforeClear(), &fx.veil.before)
		v.FullRows(rows, fx.blink(v.Look))
	} else if !fx.drawEndedStack(v, p.Board()) {
		fx.drawStack(v, m, p.Board(), &fx.veil.now)
	}
	if piece, ok := p.Piece(); ok && !v.NoPiece {
		if v.Look.Ghost && !m.Setup().Overrides.NoGhost {
			v.Ghost(new(p.Board().Grid()), piece)
		}
		v.Blocks(piece.Kind, v.Rules.Cells(piece), canvas.White)
	}
	fx.drawFlashes(v)
}

// FullRows covers the rows that are being cleared.
func (v View) FullRows(rows uint64, strength float32) {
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

// MeterTiles is the room that [View.Meter] takes at the left of a board.
const MeterTiles = 0.85

// Meter draws the garbage that waits, red once it is ready to rise, and returns the top of its column.
func (v View) Meter(waiting, ready int) (x, y float32) {
	track := canvas.Rect{X: v.Frame().X - v.Tile*(MeterTiles-0.05), Y: v.Well.Y, W: v.Tile * (MeterTiles - 0.17), H: v.Well.H}
	v.Round(track, track.W/3, 0x07091ac8)
	for i := range min(waiting, v.Rules.Height()) {
		colour := canvas.Color(0xffb347ff)
		if i < ready {
			colour = Warning
		}
		v.Round(track.CutBottom(v.Tile).Inset(0, v.Pixel()/2), track.W/5, colour)
	}
	return track.MidX(), track.Bottom()
}
