package ui

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/learn/drill"
	"linefall/internal/learn/share"
	"linefall/internal/learn/trainer"
	"linefall/internal/task"
	"linefall/ui/internal/screen/menu"
)

func (d *driver) awaitTask() {
	d.t.Helper()
	d.until("a task is set", func() bool { return d.table().desk().Phase() == drill.Trying })
	d.wait(800 * time.Millisecond)
}

func (d *driver) passAndGoOn() {
	d.t.Helper()
	d.solve(withKeys())
	d.wait(time.Second)
	d.press(ebiten.KeyEnter)
	d.wait(time.Second)
}

func TestAnOpenerIsDrilledUntilItsGhostsAreGone(t *testing.T) {
	d := newDriver(t, Options{})
	d.Do(menu.Learn{})
	d.click("Openers")
	d.checkLayout("openers")
	d.click("Mirrored")
	d.click("DT Cannon (flat L and J)")
	for done := range trainer.Mastered {
		for range 2 {
			if d.awaitTask(); done == 0 {
				d.checkLayout("a drill")
			}
			d.passAndGoOn()
		}
		if got := d.progress.Built("dt-cannon-flat-mirrored"); got != done+1 {
			t.Fatalf("%d drills count as %d", done+1, got)
		}
		if done == 0 {
			d.checkLayout("a drill's end")
		}
		d.click("Another bag")
	}
	d.await("from memory")
	d.wait(time.Second)
	d.press(ebiten.KeySpace, ebiten.KeySpace, ebiten.KeySpace)
	d.until("the try fails", func() bool { return d.table().desk().Phase() == drill.Failed })
	d.wait(time.Second)
	d.press(ebiten.KeyEnter)
	d.await("on its colour")
}

func TestAPositionFromPracticeBecomesAPuzzle(t *testing.T) {
	d := newDriver(t, Options{})
	p := d.start("modern", game.Practice, "OT", "XXXX......", "XXX...XXXX", "XXXX.XXXXX")
	d.press(ebiten.KeyT)
	d.click("Share as a puzzle")
	d.await("It can be solved.")
	d.press(ebiten.KeyArrowRight) // a quad
	d.await("cannot reach this goal")
	d.checkLayout("a goal")
	d.click("Copy")
	d.await("Only a puzzle that has a solution")
	d.click("Quad")
	d.await("It can be solved.")
	d.click("Try it")
	d.awaitTask()
	d.solve(withKeys())
	d.wait(time.Second)
	d.press(ebiten.KeyEnter)
	d.await("It can be solved.")
	d.press(ebiten.KeyEscape)
	wantRows(t, p, "XXXX......", "XXX...XXXX", "XXXX.XXXXX")
}

func TestASharedPuzzleOpensAndCostsNoGame(t *testing.T) {
	puzzle, _ := task.Parse("x board=XXX....XXX queue=OI pieces=1 empty keys=hd")
	code, options := share.Encode(puzzle), Options{DataDir: t.TempDir()}
	d := newDriver(t, options)
	d.playOneLine(game.Marathon)
	d.close()

	options.Puzzle = code[:len(code)-9]
	d = newDriver(t, options)
	d.await("its end is missing")
	d.close()

	options.Puzzle = "“" + code + "”"
	d = newDriver(t, options)
	d.awaitTask()
	d.passAndGoOn()
	d.checkLayout("a shared puzzle's end")
	d.click("More to learn")
	d.press(ebiten.KeyEscape)
	d.await("Marathon · 1 line")
}
