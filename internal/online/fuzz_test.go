package online

import (
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/online/client"
	"linefall/internal/online/protocol"
	"linefall/internal/replay"
)

// script joins messages, each after a byte of its size.
func script(messages ...protocol.Message) (all []byte) {
	for _, m := range messages {
		data := protocol.Encode(m)
		all = append(append(all, byte(len(data))), data...)
	}
	return all
}

// perform hands over each message of a script, a few frames apart.
func (w *world) perform(script []byte, deliver func([]byte)) {
	for messages := 0; len(script) > 0 && messages < 40; messages++ {
		size := min(int(script[0]), len(script)-1)
		deliver(script[1 : 1+size])
		script = script[1+size:]
		w.pass(4 * frame)
	}
}

func keys() protocol.Stretch {
	return protocol.Stretch{Until: 1700 * game.Millisecond, Entries: []byte{0x0b, 0xc0, 0x0c, 0x03, 1, 0x0b, 1, 0x03, 1, 0x0c, 0}}
}

// Whatever one member sends, even the owner, the others stay in the room unless removed, and agree.
func FuzzReferee(f *testing.F) {
	f.Add(script(&protocol.Log{Match: 1, Stretch: keys()}, &protocol.Pong{Clock: 3 * time.Second}, &protocol.Command{Verb: protocol.Resign}))
	f.Add(script(
		&protocol.Command{Verb: protocol.AddCPU, Value: 1}, &protocol.Command{Verb: protocol.SetRules, Text: "classic", Value: 1},
		&protocol.Command{Verb: protocol.SetHandicap, Target: 2, Value: 2}, &protocol.Command{Verb: protocol.Rename, Text: "Ann"},
		&protocol.Command{Verb: protocol.Remove, Target: 4}, &protocol.Command{Verb: protocol.Leave},
	))
	f.Fuzz(func(t *testing.T, messages []byte) {
		w, all := people(t, 3, 0, 1)
		wild, a, b := all[0], all[1], all[2]
		wild.frozen = true
		w.pass(2500 * ms)
		w.perform(messages, wild.sendRaw)
		w.room.Close(protocol.HostClosed)
		w.step()
		if a.Reason() != protocol.Removed && b.Reason() != protocol.Removed {
			equal(t, "reasons", [2]protocol.Reason{a.Reason(), b.Reason()}, [2]protocol.Reason{protocol.HostClosed, protocol.HostClosed})
			equal(t, "replay", describe(t, reopened(t, a.replays[0])), describe(t, b.replays[0]))
		}
	})
}

// Whatever a host sends, the client goes on or ends with a reason, and what it keeps can be opened.
func FuzzClient(f *testing.F) {
	seats := []protocol.Seat{{Member: 1}, {Member: 2, Player: replay.CPUAt(2), Handicap: game.Handicap{Garbage: 3}}}
	f.Add(script(
		&protocol.Moves{Seat: 1, Stretch: keys()}, &protocol.Attack{From: 1, Lines: 3}, &protocol.Out{Seat: 1, Outcome: protocol.Outcome{Fate: replay.Gone, Size: 16}},
		&protocol.RoundEnd{Outcomes: []protocol.Outcome{{}, {Size: 16}}}, &protocol.RoundStart{Number: 1, At: 4 * time.Second}, &protocol.Synced{},
	))
	f.Add(script(
		&protocol.MatchStart{Number: 2, Rules: "classic", Goal: 1, Seats: seats}, &protocol.RoundStart{}, &protocol.Moves{Stretch: keys()},
		&protocol.RoundEnd{Outcomes: make([]protocol.Outcome, 2)}, &protocol.MatchEnd{}, &protocol.Ping{Lagging: 3}, &protocol.Pings{Trips: []time.Duration{1, 2}},
		&protocol.Greeted{From: 1}, &protocol.Welcome{You: 7, Room: protocol.Room{Code: "ACD349XYK", Rules: "modern"}}, &protocol.Bye{Reason: protocol.Silent},
	))
	f.Fuzz(func(t *testing.T, messages []byte) {
		w, all := people(t, 2, 0, 1)
		p := all[0]
		w.pass(200 * ms)
		w.down = true
		w.perform(messages, func(data []byte) {
			p.Receive(p.clock(), data)
			if m := p.Match(); m != nil {
				m.Wins()
			}
		})
		equal(t, "it has a reason", p.Err() != nil && p.Reason() != 0, p.Status() == client.Ended)
		p.Leave()
		p.tick()
		for _, r := range p.replays {
			reopened(t, r)
		}
	})
}
