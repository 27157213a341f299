package ui

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/internal/store"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
)

// dropPieces goes slowly enough for a guard to let each key through.
func (d *driver) dropPieces(count int) {
	for range count {
		d.press(ebiten.KeySpace)
		d.wait(100 * time.Millisecond)
	}
}

func TestTheBestCanBeRacedFromItsCard(t *testing.T) {
	d := newDriver(t, Options{})
	d.start("modern", game.Ultra, "")
	best := d.topOut()
	d.home()
	d.prefs.Mode = game.Ultra
	d.click(d.Say("title.modes"))
	d.click(d.Mode(game.Ultra))
	d.click(d.Say("race.best"))
	d.wait(1600 * time.Millisecond)
	if seed := d.table().Game.Match().Setup().Seed; seed != best.Setup.Seed {
		t.Fatalf("the race has seed %d, and the best %d", seed, best.Setup.Seed)
	}
	d.wait(5 * time.Second)
	d.expect(d.Say("race.pointsBehind", d.Number(best.Result.Players[0].Score)))
	d.press(ebiten.KeyArrowLeft) // after falling for so long, the first piece earns less
	d.topOut()
	d.await("Lost by")
	if records := d.store.Best(store.CategoryOf(best)); len(records) != 1 {
		t.Errorf("a race changed the records: %v", records)
	}
	d.wait(time.Second)
	d.press(ebiten.KeyEnter)
	if d.table().Game.Rival() == nil {
		t.Error("another go has no rival")
	}
}

func TestOnlyAGameWithAFinishLineIsOfferedForARace(t *testing.T) {
	for mode, offered := range map[game.Mode]bool{game.Sprint: true, game.Dig: true, game.Blitz: true, game.Marathon: false, game.Survival: false} {
		d := newDriver(t, Options{})
		d.start("modern", mode, "")
		tape, err := replay.NewViewer(d.topOut())
		if err != nil {
			t.Fatal(err)
		}
		d.Do(shell.FromTitle(screen.Watch{Viewer: tape}))
		d.wait(time.Second)
		if d.press(ebiten.KeyR); (d.screenName() == "playing.Screen") != offered || play.CanRace(mode) != offered {
			t.Errorf("R in a replay of %s led to %s", mode, d.screenName())
		}
	}
}

func TestAnInstantRestartNeitherAsksNorWaits(t *testing.T) {
	d := newDriver(t, Options{})
	d.prefs.InstantRestart, d.prefs.Countdown = true, store.NoCountdown
	d.start("modern", game.Sprint, "")
	d.wait(31 * time.Second)
	d.press(ebiten.KeyR, ebiten.KeySpace)
	if m := d.table().Game.Match(); m.Clock() > game.Second || m.Player(0).Stats().Pieces != 1 {
		t.Fatalf("after R and a drop the clock reads %d µs, with %d pieces", m.Clock(), m.Player(0).Stats().Pieces)
	}
	for d.table().Game.Ending() == nil {
		d.dropPieces(1)
	}
	if d.press(ebiten.KeyR); d.table().Game.Ending() != nil {
		t.Error("R did not skip the ending")
	}
}
