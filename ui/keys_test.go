package ui

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/store"
	"linefall/ui/internal/input"
)

// chord presses a key with Ctrl, on a layout that gives the key that letter.
func (d *driver) chord(ctrl, key ebiten.Key, letter rune) {
	down := keyEvent(key, true)
	down.Letter = letter
	d.send(keyEvent(ctrl, true), down, keyEvent(key, false), keyEvent(ctrl, false))
}

func TestShortcutsGoByTheLetter(t *testing.T) {
	d := newDriver(t, Options{})
	d.prefs.Solo.Keys[game.Hard] = [2]string{"Space", "W"} // where a French keyboard has its Z
	p := d.start("modern", game.Practice, "IO")
	d.press(ebiten.KeySpace)
	d.chord(ebiten.KeyControlLeft, ebiten.KeyW, 'z')
	wantRows(t, p)
	d.chord(ebiten.KeyControlLeft, ebiten.KeyZ, 'y') // German
	wantRows(t, p, "...IIII...")
	d.chord(ebiten.KeyControlLeft, ebiten.KeyY, 'z')
	wantRows(t, p)
}

func TestTurningWithCtrlCostsNoLetter(t *testing.T) {
	d := newDriver(t, Options{})
	d.prefs.Solo.Keys[game.CW] = [2]string{"ControlLeft"}
	p := d.start("modern", game.Practice, "IOT")
	d.chord(ebiten.KeyControlLeft, ebiten.KeyC, 'c')
	if held, _ := p.first().Hold(); held != game.I {
		t.Error("C did not hold")
	}
	d.press(ebiten.KeySpace)
	d.chord(ebiten.KeyControlLeft, ebiten.KeyU, 'u')
	wantRows(t, p)
	d.expect("R Ctrl+V")
	d.press(ebiten.KeySpace)
	d.chord(ebiten.KeyControlRight, ebiten.KeyZ, 'z')
	wantRows(t, p)
}

func TestAMenusKeyCanBeBoundAndDoesOneThing(t *testing.T) {
	for _, key := range []ebiten.Key{ebiten.KeyTab, ebiten.KeyPageUp, ebiten.KeyEnter, ebiten.KeyL} {
		d := newDriver(t, Options{})
		d.prefs.Solo.Keys[store.Mute] = [2]string{key.String()}
		d.send()
		hinted, before := d.shows("Mute"), d.prefs.Settings
		if d.press(key); d.prefs.Muted != hinted || hinted != (key == ebiten.KeyTab) {
			t.Errorf("%v on the title: hinted %v, muted %v", key, hinted, d.prefs.Muted)
		}
		d.prefs.Settings = before
		d.start("modern", game.Marathon, "")
		if d.press(key); !d.prefs.Muted {
			t.Errorf("%v does not mute in play", key)
		}
	}
}

func TestBoundKeysInTheBarCanBeClicked(t *testing.T) {
	d := newDriver(t, Options{})
	if d.click("Mute"); !d.prefs.Muted {
		t.Error("a click did not mute")
	}
}

func TestAToolWhoseKeyPlaysIsNotHinted(t *testing.T) {
	d := newDriver(t, Options{})
	d.prefs.Solo.Keys[game.Half], d.prefs.Legend = [2]string{"H"}, false
	p := d.start("modern", game.Practice, "I")
	if _, shown := d.find("H"); shown {
		t.Error("H is shown for the hint")
	}
	d.click("Hint")
	d.until("the hint comes", p.bench().Hinted)
}

func TestShownWaysOutWork(t *testing.T) {
	d := newDriver(t, Options{})
	d.prefs.Opponent, d.prefs.Left.Keys[game.Half] = store.AgainstPerson, [2]string{"F"}
	p := d.start("modern", game.Versus, "")
	d.press(ebiten.KeySpace, ebiten.KeyEscape)
	d.wait(time.Second)
	d.expect("R")
	if d.press(ebiten.KeyR); d.table().Game.Match().Clock() >= 0 || p.first().Stats().Pieces != 0 {
		t.Error("R did not restart a match of two")
	}

	d.home()
	d.click("Settings")
	d.click("Handling")
	d.click("Try it")
	d.pad(input.B)
	d.expect("Start")
	if d.pad(input.Start); d.shows("Done") {
		t.Error("Start did not end the trial")
	}
}

func TestAGamepadCanRebindItself(t *testing.T) {
	d := newDriver(t, Options{})
	d.pad(input.PadUp, input.PadRight, input.A, input.RB, input.RB)
	d.expect("Gamepad")
	d.pad(input.PadDown, input.PadDown, input.PadDown, input.A)
	d.expect("Press a button")
	if d.wait(6 * time.Second); d.shows("Press a button") {
		t.Fatal("the wait has no end")
	}
	d.pad(input.A, input.B)
	d.await("B was in use")
	p := d.start("modern", game.Marathon, "I")
	d.pad(input.B, input.Y)
	wantRows(t, p, "..IIII....")
}

func TestOwnHandlingAndKeysSurviveAClick(t *testing.T) {
	d := newDriver(t, Options{})
	own := store.Handling{DAS: 111, ARR: 7, Soft: 40, Cut: 3}
	d.prefs.Solo.Handling, d.prefs.Solo.Keys[game.Hold] = own, [2]string{"V"}
	d.click("Settings")
	d.click("Handling")
	d.click("Preset")
	d.expect("Relaxed")
	d = d.reload()
	d.click("Settings")
	d.click("Handling")
	d.press(ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowLeft)
	d.click("Keys")
	d.click("Reset to WASD")
	if d.press(ebiten.KeyEnter); d.prefs.Solo.Handling != own || d.prefs.Solo.Keys[game.Hold][0] != "V" {
		t.Errorf("the profile is now %+v", d.prefs.Solo)
	}
}

func TestACancelledTouchDoesNothing(t *testing.T) {
	d := newDriver(t, Options{})
	p := d.start("modern", game.Marathon, "I")
	x, y := p.board().Well.MidX(), p.board().Well.MidY()
	d.pointer(input.Press, x, y, true)
	d.pointer(input.Cancel, x, y, true)
	d.pointer(input.Press, x, y, true)
	d.pointer(input.Move, x, y+60, true)
	if d.pointer(input.Cancel, x, y+60, true); p.first().Pressed(game.Soft) {
		t.Error("soft drop is still held")
	}
	d.press(ebiten.KeySpace)
	wantRows(t, p, "...IIII...")
}

func TestASwipeOverASliderLeavesItAlone(t *testing.T) {
	d := newDriver(t, Options{})
	d.click("Settings")
	d.click("Sound")
	shown := d.expect("70%")
	x, y := shown.X-150, shown.MidY()
	swipe := func(dx, dy float32) int {
		d.pointer(input.Press, x, y, true)
		d.pointer(input.Move, x+dx/2, y+dy/2, true)
		d.pointer(input.Release, x+dx, y+dy, true)
		return d.prefs.MusicVolume
	}
	if scrolled, tapped, dragged := swipe(4, -60), swipe(0, 0), swipe(80, 3); scrolled != 70 || tapped == 70 || dragged <= tapped {
		t.Errorf("the volume is %d after a swipe, %d after a tap and %d after a drag", scrolled, tapped, dragged)
	}
}

func TestSpacesInATypedQueue(t *testing.T) {
	d := newDriver(t, Options{})
	d.start("modern", game.Practice, "")
	d.press(ebiten.KeyT, ebiten.KeyEnter)
	d.wait(time.Second)
	d.send(input.Event{Type: input.Character, Rune: 'o'})
	d.press(ebiten.KeySpace)
	d.expect("Pieces: 1")
}

func TestGoalsAreOfferedInOrder(t *testing.T) {
	d := newDriver(t, Options{})
	d.click("Choose a mode")
	d.click("Versus")
	for _, want := range []string{"First to 3", "First to 5", "First to 1", "First to 2"} {
		d.click("Goal")
		d.expect(want)
	}
}
