package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/finesse"
	"linefall/internal/lang"
	"linefall/internal/learn/drill"
	"linefall/internal/learn/lessons"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/screen/learn"
	"linefall/ui/internal/screen/menu"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

func (p table) desk() *drill.Desk { return p.Activity.(*learn.Activity).Desk }

// A player makes a solution's presses, and says "go on", with one kind of device.
type player struct {
	press func(d *driver, step finesse.Step)
	goOn  func(d *driver, label string)
}

const longPress = 1500 * time.Millisecond

func holding(event func(d *driver, b game.Button) input.Event) func(*driver, finesse.Step) {
	return func(d *driver, step finesse.Step) {
		e := event(d, step.Button)
		e.Down = true
		if d.send(e); step.ToWall || step.Button == game.Soft {
			d.wait(longPress)
		}
		e.Down = false
		d.send(e)
	}
}

func withKeys() player {
	return player{
		holding(func(d *driver, b game.Button) input.Event { return keyEvent(d.bindings.Solo.Keys[b][0], true) }),
		func(d *driver, _ string) { d.press(ebiten.KeyEnter) },
	}
}

func withPad() player {
	return player{
		holding(func(d *driver, b game.Button) input.Event {
			return input.Event{Type: input.Pad, Button: d.bindings.Solo.Pad[b][0]}
		}),
		func(d *driver, _ string) { d.pad(input.A) },
	}
}

func withGestures() player {
	return player{(*driver).gesture, func(d *driver, label string) { d.touchAt(d.expect(label)) }}
}

func (d *driver) touchAt(where canvas.Rect) {
	d.pointer(input.Press, where.MidX(), where.MidY(), true)
	d.pointer(input.Release, where.MidX(), where.MidY(), true)
}

func (d *driver) gesture(step finesse.Step) {
	board := d.table().board()
	x, y, cell := board.Well.MidX(), board.Well.MidY(), max(18, min(board.Tile, 34))+1
	if step.ToWall {
		cell *= 6
	}
	if step.Button == game.CCW {
		x = board.Well.X + 2
	}
	to := map[game.Button][2]float32{game.Left: {-cell, 0}, game.Right: {cell, 0}, game.Soft: {0, 60}, game.Hard: {0, 90}, game.Hold: {0, -90}}[step.Button]
	d.pointer(input.Press, x, y, true)
	if d.pointer(input.Move, x+to[0], y+to[1], true); step.Button == game.Soft {
		d.wait(longPress)
	}
	d.pointer(input.Release, x+to[0], y+to[1], true)
}

func (d *driver) solve(with player) {
	d.t.Helper()
	desk := d.table().desk()
	for _, step := range desk.Task().Solution {
		with.press(d, step)
	}
	if desk.Phase() != drill.Passed {
		d.t.Fatalf("%s is in phase %d, with fault %q", desk.Task().ID, desk.Phase(), desk.Fault())
	}
}

func TestLessonsArePlayedByKeysPadAndTouch(t *testing.T) {
	for name, with := range map[string]player{"keys": withKeys(), "pad": withPad(), "touch": withGestures()} {
		t.Run(name, func(t *testing.T) {
			d := newDriver(t, Options{})
			d.Resize(420, 860, 1)
			d.click("New to this? Take the first lesson")
			step := func(label string) {
				d.wait(800 * time.Millisecond)
				with.goOn(d, label)
				d.wait(400 * time.Millisecond)
			}
			course := lessons.Courses()[0].Lessons
			for _, lesson := range course {
				d.on("learn.idea")
				step("Start")
				for range lesson.Tasks {
					d.solve(with)
					d.expect("Well done!")
					step("Next")
				}
				d.expect("Every task passed without help.")
				step("Next lesson")
			}
			d.press(ebiten.KeyEscape)
			if !d.shows(fmt.Sprint(len(course), " of ")) || d.store.Unfinished() != nil {
				t.Errorf("the hub has %v, and the unfinished game is %v", d.texts, d.store.Unfinished())
			}
		})
	}
}

// beginLesson opens a lesson, and starts on its tasks.
func (d *driver) beginLesson(id string) table {
	d.Do(shell.FromTitle(screen.Lesson{ID: id}))
	d.wait(400 * time.Millisecond)
	d.press(ebiten.KeyEnter)
	d.wait(400 * time.Millisecond)
	return d.table()
}

func TestASecondDropNeitherSkipsTheVerdictNorActsOnTheNextTask(t *testing.T) {
	d := newDriver(t, Options{})
	p := d.beginLesson("move")
	first := p.desk().Task()
	d.solve(withKeys())
	for range 6 {
		d.press(ebiten.KeySpace)
		d.wait(150 * time.Millisecond)
	}
	d.expect("Well done!")
	d.wait(time.Second)
	d.press(ebiten.KeySpace, ebiten.KeySpace, ebiten.KeySpace)
	if p.desk().Task() == first || p.first().Stats().Pieces != 0 {
		t.Fatalf("at %s, with %d pieces placed", p.desk().Task().ID, p.first().Stats().Pieces)
	}
	d.wait(time.Second)
	for _, retry := range []ebiten.Key{ebiten.KeyR, ebiten.KeyEnter} {
		d.press(ebiten.KeySpace)
		d.expect("That piece is not on its marked cells.")
		if d.press(retry); p.desk().Phase() != drill.Trying || *p.first().Board() != p.desk().Task().Board {
			t.Fatalf("%v has not begun the task again", retry)
		}
	}
}

func TestTheFirstLessonIsOfferedOnceAndEnterStillPlays(t *testing.T) {
	const offer = "New to this? Take the first lesson"
	d := newDriver(t, Options{})
	d.expect(offer)
	d.press(ebiten.KeyEnter)
	if !d.table().Game.Policy().Stored {
		t.Error("Enter has not started a game")
	}
	d.home()
	d.expect(offer)
	if d = d.reload(); d.shows(offer) {
		t.Error("the offer came again")
	}
	d.click("Learn")
	d.on("learn.hub")
}

func TestALessonLeavesTheUnfinishedGameAndGoesOnWhereItWasLeft(t *testing.T) {
	d := newDriver(t, Options{})
	d.start("modern", game.Marathon, "")
	d.press(ebiten.KeySpace)
	d.beginLesson("move")
	d.solve(withKeys())
	d.home()
	d = d.reload()
	d.expect("Continue")
	if got, want := d.beginLesson("move").desk().Task(), lessons.Courses()[0].Lessons[0].Tasks[1]; got != want {
		t.Errorf("went on with %s", got.ID)
	}
}

func TestMovingBoardsComeToRest(t *testing.T) {
	d := newDriver(t, Options{})
	moves := func() bool {
		before := d.picture()
		return slices.ContainsFunc(make([]int, 8), func(int) bool { d.wait(300 * time.Millisecond); return d.picture() != before })
	}
	d.wait(20 * time.Second) // for any notice to go
	for _, r := range []shell.Request{menu.Learn{}, screen.Lesson{ID: "turn"}} {
		d.Do(r)
		if d.send(); !moves() {
			t.Errorf("%s stands still", d.screenName())
		}
		if d.wait(30 * time.Second); moves() {
			t.Errorf("%s never rests", d.screenName())
		}
	}
	d.prefs.ReducedMotion = true
	if d.press(ebiten.KeyArrowDown); moves() {
		t.Error("it moves under reduced motion")
	}
}

func TestFewestPressesBringUpTheButtonsAndShowTheShortestWay(t *testing.T) {
	d := newDriver(t, Options{})
	d.Resize(420, 860, 1)
	p := d.beginLesson("finesse")
	if d.Device = widget.Touch; !d.shows("180°") {
		t.Error("a finger has no on-screen buttons")
	}
	d.press(ebiten.KeyArrowRight, ebiten.KeyArrowLeft)
	for _, step := range p.desk().Task().Solution {
		withKeys().press(d, step)
	}
	d.expect("Too many presses. This is enough:")
	d.expect("← held")
	d.checkLayout("a wasted press")
}

func TestTheReviewLeadsToLessonsAndBack(t *testing.T) {
	d := newDriver(t, Options{})
	d.start("modern", game.Marathon, "")
	d.topOut()
	d.press(ebiten.KeyV)
	d.await("Lesson: ")
	review := d.Top()
	visit := func(leave func()) {
		t.Helper()
		before := slices.Clone(d.read())
		link := before[slices.IndexFunc(before, func(shown shownText) bool { return strings.HasPrefix(shown.text, "Lesson: ") })]
		d.checkLayout(link.text)
		d.press(ebiten.KeyL)
		d.on("learn.idea")
		d.expect(strings.TrimPrefix(link.text, "Lesson: "))
		if leave(); d.Top() != review || d.expect(link.text) != link.where {
			t.Fatalf("back on %s, with %v", d.screenName(), d.texts)
		}
	}
	visit(func() { d.press(ebiten.KeyEscape) })
	d.press(ebiten.KeyE, ebiten.KeyArrowDown)
	visit(func() {
		for d.press(ebiten.KeyEnter); d.screenName() == "playing.Screen"; d.press(ebiten.KeyN) {
			d.wait(400 * time.Millisecond)
		}
		d.click("Back to where you were")
	})
}

// inEachLayout is for more screens than [driver.checkLayout] has time for. It walks through them all in each language,
// on the smallest wide screen and the smallest tall one, and hands over a check of the present screen for each device.
func (d *driver) inEachLayout(walk func(check func(name string))) {
	for _, size := range [][2]int{{480, 360}, {360, 640}} {
		for _, code := range lang.Codes() {
			d.Resize(size[0], size[1], 1)
			d.prefs.SetLanguage(code)
			d.send()
			walk(func(name string) {
				*d.Notices = shell.Notices{}
				for _, d.Device = range []widget.Device{widget.Touch, widget.Gamepad, widget.Keyboard} {
					faults := append(layoutFaults(d.read(), d.Bounds()), d.noticeFaults()...)
					if slices.ContainsFunc(d.texts, func(shown shownText) bool { return strings.Contains(shown.text, "{") }) {
						faults = append(faults, "a key is not filled in")
					}
					for _, fault := range faults {
						d.t.Errorf("%s at %v in %s for device %d: %s", name, size, code, d.Device, fault)
					}
				}
			})
		}
	}
}

func TestEveryLessonFits(t *testing.T) {
	d := newDriver(t, Options{})
	d.inEachLayout(func(check func(string)) {
		for lesson := range lessons.All() {
			d.Do(shell.FromTitle(screen.Lesson{ID: lesson.ID}))
			check(lesson.ID)
			d.frame.Now += time.Second / 2
			d.send()
			d.frame.Now += time.Second / 2
			d.press(ebiten.KeyEnter)
			p := d.table()
			for _, task := range lesson.Tasks {
				check(task.ID)
				for p.desk().Phase() == drill.Trying {
					p.Game.Press(d.Now, 0, game.Hard, true)
				}
				if d.send(); p.desk().Phase() == drill.Passed {
					d.press(ebiten.KeyR)
				} else {
					check(task.ID + " failed")
				}
				for p.desk().Phase() != drill.Showing {
					d.press(ebiten.KeyH)
					check(task.ID + " with help")
				}
				d.press(ebiten.KeyEnter)
				for _, step := range task.Solution {
					if p.Game.Press(d.Now, 0, step.Button, true); step.ToWall || step.Button == game.Soft {
						d.frame.Now += 980 * time.Millisecond
						d.send()
					}
					p.Game.Press(d.Now, 0, step.Button, false)
				}
				d.send()
				d.expect(d.Say("learn.passed"))
				check(task.ID + " passed")
				d.press(ebiten.KeyEnter)
			}
			d.on("learn.Summary")
			check(lesson.ID + " summed up")
		}
	})
}

func TestLearnsMenusFit(t *testing.T) {
	d := newDriver(t, Options{})
	d.Do(menu.Learn{})
	d.checkLayout("hub")
	d.press(ebiten.KeyEnter)
	for _, course := range lessons.Courses() {
		d.checkLayout(course.ID)
		d.press(ebiten.KeyTab)
	}
	d.press(ebiten.KeyEscape)
	d.click("Glossary")
	d.inEachLayout(func(check func(string)) {
		d.press(ebiten.KeyHome)
		for i, term := range lessons.Glossary() {
			check(term.ID)
			if !d.Portrait() {
				d.press(ebiten.KeyArrowDown)
			} else if i%2 == 0 {
				d.press(ebiten.KeyArrowRight)
			} else {
				d.press(ebiten.KeyArrowLeft, ebiten.KeyArrowDown)
			}
		}
	})
	d.beginLesson("hold")
	d.checkLayout("a task")
	d.prefs.TouchButtons = true
	d.beginLesson("previews")
	d.checkLayout("a task with the on-screen buttons")
	d.press(ebiten.KeyEscape)
	d.checkLayout("a task's pause")
}
