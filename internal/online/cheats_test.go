package online

import (
	"bytes"
	"encoding/binary"
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/handicap"
	"linefall/internal/online/client"
	"linefall/internal/online/protocol"
	"linefall/internal/replay"
)

// The first bytes of log entries.
const (
	pressLeft, releaseLeft = 0x08, 0x00
	secondPlayer           = 0x10
	edit                   = 0x40
)

// forging changes each stretch of the log that a party sends.
func (p *party) forging(change func(*protocol.Log)) {
	p.tamper = func(m protocol.Message) protocol.Message {
		if log, ok := m.(*protocol.Log); ok {
			change(log)
		}
		return m
	}
}

func TestAFalseLogLosesTheRoundAndSendsNothing(t *testing.T) {
	// Each entry waits 5000 ms after the handling at time 0.
	at := func(head byte, body ...byte) []byte { return append([]byte{head, 0x88, 0x27}, body...) }
	mashing := bytes.Repeat([]byte{pressLeft, 0, releaseLeft, 0}, 900)
	for name, c := range map[string]struct {
		stretches []protocol.Stretch
		want      replay.Fate
	}{
		"a true key":          {[]protocol.Stretch{{Entries: at(pressLeft)}}, replay.Standing},
		"time ahead":          {[]protocol.Stretch{{Until: 7 * game.Second}}, replay.Ahead},
		"a day ahead":         {[]protocol.Stretch{{Until: replay.MaxDuration}}, replay.Ahead},
		"a key ahead":         {[]protocol.Stretch{{Entries: []byte{pressLeft, 0xff, 0x7f}}}, replay.Ahead},
		"a key in the past":   {[]protocol.Stretch{{Entries: []byte{pressLeft, 100}}}, replay.Invalid},
		"half an entry":       {[]protocol.Stretch{{Entries: []byte{pressLeft}}}, replay.Invalid},
		"an unknown entry":    {[]protocol.Stretch{{Entries: at(0x80)}}, replay.Invalid},
		"another's key":       {[]protocol.Stretch{{Entries: at(pressLeft | secondPlayer)}}, replay.Invalid},
		"painting":            {[]protocol.Stretch{{Entries: at(edit|byte(game.Paint), 0, 0, byte(game.Grey))}}, replay.Invalid},
		"choosing pieces":     {[]protocol.Stretch{{Entries: at(edit|byte(game.SetQueue), 0, 1, byte(game.I))}}, replay.Invalid},
		"no gravity":          {[]protocol.Stretch{{Entries: at(edit | byte(game.GravityOff))}}, replay.Invalid},
		"rows to dig for":     {[]protocol.Stretch{{Entries: at(edit|byte(game.Receive), 4, 0)}}, replay.Invalid},
		"impossible handling": {[]protocol.Stretch{{Entries: at(edit|byte(game.SetHandling), 0, 0, 0xff, 0x7f, 0)}}, replay.Invalid},
		"endless keys":        {[]protocol.Stretch{{Entries: at(releaseLeft, mashing...)}, {Entries: mashing}}, replay.Invalid},
	} {
		w, all := people(t, 2, 0, 2)
		cheat, watcher := all[1], w.join(client.Config{Watch: true}, 0)
		cheat.untilClock(3 * time.Second)
		cheat.tamper = func(protocol.Message) protocol.Message { return nil }
		cheat.untilClock(3600 * ms)
		for _, s := range c.stretches {
			cheat.sendRaw(protocol.Encode(&protocol.Log{Match: 1, Stretch: s}))
		}
		w.pass(time.Second)
		for _, p := range []*party{all[0], watcher} {
			equal(t, name, p.round().Boards[1].Fate(), c.want)
			equal(t, name+" loses", p.round().Winner() == 0, c.want != replay.Standing)
			equal(t, name+": attacks", len(p.round().TakeAttacks()), 0)
		}
	}
}

func TestALogMustTakeTheGarbageThatItWasSent(t *testing.T) {
	// An idle player's log is its handling, and then only such edits: a head, a wait, the lines and the seed.
	seedOf := func(entries []byte) []byte { return entries[len(entries)-1:] }
	linesOf := func(entries []byte) []byte {
		_, wait := binary.Uvarint(entries[1:])
		return entries[1+wait:]
	}
	for name, change := range map[string]func(*protocol.Log){
		"none of it":    func(l *protocol.Log) { l.Entries = nil },
		"fewer lines":   func(l *protocol.Log) { linesOf(l.Entries)[0]-- },
		"a chosen hole": func(l *protocol.Log) { seedOf(l.Entries)[0] ^= 1 },
	} {
		w, attacker, cheat := underAttack(t)
		cheat.forging(func(l *protocol.Log) {
			if len(l.Entries) > 0 {
				change(l)
			}
		})
		within(t, name, w.until("the verdict", attacker.round().Over), 0, time.Second)
		equal(t, name, fates(attacker.round()), "[standing skipped]")
		equal(t, name+", as the cheat is told", fates(cheat.untilVerdict()), "[standing skipped]")
	}
}

func TestGarbageCannotBePutOffByPlayingDeaf(t *testing.T) {
	w, attacker, cheat := underAttack(t)
	cheat.tamper = func(m protocol.Message) protocol.Message {
		switch m := m.(type) {
		case *protocol.Pong:
			return nil
		case *protocol.Log:
			m.Entries = nil
		}
		return m
	}
	within(t, "lagging", w.until("the lag", attacker.round().Boards[1].Lagging), 0, 2*time.Second)
	within(t, "the verdict", w.until("the verdict", attacker.round().Over), 10*time.Second, 15*time.Second)
	equal(t, "winner", attacker.round().Winner(), 0)
}

// underAttack returns a duel in which the first attack is on its way to an idle player.
func underAttack(t *testing.T) (w *world, attacker, victim *party) {
	w = newWorld(t, 1)
	attacker, victim = w.join(client.Config{Player: replay.CPUAt(3)}, 0), w.join(client.Config{}, 100*ms)
	attacker.SetHandicap(attacker.Me().ID, handicap.BigBoost)
	w.pass(time.Second)
	w.start()
	w.until("an attack", func() bool { return len(attacker.round().TakeAttacks()) > 0 })
	return w, attacker, victim
}

func TestABadConnectionIsDroppedWithAReason(t *testing.T) {
	greeting := protocol.Encode(&protocol.Command{Verb: protocol.Greet})
	for name, c := range map[string]struct {
		message []byte
		times   int
		want    protocol.Reason
	}{
		"noise":            {[]byte("GET / HTTP/1.1"), 1, protocol.Malformed},
		"nothing":          {[]byte{}, 1, protocol.Malformed},
		"a trailing byte":  {append(greeting[:len(greeting):len(greeting)], 0), 1, protocol.Malformed},
		"a second hello":   {protocol.Encode(&protocol.Hello{Version: protocol.Version, Revision: game.Revision}), 1, protocol.Malformed},
		"its own attack":   {protocol.Encode(&protocol.Attack{From: 1, To: 0, Lines: 20}), 1, protocol.Malformed},
		"its own verdict":  {protocol.Encode(&protocol.MatchEnd{Winner: 1}), 1, protocol.Malformed},
		"a pong unasked":   {protocol.Encode(&protocol.Pong{Clock: time.Hour}), 1, protocol.Malformed},
		"too large":        {make([]byte, protocol.MaxFromClient+1), 1, protocol.Oversized},
		"a flood":          {greeting, 600, protocol.Flooding},
		"a burst, no more": {greeting, 400, 0},
	} {
		w, all := people(t, 3, 0, 1)
		for range c.times {
			all[1].sendRaw(c.message)
		}
		w.pass(time.Second)
		equal(t, name, all[1].Reason(), c.want)
		equal(t, name+": is gone", fates(all[0].round()) == "[standing gone standing]", c.want != 0)
		equal(t, name+": attacks", len(all[0].round().TakeAttacks()), 0)
	}
}

func TestAConnectionThatSaysNoHelloIsDropped(t *testing.T) {
	w := newWorld(t, 1)
	mute, rude := w.add(client.Config{}), w.add(client.Config{})
	mute.tamper = func(protocol.Message) protocol.Message { return nil }
	rude.tamper = func(protocol.Message) protocol.Message { return &protocol.Command{Verb: protocol.Leave} }
	w.pass(protocol.Silence + 200*ms)
	equal(t, "reasons", [2]protocol.Reason{mute.Reason(), rude.Reason()}, [2]protocol.Reason{protocol.Silent, protocol.Malformed})
}
