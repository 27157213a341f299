package ui

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/internal/online/client"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
)

// joinRoom enters a guest's room as a friend with its link would.
func (d *driver) joinRoom(owner *guest) {
	d.Do(shell.FromTitle(screen.OpenRoom{Text: owner.wire.Link().String()}))
	d.wait(time.Second)
}

func TestReadyStaysUntilTheTermsChange(t *testing.T) {
	d := newDriver(t, Options{})
	ada := d.network.addGuest("", client.Config{Name: "Ada"})
	d.wait(time.Second)
	d.joinRoom(ada)
	button := d.expect("0 of 2 ready")
	d.clickAt(button)
	d.wait(200 * time.Millisecond)
	d.clickAt(button)
	d.wait(time.Second)
	d.expect("1 of 2 ready")
	d.checkLayout("ready")

	ada.SetRules("classic", 1)
	d.wait(500 * time.Millisecond)
	d.expectPart("Get ready again")
	d.network.wire.down = true
	d.wait(time.Second)
	d.press(ebiten.KeyR)
	d.network.wire.down = false
	d.wait(4 * time.Second)
	d.expect("1 of 2 ready")
}

func TestALateArrivalKnowsWhatIsGoingOn(t *testing.T) {
	d := newDriver(t, Options{})
	ada := d.network.addGuest("", client.Config{Name: "Ada"})
	d.wait(time.Second)
	bob := d.network.addGuest(roomCode, client.Config{Name: "Bob"})
	ada.AddCPU(2)
	ada.AddCPU(2)
	d.wait(time.Second)
	ada.SetReady(true)
	bob.SetReady(true)
	d.wait(5 * time.Second)
	bob.Resign()
	d.joinRoom(ada)
	d.expect("You play in the next match")
	d.press(ebiten.KeyEscape)
	d.expect("Clover 2")
	d.press(ebiten.KeyR)
	ada.Resign()
	d.wait(time.Second)
	d.expectPart("Only CPUs are left")
	d.checkLayout("only CPUs")
}

func TestAWinWithoutARoundIsExplained(t *testing.T) {
	d := newDriver(t, Options{})
	guests := d.hostRoom("Ada")
	d.startRound(guests)
	guests[0].Leave()
	d.waitFor("friends.result")
	d.expect("Everybody but Player 1 has left the match")
	d.checkLayout("a walkover")
	d.Resize(360, 640, 1)
	d.send()
	pieces, attack := d.expect(d.Say("figure.pieces")), d.expect(d.Say("figure.attack"))
	if gap := attack.X - pieces.X - pieces.W; gap < 6 {
		t.Errorf("the headings are %v apart", gap)
	}
}
