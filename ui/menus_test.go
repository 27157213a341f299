package ui

import (
	"reflect"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/widget"
)

func (d *driver) openLessons() {
	d.openInLearn("Lessons")
	d.on("learn.courses")
}

func TestTheKeysAtTheFootCanBeClicked(t *testing.T) {
	d := newDriver(t, Options{})
	d.Do(screen.Settings{})
	d.send()
	d.click("Tab")
	d.expect("Drop guard")

	d.home()
	d.send()
	d.openLessons()
	d.click("Tab")
	d.click("Keep it flat")
	d.press(ebiten.KeyEnter)
	d.await("Pause")
	d.click("Pause")
	d.on("playing.pauseMenu")
}

func TestAnotherCourseOpensAtItsTop(t *testing.T) {
	d := newDriver(t, Options{})
	d.Resize(430, 740, 1)
	d.openLessons()
	d.press(ebiten.KeyTab, ebiten.KeyEnd, ebiten.KeyTab)
	if d.expect("Tucks"); d.focus() != 1 {
		t.Errorf("the focus is on control %d", d.focus())
	}
}

func TestAResizedListKeepsItsChoiceInSight(t *testing.T) {
	d := newDriver(t, Options{})
	d.click("Choose a mode")
	d.press(ebiten.KeyEnd)
	d.Resize(430, 740, 1)
	d.send()
	d.expect("Custom game")
}

func TestAPausedGamesMusicIsHeardWhileItIsSet(t *testing.T) {
	d := newDriver(t, Options{})
	muffled := func() bool { return reflect.ValueOf(d.sound).Elem().FieldByName("muffled").Bool() }
	d.start("modern", game.Marathon, "")
	d.press(ebiten.KeyEscape)
	if d.click("Settings"); !muffled() {
		t.Error("the music is open in a pause")
	}
	if d.click("Sound"); muffled() {
		t.Error("the music is muffled on the Sound tab")
	}
}

func TestATouchScreenGetsOneButtonForTheWayOut(t *testing.T) {
	d := newDriver(t, Options{})
	once := func(label string) {
		t.Helper()
		d.Device = widget.Touch
		if n := len(slices.DeleteFunc(d.read(), func(s shownText) bool { return s.text != label })); n != 1 {
			t.Errorf("%s has %q %d times", d.screenName(), label, n)
		}
		d.press(ebiten.KeyEscape)
		d.on("playing.Screen")
	}
	d.startLongGame()
	d.press(ebiten.KeyR)
	once("Cancel")

	d.start("modern", game.Marathon, "")
	d.press(ebiten.KeyEscape)
	once("Resume")

	d.startRound(d.hostRoom("Ada"))
	d.press(ebiten.KeyEscape)
	once("Resume")
}
