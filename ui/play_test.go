package ui

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/internal/store"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
)

func wantRows(t *testing.T, p table, want ...string) {
	t.Helper()
	if got := p.rows(); !slices.Equal(got, want) {
		t.Errorf("board %q, want %q", got, want)
	}
}

func TestOnePressStartsAGame(t *testing.T) {
	for _, key := range []ebiten.Key{ebiten.KeyEnter, ebiten.KeySpace} {
		d := newDriver(t, Options{})
		d.press(key)
		d.wait(2 * time.Second)
		p := d.table()
		if _, falling := p.first().Piece(); !falling || p.Game.Match().Mode() != game.Marathon {
			t.Errorf("%v: no Marathon under way after two seconds", key)
		}
	}
}

func TestEscReachesExit(t *testing.T) {
	d := newDriver(t, Options{})
	if d.press(ebiten.KeyEscape); d.Exiting {
		t.Fatal("one Esc closed the game")
	}
	d.wait(4 * time.Second)
	if d.press(ebiten.KeyEscape); d.Exiting {
		t.Error("an Esc of long ago counted")
	}
	if d.press(ebiten.KeyEscape); !d.Exiting {
		t.Error("a second Esc did not exit")
	}
}

func TestPressesOfOneFrameApplyAsHoldTurnShiftDrop(t *testing.T) {
	d := newDriver(t, Options{})
	p := d.start("modern", game.Marathon, "OI")
	d.send(keyEvent(ebiten.KeySpace, true), keyEvent(ebiten.KeyArrowLeft, true), keyEvent(ebiten.KeyX, true), keyEvent(ebiten.KeyC, true))
	wantRows(t, p, "....I.....", "....I.....", "....I.....", "....I.....")
}

func TestOrderedEventsKeepTheirOrder(t *testing.T) {
	d := newDriver(t, Options{})
	p := d.start("modern", game.Marathon, "I")
	d.frame.Ordered = true
	d.send(keyEvent(ebiten.KeySpace, true), keyEvent(ebiten.KeyArrowLeft, true))
	wantRows(t, p, "...IIII...")
}

func TestSecondKeyOfAButtonIsANewPress(t *testing.T) {
	d := newDriver(t, Options{})
	p := d.start("modern", game.Marathon, "T")
	d.send(keyEvent(ebiten.KeyX, true))
	d.press(ebiten.KeyArrowUp, ebiten.KeySpace)
	wantRows(t, p, "...TTT....", "....T.....")
}

func TestKeyHeldThroughTheCountdownIsCharged(t *testing.T) {
	d := newDriver(t, Options{})
	d.prefs.Solo.Handling.ARR = 0
	d.send(keyEvent(ebiten.KeyArrowLeft, true))
	p := d.start("modern", game.Marathon, "I")
	d.press(ebiten.KeySpace)
	wantRows(t, p, "IIII......")
}

func TestWhatPauses(t *testing.T) {
	for name, cause := range map[string]func(*driver){
		"Esc":   func(d *driver) { d.press(ebiten.KeyEscape) },
		"P":     func(d *driver) { d.press(ebiten.KeyP) },
		"Start": func(d *driver) { d.pad(input.Start) },
		"focus": func(d *driver) { d.frame.Unfocused = true },
		"stall": func(d *driver) { d.frame.Now += time.Minute },
		"unplugging": func(d *driver) {
			d.frame.Pads[0] = true
			d.send()
			d.frame.Pads[0] = false
		},
		"button": func(d *driver) {
			at := d.table().Touch.Layout.Pause
			d.pointer(input.Press, at.MidX(), at.MidY(), true)
			d.pointer(input.Release, at.MidX(), at.MidY(), true)
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDriver(t, Options{})
			m := d.start("modern", game.Marathon, "").Game.Match()
			cause(d)
			d.wait(5 * time.Second)
			d.on("playing.pauseMenu")
			paused := m.Clock()
			d.press(ebiten.KeyEnter)
			d.wait(1400 * time.Millisecond)
			if paused > 200*game.Millisecond || m.Clock() != paused {
				t.Errorf("the clock read %d at the pause and %d in the count-in", paused, m.Clock())
			}
			if d.wait(300 * time.Millisecond); m.Clock() == paused {
				t.Error("the game did not go on")
			}
		})
	}
}

func TestSlowFirstFramesDoNotEatTheCountdown(t *testing.T) {
	setup, _ := game.NewSetup("modern", game.Sprint)
	d := newDriver(t, Options{Setup: &setup})
	d.frame.Now += 4 * time.Second
	d.send()
	if clock := d.table().Game.Match().Clock(); clock != -1500*game.Millisecond {
		t.Errorf("the clock reads %d", clock)
	}
}

func TestRestartAsksOnceThereIsSomethingToLose(t *testing.T) {
	d := newDriver(t, Options{})
	p := d.start("modern", game.Marathon, "")
	restarted := func() bool { return p.Game.Match().Clock() < 0 }
	if d.press(ebiten.KeyR); !restarted() {
		t.Fatal("a fresh game did not restart")
	}
	p = d.start("modern", game.Marathon, "IIIIIIIIII")
	d.press(slices.Repeat([]ebiten.Key{ebiten.KeySpace}, 10)...)
	d.press(ebiten.KeyR, ebiten.KeySpace, ebiten.KeyEnter)
	if d.table(); restarted() {
		t.Fatal("R and a late Space threw the game away")
	}
	if d.press(ebiten.KeyR, ebiten.KeyR); !restarted() {
		t.Error("a second R did not restart")
	}
	if d.store.Flush(); len(d.store.Replays()) != 1 {
		t.Errorf("%d replays, want the long game's", len(d.store.Replays()))
	}
}

func TestHammeringDoesNotDismissTheResult(t *testing.T) {
	d := newDriver(t, Options{})
	d.start("modern", game.Marathon, "I", "XXX....XXX")
	for range 100 {
		d.press(ebiten.KeySpace)
		d.wait(100 * time.Millisecond)
	}
	d.on("playing.result")
	d.expect("New best!")
	d.press(ebiten.KeyEnter)
	if best, _ := d.table().Game.Best(); best < 938 {
		t.Errorf("the next game shows a best of %d, want at least the first clear's 938", best)
	}
}

func TestContinueAfterClosing(t *testing.T) {
	options := Options{DataDir: t.TempDir()}
	d := newDriver(t, options)
	p := d.start("modern", game.Sprint, "TSZ")
	d.press(ebiten.KeySpace, ebiten.KeyC)
	d.wait(time.Second)
	before, clock := *p.first(), p.Game.Match().Clock()
	d.close()

	d = newDriver(t, options)
	d.press(ebiten.KeyEnter)
	p = d.table()
	wantRows(t, p, "....T.....", "...TTT....")
	if held, _ := p.first().Hold(); held != game.S || p.Game.Match().Clock() != clock || !slices.Equal(p.first().Next(), before.Next()) {
		t.Errorf("hold %v and clock %d, want S and %d, with the same queue", held, p.Game.Match().Clock(), clock)
	}
}

func TestSprintShowsTheLeadOverTheBest(t *testing.T) {
	d := newDriver(t, Options{})
	best := d.start("modern", game.Sprint, "I", "XXX....XXX")
	d.wait(time.Second)
	d.press(ebiten.KeySpace)
	d.launcher.Keeper = keeperWithBest{d.store, best.Game.Replay()}
	d.start("modern", game.Sprint, "I", "XXX....XXX")
	d.press(ebiten.KeySpace)
	d.await("Best 0:09.000 · 1.00 s ahead")
}

type keeperWithBest struct {
	*store.Store
	best *replay.Replay
}

func (keeperWithBest) Best(store.Category) []store.Record {
	return []store.Record{{Value: 9000, Replay: "best"}}
}

func (k keeperWithBest) OpenReplay(string) (*replay.Viewer, error) { return replay.NewViewer(k.best) }

func TestThePlayerMaySitOnTheRight(t *testing.T) {
	d := newDriver(t, Options{})
	setup, _ := game.NewSetup("modern", game.Versus)
	setup.Goal = 1
	d.Do(screen.Play{Plan: play.NewPlan(setup, replay.Lineup{0: replay.CPUAt(1)})})
	r := d.topOut()
	d.expect("You lose")
	if _, losses := d.store.Standing(store.CategoryOf(r)); losses != 1 || !r.Result.Players[1].Lost {
		t.Errorf("%d losses after %+v", losses, r.Result)
	}
	d.press(ebiten.KeyV)
	d.await("You · ")
}

func TestTwoPlayersHaveTheirOwnKeysAndPads(t *testing.T) {
	d := newDriver(t, Options{})
	d.prefs.Opponent = "human"
	p := d.start("modern", game.Versus, "IO")
	d.press(ebiten.KeyA, ebiten.KeySpace, ebiten.KeyArrowRight, ebiten.KeyEnter, ebiten.KeyR)
	d.pad(input.PadUp)
	wantRows(t, d.table(), "..IIII....")
	if got, want := p.Game.Match().Player(1).Board().Rows(10), []string{"....OO....", "....OO....", "....IIII.."}; !slices.Equal(got, want) {
		t.Errorf("right board %q, want %q", got, want)
	}
}

func TestGestures(t *testing.T) {
	d := newDriver(t, Options{})
	d.Resize(390, 844, 1)
	p := d.start("modern", game.Marathon, "OI")
	view := p.board()
	swipe := func(dx, dy float32) {
		x, y := view.Well.MidX(), view.Well.MidY()
		d.pointer(input.Press, x, y, true)
		d.pointer(input.Move, x+dx/2, y+dy/2, true)
		d.pointer(input.Release, x+dx, y+dy, true)
	}
	swipe(0, -90)
	swipe(0, 0)
	swipe(-2.2*view.Tile, 0)
	swipe(20, 120)
	wantRows(t, p, "...I......", "...I......", "...I......", "...I......")
	if held, _ := p.first().Hold(); held != game.O {
		t.Errorf("holding %v, want O", held)
	}
}

func TestStillScreensAndPlayMakeNoGarbage(t *testing.T) {
	d := newDriver(t, Options{})
	d.prefs.ScenesChange = false // or the next one would be made meanwhile
	check := func(name string) {
		d.wait(600 * time.Millisecond) // a score that counts up brings new glyphs
		d.awaitPicture()
		d.store.Flush()
		// Work in the background is counted too, but it ends, as garbage from frames would not.
		allocs := 1.0
		for try := 0; allocs > 0 && try < 50; try++ {
			time.Sleep(time.Duration(try) * time.Millisecond)
			allocs = testing.AllocsPerRun(20, func() { d.frame.Now -= frameTime - time.Millisecond; d.send() })
		}
		if allocs > 0 {
			t.Errorf("%s allocates %v times a frame", name, allocs)
		}
	}
	check("the title")
	d.prefs.Opponent = "human"
	for _, mode := range game.Modes() {
		d.start("modern", mode, "I", "XXX....XXX")
		d.press(ebiten.KeySpace)
		check(string(mode))
	}
	d.press(ebiten.KeyEscape)
	check("the pause menu")
}
