package scenery

import (
	"image"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/internal/job"
	"linefall/ui/internal/scenery/scene"
)

// The picture is stirred at the corners of so many cells.
const meshColumns, meshRows = 12, 20

// Draw covers the screen. Menus have it dimmed.
func (b *Backdrop) Draw(screen *ebiten.Image, dimmed bool) {
	b.stale, b.drawnDimmed = false, dimmed
	if b.shown == nil {
		screen.Fill(color.RGBA{0x14, 0x15, 0x33, 0xff})
		return
	}
	d, life := &b.drawer, b.life
	d.marks, d.shade = d.marks[:0], [3]float32{1, 1, 1}
	if dimmed {
		d.shade = [3]float32{0.65, 0.65, 0.72}
	}
	if dimmed && !b.moving {
		life.presence = 0 // a result has the bare picture
	}
	if b.leaving == nil {
		d.draw(screen, b.shown, &life, 1, 1)
	} else {
		d.draw(screen, b.leaving, &life, 1, 1-b.arrival())
		d.draw(screen, b.shown, &life, b.arrival(), b.arrival())
	}
	d.drawMarks(screen)
}

// drawer turns a moment of a scene into triangles, and keeps their memory from frame to frame.
type drawer struct {
	shade       [3]float32
	motion      scene.Motion
	mesh, marks []ebiten.Vertex
	cells       []uint32
	quads       []uint32

	painting *job.Search
	painted  *image.RGBA
	sprites  *ebiten.Image
}

// prepare has the sprites painted, the first time that anything moves.
func (d *drawer) prepare(jobs *job.Owner) {
	if d.painting == nil {
		sheet, step := scene.PaintSprites()
		d.painted, d.painting = sheet, jobs.Search(job.BesidePlay, step)
	}
}

// draw lays a picture on the screen, and collects its marks at their part of the whole motion.
func (d *drawer) draw(screen *ebiten.Image, p *picture, life *life, opacity, part float32) {
	size, blend := screen.Bounds().Size(), ebiten.BlendCopy
	if opacity < 1 {
		blend = ebiten.BlendSourceOver
	}
	if life.presence == 0 || !p.scene.Moves() {
		options := ebiten.DrawImageOptions{Blend: blend}
		options.ColorScale.Scale(d.shade[0]*opacity, d.shade[1]*opacity, d.shade[2]*opacity, opacity)
		screen.DrawImage(p.covering(size), &options)
		return
	}
	options := ebiten.DrawTrianglesOptions{Blend: blend, DisableMipmaps: true}
	if shifted := d.describe(p, size, life, opacity, part); shifted {
		options.Filter = ebiten.FilterLinear
	}
	screen.DrawTriangles32(d.mesh, d.cells, p.covering(size), &options)
}

// describe makes the mesh and adds the marks. It reports whether any of the picture has left its place.
func (d *drawer) describe(p *picture, screen image.Point, life *life, opacity, part float32) (shifted bool) {
	width, height, m := float32(screen.X), float32(screen.Y), &d.motion
	unit := float32(p.scaleFor(screen)) * float32(p.size.Y) // the scene's height in pixels
	m.Frame, m.Seen = p.scene.Frame(p.size), width/unit
	m.Seconds, m.Liveliness, m.Opacity, m.Answers = life.seconds, life.liveliness, life.presence*part, life.answers
	p.scene.Move(m)

	left, top := (m.Left+m.Right-m.Seen)/2, (1-height/unit)*float32(p.scene.CutAbove())
	for i := range m.Marks {
		d.addMark(&m.Marks[i], left, top, unit)
	}
	if d.mesh == nil {
		d.mesh, d.cells = make([]ebiten.Vertex, (meshColumns+1)*(meshRows+1)), meshCells()
	}
	cellWidth, cellHeight, pixel := width/meshColumns, height/meshRows, 1/unit
	for i := range d.mesh {
		column, row, v := i%(meshColumns+1), i/(meshColumns+1), &d.mesh[i]
		v.DstX, v.DstY = cellWidth*float32(column), cellHeight*float32(row)
		stir := p.scene.Stir(m, left+v.DstX*pixel, top+v.DstY*pixel)
		// There is nothing beyond the edges to pull in.
		if column%meshColumns == 0 {
			stir.X = 0
		}
		if row%meshRows == 0 {
			stir.Y = 0
		}
		shifted = shifted || stir.X != 0 || stir.Y != 0
		v.SrcX, v.SrcY = v.DstX-stir.X*unit, v.DstY-stir.Y*unit
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = d.shade[0]*(1+stir.Light), d.shade[1]*(1+stir.Light), d.shade[2]*(1+stir.Light), opacity
	}
	return shifted
}

func meshCells() (indices []uint32) {
	const stride = meshColumns + 1
	for cell := range uint32(meshColumns * meshRows) {
		n := cell + cell/meshColumns
		indices = append(indices, n, n+1, n+stride, n+1, n+stride+1, n+stride)
	}
	return indices
}

func (d *drawer) addMark(m *scene.Mark, left, top, unit float32) {
	d.marks = slices.Grow(d.marks, 4)[:len(d.marks)+4]
	x, y, row := m.X-left, m.Y-top, float32(m.Sprite)
	for i, corner := range [4][2]float32{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
		right, down, v := corner[0], corner[1], &d.marks[len(d.marks)-4+i]
		v.DstX, v.DstY = (x+right*m.RightX+down*m.DownX)*unit, (y+right*m.RightY+down*m.DownY)*unit
		v.SrcX, v.SrcY = (1+right)*(scene.SpriteSize/2), (1+down+2*row)*(scene.SpriteSize/2)
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = m.R*d.shade[0], m.G*d.shade[1], m.B*d.shade[2], m.A
	}
}

func (d *drawer) drawMarks(screen *ebiten.Image) {
	if len(d.marks) == 0 || !d.painting.Done() {
		return
	}
	if d.sprites == nil {
		d.sprites = newTexture(d.painted.Rect.Size())
		d.sprites.WritePixels(d.painted.Pix)
	}
	for n := uint32(len(d.quads) / 6 * 4); int(n) < len(d.marks); n += 4 {
		d.quads = append(d.quads, n, n+1, n+2, n+1, n+3, n+2)
	}
	options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Filter: ebiten.FilterLinear, DisableMipmaps: true}
	screen.DrawTriangles32(d.marks, d.quads[:len(d.marks)/4*6], d.sprites, &options)
}
