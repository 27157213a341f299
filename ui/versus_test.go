package ui

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/cpu"
	"linefall/internal/handicap"
	"linefall/internal/replay"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/screen/menu"
	"linefall/ui/internal/shell"
)

func (d *driver) typeText(text string) {
	for _, r := range text {
		d.send(input.Event{Type: input.Character, Rune: r})
	}
}

func (d *driver) tapText(text string) {
	d.t.Helper()
	d.wait(600 * time.Millisecond)
	where := d.expect(text)
	d.pointer(input.Press, where.MidX(), where.MidY(), true)
	d.pointer(input.Release, where.MidX(), where.MidY(), true)
}

// loseMatch has the first seat drop its pieces until the result has come and listens.
func (d *driver) loseMatch() *replay.Replay {
	d.t.Helper()
	r := d.topOut()
	d.wait(time.Second)
	return r
}

// beat continues a match that was left in the microsecond before the opponent's top-out is settled.
func (d *driver) beat(opponent replay.Player) {
	d.t.Helper()
	setup, _ := game.NewSetup("modern", game.Versus)
	setup.Goal = 1
	r, err := replay.NewRecorder(setup, replay.Meta{Started: time.Now(), Players: replay.Lineup{1: opponent}})
	if err != nil {
		d.t.Fatal(err)
	}
	for m, down := r.Match(), true; !m.Player(1).Lost(); down = !down {
		r.Apply(game.Input{At: m.Now() + 100*game.Millisecond, Player: 1, Button: game.Hard, Down: down}, nil)
	}
	d.store.SaveCurrent(r.Replay())
	d.store.Leave(r.Replay())
	d.Do(menu.Continue{Replay: d.store.Unfinished()})
	d.wait(6 * time.Second)
	d.on("playing.result")
}

func TestTheLadderLeadsOnAfterAWinAndHelpsAfterALoss(t *testing.T) {
	d := newDriver(t, Options{})
	d.click("Choose a mode")
	d.expect("Next: Pip")
	d.click("Ladder")
	d.expect("0 of 8 beaten")
	d.expect("Play Pip")
	for range cpu.Levels + 1 {
		d.checkLayout("ladder")
		d.press(ebiten.KeyArrowRight)
	}
	d.beat(replay.CPUAt(1))
	d.expect("1 of 8 beaten · Next: Clover")
	d.checkLayout("won match")
	d.press(ebiten.KeyEnter)
	if d.table().Game.Players()[1] != replay.CPUAt(2) || d.prefs.CPULevel != 2 {
		t.Fatalf("the next match is against %v", d.table().Game.Players())
	}
	d.expect("Clover")
	d.loseMatch()
	d.expect("How to beat Clover")
	d.checkLayout("lost match")
	d.press(ebiten.KeyEscape)
	d.on("versus.ladderScreen")
	d.expect("Play Clover")
	d.expect("Won 0, lost 1")
	d.tapText("Ember") // nothing is locked
	d.tapText("Play Ember")
	if got := d.table().Game.Players()[1]; got != replay.CPUAt(8) {
		t.Fatalf("the match is against %v", got)
	}
}

func TestTheAdaptiveOpponentCarriesItsStrengthOver(t *testing.T) {
	d := newDriver(t, Options{})
	plays := func(strength int) {
		t.Helper()
		if got := d.table().Game.Players()[1]; got != (replay.Player{Kind: replay.Adaptive, Level: strength}) {
			t.Fatalf("the opponent is %v, want strength %d", got, strength)
		}
	}
	d.beat(replay.Player{Kind: replay.Adaptive, Level: 50})
	d.expect("Echo: level 0.5 → 1.5")
	d.checkLayout("adaptive result")
	d.press(ebiten.KeyR)
	plays(150)
	d.wait(2 * time.Second)
	d.press(ebiten.KeySpace)
	d = d.reload()
	d.Do(shell.FromTitle(menu.Continue{Replay: d.store.Unfinished()}))
	plays(150)
	d.loseMatch()
	d.expect("Echo: level 1.5 → 1.0")
	d = d.reload()
	d.Do(menu.Ladder{})
	d.click("Echo")
	d.press(ebiten.KeyEnter)
	plays(100)
}

func TestTwoPeopleHaveNamesHandicapsAndATally(t *testing.T) {
	const long = "%s Wilhelmina WW"
	d := newDriver(t, Options{})
	d.Do(screen.TwoPlayers{})
	d.click("Left player")
	d.typeText(" Ａnn\x00x")
	d.press(ebiten.KeyBackspace, ebiten.KeyEnter)
	d.click("Right player")
	d.typeText(long + "ithout end")
	d.checkLayout("entry")
	d.press(ebiten.KeyEnter)
	d.checkEachRow("sides")
	d.click("Start")
	d.loseMatch()
	d.expect("Matches 0 – 1")
	d.press(ebiten.KeyEnter)
	d.expect("Matches 0 – 1")
	d.loseMatch()
	d.expect("A closer game? " + long + " could take: Light handicap.")
	d.checkLayout("advice")
	d.press(ebiten.KeyN)
	d.expect("3 rows of garbage")
	d.press(ebiten.KeyEnter)
	d.expect("Light handicap")
	d.checkLayout("named match")
	d.loseMatch()
	d.expect("Matches 0 – 3")
	d.checkLayout("handicapped result")
	d.press(ebiten.KeyW)
	d.on("study.viewer")
	for _, text := range []string{"Ann", long, "Light handicap"} {
		d.expect(text)
	}

	d = d.reload()
	d.Do(screen.TwoPlayers{})
	d.expect("Ann")
	d.click("Attack 75%")
	d.press(ebiten.KeyArrowDown, ebiten.KeyArrowRight)
	d.checkEachRow("tuning")
	d.press(ebiten.KeyEscape)
	d.expect("Own handicap")
	want := handicap.Light.Handicap()
	want.Garbage++
	if d.click("Start"); d.table().Game.Match().Player(1).Handicap() != want {
		t.Errorf("the handicap is %+v, want %+v", d.table().Game.Match().Player(1).Handicap(), want)
	}
}

func TestANameCanBePickedByTouchOrGamepad(t *testing.T) {
	d := newDriver(t, Options{})
	d.Do(screen.TwoPlayers{})
	for _, text := range []string{"Left player", "B", "o", "x", "Erase", "Done"} {
		d.tapText(text)
	}
	d.pad(input.A, input.A, input.PadRight, input.A, input.B)
	d.expect("Bo")
	d.pad(input.A, input.A, input.PadRight, input.A)
	d.tapText("Done")
	d.expect("Qw")
}
