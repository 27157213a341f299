package scenery

import (
	"image"
	"image/draw"
	"slices"
	"time"

	"linefall/internal/job"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/scenery/scene"
)

// Thumbnail draws a small picture of a scene, or of [store.Own], with round corners. It is a plain fill until
// the picture is ready. What has not been asked for in a while is forgotten.
func (b *Backdrop) Thumbnail(c *canvas.Canvas, id string, r canvas.Rect, radius float32) {
	s, size := scene.Named(id), c.PictureSize(r)
	if size.X <= 0 || size.Y <= 0 {
		return
	}
	if t := b.thumbnails.ask(s, size, b.now); t.ready {
		c.Picture(canvas.Picture{Name: s.ID, Version: t.version, Pixels: t.pixels}, r, radius)
	} else {
		c.Round(r, radius, canvas.Color(0x14152bff).Mix(s.Accent, 0.12))
	}
}

type thumbnail struct {
	scene   *scene.Scene
	size    image.Point
	version uint16
	askedAt time.Duration

	begun, ready bool
	search       *job.Search
	pixels       *image.RGBA
}

// thumbnails are made one at a time, since in a browser each search takes its own share of a frame.
type thumbnails struct {
	jobs       *job.Owner
	own        Own
	all        []*thumbnail
	inHand     *thumbnail
	ownVersion uint16
	tendedAt   time.Duration
}

func (ts *thumbnails) ask(s *scene.Scene, size image.Point, now time.Duration) *thumbnail {
	i := slices.IndexFunc(ts.all, func(t *thumbnail) bool { return t.scene == s && t.size == size })
	if i < 0 {
		i, ts.all = len(ts.all), append(ts.all, &thumbnail{scene: s, size: size})
		if s.ID == store.Own {
			ts.all[i].version = ts.ownVersion
		}
	}
	ts.all[i].askedAt = now
	return ts.all[i]
}

func (ts *thumbnails) forgetOwn() {
	ts.ownVersion++
	ts.all = slices.DeleteFunc(ts.all, func(t *thumbnail) bool { return t.scene.ID == store.Own })
}

func (ts *thumbnails) tend(now time.Duration, settled bool) {
	const kept = 3 * time.Second
	ts.all = slices.DeleteFunc(ts.all, func(t *thumbnail) bool { return now-t.askedAt > kept })
	if t := ts.inHand; t != nil && t.search != nil && t.search.Done() {
		t.ready, t.search, ts.inHand = true, nil, nil
	}
	onShow := slices.IndexFunc(ts.all, func(t *thumbnail) bool { return !t.begun && t.askedAt >= ts.tendedAt })
	if ts.tendedAt = now; ts.inHand == nil && onShow >= 0 && settled {
		ts.begin(ts.all[onShow])
	}
}

func (ts *thumbnails) begin(t *thumbnail) {
	ts.inHand, t.begun, t.pixels = t, true, image.NewRGBA(image.Rectangle{Max: t.size})
	if t.scene.Painted() {
		t.search = ts.jobs.Search(job.Awaited, painting(t.pixels, t.scene))
		return
	}
	job.Go(ts.jobs, func() (decoded, error) { return read(t.scene, ts.own) }, func(d decoded, err error) {
		if err != nil {
			ts.inHand = nil // and it stays plain
			return
		}
		t.search = ts.jobs.Search(job.Awaited, shrinking(t.pixels, d))
	})
}

// painting returns the steps that paint a scene large enough for its detail to hold, and shrink it.
func painting(into *image.RGBA, s *scene.Scene) (step func() (done bool)) {
	const detailed = 180 // rows
	size := into.Rect.Size().Mul(min(1+detailed/into.Rect.Dy(), 3))
	large, painter, painted := image.NewRGBA(image.Rectangle{Max: size}), s.Paint(size), false
	shrink := shrinking(into, decoded{large, 1})
	return func() bool {
		if painted {
			return shrink()
		}
		var strip *image.RGBA
		if strip, painted = painter.Step(); strip != nil {
			draw.Draw(large, strip.Rect, strip, strip.Rect.Min, draw.Src)
		}
		return false
	}
}

// shrinking returns the steps that cover a small picture with the middle of a large one, each pixel the mean of those under it.
func shrinking(into *image.RGBA, from decoded) (step func() (done bool)) {
	small, large := into.Rect.Size(), from.pixels.Rect.Size()
	scale := min(float64(large.X)/float64(small.X), float64(large.Y)/float64(small.Y))
	under := func(i, small, large int) (first, end int) {
		edge := func(i int) int { return int(float64(large)/2 + scale*(float64(i)-float64(small)/2) + 1e-6) }
		first = min(edge(i), large-1)
		return first, max(edge(i+1), first+1)
	}
	y := 0
	return func() bool {
		top, bottom := under(y, small.Y, large.Y)
		for x := range small.X {
			left, right := under(x, small.X, large.X)
			var r, g, b int
			for row := top; row < bottom; row++ {
				for p := from.pixels.Pix[from.pixels.PixOffset(left, row):][:4*(right-left)]; len(p) >= 4; p = p[4:] {
					r, g, b = r+int(p[0]), g+int(p[1]), b+int(p[2])
				}
			}
			mean := func(sum int) uint8 { return uint8(float32(sum)*from.exposure/float32((right-left)*(bottom-top)) + 0.5) }
			copy(into.Pix[into.PixOffset(x, y):], []uint8{mean(r), mean(g), mean(b), 0xff})
		}
		y++
		return y == small.Y
	}
}
