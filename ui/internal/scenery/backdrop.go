// Package scenery is the backdrop: which scene is on show, getting its picture ready, and its motion during play.
package scenery

import (
	"image"
	"runtime/debug"
	"time"

	"linefall/game"
	"linefall/internal/job"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/scenery/scene"
)

const (
	fadeTime   = 1600 * time.Millisecond
	settleTime = 250 * time.Millisecond // for a window that is being resized
)

// Situation is what the backdrop follows.
type Situation struct {
	Now     time.Duration
	Chosen  string // the setting
	Changes bool   // with the levels
	Look    field.Look

	Match   *game.Match // nil in the menus
	Seat    int
	Covered bool
}

// Backdrop is the scene behind everything. It is a plain colour until its first picture is ready.
type Backdrop struct {
	jobs *job.Owner
	own  Own

	now, settledAt time.Duration
	window         image.Point

	watcher watcher
	tour    tour
	life    life
	strain  strain

	wanted         *scene.Scene
	shown, leaving *picture
	faded          time.Duration // since leaving began to
	coming         *order

	moving, stale, drawnDimmed bool
	drawer                     drawer
	thumbnails                 thumbnails
}

// New returns a backdrop whose work belongs to jobs.
func New(jobs *job.Owner, own Own) *Backdrop {
	return &Backdrop{jobs: jobs, own: own, thumbnails: thumbnails{jobs: jobs, own: own}}
}

// Follow is for every frame.
func (b *Backdrop) Follow(s Situation) {
	elapsed := s.Now - b.now
	b.now = s.Now
	b.watcher.follow(s, elapsed)
	if s.Match == nil {
		b.strain.rested()
	} else if b.watcher.running && (b.moving || b.leaving != nil) {
		b.strain.drew(elapsed, b.window.X*b.window.Y)
	}
	var next *scene.Scene
	b.wanted, next = b.tour.follow(s)
	b.fade(elapsed)
	b.plan(next)
	if b.shown != nil && b.settled() && b.shown.shed() && s.Match == nil {
		job.Do(b.jobs, debug.FreeOSMemory, func() {}) // or a menu, which makes no garbage, would keep the decoded file's room for minutes
	}
	b.move(s, elapsed)
	b.thumbnails.tend(s.Now, b.settled())
}

func (b *Backdrop) settled() bool { return b.now >= b.settledAt }

// fade brings on a picture that is ready: slowly in a running game, and otherwise at once.
func (b *Backdrop) fade(elapsed time.Duration) {
	slowly := b.watcher.running && !b.strain.gaveWay
	if b.leaving != nil {
		if b.faded, b.stale = b.faded+elapsed, true; slowly && b.faded < fadeTime {
			return
		}
		discard(&b.leaving)
	}
	if b.coming == nil || !b.coming.ready() || b.coming.scene != b.wanted && !b.behind() {
		return
	}
	b.leaving, b.shown, b.coming, b.faded, b.stale = b.shown, b.coming.picture, nil, 0, true
	if !slowly || b.leaving != nil && b.leaving.scene == b.shown.scene {
		discard(&b.leaving)
	}
}

// behind reports whether the levels have outrun the scene on order. It is then finished and shown all
// the same, or on a slow machine none ever would be.
func (b *Backdrop) behind() bool {
	return b.watcher.running && b.shown != nil && b.shown.scene != b.wanted && b.coming != nil && b.coming.scene != b.shown.scene
}

// plan keeps one picture on order: the scene that is wanted, then that at the window's size, then the next.
func (b *Backdrop) plan(next *scene.Scene) {
	awaited := b.coming != nil && b.coming.scene == b.wanted
	switch missing := b.shown == nil || b.shown.scene != b.wanted; {
	case b.behind(), awaited && (missing || !b.wanted.Painted()):
	case missing && b.shown != nil && b.watcher.inView: // where the scene before is better than a draft
		b.order(b.wanted, b.window)
	case missing:
		b.order(b.wanted, nextSize(b.window, 0))
	case b.settled() && b.wanted.Painted() && b.shown.size != b.window:
		b.order(b.wanted, nextSize(b.window, b.shown.size.Y))
	case b.settled() && b.shown.makeshift:
		b.order(b.wanted, b.window)
	case b.settled() && next != nil && b.leaving == nil:
		b.order(next, b.window)
	default:
		cancel(&b.coming)
	}
}

func (b *Backdrop) order(s *scene.Scene, size image.Point) {
	share := job.Awaited
	if b.watcher.match != nil {
		share = job.BesidePlay
	}
	if o := b.coming; o != nil && o.scene == s && (!s.Painted() || o.size == size && o.share <= share) {
		return
	}
	cancel(&b.coming)
	switch o := newOrder(s); {
	case !s.Painted():
		b.coming = o
		job.Go(b.jobs, func() (decoded, error) { return read(s, b.own) }, func(d decoded, err error) {
			switch {
			case b.coming != o:
			case err == nil:
				o.fill(d)
			case s.ID == store.Own:
				b.own.PictureLost()
			}
		})
	case size != image.Point{}:
		b.coming = o
		o.paint(b.jobs, share, size)
	}
}

func (b *Backdrop) move(s Situation, elapsed time.Duration) {
	const longestStep = 100 * time.Millisecond
	liveliness := float32(s.Look.Effects) / 100
	if s.Match == nil || s.Covered || s.Look.ReducedMotion || b.strain.gaveWay || b.shown == nil || !b.shown.scene.Moves() {
		liveliness = 0
	}
	b.stale = b.stale || liveliness != b.life.liveliness && b.life.presence > 0
	b.life.liveliness, b.moving = liveliness, liveliness > 0 && b.watcher.running
	if b.moving {
		b.life.advance(float32(min(elapsed, longestStep).Seconds()), b.watcher.cleared)
		b.drawer.prepare(b.jobs)
	} else if liveliness == 0 {
		b.life.rest()
	}
}

// ShowOwn takes a picture that the player has just brought. The setting must name it by the next frame.
func (b *Backdrop) ShowOwn(pixels *image.RGBA) {
	cancel(&b.coming)
	b.coming = newOrder(scene.Named(store.Own))
	b.coming.fill(decoded{pixels, exposureFor(pixels)})
	b.thumbnails.forgetOwn()
}

// Accent returns the colour that goes with what is on show.
func (b *Backdrop) Accent() canvas.Color {
	switch {
	case b.shown == nil:
		return b.wanted.Accent
	case b.leaving == nil:
		return b.shown.scene.Accent
	}
	return b.leaving.scene.Accent.Mix(b.shown.scene.Accent, b.arrival())
}

// arrival eases from 0 to 1 during a fade.
func (b *Backdrop) arrival() float32 {
	t := float32(b.faded) / float32(fadeTime)
	return t * t * (3 - 2*t)
}

// Receive is for every frame of a real window, drawn or not. It notes the window's size, and takes in some of the picture on order.
func (b *Backdrop) Receive(window image.Point) {
	if window != b.window && b.window != (image.Point{}) {
		b.settledAt = b.now + settleTime
		b.strain.resized(window.X * window.Y)
	}
	first := b.window == image.Point{}
	if b.window = window; first {
		return // the title does not wait for its picture
	}
	parts := 2
	if b.watcher.running {
		parts = 1
	}
	for ; parts > 0 && b.coming != nil; parts-- {
		b.coming.upload()
	}
}

// Changed reports whether [Backdrop.Draw] would draw something else than it last did.
func (b *Backdrop) Changed(dimmed bool) bool { return b.moving || b.stale || dimmed != b.drawnDimmed }
