package ui

import (
	"fmt"
	"regexp"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/audio"
	"linefall/game"
	"linefall/internal/lang"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/screen/playing"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

var looksLikeKey = regexp.MustCompile(`\b[a-z]{3,}\.[a-zA-Z0-9]+|\{\d\}|NaN|Inf\b`)

// checkLayout looks at the present screen in both languages, for each device and at several sizes.
func (d *driver) checkLayout(name string) {
	d.t.Helper()
	device, notices, size := d.Device, *d.Notices, d.Bounds()
	*d.Notices = shell.Notices{} // they are meant to lie over the screen
	width, height := int(size.W*d.Scale()+0.5), int(size.H*d.Scale()+0.5)
	for _, size := range [][2]int{{480, 360}, {844, 390}, {360, 640}, {600, 600}, {1100, 760}} {
		d.Resize(size[0], size[1], 1)
		for _, code := range lang.Codes() {
			d.SetLanguage(code)
			for _, d.Device = range []widget.Device{widget.Keyboard, widget.Gamepad, widget.Touch} {
				for _, fault := range append(layoutFaults(d.read(), d.Bounds()), d.noticeFaults()...) {
					d.t.Errorf("%s at %v in %s for device %d: %s", name, size, code, d.Device, fault)
				}
			}
		}
	}
	d.Device, *d.Notices = device, notices
	d.Resize(width, height, 1)
	d.send()
}

// noticeFaults says what a notice would hide, other than a screen's name and the line that goes with it.
func (d *driver) noticeFaults() (faults []string) {
	hides := func(r canvas.Rect) bool { return min(r.Intersect(d.NoticeArea).W, r.Intersect(d.NoticeArea).H) > 0.5 }
	var hidden []string
	for _, shown := range d.texts {
		if hides(shown.where) {
			hidden = append(hidden, shown.text)
		}
	}
	if len(hidden) > 2 || d.NoticeArea.W < 150 || d.NoticeArea.H < 37 {
		faults = append(faults, fmt.Sprintf("a notice in %v would hide %q", d.NoticeArea, hidden))
	}
	if p, ok := d.Top().(*playing.Screen); ok {
		for seat := range p.Game.Match().Players() {
			board, _ := p.Stage.Board(seat)
			above := float32(board.Rules.Headroom()) * board.Tile
			if hides(canvas.Rect{X: board.Well.X, Y: board.Well.Y - above, W: board.Well.W, H: board.Well.H + above}) {
				faults = append(faults, "a notice would hide the board")
			}
		}
	}
	return faults
}

func layoutFaults(texts []shownText, screen canvas.Rect) (faults []string) {
	for i, a := range texts {
		switch inside := a.where.Intersect(screen); {
		case a.cut:
			faults = append(faults, fmt.Sprintf("%q is cut short", a.text))
		case looksLikeKey.MatchString(a.text):
			faults = append(faults, fmt.Sprintf("%q is not fit to show", a.text))
		case inside.W < a.where.W-1 || inside.H < a.where.H-1:
			faults = append(faults, fmt.Sprintf("%q leaves the screen", a.text))
		}
		for _, b := range texts[:i] {
			shadow := a.text == b.text && a.where.X == b.where.X
			if both := a.where.Intersect(b.where); both.W > 0.5 && both.H > 0.5 && !shadow {
				faults = append(faults, fmt.Sprintf("%q overlaps %q", a.text, b.text))
			}
		}
	}
	return faults
}

// checkEachRow checks a screen with the focus, and so the explanation, on each of its controls.
func (d *driver) checkEachRow(name string) {
	d.t.Helper()
	for seen := map[int]bool{}; !seen[d.focus()]; d.press(ebiten.KeyArrowDown) {
		seen[d.focus()] = true
		d.checkLayout(fmt.Sprint(name, " row ", d.focus()))
	}
}

func TestMenusFit(t *testing.T) {
	d := newDriver(t, Options{})
	d.checkLayout("title")
	for _, name := range []string{"Records", "Replays"} {
		d.openProgress(name)
		d.checkLayout("empty " + name)
		d.press(ebiten.KeyEscape)
	}
	d.click("Choose a mode")
	d.checkEachRow("gallery")
	for _, mode := range game.Modes() {
		d.click(d.Mode(mode))
		for _, d.prefs.Opponent = range store.Opponents()[:3*mode.Players()-2] {
			d.checkEachRow(string(mode))
		}
		d.press(ebiten.KeyEscape)
	}
	d.press(ebiten.KeyEnter)
	d.click("Rule set")
	d.checkEachRow("rules")
	d.home()
	d.click("Settings")
	for seen := map[string]bool{}; !seen[d.picture()]; d.press(ebiten.KeyTab) {
		seen[d.picture()] = true
		d.checkEachRow(fmt.Sprint("settings tab ", len(seen)))
	}
	d.click("Keys")
	d.press(ebiten.KeyArrowDown, ebiten.KeyArrowLeft)
	d.expect("Gamepad")
	d.checkEachRow("gamepad")
	d.click("Sound")
	for _, d.prefs.Track = range audio.Tracks() {
		d.checkLayout("track")
	}
}

func TestGameScreensFit(t *testing.T) {
	d := newDriver(t, Options{})
	for _, rules := range game.RuleIDs() {
		for _, mode := range game.Modes() {
			if rules == "modern" || mode == game.Modes()[0] || mode.Players() > 1 {
				d.start(rules, mode, "")
				d.checkLayout(rules + " " + string(mode))
			}
		}
	}
	d.prefs.TouchButtons = true
	d.start("modern", game.Marathon, "I", "XXX....XXX")
	d.press(ebiten.KeySpace)
	d.checkLayout("touch buttons and a perfect clear")
	d.prefs.TouchButtons = false
	d.wait(30 * time.Second)
	d.press(ebiten.KeyR)
	d.checkLayout("restart?")
	d.press(ebiten.KeyEscape, ebiten.KeyEscape)
	d.checkLayout("pause")
	d.click("Quit")
	d.checkLayout("title with Continue")
	d.press(ebiten.KeyEnter)
	d.wait(2 * time.Second)

	d.prefs.Opponent = "human"
	for _, mode := range game.Modes() {
		p := d.start("modern", mode, "")
		if mode.Relaxed() {
			d.press(ebiten.KeySpace, ebiten.KeyEscape)
			d.click("Finish")
			d.wait(time.Second)
		} else {
			d.topOut()
		}
		d.checkLayout("result of " + string(mode))
		d.press(ebiten.KeyW)
		d.wait(2 * time.Second)
		d.checkLayout("replay of " + string(mode))
		d.press(ebiten.KeyV)
		pieces := p.Game.Ending().Replay.Result.Players[0].Pieces
		d.awaitSummary()
		d.checkLayout("summary of " + string(mode))
		d.press(ebiten.KeyE)
		for piece := range min(pieces, 6) {
			d.checkLayout(fmt.Sprint("review of ", mode, " piece ", piece))
			d.press(ebiten.KeyArrowRight, ebiten.KeyArrowRight)
		}
	}
	d.press(ebiten.KeyB)
	d.checkLayout("best line")
	d.press(ebiten.KeyEnter)
	d.checkLayout("try it from here")
	d.press(ebiten.KeyT)
	d.wait(time.Second)
	d.checkEachRow("tools")
	d.press(ebiten.KeyEnter)
	d.checkLayout("queue")

	setup, _ := game.NewSetup("modern", game.Versus)
	d.startGame(setup)
	d.checkLayout("two players' keys")
	d.press(ebiten.KeyEnter, ebiten.KeyEscape)
	d.checkLayout("two players' pause")
	d.home()
	d.openProgress("Records")
	d.press(ebiten.KeyArrowDown)
	for range d.store.Categories() {
		d.checkLayout("records")
		d.press(ebiten.KeyArrowRight)
	}
	d.home()
	d.openProgress("Replays")
	d.await("Export")
	d.checkLayout("replays")
	d.press(ebiten.KeyDelete)
	d.checkLayout("delete?")
}
