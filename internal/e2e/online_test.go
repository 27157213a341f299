//go:build linux

package e2e

import (
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"

	"linefall/game"
	"linefall/internal/job"
	"linefall/internal/link"
	"linefall/internal/online/client"
	"linefall/internal/online/invite"
	"linefall/internal/online/protocol"
	"linefall/internal/play"
	"linefall/internal/rig"
	"linefall/internal/rig/chromium"
)

// readCode returns the link in the QR code on the screen, as a phone would, or "".
func (d *desk) readCode() string {
	path := filepath.Join(d.Dir, "screen.png")
	file, err := os.Create(path)
	must(d.t, err)
	defer file.Close()
	must(d.t, png.Encode(file, d.screen()))
	text, _ := exec.Command("zbarimg", "--quiet", "--raw", "--nodbus", path).Output() // it fails while there is no code
	return strings.TrimSpace(string(text))
}

// spectator is how the test sees the room.
type spectator struct {
	*client.Client
	t       *testing.T
	session *link.Session
	began   time.Time
}

func watchRoom(t *testing.T, room invite.Link) spectator {
	c := client.New(client.Config{Watch: true, Launcher: &play.Launcher{Jobs: job.NewScheduler(job.InBackground)}})
	s := spectator{c, t, link.Join(room, c), time.Now()}
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("the room was %+v", c.Room())
		}
		s.session.Close(time.Since(s.began))
	})
	s.until("the spectator to come in", func() bool { return c.Status() == client.Online })
	return s
}

func (s spectator) until(what string, holds func() bool) {
	s.t.Helper()
	until(s.t, what, func() bool {
		s.session.Pump(time.Since(s.began))
		must(s.t, s.session.Err())
		return holds()
	})
}

func TestTheWindowHostsAndABrowserJoins(t *testing.T) {
	d, host := newDesk(t, "")
	need(t, "chromium", "zbarimg")
	_, err := built.site() // it lies beside the program, as in a package
	must(t, err)
	page := chromium.Start(t).WithPanic(func(cause any) { t.Fatal(cause) }).MustPage()
	window := smallWindow()
	window.DeviceScaleFactor = 1.0 / coarseness
	must(t, page.SetViewport(&window))

	d.launch("--listen", "127.0.0.1:0")
	until(t, "the title", host.inMenu)
	d.key("End", "Up", "Return", "Return")
	var room invite.Link
	until(t, "a QR code", func() bool {
		room, err = invite.Parse(d.readCode())
		return err == nil
	})
	proxy, err := rig.NewProxy(room.Host, 0, 0)
	must(t, err)
	t.Cleanup(proxy.Close)
	b := tab{page, t, invite.Link{Host: proxy.Address, Code: room.Code}.String()}
	guest := newPlayer(t, b)
	s := watchRoom(t, room)
	d.key("Down", "Return", "Down", "Left", "Escape")
	s.until("a match of one round", func() bool { return s.Room().Goal == 1 })
	b.open("")
	s.until("a second player", func() bool { return s.Room().Seated() > 1 })
	s.until("the room in the tab", guest.inMenu)

	d.key("r")
	b.accept()
	s.until("the round", func() bool { return s.Match() != nil && s.Match().Round() != nil })
	id, board := s.Match().Members[1], s.Match().Round().Boards[1].Match()
	member := func() protocol.Member {
		m, _ := s.Room().Member(id)
		return m
	}
	away := func() bool { return member().Away }
	// Space also closes the menu, which a lost focus has opened.
	placeMore := func(what string, count int) {
		placed, pressed := board.Player(0).Stats().Pieces, time.Time{}
		s.until(what, func() bool {
			if board.Clock() > 0 && time.Since(pressed) > 900*time.Millisecond {
				b.press(0, game.Hard)
				pressed = time.Now()
			}
			return board.Player(0).Stats().Pieces >= placed+count
		})
	}
	placeMore("a piece from the tab", 2)

	cover := b.Browser().MustPage().MustActivate()
	s.until("the tab to be hidden", func() bool { return b.MustEval(`() => document.hidden`).Bool() })
	proxy.SetDown(true)
	s.until("the connection to be lost", away)
	lostAt := board.Now()
	proxy.SetDown(false)
	s.until("the hidden tab to come back, and play on", func() bool { return !away() && board.Now() > lostAt+2*game.Second })
	cover.MustClose()
	b.MustActivate()
	placeMore("a piece after coming back", 1)

	s.until("the host to top out", func() bool {
		if s.Match().Round().Boards[0].Match().Player(0).Lost() {
			return s.Match().Over()
		}
		d.press(0, game.Hard)
		return false
	})
	equal(t, "winner", s.Match().Winner(), 1)
	s.until("both to keep the match", func() bool { return len(d.finished()) == 1 && len(b.finished()) == 1 })
	ours, theirs := d.finished()[0].Online, b.finished()[0].Online
	for seat, board := range ours.Rounds[0].Boards {
		equal(t, "a board as the two kept it", describe(rerun(t, theirs.Rounds[0].Boards[seat])), describe(rerun(t, board)))
	}

	s.until("the result in the tab", guest.inMenu)
	keptMistakes := func() bool { return strings.Contains(b.stored("progress.json"), `"mistakes"`) }
	equal(t, "mistakes kept before the review", keptMistakes(), false)
	s.until("the review to keep the tab's mistakes", func() bool {
		must(t, b.Keyboard.Type(input.KeyV))
		return keptMistakes()
	})

	b.open("")
	s.until("the room in the reloaded tab", guest.inMenu)
	b.accept()
	s.until("it to be ready in the same seat", func() bool { return member().Ready })
	equal(t, "its tally", member().Tally, 1)
}
