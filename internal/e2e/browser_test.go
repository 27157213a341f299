//go:build linux

package e2e

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"linefall/game"
)

func smallWindow() proto.EmulationSetDeviceMetricsOverride {
	return proto.EmulationSetDeviceMetricsOverride{Width: 480, Height: 360}
}

func TestBrowserByKeys(t *testing.T) {
	b := newTab(t, smallWindow())
	p := newPlayer(t, b)
	b.open("")
	p.clearLine(func() {})
	r := p.topOut(0)
	equal(t, "a line was cleared", r.Result.Players[0].Lines > 0, true)
	p.expectRecord(r)
}

func TestBrowserReloadContinues(t *testing.T) {
	b := newTab(t, smallWindow())
	p := newPlayer(t, b)
	b.open("")
	p.startWithSomethingToLose()
	before := p.running()
	b.open("")
	was := b.current()
	equal(t, "stored position", describe(rerun(t, was)), describe(before))
	p.expectToContinue(was)
}

// A picture dragged from another page is a file with no entry on disk.
func TestBrowserTakesAPictureFromAnotherPage(t *testing.T) {
	b := newTab(t, smallWindow())
	b.open("")
	b.MustEval(`async () => {
		const picture = new OffscreenCanvas(8, 8), pen = picture.getContext("2d");
		pen.fillStyle = "#006000";
		pen.fillRect(0, 0, 8, 8);
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([await picture.convertToBlob()], "緑.png"));
		document.querySelector("canvas").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	}`)
	isGreen := func() bool {
		screen := b.screen()
		c := screen.RGBA64At(5, screen.Bounds().Dy()/2)
		return c.G/2 > max(c.R, c.B)
	}
	until(t, "the new background", isGreen)
	until(t, "the choice to be stored", func() bool { return strings.Contains(b.stored("settings.json"), `"own"`) })
	b.open("")
	until(t, "the background after a reload", isGreen)
}

func TestBrowserByTouch(t *testing.T) {
	b := phone{newTab(t, proto.EmulationSetDeviceMetricsOverride{Width: 360, Height: 640, Mobile: true})}
	must(t, proto.EmulationSetTouchEmulationEnabled{Enabled: true}.Call(b))
	p := newPlayer(t, b)
	b.open("")
	p.running()
	p.expectButtons(0, game.Left, game.Right, game.CW, game.Hold, game.Hard)
	p.expectRecord(p.topOut(0))
}

func TestBrowserByGamepad(t *testing.T) {
	b := gamepad{newTab(t, smallWindow())}
	b.MustEvalOnNewDocument(fakeGamepad)
	p := newPlayer(t, b)
	b.open("")
	b.plug(true)
	p.running()
	p.expectButtons(0, game.Left, game.Right, game.CW, game.CCW, game.Hold, game.Hard)
	b.plug(false)
	was := p.awaitPause()
	b.plug(true)
	p.expectToContinue(was)
	p.expectRecord(p.topOut(0))
	until(t, "the result", p.inMenu)
	p.running()
}
