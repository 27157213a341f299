package online

import (
	"fmt"
	"testing"
	"time"

	"linefall/internal/handicap"
	"linefall/internal/online/client"
	"linefall/internal/online/protocol"
	"linefall/internal/replay"
)

func TestCommandsOutliveACutAndAreObeyedOnce(t *testing.T) {
	for _, noticed := range []bool{true, false} {
		w := newWorld(t, 1)
		owner, guest := w.join(client.Config{}, 50*ms), w.join(client.Config{}, 0)
		owner.AddCPU(1)
		w.pass(100 * ms) // the referee has had it, and the answer is on its way
		owner.cut(3*time.Second, noticed)
		owner.AddCPU(2)
		owner.SetRules("classic", 1)
		owner.Rename("Ann")
		owner.SetReady(true)
		w.pass(10 * time.Second)
		owner.cut(time.Second, noticed)
		w.pass(10 * time.Second)
		room := guest.Room()
		equal(t, fmt.Sprint("the room after a cut, noticed ", noticed),
			fmt.Sprintln(room.Rules, room.Goal, len(room.Members), room.Members[0].Player.Name, room.Members[0].Ready), "classic 1 4 Ann true\n")
	}
}

func TestAReloadedPagesCommandsOutliveACut(t *testing.T) {
	w := newWorld(t, 1)
	before := w.join(client.Config{}, 0)
	before.AddCPU(1)
	before.AddCPU(1)
	w.pass(time.Second)
	after := w.join(client.Config{Token: before.Token()}, 0)
	after.cut(time.Second, true)
	after.AddCPU(1)
	w.pass(5 * time.Second)
	equal(t, "members", len(after.Room().Members), 4)
}

func TestGivingUpWhileCutOffKeepsWhatWasPlayed(t *testing.T) {
	w, all := people(t, 2, 50*ms, 1)
	all[0].untilClock(time.Second)
	all[0].cut(3*time.Second, true)
	w.pass(2 * time.Second)
	all[0].Resign()
	equal(t, "fates", fates(all[1].untilVerdict()), "[resigned standing]")
	w.pass(time.Second)
	if end := all[1].replays[0].Online.Rounds[0].Boards[0].End; end < protocol.GameTime(6*time.Second) {
		t.Errorf("the board ends at %d µs, where it was cut off", end)
	}
}

func TestAClientThatStallsBeforeItsHelloStillGetsIn(t *testing.T) {
	w := newWorld(t, 1)
	p := w.add(client.Config{})
	p.tamper = func(protocol.Message) protocol.Message { return nil }
	w.step()
	p.tamper, p.frozen = nil, true
	w.pass(protocol.Silence + time.Second)
	p.frozen = false
	w.until("an answer", func() bool { return p.Status() != client.Connecting })
	equal(t, "error", p.Err(), nil)
	equal(t, "members", len(p.Room().Members), 1)
}

func TestWhoeverWasReadyIsToldOfNewTerms(t *testing.T) {
	w := newWorld(t, 1)
	owner, guest := w.join(client.Config{}, 0), w.join(client.Config{}, 0)
	for i, c := range []struct {
		change func()
		news   int
	}{
		{func() { owner.SetRules("classic", 2) }, 1},
		{func() { owner.SetHandicap(owner.Me().ID, handicap.Light) }, 1},
		{func() { guest.SetReady(false) }, 0},
		{func() { owner.SetReady(true) }, 0},
	} {
		guest.SetReady(true)
		w.pass(time.Second)
		c.change()
		w.pass(time.Second)
		equal(t, fmt.Sprint("news of change ", i), len(guest.TakeNews()), c.news)
	}
}

func TestCPUsDoNotKeepPeopleWaiting(t *testing.T) {
	for _, seated := range []bool{true, false} {
		w := newWorld(t, 1)
		p := w.join(client.Config{}, 0)
		for _, level := range []int{1, 3, 2} {
			p.AddCPU(level)
		}
		p.SetSeated(seated)
		w.start()
		w.pass(6 * time.Second)
		if p.Resign(); !seated {
			w.pass(2 * protocol.CPUsPlayOn)
			equal(t, "a round of CPUs alone is over", p.round().Over(), false)
			continue
		}
		r := p.round()
		within(t, "the wait", w.until("the verdict", r.Over), protocol.CPUsPlayOn-time.Second, protocol.CPUsPlayOn+time.Second)
		w.pass(time.Second)
		height := func(seat int) int { return new(r.Boards[seat].Match().Player(0).Board().Grid()).Height() }
		for seat, b := range r.Boards[1:] {
			if seat++; seat != r.Winner() && (b.Fate() != replay.Resigned || height(seat) < height(r.Winner())) {
				t.Errorf("seat %d is %v with %d rows, and the winner has %d", seat, b.Fate(), height(seat), height(r.Winner()))
			}
		}
	}
}
