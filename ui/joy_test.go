package ui

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
)

// shape is one quadrilateral of a frame.
type shape struct {
	box      canvas.Rect // around it, in layout units
	light    float64     // its area times its opacity and brightness
	textured bool
}

// shapes reads the frame's triangles, in the order in which they are drawn.
func (d *driver) shapes() (all []shape) {
	vertices := reflect.ValueOf(d.Canvas).Elem().FieldByName("vertices")
	const dstX, dstY, srcX, red, green, blue, alpha = 0, 1, 2, 4, 5, 6, 7
	for first := 0; first < vertices.Len(); first += 4 {
		at := func(corner, field int) float64 { return vertices.Index(first + corner).Field(field).Float() }
		var s shape
		left, top, right, bottom := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
		for i := range 4 {
			left, top, right, bottom = min(left, at(i, dstX)), min(top, at(i, dstY)), max(right, at(i, dstX)), max(bottom, at(i, dstY))
			s.light += at(i, alpha) * (at(i, red) + at(i, green) + at(i, blue)) / 12
		}
		s.light *= math.Abs((at(3, dstX)-at(0, dstX))*(at(2, dstY)-at(1, dstY))-(at(2, dstX)-at(1, dstX))*(at(3, dstY)-at(0, dstY))) / 2
		s.box = canvas.Rect{X: float32(left) / d.Scale(), Y: float32(top) / d.Scale(), W: float32(right-left) / d.Scale(), H: float32(bottom-top) / d.Scale()}
		s.textured = at(0, srcX) != at(3, srcX)
		all = append(all, s)
	}
	return all
}

// light adds up the frame's untextured shapes, which leaves out tiles and words.
func (d *driver) light() (sum float64) {
	for _, s := range d.shapes() {
		if !s.textured {
			sum += s.light
		}
	}
	return sum
}

type deed struct {
	name, queue string
	board       []string
	keys        []ebiten.Key
}

// deeds has each rung, the lowest first.
func deeds() []deed {
	const left, down, up = ebiten.KeyArrowLeft, ebiten.KeyArrowDown, ebiten.KeyArrowUp
	well, floor := "XXXXX.XXXX", "XXXXXXXX.X"
	return []deed{
		{"Single", "I", []string{"XXX....XXX", floor}, nil},
		{"Mini T-spin", "T", []string{".XXXXXXXXX", floor}, []ebiten.Key{left, left, left, down, up}},
		{"Double", "O", []string{"XXXX..XXXX", "XXXX..XXXX", floor}, nil},
		{"Triple", "I", []string{well, well, well, floor}, []ebiten.Key{up}},
		{"T-spin single", "T", []string{"XXXX......", "XXX...XXXX", "XXXX.XXX.X", floor}, []ebiten.Key{up, down, up}},
		{"Quad", "I", []string{well, well, well, well, floor}, []ebiten.Key{up}},
		{"T-spin double", "T", []string{"XXXX......", "XXX...XXXX", "XXXX.XXXXX", floor}, []ebiten.Key{up, down, up}},
		{"T-spin triple", "T", []string{"XXX.......", "XX........", "XX.XXXXXXX", "XX..XXXXXX", "XX.XXXXXXX", floor}, []ebiten.Key{down, left, up}},
		{"Perfect clear", "I", []string{well, well, well, well}, []ebiten.Key{up}},
	}
}

// perform plays a deed, and returns how much light it has added a moment later.
func (d *driver) perform(deed deed) float64 {
	d.t.Helper()
	d.prefs.Solo.Handling.Soft = 0
	d.start("modern", game.Zen, deed.queue+"O", deed.board...)
	before := d.light()
	d.press(append(deed.keys, ebiten.KeySpace)...)
	d.wait(300 * time.Millisecond)
	d.expect(deed.name)
	return d.light() - before
}

func TestEachRungGivesMoreLightThanTheOneBelow(t *testing.T) {
	d, below := newDriver(t, Options{}), 0.0
	for _, deed := range deeds() {
		light := d.perform(deed)
		if light < 1.2*below || light <= 0 {
			t.Errorf("%s gives %.0f, and the rung below %.0f", deed.name, light, below)
		}
		below = light
	}
}

func TestEffectsGoFromFullToNone(t *testing.T) {
	d, perfect := newDriver(t, Options{}), deeds()[len(deeds())-1]
	full := d.perform(perfect)
	d.prefs.Effects = store.CalmestEffects
	calm := d.perform(perfect)
	d.prefs.Effects, d.prefs.ReducedMotion = 100, true
	reduced := d.perform(perfect)
	if calm > full/4 || reduced > calm/4 {
		t.Errorf("the light is %.0f at full, %.0f when calm and %.0f with reduced motion", full, calm, reduced)
	}
	places := func() (boxes []canvas.Rect) {
		for _, s := range d.shapes() {
			boxes = append(boxes, s.box)
		}
		return boxes
	}
	before := places()
	if d.wait(100 * time.Millisecond); !slices.Equal(places(), before) {
		t.Error("something moves under reduced motion")
	}
}

func TestNothingIsDrawnOverTheStackOrThePreviews(t *testing.T) {
	d := newDriver(t, Options{})
	for _, deed := range deeds() {
		d.perform(deed)
		shapes, board := d.shapes(), d.table().board()
		for i, tile := range shapes {
			if !tile.textured || tile.box.W != tile.box.H || tile.box.W < board.Tile/2 {
				continue
			}
			for _, over := range shapes[i+1:] {
				if both := over.box.Intersect(tile.box); !over.textured && over.light > 0 && min(both.W, both.H) > 3 {
					t.Fatalf("%s: %v lies over the tile at %v", deed.name, over.box, tile.box)
				}
			}
		}
	}
}

func TestNothingFlashesMoreThanThreeTimesASecond(t *testing.T) {
	d := newDriver(t, Options{})
	d.start("modern", game.Zen, strings.Repeat("I", 4), append(slices.Repeat([]string{"XXXXX.XXXX"}, 16), "XXXXXXXX.X")...)
	// Four quads in half a second. A flash is a rise and then a fall by a tenth of the greatest light.
	var lights []float64
	for frame := range 62 {
		if frame%8 == 0 && frame < 32 {
			d.send(keyEvent(ebiten.KeyX, true), keyEvent(ebiten.KeyX, false), keyEvent(ebiten.KeySpace, true), keyEvent(ebiten.KeySpace, false))
		} else {
			d.send()
		}
		lights = append(lights, d.light())
	}
	flashes, swing, turn, rising := 0, (slices.Max(lights)-slices.Min(lights))/10, 0.0, true
	for _, light := range lights {
		switch {
		case rising == (light > turn):
			turn = light
		case math.Abs(light-turn) > swing:
			if rising, turn = !rising, light; !rising {
				flashes++
			}
		}
	}
	if lines := d.table().first().Stats().Lines; lines != 16 || flashes < 1 || flashes > 2 {
		t.Errorf("%d lines gave %d flashes", lines, flashes)
	}
}

func TestTheEndingCanBeSkippedButNotByAGameKey(t *testing.T) {
	d := newDriver(t, Options{})
	p := d.start("modern", game.Marathon, "")
	for p.Game.Ending() == nil {
		d.press(ebiten.KeySpace)
	}
	d.press(ebiten.KeySpace, ebiten.KeyX)
	d.wait(time.Second)
	d.table()
	d.expect("Game over")
	d.press(ebiten.KeyEnter)
	d.on("playing.result")
}

func TestTheBestIsPassedOnTheBoardAndComparedOnTheResult(t *testing.T) {
	d := newDriver(t, Options{})
	finish := func() {
		d.press(ebiten.KeyEscape)
		d.click("Finish")
		d.wait(time.Second)
	}
	d.perform(deeds()[2])
	finish()
	d.perform(deeds()[0])
	finish()
	d.expect("1 line behind your best")
	d.perform(deeds()[5])
	if calls := slices.DeleteFunc(d.read(), func(shown shownText) bool { return shown.text != "New best!" }); len(calls) < 2 {
		t.Error("only the head says so")
	}
	finish()
	d.expect("2 lines better than 2 lines")
	d.await("0 mistakes")
	d.home()
	d.click("Choose a mode")
	d.expect("Best 4 lines")
}

func TestTheMeterHasItsNumberAndTheResultBothPlayers(t *testing.T) {
	d := newDriver(t, Options{})
	d.prefs.Opponent = store.AgainstPerson
	d.start("modern", game.Versus, "I", "XXX....XXX")
	d.press(ebiten.KeySpace)
	d.wait(time.Second)
	right, _ := d.table().Stage.Board(1)
	if !slices.ContainsFunc(d.read(), func(shown shownText) bool {
		return shown.text == "10" && shown.where.MidX() < right.Well.X && shown.where.MidX() > right.Well.X-2*right.Tile
	}) {
		t.Error("the meter does not say 10")
	}
	d.topOut()
	if left, right := d.expect("Left player"), d.expect("Right player"); left.Y != right.Y || left.X >= right.X {
		t.Errorf("the names are at %v and %v", left, right)
	}
	d.expect("Attack a minute")
}

func TestLiveFiguresCanBePicked(t *testing.T) {
	d := newDriver(t, Options{})
	d.follow([]string{"Settings", "Look", "Live figures", "Figure 1"})
	d.press(ebiten.KeyArrowRight, ebiten.KeyEnd, ebiten.KeyArrowLeft)
	d.prefs.Tiles, d.prefs.Marks = "lcd", true
	for _, mode := range game.Modes() {
		d.start("modern", mode, "")
		if d.expect("Level"); mode.Players() == 1 {
			d.expect("Quad rate")
		}
		d.checkLayout("four figures in " + string(mode))
	}
}

func TestTheGallerysBoardsMoveAndThenRest(t *testing.T) {
	d := newDriver(t, Options{})
	d.click("Choose a mode")
	moves := func() bool {
		before := d.picture()
		d.wait(300 * time.Millisecond)
		return d.picture() != before
	}
	opened := moves()
	d.wait(7 * time.Second)
	leftAlone := moves()
	if d.press(ebiten.KeyArrowRight); !opened || leftAlone || !moves() {
		t.Errorf("they move: %v when opened, %v when left alone, %v after a key", opened, leftAlone, moves())
	}
}
