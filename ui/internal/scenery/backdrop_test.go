package scenery

import (
	"errors"
	"image"
	"image/color"
	"image/draw"
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/job"
	"linefall/internal/reward"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/scenery/scene"
)

// bench runs a backdrop without a window, on a clock of its own.
type bench struct {
	*Backdrop
	Situation
	t         testing.TB
	scheduler *job.Scheduler
	size      image.Point
	frameTime time.Duration
	halted    bool // the match's time
	drawn     int  // frames

	brought *image.RGBA
	lost    bool
}

func (b *bench) ReadPicture() (*image.RGBA, error) {
	if b.brought == nil {
		return nil, errors.New("no picture")
	}
	return b.brought, nil
}

func (b *bench) PictureLost() { b.lost = true }

func plain(w, h int, c color.RGBA) *image.RGBA {
	m := image.NewRGBA(image.Rect(0, 0, w, h))
	draw.Draw(m, m.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return m
}

func newBench(t testing.TB, chosen string) *bench {
	b := &bench{
		Situation: Situation{Chosen: chosen, Changes: true, Look: field.Look{Effects: 100}},
		t:         t, scheduler: job.NewScheduler(job.AtOnce), size: image.Pt(110, 76), frameTime: 16 * time.Millisecond,
	}
	b.Backdrop = New(b.scheduler.NewOwner(), b)
	return b
}

func (b *bench) frame() {
	b.Now += b.frameTime
	if b.Match != nil && !b.Covered && !b.halted {
		b.Match.Advance(b.Match.Now()+game.Time(b.frameTime.Microseconds()), nil)
	}
	b.scheduler.Frame()
	b.Follow(b.Situation)
	if b.Receive(b.size); b.Changed(false) {
		b.stale = false
		b.drawn++
	}
}

// run returns how many frames had to be drawn.
func (b *bench) run(length time.Duration) int {
	b.drawn = 0
	for end := b.Now + length; b.Now < end; {
		b.frame()
	}
	return b.drawn
}

// start gives a board on which each upright I in the last column clears four lines, three times.
func (b *bench) start(mode game.Mode) {
	setup, err := game.NewSetup("modern", mode)
	if err != nil {
		b.t.Fatal(err)
	}
	rows := []string{"X........."}
	for range 12 {
		rows, setup.Queue = append(rows, "XXXXXXXXX."), append(setup.Queue, game.Shape{Kind: game.I})
	}
	if setup.Board, err = game.ParseBoard(rows, 10); err == nil {
		b.Match, err = game.New(setup)
	}
	if err != nil {
		b.t.Fatal(err)
	}
	b.run(time.Second)
}

func (b *bench) tap(buttons ...game.Button) {
	for _, button := range buttons {
		b.Match.Apply(game.Input{At: b.Match.Now(), Button: button, Down: true}, nil)
		b.Match.Apply(game.Input{At: b.Match.Now(), Button: button}, nil)
	}
}

func (b *bench) quads(n int) {
	for range n {
		b.run(500 * time.Millisecond)
		b.tap(game.CW, game.Right, game.Right, game.Right, game.Right, game.Hard)
	}
	b.frame()
}

func (b *bench) wantScene(id string) {
	b.t.Helper()
	if b.shown == nil || b.shown.scene.ID != id || b.leaving != nil || b.Accent() != scene.Named(id).Accent {
		b.t.Fatalf("%+v is on show, after %+v, with the accent %x; want %s alone", b.shown, b.leaving, b.Accent(), id)
	}
}

func TestMotionOnlyWhileTheMatchRuns(t *testing.T) {
	for name, stop := range map[string]func(*bench){
		"in the menus":        func(b *bench) { b.Match = nil },
		"covered":             func(b *bench) { b.Covered = true },
		"with time stopped":   func(b *bench) { b.halted = true },
		"with reduced motion": func(b *bench) { b.Look.ReducedMotion = true },
		"over": func(b *bench) {
			for !b.Match.Over() {
				b.tap(game.Hard)
				b.frame()
			}
		},
		"with the player's picture": func(b *bench) { b.Chosen, b.brought = store.Own, plain(4, 4, color.RGBA{A: 255}) },
	} {
		b := newBench(t, "city")
		if b.start(game.Sprint); b.run(160*time.Millisecond) != 10 {
			t.Errorf("%d frames of 10 are drawn in play", b.drawn)
		}
		stop(b)
		if b.run(2 * time.Second); b.run(time.Second) != 0 {
			t.Errorf("%d frames are drawn %s", b.drawn, name)
		}
	}
}

func TestBigClearsAreAnsweredButJumpsAreNot(t *testing.T) {
	b := newBench(t, "city")
	b.start(game.Sprint)
	before := *b.Match
	if b.quads(1); len(b.life.answers) != 1 {
		t.Fatalf("a quad has the answers %v", b.life.answers)
	}
	b.run(4 * time.Second)
	after := *b.Match
	for _, m := range []game.Match{before, after} {
		*b.Match = m
		if b.run(100 * time.Millisecond); len(b.life.answers) != 0 {
			t.Fatalf("a jump has the answers %v", b.life.answers)
		}
	}
}

func TestAnswersGrowWithTheRungAndComeSeldom(t *testing.T) {
	var lesser float32
	for rung := range reward.Rungs {
		l := life{liveliness: 1}
		if l.advance(0, rung); len(l.answers) > 0 != (rung >= reward.Triple) || len(l.answers) > 0 && l.answers[0].Power <= lesser {
			t.Fatalf("rung %d has the answers %v", rung, l.answers)
		}
		for _, a := range l.answers {
			lesser = a.Power
		}
	}
	l := life{liveliness: 0.2}
	for range 600 {
		l.advance(1.0/60, reward.Perfect)
	}
	if l.answered > 30 || len(l.answers) > 2 || l.answers[0].Power != 0.2 {
		t.Errorf("%d answers in ten seconds, and now %v", l.answered, l.answers)
	}
}

func TestScenesGoRoundWithTheLevels(t *testing.T) {
	b := newBench(t, "nebula")
	b.start(game.Marathon)
	if b.wantScene("nebula"); b.coming == nil || b.coming.scene.ID != "dusk" || !b.coming.ready() {
		t.Fatalf("%+v is ready", b.coming)
	}
	b.quads(3)
	b.run(fadeTime / 2)
	if accent := b.Accent(); b.leaving == nil || accent == b.leaving.scene.Accent || accent == b.shown.scene.Accent {
		t.Fatalf("no cross-fade: the accent is %x", accent)
	}
	b.run(fadeTime)
	b.wantScene("dusk")

	b.Covered, b.Chosen = true, "reef"
	b.run(time.Second)
	b.wantScene("reef")
	b.Match, b.Chosen = nil, "nebula"
	b.run(time.Second)
	if b.wantScene("nebula"); b.coming != nil {
		t.Errorf("%s is kept in the menus", b.coming.scene.ID)
	}
}

func TestScenesThatStay(t *testing.T) {
	for _, c := range []struct {
		chosen  string
		mode    game.Mode
		changes bool
	}{{"city", game.Marathon, false}, {store.Own, game.Marathon, true}, {"city", game.Sprint, true}, {"city", game.Zen, true}, {"city", game.Versus, true}} {
		b := newBench(t, c.chosen)
		b.Changes, b.brought = c.changes, plain(4, 4, color.RGBA{A: 255})
		b.start(c.mode)
		b.quads(3)
		b.run(2 * fadeTime)
		if b.wantScene(c.chosen); b.coming != nil {
			t.Errorf("%v: %s is on order", c, b.coming.scene.ID)
		}
	}
}

func TestARestartBringsBackTheChosenScene(t *testing.T) {
	b := newBench(t, "city")
	b.start(game.Marathon)
	start := *b.Match
	b.quads(3)
	b.run(2 * fadeTime)
	b.wantScene("reef")
	*b.Match = start
	b.run(2 * fadeTime)
	b.wantScene("city")
}

func TestSceneryGivesWayToLateFrames(t *testing.T) {
	b := newBench(t, "city")
	b.start(game.Marathon)
	moves := func() bool { return b.run(100*time.Millisecond) > 0 }
	lag := func() {
		b.frameTime = 33 * time.Millisecond
		b.run(2 * time.Second)
		b.frameTime = 16 * time.Millisecond
	}
	for range 3 {
		b.frameTime = 400 * time.Millisecond
		b.frame()
		b.frameTime = 20 * time.Millisecond
		b.run(500 * time.Millisecond)
	}
	if !moves() {
		t.Fatal("a few stalls at 50 Hz stopped the motion")
	}
	lag()
	if b.quads(3); b.run(5*time.Second) != 0 {
		t.Fatalf("%d frames are drawn after late ones", b.drawn)
	}
	b.wantScene("reef")

	for _, triesAgain := range []bool{true, true, false, false} {
		b.Match = nil
		b.frame()
		if b.start(game.Sprint); moves() != triesAgain {
			t.Fatalf("motion in a later game: %v", !triesAgain)
		}
		lag()
	}
	b.size = b.size.Div(2)
	if b.run(time.Second); !moves() {
		t.Error("no motion in a much smaller window")
	}
}

func TestPicturesComeInDraftsAndFollowTheWindow(t *testing.T) {
	b := newBench(t, "lanterns")
	b.size = image.Pt(90, 720)
	heights := map[int]bool{}
	for range 10 {
		if b.frame(); b.shown != nil {
			heights[b.shown.size.Y] = true
		}
	}
	if len(heights) != 3 || !heights[80] || !heights[240] || b.shown.size != b.size {
		t.Fatalf("the heights on show were %v", heights)
	}
	for range 60 {
		b.size.X++
		if b.frame(); b.coming != nil {
			t.Fatal("painting while the window is being resized")
		}
	}
	if b.run(time.Second); b.shown.size != b.size || b.coming != nil {
		t.Errorf("the picture is %v in a window of %v", b.shown.size, b.size)
	}
}

func TestOwnPictures(t *testing.T) {
	b := newBench(t, store.Own)
	if b.run(time.Second); !b.lost || b.shown != nil {
		t.Fatal("a missing picture goes unnoticed")
	}
	for _, size := range []image.Point{{3, 2}, {700, 900}} {
		b.ShowOwn(plain(size.X, size.Y, color.RGBA{168, 168, 168, 255}))
		b.run(time.Second)
		if b.wantScene(store.Own); b.shown.size != size || b.shown.exposure != 0.5 {
			t.Errorf("a picture of %v is on show at %v, want %v at 0.5", b.shown.size, b.shown.exposure, size)
		}
	}
}

func TestThumbnails(t *testing.T) {
	b, c := newBench(t, "city"), canvas.New(nil)
	b.brought = plain(5, 9, color.RGBA{0, 60, 0, 255})
	ids := append(store.Backgrounds(), store.Own)
	show := func() {
		b.frame()
		c.Begin(800, 600, 1.5)
		for i, id := range ids {
			b.Thumbnail(c, id, canvas.Rect{X: float32(i%4) * 120.3, Y: float32(i/4) * 70, W: 110, H: 62}, 8)
		}
	}
	for range 3 * len(ids) {
		show()
	}
	seen := map[string]bool{}
	for _, thumbnail := range b.thumbnails.all {
		if m := thumbnail.pixels; thumbnail.ready && m.Rect.Size() == image.Pt(165, 93) && m.Opaque() {
			seen[string(m.Pix)] = true
		}
	}
	if len(seen) != len(ids) || !c.Complete() {
		t.Fatalf("%d different thumbnails of %d", len(seen), len(ids))
	}
	if allocs := testing.AllocsPerRun(20, show); allocs > 0 {
		t.Errorf("%v allocations a frame", allocs)
	}

	red := color.RGBA{60, 0, 0, 255}
	b.brought = plain(900, 300, red)
	b.ShowOwn(b.brought)
	for range 4 {
		show()
	}
	if own := b.thumbnails.all[len(ids)-1]; !own.ready || own.version == 0 || own.pixels.RGBAAt(164, 92) != red {
		t.Error("the thumbnail has not followed the player's new picture")
	}
	if b.run(4 * time.Second); len(b.thumbnails.all) > 0 {
		t.Error("thumbnails are kept when none is on show")
	}
}

// busiest returns a frame's work for a scene, short of handing it to Ebitengine, while two perfect clears are answered.
func busiest(t testing.TB, id string) (frame func()) {
	b := newBench(t, id)
	b.start(game.Zen)
	b.life.answers = []scene.Answer{{Age: 1.4, Power: 1, Seed: 2}, {Age: 0.8, Power: 1, Seed: 3}}
	b.frameTime = 0
	return func() {
		b.frame()
		b.drawer.marks = b.drawer.marks[:0]
		b.drawer.describe(b.shown, image.Pt(1920, 1080), &b.life, 1, 1)
	}
}

func TestMotionMakesNoGarbage(t *testing.T) {
	for _, id := range store.Backgrounds() {
		if allocs := testing.AllocsPerRun(5, busiest(t, id)); allocs > 0 {
			t.Errorf("%s allocates %v times a frame", id, allocs)
		}
	}
}

func BenchmarkBusiestFrame(b *testing.B) {
	for _, id := range store.Backgrounds() {
		b.Run(id, func(b *testing.B) {
			for frame := busiest(b, id); b.Loop(); {
				frame()
			}
		})
	}
}

func TestAFilesSourceIsGivenUpAndReadAgainForANewSize(t *testing.T) {
	b := newBench(t, "dusk")
	show := func() *picture {
		for deadline := time.Now().Add(time.Minute); b.shown == nil || b.shown.makeshift; b.frame() {
			if time.Now().After(deadline) {
				t.Fatal("the picture never came")
			}
		}
		b.shown.covering(b.size)
		b.run(2 * settleTime)
		return b.shown
	}
	first := show()
	if first.source != nil || first.fitted == nil {
		t.Fatalf("the picture is held as %+v", first)
	}
	b.size = image.Pt(80, 120)
	if stopgap := first.covering(b.size); stopgap.Bounds().Size() != b.size {
		t.Fatalf("a resized window is covered by %v", stopgap.Bounds())
	}
	if second := show(); second == first || second.size != image.Pt(1920, 1080) || second.source != nil || b.coming != nil {
		t.Errorf("after a resize the picture is %+v, with %+v on order", second, b.coming)
	}
}
