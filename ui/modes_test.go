package ui

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
)

func TestAModeThatTheChosenRulesDoNotSuitSaysSoAndKeepsTheChoice(t *testing.T) {
	d := newDriver(t, Options{})
	d.prefs.Rules = "wide"
	d.click("Choose a mode")
	d.click("Blitz")
	d.checkEachRow("another rule set")
	d.click("Modern, not Wide")
	if d.expect("Classic"); d.shows("Nudge") {
		t.Error("a set that does not suit Blitz is on offer")
	}
	d.press(ebiten.KeyEnter, ebiten.KeyEnter)
	if got := d.table().Game.Match().Rules().ID(); got != "modern" || d.prefs.Rules != "wide" {
		t.Errorf("playing under %s, with %s chosen", got, d.prefs.Rules)
	}
}

func TestBlitzShowsItsMultiplier(t *testing.T) {
	d := newDriver(t, Options{})
	d.start("modern", game.Blitz, "III", "XXX....XXX", "XXX....XXX", "XXX....XXX")
	d.expect("3 to go")
	d.press(ebiten.KeySpace, ebiten.KeySpace, ebiten.KeySpace)
	d.expect("×2")
	d.expect("5 to go")
}

func TestSurvivalsLongerTimeIsTheRecord(t *testing.T) {
	d := newDriver(t, Options{})
	d.start("modern", game.Survival, "")
	first := d.topOut()
	d.expect(d.Clock(first.Result.Clock, 2))
	d.start("modern", game.Survival, "")
	d.wait(time.Duration(first.Result.Clock)*time.Microsecond + time.Second)
	d.expect("New best!")
	d.topOut()
	if !d.shows(" s better than " + d.Clock(first.Result.Clock, 2)) {
		t.Errorf("the result shows %v", d.read())
	}
}

func TestMasterAnnouncesItsGradeAndRanksByIt(t *testing.T) {
	d := newDriver(t, Options{})
	d.start("modern", game.Master, "I", "XXX....XXX")
	d.press(ebiten.KeySpace)
	d.expect("Grade D-")
	d.topOut()
	d.expect("New best!")

	d.start("modern", game.Master, "II", "XXX....XXX", "XXX....XXX")
	d.wait(2 * time.Second)
	d.expect("Grade D")
	d.topOut()
	if d.expect("D"); !d.shows("1 grade better than D- · 0:0") {
		t.Errorf("the result shows %v", d.read())
	}
	d.checkLayout("a grade's result")
}
