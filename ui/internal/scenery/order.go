package scenery

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/assets"
	"linefall/internal/job"
	files "linefall/internal/picture"
	"linefall/internal/store"
	"linefall/ui/internal/scenery/scene"
)

// Own is where the player's own picture comes from.
type Own interface {
	// ReadPicture may block. It is called off the frame.
	ReadPicture() (*image.RGBA, error)
	// PictureLost is told that the picture was chosen and could not be read.
	PictureLost()
}

// decoded is a picture from a file, with what it takes to lie behind text.
type decoded struct {
	pixels   *image.RGBA
	exposure float32
}

// read blocks.
func read(s *scene.Scene, own Own) (decoded, error) {
	if s.ID != store.Own {
		pixels, err := files.Decode(assets.Background(s.ID))
		return decoded{pixels, 1}, err
	}
	pixels, err := own.ReadPicture()
	if err != nil {
		return decoded{}, err
	}
	return decoded{pixels, exposureFor(pixels)}, nil
}

// An order is a picture on its way. It is made off the frame, and goes to the graphics card in parts.
type order struct {
	*picture
	parts   chan *image.RGBA
	arrived int // pixels
	probe   *ebiten.Image
	share   job.Share
	search  *job.Search
}

func newOrder(s *scene.Scene) *order { return &order{picture: &picture{scene: s, exposure: 1}} }

func (o *order) paint(jobs *job.Owner, share job.Share, size image.Point) {
	// With room for every strip, the painter never waits.
	parts, painter := make(chan *image.RGBA, size.X/max(1, scene.PartPixels/size.Y)+1), o.scene.Paint(size)
	o.size, o.parts, o.share = size, parts, share
	o.search = jobs.Search(share, func() bool {
		strip, done := painter.Step()
		if strip != nil {
			parts <- strip
		}
		return done
	})
}

// fill cuts a whole picture into parts.
func (o *order) fill(d decoded) {
	o.size, o.exposure = d.pixels.Rect.Size(), d.exposure
	rows := max(1, scene.PartPixels/o.size.X)
	o.parts = make(chan *image.RGBA, o.size.Y/rows+1)
	for y := 0; y < o.size.Y; y += rows {
		o.parts <- d.pixels.SubImage(image.Rect(0, y, o.size.X, y+rows)).(*image.RGBA)
	}
}

// upload takes in a part, if one is waiting.
func (o *order) upload() {
	select {
	case part := <-o.parts:
		if o.source == nil {
			o.source, o.probe = newTexture(o.size), newTexture(image.Pt(1, 1))
		}
		pixels := part.Rect.Dx() * part.Rect.Dy()
		o.source.SubImage(part.Rect).(*ebiten.Image).WritePixels(part.Pix[:4*pixels])
		// Ebitengine holds written pixels back until their image is drawn from, and keeps that room for good.
		o.probe.DrawImage(o.source, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
		if o.arrived += pixels; o.ready() {
			release(&o.probe)
		}
	default:
	}
}

func (o *order) ready() bool { return o.arrived > 0 && o.arrived == o.size.X*o.size.Y }

// cancel gives up an order, if there is one.
func cancel(o **order) {
	if *o == nil {
		return
	}
	if search := (*o).search; search != nil {
		search.Cancel()
	}
	release(&(*o).probe)
	discard(&(*o).picture)
	*o = nil
}

// nextSize returns the size to paint after one of a given height. Drafts of a ninth and a third
// of the window's height add an eighth to the work, and give something to show almost at once.
func nextSize(window image.Point, height int) image.Point {
	const lowest = 72
	for _, part := range [...]int{9, 3} {
		if draft := window.Div(part); draft.X > 0 && draft.Y >= max(lowest, 2*height) {
			return draft
		}
	}
	return window
}
