package online

import (
	"fmt"
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/handicap"
	"linefall/internal/online/client"
	"linefall/internal/online/protocol"
	"linefall/internal/replay"
)

func TestOnlyTheOwnerChoosesAndAllMustAgreeAgain(t *testing.T) {
	w := newWorld(t, 1)
	owner, guest := w.join(client.Config{}, 0), w.join(client.Config{}, 0)
	guest.SetReady(true)
	guest.SetRules("classic", 3)
	guest.AddCPU(1)
	guest.Remove(owner.Me().ID)
	guest.SetHandicap(owner.Me().ID, handicap.Heavy)
	owner.SetRules("no such rules", 3)
	owner.SetRules("classic", protocol.MaxGoal+1)
	owner.AddCPU(0)
	owner.Remove(owner.Me().ID)
	w.pass(time.Second)
	room := owner.Room()
	equal(t, "room", fmt.Sprint(room.Rules, room.Goal, len(room.Members), owner.Me().Handicap, guest.Me().Ready), "modern2 2 0 true")

	owner.SetRules("classic", 1)
	owner.SetHandicap(guest.Me().ID, handicap.Light)
	owner.SetReady(true)
	w.pass(time.Second)
	equal(t, "playing", guest.Room().Playing, false)
	w.start()
	for _, p := range w.parties {
		m := p.round().Boards[1].Match()
		equal(t, "rules", m.Rules().ID(), "classic")
		equal(t, "handicaps", [2]game.Handicap{p.round().Boards[0].Match().Player(0).Handicap(), m.Player(0).Handicap()}, [2]game.Handicap{1: handicap.Light.Handicap()})
	}
}

func TestRematchesAreTallied(t *testing.T) {
	w, all := people(t, 2, 50*ms, 1)
	for i, loser := range []int{0, 1, 0} {
		if i > 0 {
			w.start()
		}
		all[loser].untilClock(100 * ms)
		all[loser].topOut()
		w.pass(5 * time.Second)
		equal(t, "playing again unasked", all[0].Room().Playing, false)
	}
	equal(t, "tallies", [2]int{all[0].Me().Tally, all[1].Me().Tally}, [2]int{1, 2})
	equal(t, "replays", len(all[0].replays), 3)
}

func TestALateArrivalWatchesAndPlaysTheNextMatch(t *testing.T) {
	w, all := people(t, 2, 50*ms, 2)
	all[0].untilClock(0)
	all[0].topOut()
	w.pass(9 * time.Second)
	all[1].tap(game.Hard)
	late := w.join(client.Config{}, 50*ms)
	w.pass(time.Second)
	board := late.round().Boards[1]
	equal(t, "what it sees", fmt.Sprint(late.Match().Own, late.Match().Wins(), board.TakeJump(), board.Match().Player(0).Stats().Pieces), "-1 [0 1] true 1")
	all[0].topOut()
	w.pass(time.Second)
	equal(t, "its replays", len(late.replays), 0)
	w.start()
	equal(t, "its seat", late.Match().Own, 2)
}

func TestARoomHoldsEightPlayersAndThirtyTwoSpectators(t *testing.T) {
	w := newWorld(t, 1)
	const widest = "𠀀𠀁𠀂𠀃𠀄𠀅𠀆𠀇𠀈𠀉𠀊𠀋𠀌𠀍𠀎𠀏"
	for range 40 {
		w.join(client.Config{Name: widest + " and more"}, 0)
	}
	equal(t, "one more", w.join(client.Config{}, 0).Reason(), protocol.RoomFull)
	owner, last := w.parties[0], w.parties[39]
	owner.AddCPU(1)
	last.SetSeated(true)
	w.pass(time.Second)
	equal(t, "room", fmt.Sprint(len(last.Room().Members), last.Room().Seated(), last.Me().Seated), "40 8 false")
	equal(t, "name", last.Me().Player.Name, widest)
	w.parties[1].Leave()
	w.pass(time.Second)
	last.SetSeated(true)
	w.pass(time.Second)
	equal(t, "seated once there is a seat", last.Me().Seated, true)
}

func TestWhoeverIsRemovedStaysOutEvenIfAway(t *testing.T) {
	w, all := people(t, 3, 50*ms, 1)
	all[2].cut(3*time.Second, true)
	all[0].Remove(all[1].Me().ID)
	all[0].Remove(all[2].Me().ID)
	w.pass(8 * time.Second)
	equal(t, "reasons", [2]protocol.Reason{all[1].Reason(), all[2].Reason()}, [2]protocol.Reason{protocol.Removed, protocol.Removed})
	equal(t, "fates", fates(all[0].round()), "[standing gone gone]")
}

func TestNamesAndGreetingsReachEverybody(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.join(client.Config{}, 0), w.join(client.Config{Player: replay.CPUAt(2), Name: "Bob"}, 0)
	ann.Rename("\u202e Ａnn\r\n")
	ann.Greet(protocol.GoodLuck)
	ann.Greet(protocol.Hi) // too soon
	w.pass(time.Second)
	news := bob.TakeNews()
	equal(t, "news", len(news), 1)
	equal(t, "greeting", fmt.Sprint(news[0].Member.Player, news[0].Greeting), "person:Ann good-luck")
	equal(t, "arrival", ann.TakeNews()[0].Member.Player, replay.BotNamed("Bob"))
}

func TestAHostThatNeverAnswersIsUnreachable(t *testing.T) {
	w := newWorld(t, 1)
	silent := w.add(client.Config{})
	silent.stalledUntil = w.now + time.Hour
	within(t, "patience", w.until("the end", func() bool { return silent.Err() != nil }), 9*time.Second, 11*time.Second)
	w.down = true
	equal(t, "reasons", [2]protocol.Reason{silent.Reason(), w.join(client.Config{}, 0).Reason()}, [2]protocol.Reason{protocol.Unreachable, protocol.Unreachable})
}

func TestAMatchOfDrawsEnds(t *testing.T) {
	w, all := people(t, 2, 0, 1)
	for !all[0].Match().Over() {
		all[0].Resign()
		all[1].Resign()
		r := all[0].untilVerdict()
		w.until("the next round", func() bool { return all[0].round() != r || all[0].Match().Over() })
	}
	w.step()
	equal(t, "rounds and winner", fmt.Sprint(len(reopened(t, all[0].replays[0]).Online.Rounds), all[0].Match().Winner()), "99 -1")
}
