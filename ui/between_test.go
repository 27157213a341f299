package ui

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
)

// These tests are about input that crosses from one screen to the next.

func (d *driver) startLongGame() table {
	p := d.start("modern", game.Zen, "")
	d.press(slices.Repeat([]ebiten.Key{ebiten.KeySpace}, 10)...)
	return p
}

func (d *driver) tap(where canvas.Rect) {
	d.pointer(input.Press, where.MidX(), where.MidY(), true)
	d.pointer(input.Release, where.MidX(), where.MidY(), true)
}

func TestGameInputDoesNotReachAnUnseenPauseMenu(t *testing.T) {
	causes := map[string]func(*driver){
		"Esc":   func(d *driver) { d.press(ebiten.KeyEscape) },
		"Start": func(d *driver) { d.pad(input.Start) },
		"focus": func(d *driver) { d.frame.Unfocused = true; d.send() },
		"a slow frame": func(d *driver) {
			d.press(ebiten.KeyEscape)
			d.frame.Now += 900 * time.Millisecond
		},
	}
	inputs := map[string]func(*driver){
		"keys":  func(d *driver) { d.press(ebiten.KeyArrowDown, ebiten.KeySpace) },
		"pad":   func(d *driver) { d.pad(input.PadDown, input.A, input.B) },
		"touch": func(d *driver) { d.tap(d.expect("Resume")) },
	}
	for cause, pause := range causes {
		for device, playOn := range inputs {
			d := newDriver(t, Options{})
			d.start("modern", game.Marathon, "")
			pause(d)
			if playOn(d); d.screenName() != "playing.pauseMenu" {
				t.Fatalf("after %s, the %s led to %s", cause, device, d.screenName())
			}
			d.wait(time.Second)
			if playOn(d); d.screenName() != "playing.Screen" {
				t.Errorf("a second after %s, the menu does not take the %s", cause, device)
			}
		}
	}
}

func TestEveryRestartAsks(t *testing.T) {
	d := newDriver(t, Options{})
	p := d.startLongGame()
	d.press(ebiten.KeyEscape)
	d.wait(time.Second)
	d.press(ebiten.KeyArrowDown, ebiten.KeyEnter)
	d.on("screen.question")
	d.press(ebiten.KeyEnter, ebiten.KeyR) // Cancel, and then the other way to it
	if d.on("screen.question"); p.first().Stats().Pieces != 10 {
		t.Fatal("the game was given up")
	}
	if d.press(ebiten.KeyArrowRight, ebiten.KeyEnter); d.table().first().Stats().Pieces != 0 {
		t.Error("a yes did not restart")
	}
}

func TestTheRightPlayersDropsDoNotSkipTheResult(t *testing.T) {
	d := newDriver(t, Options{})
	d.prefs.Opponent = store.AgainstPerson
	d.prefs.Goals.Set(game.Versus, 1)
	d.prefs.Mode = game.Versus
	d.Do(screen.Play{Plan: d.launcher.Chosen()})
	g := d.table().Game
	for after := 0; after < 10; d.wait(484 * time.Millisecond) {
		if d.press(ebiten.KeyEnter); g.Ending() != nil {
			after++
		}
	}
	d.expect("Left player wins")
	d.expect("Right player")
	d.wait(time.Second)
	d.press(ebiten.KeyEnter)
	d.table()
}

func TestADoubleClickStaysOnItsScreen(t *testing.T) {
	d := newDriver(t, Options{})
	at := d.expect("Settings")
	d.clickAt(at)
	before := d.picture()
	if d.clickAt(at); d.prefs.Settings != store.DefaultSettings() || d.picture() != before {
		t.Error("the second click acted on the settings")
	}

	d.start("modern", game.Marathon, "")
	d.topOut()
	d.home()
	d.openProgress("Replays")
	d.await("Export")
	d.click("Delete")
	yes := d.expect("Delete")
	d.press(ebiten.KeyEscape)
	// Even a Delete that lies just where the question's does.
	d.wait(time.Second)
	d.pointer(input.Press, yes.MidX(), yes.MidY(), false)
	d.press(ebiten.KeyDelete)
	d.clickAt(yes)
	if d.on("screen.question"); len(d.store.Replays()) != 1 {
		t.Fatal("the replay was deleted")
	}
	if d.click("Delete"); len(d.store.Replays()) != 0 {
		t.Error("a yes did not delete it")
	}
}

func TestAStrokeEndsWhenTheGameIsCovered(t *testing.T) {
	d := newDriver(t, Options{})
	p := d.start("modern", game.Practice, "I")
	from, to := p.board().Cell(0, 0), p.board().Cell(5, 0)
	d.pointer(input.Press, from.MidX(), from.MidY(), false)
	d.press(ebiten.KeyEscape)
	d.pointer(input.Release, from.MidX(), from.MidY(), false)
	d.press(ebiten.KeyEscape)
	d.pointer(input.Move, to.MidX(), to.MidY(), false)
	wantRows(t, p, "X.........")
}

func TestTheClickThatBringsTheWindowBackChoosesNothing(t *testing.T) {
	for _, focusComesFirst := range []bool{false, true} {
		d := newDriver(t, Options{})
		d.startLongGame()
		d.frame.Unfocused = true
		d.wait(3 * time.Second)
		d.frame.Unfocused = !focusComesFirst
		d.clickAt(d.expect("Quit"))
		d.on("playing.pauseMenu")
		d.frame.Unfocused = false
		d.wait(time.Second)
		d.click("Resume")
		d.table()
	}
}

func TestFinishAsks(t *testing.T) {
	d := newDriver(t, Options{})
	p := d.startLongGame()
	d.press(ebiten.KeyEscape)
	d.click("Finish")
	if d.press(ebiten.KeySpace); p.Game.Ending() != nil {
		t.Fatal("the game was ended")
	}
	d.click("Finish")
	d.press(ebiten.KeyArrowRight, ebiten.KeyEnter)
	d.await("Play again")
}

func TestAPlayersKeyDoesNotRestartAMatch(t *testing.T) {
	d := newDriver(t, Options{})
	d.prefs.Opponent, d.prefs.Mode = store.AgainstPerson, game.Versus
	d.Do(screen.Play{Plan: d.launcher.Chosen()})
	d.wait(2 * time.Second)
	d.press(ebiten.KeyEscape)
	d.wait(time.Second)
	d.press(ebiten.KeyR, ebiten.KeyR) // the left player's half turn
	d.on("playing.pauseMenu")
}

func TestHammeringEnterDoesNotSkipANewBest(t *testing.T) {
	d := newDriver(t, Options{})
	p := d.playOneLine(game.Marathon)
	for p.Game.Ending() == nil {
		d.press(ebiten.KeySpace)
	}
	for range 8 {
		d.press(ebiten.KeyEnter)
		d.wait(300 * time.Millisecond)
	}
	d.expect("New best!")
}
