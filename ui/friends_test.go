package ui

import (
	"fmt"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/handicap"
	"linefall/internal/host"
	"linefall/internal/link"
	"linefall/internal/online/client"
	"linefall/internal/online/invite"
	"linefall/internal/online/protocol"
	"linefall/internal/replay"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/screen/friends"
	"linefall/ui/internal/screen/menu"
	"linefall/ui/internal/shell"
)

// hostRoom opens a room from the title, and lets in guests of the given names.
func (d *driver) hostRoom(names ...string) (guests []*guest) {
	d.t.Helper()
	d.network.guests = nil
	d.Do(shell.FromTitle(menu.Friends{}))
	d.click(d.Say("friends.host"))
	d.wait(400 * time.Millisecond)
	for _, name := range names {
		guests = append(guests, d.network.addGuest(roomCode, client.Config{Name: name}))
	}
	d.wait(time.Second)
	d.on("friends.room")
	return guests
}

// waitFor lets the game's time pass until a screen has come.
func (d *driver) waitFor(name string) {
	d.t.Helper()
	for i := 0; i < 150 && d.screenName() != name; i++ {
		d.wait(100 * time.Millisecond)
	}
	d.on(name)
}

// startRound has everybody get ready, and sits out the countdown.
func (d *driver) startRound(guests []*guest) table {
	d.t.Helper()
	for _, g := range guests {
		g.SetReady(true)
	}
	d.press(ebiten.KeyR)
	return d.nextRound()
}

func (d *driver) nextRound() table {
	d.t.Helper()
	d.waitFor("playing.Screen")
	for !d.table().Game.Begun() {
		d.wait(100 * time.Millisecond)
	}
	return d.table()
}

// winMatch has the guests give up every round.
func (d *driver) winMatch(guests []*guest) {
	d.t.Helper()
	for d.startRound(guests); ; d.nextRound() {
		d.press(ebiten.KeySpace, ebiten.KeyArrowLeft, ebiten.KeySpace)
		d.wait(300 * time.Millisecond)
		for _, g := range guests {
			g.Resign()
		}
		d.waitFor("friends.watch")
		if d.wait(300 * time.Millisecond); guests[0].Match().Wins()[0] == guests[0].Match().Goal {
			break
		}
	}
	d.waitFor("friends.result")
	d.wait(time.Second)
}

func (d *driver) enterText(text string) {
	d.t.Helper()
	d.on("screen.entry")
	d.send()
	for _, r := range text {
		d.send(input.Event{Type: input.Character, Rune: r})
	}
	d.press(ebiten.KeyEnter)
	d.wait(400 * time.Millisecond)
}

func (d *driver) expectPart(part string) {
	d.t.Helper()
	if !d.shows(part) {
		d.t.Fatalf("%q is not on the %T screen, which has %v", part, d.Top(), d.texts)
	}
}

// visitOnlineScreen goes to one of those that lie in a room, by turns, where no crawl of the menus would.
func (d *driver) visitOnlineScreen(turn int) {
	guests := d.hostRoom([]string{"Ada", "Bob", "Cy"}[:1+turn%3]...)
	switch turn % 8 {
	case 0:
		d.follow([]string{d.Say("room.rules")})
	case 1:
		d.follow([]string{"Ada"})
	case 2:
		d.follow([]string{d.Say("invite.help")})
	case 3:
		d.press(ebiten.KeyG)
	case 4:
		d.startRound(guests)
		d.press(ebiten.KeyEscape)
	case 5:
		d.startRound(guests)
		guests[0].Resign()
		d.press(ebiten.KeyEscape)
		d.click(d.Say("round.resign"))
		d.waitFor("friends.watch")
	case 6:
		d.winMatch(guests)
	case 7:
		d.Do(shell.FromTitle(screen.OpenRoom{Text: "nowhere:1"}))
		d.waitFor("friends.trouble")
	}
}

func TestNoSocketBeforeHostOrJoin(t *testing.T) {
	d := newDriver(t, Options{})
	d.click("Friends")
	d.checkEachRow("friends")
	d.click("Your name")
	d.enterText("  Ada  Lovelace ")
	if d.on("friends.hub"); d.network.uses != 0 {
		t.Error("the network was used")
	}
	if name := d.reload().prefs.Online.Name; name != "Ada Lovelace" {
		t.Errorf("the name came back as %q", name)
	}
}

func TestAMatchFromTheRoomToItsReview(t *testing.T) {
	d := newDriver(t, Options{})
	d.prefs.Online.Name = "Me"
	guests := d.hostRoom("Ada")
	ada := guests[0]
	d.expectPart(string(roomCode))
	d.expectPart("same network")
	d.winMatch(guests)
	d.expect("You win")
	d.expectPart("Ada gave up")
	d.checkLayout("result")

	d.press(ebiten.KeyV)
	d.awaitSummary()
	d.expectPart("Me · Round 2")
	d.press(ebiten.KeyTab, ebiten.KeyN)
	d.expectPart("Ada · Round 1")
	d.checkLayout("review")
	ada.SetReady(true)
	d.wait(300 * time.Millisecond)
	d.expectPart("waiting for you")

	d.press(ebiten.KeyEscape, ebiten.KeyW)
	d.on("study.viewer")
	d.wait(8 * time.Second)
	d.expect("Round won")
	d.checkLayout("viewer")
	d.press(ebiten.KeyT)
	d.on("playing.Screen")
	d.Do(shell.Back())
	d.press(ebiten.KeyN, ebiten.KeyTab, ebiten.KeyV)
	d.expectPart("Ada · Round 2")

	ada.SetReady(false)
	d.press(ebiten.KeyEscape, ebiten.KeyEscape, ebiten.KeyEnter, ebiten.KeyV)
	d.on("study.reviewScreen")
	ada.SetReady(true)
	d.nextRound()
	if got := len(d.Screens()); got != 4 {
		t.Errorf("%d screens are open, want the title, Friends, the room and the game", got)
	}

	d.home()
	d.openProgress("Replays")
	d.await("2 – 0")
	d.expectPart("Online")
	d.expectPart("against Ada")
	d.checkLayout("replays")
	d.click("2 – 0")
	d.until("the viewer opens", func() bool { return d.screenName() == "study.viewer" })
	d.expect("Ada")
}

func TestAReplaysRowFitsTheLongestNameAndCountsTheOthers(t *testing.T) {
	d := newDriver(t, Options{})
	d.winMatch(d.hostRoom("Ada", strings.Repeat("W", 16)))
	d.home()
	d.openProgress("Replays")
	d.await("against " + strings.Repeat("W", 16) + " and 1 more")
	d.checkLayout("replays")
}

func TestNothingPausesARound(t *testing.T) {
	d := newDriver(t, Options{})
	guests := d.hostRoom("Ada")
	p := d.startRound(guests)
	goesOn := func(what string, pass func()) {
		t.Helper()
		before := p.Game.Match().Now()
		if pass(); p.Game.Match().Now()-before < 2*game.Second || guests[0].Match().Round().Boards[0].Lagging() {
			t.Errorf("%s stopped the game", what)
		}
	}
	d.press(ebiten.KeySpace, ebiten.KeyR)
	if d.on("playing.Screen"); p.first().Stats().Pieces != 1 {
		t.Error("the restart key did something")
	}
	d.press(ebiten.KeyEscape)
	d.on("friends.menu")
	goesOn("the menu", func() { d.wait(3 * time.Second) })
	d.press(ebiten.KeyEscape)
	d.frame.Unfocused = true
	goesOn("losing the focus", func() { d.wait(3 * time.Second) })
	d.on("friends.menu")
	goesOn("a hidden tab", func() {
		for range 80 {
			d.frame.Now += 250 * time.Millisecond
			d.network.tick(d.frame.Now)
			d.lobby.KeepUp(d.frame.Now)
		}
	})
	d.frame.Unfocused = false
	d.wait(time.Second)
	d.press(ebiten.KeyEnter, ebiten.KeySpace)
	if d.on("playing.Screen"); p.Game.Ending() != nil {
		t.Error("the board is out")
	}
}

func TestALostConnectionIsToldOfAndMended(t *testing.T) {
	d := newDriver(t, Options{})
	guests := d.hostRoom("Ada")
	p := d.startRound(guests)
	guests[0].wire.down = true
	d.wait(2 * time.Second)
	d.expect("Offline")
	guests[0].wire.down, d.network.wire.down = false, true
	d.wait(2 * time.Second)
	d.expectPart("Trying again")
	d.checkLayout("reconnecting")
	d.press(ebiten.KeySpace)
	d.network.wire.down = false
	if d.wait(6 * time.Second); d.shows("Trying again") || d.shows("Offline") {
		t.Error("it has not come back")
	}
	if got := guests[0].Match().Round().Boards[0].Match().Player(0).Stats().Pieces; got != 1 || p.Game.Ending() != nil {
		t.Errorf("the other side has seen %d pieces, want the one that was placed meanwhile", got)
	}
}

func TestEightBoardsFit(t *testing.T) {
	d := newDriver(t, Options{})
	wide := strings.Repeat("W", replay.LongestName)
	d.prefs.Online.Name = wide
	guests := d.hostRoom(wide, strings.Repeat("游", replay.LongestName), "", "D", "E", "F", "G")
	d.network.addGuest(roomCode, client.Config{Name: "Watcher", Watch: true})
	d.wait(time.Second)
	d.checkLayout("a full room")
	p := d.startRound(guests)
	guests[1].wire.down = true
	guests[2].Resign()
	guests[3].Leave()
	d.wait(2 * time.Second)
	d.checkLayout("eight boards")
	d.Resize(390, 760, 1)
	d.send()
	if d.expect("Gone"); p.board().Tile*d.Scale() < 17 {
		t.Errorf("on a phone the own board's tiles are %v pixels", p.board().Tile*d.Scale())
	}
	d.press(ebiten.KeyEscape)
	d.checkLayout("their menu")
	d.click("Give up the round")
	d.waitFor("friends.watch")
	d.wait(time.Second)
	d.expectPart("gave up")
	d.checkLayout("watching them")
	for _, g := range guests[1:] {
		g.wire.down = false
	}
	d.wait(3 * time.Second)
	for _, g := range guests[1:] {
		g.Resign()
	}
	d.wait(time.Second)
	d.expectPart("won round 1")
	d.checkLayout("their round's end")
}

func TestTheOwnerArrangesTheRoom(t *testing.T) {
	d := newDriver(t, Options{})
	guests := d.hostRoom("Ada")
	ada := guests[0]
	settle := func() protocol.Room {
		d.wait(1200 * time.Millisecond)
		return ada.Room()
	}
	d.click("Rules")
	d.press(ebiten.KeyArrowRight, ebiten.KeyArrowDown, ebiten.KeyArrowRight)
	d.checkEachRow("rules")
	if d.press(ebiten.KeyEscape); settle().Rules != game.RuleIDs()[1] || ada.Room().Goal != 3 {
		t.Errorf("the room is %+v", ada.Room())
	}
	d.click("Ada")
	d.press(ebiten.KeyArrowRight, ebiten.KeyArrowRight)
	d.checkEachRow("member")
	d.press(ebiten.KeyEscape)
	d.click("Add a CPU")
	if d.press(ebiten.KeyS); settle().Seated() != 2 || ada.Me().Handicap != handicap.Medium || ada.Room().Members[0].Seated {
		t.Errorf("the room is %+v", ada.Room())
	}
	d.checkLayout("room")
	d.press(ebiten.KeyN)
	d.enterText("Zoe")
	d.press(ebiten.KeyG)
	d.checkLayout("greetings")
	d.click("Good luck!")
	settle()
	if !slices.ContainsFunc(ada.TakeNews(), func(n client.News) bool { return n.Greeting == protocol.GoodLuck && n.Member.Player.Name == "Zoe" }) {
		t.Error("no greeting came from Zoe")
	}
	d.click("More…")
	d.checkLayout("invitation")
	if !d.network.announced {
		t.Error("the room was not announced")
	}
	if d.click("List the room on this network"); d.network.announced || d.prefs.Online.Announce {
		t.Error("the room is still announced")
	}
	d.press(ebiten.KeyEscape, ebiten.KeyEscape)
	d.expect("Close the room?")
	d.press(ebiten.KeyEscape)

	ada.SetReady(true)
	d.waitFor("friends.watch")
	d.wait(time.Second)
	d.press(ebiten.KeyEscape)
	d.click("Ada")
	d.click("Remove from the room")
	if settle(); ada.Reason() != protocol.Removed {
		t.Errorf("Ada's connection ended with %v", ada.Reason())
	}
}

func TestASpectatorFollowsTheMatch(t *testing.T) {
	d := newDriver(t, Options{})
	guests := d.hostRoom("Ada", "Ada")
	d.press(ebiten.KeyS)
	for _, g := range guests {
		g.SetReady(true)
	}
	d.waitFor("friends.watch")
	d.wait(3 * time.Second)
	guests[0].Resign()
	d.wait(500 * time.Millisecond)
	d.expect("Ada 2 won round 1 · Ada gave up")
	d.checkLayout("between rounds")
	d.press(ebiten.KeyG)
	d.wait(6 * time.Second)
	d.press(ebiten.KeyEscape)
	d.expectPart("Round 2")
	guests[0].Leave()
	d.waitFor("friends.result")
	d.expect("Ada 2 wins")
	d.wait(time.Second)
	d.press(ebiten.KeyEscape)
	d.checkLayout("the room after a match")
	d.press(ebiten.KeyV, ebiten.KeyV)
	d.awaitSummary()
}

func TestJoining(t *testing.T) {
	d := newDriver(t, Options{})
	ada := d.network.addGuest("", client.Config{Name: "Ada"})
	d.wait(time.Second)
	room := ada.wire.Link()
	typeIn := func(text string) {
		d.Do(shell.FromTitle(menu.Friends{}))
		d.click("Join")
		d.click("Type it")
		d.enterText(text)
	}
	for _, text := range []string{room.String(), "come to “" + strings.ToLower(room.String()) + "”!"} {
		if typeIn(text); !d.shows("Ada") || d.network.looking != 0 {
			t.Errorf("%q led to %s, with %d searches running", text, d.screenName(), d.network.looking)
		}
	}
	typeIn("abc")
	d.expectPart("too short")
	typeIn(string(room.Code))
	d.expectPart("A code alone")
	d.checkLayout("looking for a code")
	d.network.nearby = []host.Game{{Name: "Ada's", Link: room}}
	d.wait(time.Second)
	d.expect("Ada")

	d.Do(shell.FromTitle(menu.Friends{}))
	d.click("Join")
	d.checkLayout("games nearby")
	d.click("Ada's")
	d.wait(time.Second)
	d.startRound([]*guest{ada})
	d.press(ebiten.KeySpace)
	d.wait(time.Second)
	d.network.closeRoom()
	d.waitFor("friends.trouble")
	d.expect("The host closed the room")
	if d.store.Flush(); len(d.store.Replays()) != 1 {
		t.Error("the match so far was not kept")
	}

	d.Do(shell.FromTitle(menu.Friends{}))
	d.click("Host on a public server")
	d.enterText(homeAddress)
	if d.expect("Add a CPU"); d.prefs.Online.Server != homeAddress {
		t.Errorf("the server is remembered as %q", d.prefs.Online.Server)
	}
}

func TestALinkEndsNoUnfinishedGame(t *testing.T) {
	d := newDriver(t, Options{})
	d.start("modern", game.Marathon, "")
	d.press(ebiten.KeySpace)
	d.close()
	d = newDriver(t, Options{DataDir: d.store.Dir(), Link: "http://" + homeAddress})
	d.wait(time.Second)
	ada := d.network.addGuest(roomCode, client.Config{Name: "Ada"})
	d.wait(time.Second)
	d.winMatch([]*guest{ada})
	d.home()
	d.await("Continue")
}

func TestEveryFailureSaysWhatToDo(t *testing.T) {
	d := newDriver(t, Options{})
	var failures []error
	for _, reason := range protocol.Reasons() {
		failures = append(failures, reason)
	}
	for _, cause := range link.Causes() {
		failures = append(failures, cause)
	}
	for _, d.network.joinFails = range failures {
		d.Do(shell.FromTitle(screen.OpenRoom{Text: homeAddress}))
		d.waitFor("friends.trouble")
		d.checkLayout(fmt.Sprint(d.network.joinFails))
	}
	d.network.joinFails = nil
	d.Do(shell.FromTitle(screen.OpenRoom{Text: invite.Link{Host: homeAddress, Code: invite.NewCode("")}.String()}))
	d.waitFor("friends.trouble")
	d.expect("There is no such room")
}

// loopback is the real network, as far as this machine goes.
const loopback = "127.0.0.1:0"

func TestTwoGamesMeetOnLoopback(t *testing.T) {
	hosts, joins := newDriver(t, Options{}), newDriver(t, Options{})
	hosts.lobby.Network, joins.lobby.Network = friends.Sockets{Listen: loopback}, friends.Sockets{Listen: loopback}
	began, offset := time.Now(), 10*time.Second
	until := func(what string, done func() bool) {
		t.Helper()
		for ; !done(); time.Sleep(10 * time.Millisecond) {
			if time.Since(began) > time.Minute {
				t.Fatalf("never happened: %s", what)
			}
			for _, d := range []*driver{hosts, joins} {
				d.frame.Now = max(d.frame.Now-frameTime, offset+time.Since(began))
				d.send()
			}
		}
	}
	hosts.prefs.Online.Name = "Ada"
	hosts.click("Friends")
	hosts.click("Host")
	until("the room opens", func() bool { return hosts.shows("only on this computer") })
	var address string
	for _, shown := range hosts.read() {
		if strings.HasPrefix(shown.text, "http://127.0.0.1:") || strings.HasPrefix(shown.text, "/r/") {
			address += shown.text
		}
	}
	joins.Do(screen.OpenRoom{Text: address})
	until("the guest comes in", func() bool { return joins.shows("Ada") && hosts.shows("0 of 2 ready") })
	hosts.press(ebiten.KeyR)
	joins.press(ebiten.KeyR)
	until("the round begins", func() bool { return hosts.screenName() == "playing.Screen" && joins.screenName() == "playing.Screen" })
	hosts.close()
	hosts = joins
	until("the guest is told", func() bool { return joins.shows("The host closed the room") })
}

func TestAPortInUse(t *testing.T) {
	taken, err := net.Listen("tcp", loopback)
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	d := newDriver(t, Options{})
	d.lobby.Network = friends.Sockets{Listen: taken.Addr().String()}
	d.click("Friends")
	d.click("Host")
	d.waitFor("friends.trouble")
	d.expect("The port is in use")
	taken.Close()
	d.click("Try again")
	d.await("Add a CPU")
}

func TestAFrameThatIsHeldUpCostsNoRound(t *testing.T) {
	d := newDriver(t, Options{})
	d.lobby.Clock = func() time.Duration { return d.network.now }
	guests := d.hostRoom("Bo")
	for resumed := d.frame.Now + 3*time.Second; d.network.now < resumed; {
		d.network.tick(d.network.now + 100*time.Millisecond)
	}
	d.step(&d.frame)
	d.frame.Now = d.network.now

	d.startRound(guests)
	d.press(ebiten.KeySpace)
	d.wait(2 * time.Second)
	d.on("playing.Screen")
	if guests[0].Match().Over() {
		t.Error("the referee has ended the match")
	}
}
