package online

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/handicap"
	"linefall/internal/job"
	"linefall/internal/online/client"
	"linefall/internal/online/protocol"
	"linefall/internal/play"
	"linefall/internal/replay"
)

func TestBoardsStartTogetherWhateverTheirPingsAndClocks(t *testing.T) {
	w := newWorld(t, 1)
	near, far := w.join(client.Config{}, 0), w.join(client.Config{}, 300*ms)
	far.jitter = 100 * ms
	w.pass(5 * time.Second)
	w.start()
	near.untilClock(time.Second)
	apart := near.round().Game.Match().Now() - far.round().Game.Match().Now()
	within(t, "the clocks differ by", time.Duration(apart)*time.Microsecond, -50*ms, 50*ms)
	pings := near.Room().Members
	within(t, "the near ping", pings[0].Ping, 0, 2*frame)
	within(t, "the far ping", pings[1].Ping, 600*ms, 850*ms)
}

func TestTheOwnBoardPlaysAsItDoesAlone(t *testing.T) {
	w, all := people(t, 2, 300*ms, 1)
	p := all[0]
	p.untilClock(0)
	online := p.round().Game
	setup := online.Match().Setup()
	setup.Overrides = game.Overrides{}
	setup.Mode, setup.Goal = game.Sprint, 40
	l := &play.Launcher{Settings: p.settings, Jobs: job.NewScheduler(job.AtOnce)}
	alone, err := l.StartLive(setup, replay.Player{}, 0, online.Reached()-time.Duration(online.Match().Now())*time.Microsecond)
	if err != nil {
		t.Fatal(err)
	}
	alone.Advance(p.clock())
	p.keys = func(*play.Game) {
		b, at := game.Button(w.chance.IntN(int(game.Buttons))), p.clock()-w.upTo(frame-ms)
		if down := !alone.Match().Player(0).Pressed(b); b != game.Hard || w.chance.IntN(8) == 0 {
			online.Press(at, 0, b, down)
			alone.Press(at, 0, b, down)
		}
	}
	for frames := 0; frames < 400 && !online.Match().Over(); frames++ {
		if frames == 100 {
			p.cut(3*time.Second, true)
		}
		w.step()
		alone.Advance(p.clock())
		if got, want := online.TakeEvents(), alone.TakeEvents(); !slices.Equal(got, want) && frames > 0 {
			t.Fatalf("frame %d has %v, and alone %v", frames, got, want)
		}
	}
	equal(t, "pieces were placed", online.Match().Player(0).Stats().Pieces > 3, true)
}

func TestOthersBoardsMoveSmoothlyALittleBehind(t *testing.T) {
	w, all := people(t, 2, 300*ms, 1)
	all[0].jitter, all[1].jitter = 40*ms, 40*ms
	all[0].untilClock(4 * time.Second)
	shown, real := all[0].round().Boards[1], all[1].round().Game.Match()
	all[1].tap(game.Hard)
	locks := 0
	for range 400 {
		before := shown.Match().Now()
		w.step()
		within(t, "a frame's step", time.Duration(shown.Match().Now()-before)*time.Microsecond, frame*8/10, frame*12/10)
		within(t, "behind", time.Duration(real.Now()-shown.Match().Now())*time.Microsecond, 600*ms, 1100*ms)
		for _, e := range shown.TakeEvents() {
			if e.Type == game.Locked {
				locks++
			}
		}
	}
	equal(t, "locks seen", locks, 1)
}

func TestABoardASecondBehindIsShownAsLagging(t *testing.T) {
	w, all := people(t, 2, 300*ms, 1)
	all[0].untilClock(time.Second)
	board := all[0].round().Boards[1]
	all[1].stalledUntil = w.now + 3*time.Second
	within(t, "shown after", w.until("the lag", board.Lagging), 800*ms, 1600*ms)
	w.pass(4 * time.Second)
	equal(t, "lagging later", board.Lagging(), false)
}

func TestADroppedBoardPlaysOnAndIsResent(t *testing.T) {
	for _, noticed := range []bool{true, false} {
		w, all := people(t, 2, 300*ms, 1)
		p, id := all[0], all[0].Me().ID
		p.untilClock(time.Second)
		p.tap(game.Hard)
		w.pass(200 * ms) // that is lost on its way
		p.cut(7*time.Second, noticed)
		for range 3 {
			w.pass(2200 * ms)
			p.tap(game.Hard)
			all[1].tap(game.Hard)
		}
		equal(t, "status", p.Status(), client.Reconnecting)
		equal(t, "away", all[1].Room().Members[0].Away, true)
		w.pass(8 * time.Second)
		equal(t, "member", p.Me(), protocol.Member{ID: id, Player: replay.PersonNamed("P0"), Seated: true, Ping: p.Me().Ping})
		equal(t, "its pieces as the other sees them", all[1].round().Boards[0].Match().Player(0).Stats().Pieces, 4)
		equal(t, "the other's as it sees them", p.round().Boards[1].Match().Player(0).Stats().Pieces, 3)
		equal(t, "fates", fates(p.round()), "[standing standing]")
	}
}

func TestFifteenSecondsBehindLosesOnlyTheRound(t *testing.T) {
	for want, trouble := range map[string]func(*party){
		"[standing gone]": func(p *party) { p.cut(17*time.Second, true) },
		"[standing behind]": func(p *party) {
			p.tamper = func(m protocol.Message) protocol.Message {
				if log, ok := m.(*protocol.Log); ok && log.Round == 0 {
					return nil
				}
				return m
			}
		},
	} {
		w, all := people(t, 2, 50*ms, 2)
		all[0].untilClock(time.Second)
		first := all[0].round()
		trouble(all[1])
		within(t, "the verdict", w.until("the verdict", first.Over), 14500*ms, 15500*ms)
		equal(t, "fates", fates(first), want)
		w.pass(8 * time.Second)
		all[0].topOut()
		equal(t, "the next round's winner", all[1].untilVerdict().Winner(), 1)
		equal(t, "wins", fmt.Sprint(all[1].Match().Wins()), "[1 1]")
	}
}

func TestOneWhoNeverComesBackLosesTheMatchAndThenThePlace(t *testing.T) {
	w, all := people(t, 2, 50*ms, 5)
	all[0].frozen = true
	within(t, "the end", w.until("the end", all[1].Match().Over), 30*time.Second, time.Minute)
	equal(t, "winner", all[1].Match().Winner(), 1)
	equal(t, "owner", all[1].Owns(), true)
	w.pass(2 * time.Minute)
	equal(t, "members", len(all[1].Room().Members), 1)

	all[0].frozen = false
	w.pass(3 * time.Second)
	equal(t, "members once it wakes", len(all[0].Room().Members), 2)
	equal(t, "its replay is of a whole match", all[0].replays[0].Online.Over, false)
}

func TestGameTimeDecidesBetweenTwoWhoTopOut(t *testing.T) {
	for later, want := range map[time.Duration]int{-ms: 0, 0: replay.Nobody, ms: 1} {
		for slow := range 2 {
			w, all := people(t, 2, 0, 1)
			all[0].untilClock(time.Second)
			all[slow].stalledUntil = w.now + 2*time.Second
			for seat, p := range all {
				g := p.round().Game
				at := g.Reached() + 2600*ms + time.Duration(seat)*later - time.Duration(g.Match().Now())*time.Microsecond
				for i := range 80 {
					g.Press(at, 0, game.Hard, i%2 == 0)
				}
			}
			for _, p := range all {
				equal(t, fmt.Sprint("winner with the second later by ", later), p.untilVerdict().Winner(), want)
			}
			w.pass(4 * time.Second)
			equal(t, "a draw is played again", all[0].round().Number == 1, want == replay.Nobody)
		}
	}
}

func TestAHiddenTabPlaysOnFromMessagesAlone(t *testing.T) {
	w := newWorld(t, 1)
	p := w.join(client.Config{}, 300*ms)
	p.AddCPU(4)
	w.start()
	p.hidden = true
	for r := p.round(); !r.Over(); w.step() {
		equal(t, "lagging", r.Boards[0].Lagging(), false)
	}
	equal(t, "fates", fates(p.round()), "[topped-out standing]")
	equal(t, "dials", p.dials, 1)
}

func TestAMenuPausesNothing(t *testing.T) {
	w, all := people(t, 2, 50*ms, 1)
	p := all[0]
	p.untilClock(time.Second)
	g := p.round().Game
	g.Press(p.clock(), 0, game.Soft, true)
	g.Pause()
	p.settings.Solo.Handling.DAS = 77
	w.pass(2 * time.Second)
	equal(t, "a restart is refused", g.Restart(p.clock()) != nil, true)
	equal(t, "error", g.Resume(p.clock()), nil)
	w.pass(time.Second)
	equal(t, "the clock ran", g.Match().Clock() >= 4*game.Second-game.Millisecond, true)
	for _, side := range []*game.Player{g.Match().Player(0), all[1].round().Boards[0].Match().Player(0)} {
		equal(t, "soft drop is held", side.Pressed(game.Soft), false)
		equal(t, "DAS", side.Handling().DAS, 77*game.Millisecond)
	}
}

func TestTheNextPlayerOwnsARoomThatItsOwnerLeaves(t *testing.T) {
	w := newWorld(t, 1)
	owner, watcher, player := w.join(client.Config{Name: "Ann"}, 0), w.join(client.Config{Watch: true}, 0), w.join(client.Config{}, 0)
	w.start()
	owner.Leave()
	w.pass(3 * time.Second)
	equal(t, "owners", [2]bool{watcher.Owns(), player.Owns()}, [2]bool{false, true})
	equal(t, "fates", fates(player.round()), "[gone standing]")
	equal(t, "winner", player.Match().Winner(), 1)
	news := player.TakeNews()
	equal(t, "news", fmt.Sprint(len(news), news[0].Kind, news[0].Member.Player), fmt.Sprint(1, client.Departed, replay.PersonNamed("Ann")))

	player.Leave()
	watcher.Leave()
	equal(t, "expired", w.room.Expired(w.now), false)
	within(t, "expiry", w.until("expiry", func() bool { return w.room.Expired(w.now) }), 9*time.Second, 11*time.Second)
}

func TestEverybodyKeepsTheReplaySoFarWhenTheHostGoes(t *testing.T) {
	for _, reason := range []protocol.Reason{protocol.HostClosed, protocol.HostGone} {
		w, all := people(t, 2, 300*ms, 2)
		all[0].untilClock(0)
		all[0].topOut()
		w.pass(8 * time.Second)
		all[1].tap(game.Hard)
		w.pass(time.Second)
		if w.down = reason == protocol.HostGone; !w.down {
			w.room.Close(reason)
		}
		w.pass(45 * time.Second)
		for _, p := range all {
			equal(t, "reason", p.Reason(), reason)
			equal(t, "the board has ended", p.round().Game.Ending() != nil, true)
			o := reopened(t, p.replays[0]).Online
			equal(t, "kept", fmt.Sprint(o.Over, o.Wins(), o.Rounds[1].Over, o.Rounds[1].Boards[1].Result.Players[0].Pieces > 0), "false [0 1] false true")
		}
		if !w.down {
			equal(t, "replay", describe(t, all[0].replays[0]), describe(t, all[1].replays[0]))
		}
	}
}

func TestAnotherVersionIsToldWhichSideMustUpdate(t *testing.T) {
	for change, want := range map[[2]int]protocol.Reason{
		{-1, 0}: protocol.UpdateClient, {0, -1}: protocol.UpdateClient, {1, 0}: protocol.UpdateHost, {0, 1}: protocol.UpdateHost,
	} {
		w := newWorld(t, 1)
		p := w.add(client.Config{})
		p.tamper = func(protocol.Message) protocol.Message {
			// What follows the two numbers is the other version's own business.
			p.sendRaw([]byte{1, byte(protocol.Version + change[0]), byte(game.Revision + change[1]), 0xff, 0xff})
			return nil
		}
		w.pass(time.Second)
		equal(t, fmt.Sprint(change), p.Reason(), want)
		equal(t, "members", len(w.room.State().Members), 0)
	}
}

func TestAReloadedPageTakesItsSeatAgain(t *testing.T) {
	w, all := people(t, 2, 50*ms, 2)
	old := all[0]
	old.untilClock(0)
	old.tap(game.Hard)
	w.pass(time.Second)
	p := w.join(client.Config{Token: old.Token()}, 50*ms)
	equal(t, "the old page", old.Reason(), protocol.Replaced)
	equal(t, "fates", fates(p.round()), "[gone standing]")
	w.pass(6 * time.Second)
	p.topOut()
	w.pass(time.Second)
	equal(t, "replay", describe(t, p.replays[0]), describe(t, all[1].replays[0]))
	equal(t, "a stranger's member", w.join(client.Config{Token: "?"}, 0).Me().ID, 3)
}

func TestAttacksGoToEachLivingOpponentInTurn(t *testing.T) {
	w := newWorld(t, 1)
	attacker := w.join(client.Config{Player: replay.CPUAt(5)}, 0)
	for range 3 {
		w.join(client.Config{}, 0)
	}
	attacker.SetHandicap(attacker.Me().ID, handicap.BigBoost)
	w.pass(time.Second)
	w.start()
	w.parties[2].Resign()
	var targets []int
	w.until("four attacks", func() bool {
		for _, a := range attacker.round().TakeAttacks() {
			targets = append(targets, a.To)
		}
		return len(targets) == 4
	})
	equal(t, "targets", fmt.Sprint(targets), "[1 3 1 3]")
	equal(t, "fates", fates(attacker.untilVerdict()), "[standing topped-out resigned topped-out]")
}
