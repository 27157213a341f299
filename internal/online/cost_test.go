package online

import (
	"testing"
	"time"

	"linefall/internal/online/client"
	"linefall/internal/online/referee"
	"linefall/internal/replay"
)

// duel plays a match between two CPUs, and returns the most bytes a second that either sent and received.
func duel(w *world, level int) float64 {
	a, b := w.join(client.Config{Player: replay.CPUAt(level)}, 0), w.join(client.Config{Player: replay.CPUAt(level)}, 0)
	a.SetRules("modern", 1)
	w.pass(time.Second)
	w.start()
	a.bytes, b.bytes = 0, 0
	took := w.until("the end", a.Match().Over)
	return float64(max(a.bytes, b.bytes)) / took.Seconds()
}

func TestADuelNeedsLittleTraffic(t *testing.T) {
	if rate := duel(newWorld(t, 1), 3); rate > 1000 {
		t.Errorf("it needs %.0f bytes a second", rate)
	}
}

// nowhere is a peer that counts what it is sent.
type nowhere struct{ messages int }

func (n *nowhere) Send([]byte) { n.messages++ }
func (*nowhere) Close()        {}

// BenchmarkReferee lets a new room hear a fast duel again, which leaves only the referee's own work.
func BenchmarkReferee(b *testing.B) {
	type heard struct {
		at   time.Duration
		from *socket
		data []byte
	}
	var tape []heard
	w := newWorld(b, 1)
	w.tap = func(s *socket, data []byte) { tape = append(tape, heard{w.now, s, data}) }
	rate, sent := duel(w, 7), 0
	for b.Loop() {
		room, peers, tick := newRoom(1), map[*socket]*nowhere{}, dawn+referee.TickEvery
		for _, h := range tape {
			for ; tick < h.at; tick += referee.TickEvery {
				room.Tick(tick)
			}
			if peers[h.from] == nil {
				peers[h.from] = &nowhere{}
				room.Join(h.at, peers[h.from])
			}
			room.Receive(h.at, peers[h.from], h.data)
		}
		if members := room.State().Members; members[0].Tally+members[1].Tally != 1 {
			b.Fatal("the match went otherwise")
		}
		sent = peers[tape[0].from].messages
	}
	seconds := (w.now - dawn).Seconds()
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N)/seconds/2, "µs/player-second")
	b.ReportMetric(float64(len(tape)/2+sent)/seconds, "messages/s")
	b.ReportMetric(rate, "bytes/s")
}
