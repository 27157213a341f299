package ui

import (
	"strconv"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/store"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen/library"
	"linefall/ui/internal/shell"
)

// openProgress goes from the title to a tab of the Progress screen.
func (d *driver) openProgress(tab string) {
	d.t.Helper()
	d.click("Progress")
	d.click(tab)
}

type longArchive struct {
	*store.Store
	starred *string
}

func (longArchive) Replays() (list []store.ReplayInfo) {
	for i := range 3000 {
		list = append(list, store.ReplayInfo{Name: strconv.Itoa(i), Score: i, Category: store.Category{Mode: game.Zen, Rules: "modern"}})
	}
	return list
}

func (a longArchive) Star(name string, _ bool) { *a.starred = name }

func TestALongList(t *testing.T) {
	const tabs = -4 // they and three filters come before row 0
	d, starred := newDriver(t, Options{}), ""
	d.Do(shell.Open(library.New(longArchive{d.store, &starred}, d.history, d.media, store.Category{})))
	d.click("Replays")
	d.await("Export")
	for _, step := range []struct {
		key ebiten.Key
		row int
	}{
		{ebiten.KeyEnd, 2999}, {ebiten.KeyArrowUp, 2998}, {ebiten.KeyPageUp, 2989}, {ebiten.KeyArrowUp, 2988}, {ebiten.KeyArrowUp, 2987},
		{ebiten.KeyPageDown, 2996}, {ebiten.KeyPageDown, 2999},
		{ebiten.KeyArrowDown, 0}, {ebiten.KeyArrowUp, tabs + 1}, {ebiten.KeyArrowUp, tabs}, {ebiten.KeyArrowUp, 2999}, {ebiten.KeyHome, 0}, {ebiten.KeyArrowDown, 1},
	} {
		if d.press(step.key); d.focus()+tabs != step.row {
			t.Fatalf("%v leads to row %d, want %d", step.key, d.focus()+tabs, step.row)
		}
	}
	star := d.expect("Star")
	for y := float32(200); y < star.MidY(); y += 20 {
		d.pointer(input.Move, star.MidX(), y, false)
	}
	if d.clickAt(star); starred != "1" {
		t.Errorf("the bar starred row %s, which the mouse only crossed", starred)
	}
}

func TestFilteringALongList(t *testing.T) {
	d, starred := newDriver(t, Options{}), ""
	d.Do(shell.Open(library.New(longArchive{d.store, &starred}, d.history, d.media, store.Category{})))
	d.click("Replays")
	d.await("Export")
	d.send(input.Event{Type: input.Wheel, Y: -40})
	d.click("Newest")
	d.expect("2,999")
	if d.press(ebiten.KeyS); starred != "2999" {
		t.Errorf("the key starred %q, not the first in the list", starred)
	}
	d.press(ebiten.KeyArrowLeft, ebiten.KeyEnter)
	if d.expect("Starred"); !d.shows("2,999") || d.shows("2,998") {
		t.Errorf("the starred ones are %v", d.texts)
	}
	for range 4 {
		d.checkLayout("filters")
		d.press(ebiten.KeyEnter, ebiten.KeyArrowRight, ebiten.KeyEnter, ebiten.KeyArrowLeft)
	}
}
