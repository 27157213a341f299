package ui

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/ui/internal/input"
)

func wantRows(t *testing.T, p *playScene, want ...string) {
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
		p := on[*playScene](d)
		if _, falling := p.first().Piece(); !falling || p.stage.match.Mode() != game.Marathon {
			t.Errorf("%v: no Marathon under way after two seconds", key)
		}
	}
}

func TestEscReachesExit(t *testing.T) {
	d := newDriver(t, Options{})
	if d.press(ebiten.KeyEscape); d.quitting {
		t.Fatal("one Esc closed the game")
	}
	if d.press(ebiten.KeyEnter); !d.quitting {
		t.Error("Esc did not go to Exit")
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
	d.settings.Solo.Handling.ARR = 0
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
			at := on[*playScene](d).touch.pauseButton
			d.pointer(input.Press, at.MidX(), at.MidY(), true)
			d.pointer(input.Release, at.MidX(), at.MidY(), true)
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDriver(t, Options{})
			m := d.start("modern", game.Marathon, "").stage.match
			cause(d)
			d.wait(5 * time.Second)
			on[*pauseMenu](d)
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
	if clock := on[*playScene](d).stage.match.Clock(); clock != -1500*game.Millisecond {
		t.Errorf("the clock reads %d", clock)
	}
}

func TestRestartAsksOnceThereIsSomethingToLose(t *testing.T) {
	d := newDriver(t, Options{})
	short := d.start("modern", game.Marathon, "")
	if d.press(ebiten.KeyR); on[*playScene](d) == short {
		t.Fatal("a fresh game did not restart")
	}
	long := d.start("modern", game.Marathon, "IIIIIIIIII")
	d.press(slices.Repeat([]ebiten.Key{ebiten.KeySpace}, 10)...)
	d.press(ebiten.KeyR, ebiten.KeySpace)
	if on[*playScene](d) != long {
		t.Fatal("R and a late Space threw the game away")
	}
	if d.press(ebiten.KeyR, ebiten.KeyR); on[*playScene](d) == long {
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
	on[*result](d)
	d.expect("New best!")
	d.press(ebiten.KeyEnter)
	if p := on[*playScene](d); !p.hasBest || p.toBeat.Value < 938 {
		t.Errorf("the next game shows a best of %d, want at least the first clear's 938", p.toBeat.Value)
	}
}

func TestContinueAfterClosing(t *testing.T) {
	options := Options{DataDir: t.TempDir()}
	d := newDriver(t, options)
	p := d.start("modern", game.Sprint, "TSZ")
	d.press(ebiten.KeySpace, ebiten.KeyC)
	d.wait(time.Second)
	before, clock := *p.first(), p.stage.match.Clock()
	d.close()

	d = newDriver(t, options)
	d.press(ebiten.KeyEnter)
	p = on[*playScene](d)
	wantRows(t, p, "....T.....", "...TTT....")
	if held, _ := p.first().Hold(); held != game.S || p.stage.match.Clock() != clock || !slices.Equal(p.first().Next(), before.Next()) {
		t.Errorf("hold %v and clock %d, want S and %d, with the same queue", held, p.stage.match.Clock(), clock)
	}
}

func TestSprintShowsTheLeadOverTheBest(t *testing.T) {
	d := newDriver(t, Options{})
	best := d.start("modern", game.Sprint, "I", "XXX....XXX")
	d.wait(time.Second)
	d.press(ebiten.KeySpace)
	viewer, err := verify(best.session.Replay(), nil)
	if err != nil {
		t.Fatal(err)
	}
	p := d.start("modern", game.Sprint, "I", "XXX....XXX")
	p.bestLocks = viewer.viewer.Locks()
	d.press(ebiten.KeySpace)
	d.expect("1.00 s ahead")
}

func TestTwoPlayersHaveTheirOwnKeysAndPads(t *testing.T) {
	d := newDriver(t, Options{})
	d.settings.Opponent = "human"
	p := d.start("modern", game.Versus, "IO")
	d.press(ebiten.KeyA, ebiten.KeySpace, ebiten.KeyArrowRight, ebiten.KeyEnter, ebiten.KeyR)
	d.pad(input.PadUp)
	wantRows(t, on[*playScene](d), "..IIII....")
	if got, want := p.stage.match.Player(1).Board().Rows(10), []string{"....OO....", "....OO....", "....IIII.."}; !slices.Equal(got, want) {
		t.Errorf("right board %q, want %q", got, want)
	}
}

func TestGestures(t *testing.T) {
	d := newDriver(t, Options{})
	d.resize(390, 844, 1)
	p := d.start("modern", game.Marathon, "OI")
	view := p.stage.boards[0].view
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
	check := func(name string) {
		d.wait(200 * time.Millisecond)
		d.until("the picture loads", func() bool { return d.backdrop.arrived != nil })
		d.store.Flush()
		if allocs := testing.AllocsPerRun(20, func() { d.frame.Now -= frameTime; d.send() }); allocs > 0 {
			t.Errorf("%s allocates %v times a frame", name, allocs)
		}
	}
	check("the title")
	d.settings.Opponent = "human"
	for _, mode := range game.Modes() {
		d.start("modern", mode, "I", "XXX....XXX")
		d.press(ebiten.KeySpace)
		check(string(mode))
	}
	d.press(ebiten.KeyEscape)
	check("the pause menu")
}
