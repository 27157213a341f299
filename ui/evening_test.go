package ui

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/play"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
)

func TestSuggestionsLeadThroughTheModesAndNameTheirGoal(t *testing.T) {
	d, seen := newDriver(t, Options{}), map[game.Mode]bool{}
	d.start("modern", game.Marathon, "")
	for range 4 {
		g := d.table().Game
		seen[g.Match().Mode()] = true
		if d.wait(1600 * time.Millisecond); g.Match().Mode().Relaxed() {
			d.dropPieces(1)
			g.Finish()
		}
		for g.Ending() == nil {
			d.dropPieces(1)
		}
		d.waitFor("playing.result")
		d.wait(time.Second)
		d.press(ebiten.KeyN)
		if mode := d.table().Game.Match().Mode(); seen[mode] {
			t.Fatalf("after %v it leads to %s again", seen, mode)
		} else if d.expectPart("Your goal: "); mode.Players() > 1 {
			return // from here the ladder leads
		}
	}
}

func TestAGameThatEarnsNothingStillOffersAGoal(t *testing.T) {
	d := newDriver(t, Options{})
	d.start("modern", game.Sprint, "")
	d.Do(shell.FromTitle(screen.Play{Plan: play.Race(d.topOut())}))
	d.wait(1600 * time.Millisecond)
	d.expect(d.Say("race.samePieces"))
	d.topOut()
	d.wait(time.Second)
	if d.press(ebiten.KeyN); d.table().Game.Rival() != nil {
		t.Error("N led to the race again")
	}
}

func TestARunOfEscPressesStopsAtTheTitle(t *testing.T) {
	d := newDriver(t, Options{})
	d.click("Progress")
	for range 8 {
		d.wait(250 * time.Millisecond)
		d.press(ebiten.KeyEscape)
	}
	if d.on("menu.title"); d.Exiting {
		t.Fatal("it closed the game")
	}
	d.wait(time.Second)
	if d.press(ebiten.KeyEscape, ebiten.KeyEscape); !d.Exiting {
		t.Error("Esc twice, after a pause, did not close it")
	}
}

func TestTwoPlayersChooseTheirMatchsLength(t *testing.T) {
	d := newDriver(t, Options{})
	d.Do(screen.TwoPlayers{})
	d.wait(time.Second)
	if d.press(ebiten.KeyG, ebiten.KeyEnter); d.table().Game.Match().Goal() != 3 {
		t.Errorf("the match goes to %d", d.table().Game.Match().Goal())
	}
}
