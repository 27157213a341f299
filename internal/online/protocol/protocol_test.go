package protocol

import (
	"bytes"
	"encoding/hex"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/handicap"
	"linefall/internal/replay"
)

type sample struct {
	Message
	bytes string
}

// samples has one of each message, in order, with its bytes. A change to those needs a new Version.
func samples() []sample {
	ann := replay.PersonNamed("Ann")
	room := Room{"ACD349XYK", 1, "wide", 2, true, []Member{{1, ann, false, true, false, true, handicap.Boost, 3, 40 * time.Millisecond}}}
	stretch, outcome := Stretch{game.Second, []byte{8, 1}}, Outcome{replay.Gone, 2, 3}
	return []sample{
		{&Bye{UpdateHost}, "0001"},
		{&Hello{Version, game.Revision, Token{1}, ann, true, Position{1, 2, []int{3, 400}, 5}}, "01010210010000000000000000000000000000000003416e6e0101020203900305"},
		{&Welcome{1, Token{2}, room}, "020110020000000000000000000000000000000941434433343958594b010477696465010101010003416e6e0a010328"},
		{&Synced{7, 2}, "030702"},
		{&Ping{time.Minute, time.Second, 5}, "04e0d403e80705"},
		{&Pong{time.Minute}, "05e0d403"},
		{&room, "060941434433343958594b010477696465010101010003416e6e0a010328"},
		{&Pings{[]time.Duration{time.Millisecond}}, "070101"},
		{&Command{SetHandicap, 2, -1, "x"}, "0807027f0178"},
		{&Greeted{2, WellPlayed}, "090202"},
		{&MatchStart{1, "wide", 2, []Seat{{1, ann, game.Handicap{Attack: -50}}, {2, replay.CPUAt(3), game.Handicap{}}}}, "0a0004776964650100010003416e6eb607e807e807020102e807e807e807"},
		{&RoundStart{1, SeedLimit - 1, time.Second}, "0b01ffffffffffffff0fe807"},
		{&Log{1, 2, stretch}, "0c0102c0843d020801"},
		{&Moves{7, stretch}, "0d07c0843d020801"},
		{&Attack{1, 0, 4, 99, 2}, "0e0100036302"},
		{&Out{1, outcome}, "0f01030203"},
		{&RoundEnd{true, replay.Nobody, []Outcome{outcome, {}}}, "10010000030203000000"},
		{&MatchEnd{1}, "1102"},
	}
}

func TestMessagesKeepTheirBytes(t *testing.T) {
	if len(samples()) != len(blanks) {
		t.Errorf("there are %d samples of %d messages", len(samples()), len(blanks))
	}
	for _, s := range samples() {
		data := Encode(s.Message)
		if back, fault := Decode(data, MaxFromClient); !reflect.DeepEqual(back, s.Message) || hex.EncodeToString(data) != s.bytes {
			t.Errorf("%T is %x, and comes back as %+v, %v", s.Message, data, back, fault)
		}
		for size := range data {
			if _, fault := Decode(data[:size], MaxFromClient); fault == 0 {
				t.Errorf("%T is taken when cut to %d bytes", s.Message, size)
			}
		}
	}
}

func TestALongLogIsCutBetweenEntries(t *testing.T) {
	log := bytes.Repeat([]byte{8, 0x81, 1}, 3000)
	var joined []byte
	stretches := Stretches(log, game.Second)
	for i, s := range stretches {
		last := i == len(stretches)-1
		if len(Encode(&Log{1 << 30, replay.MaxRounds - 1, s})) > MaxFromClient || len(s.Entries)%3 != 0 || last != (s.Until == game.Second) {
			t.Errorf("stretch %d has %d bytes, until %d", i, len(s.Entries), s.Until)
		}
		joined = append(joined, s.Entries...)
	}
	if !bytes.Equal(joined, log) {
		t.Error("the stretches are not the log")
	}
}

// end is one end of a connection, which sends attacks and takes the other's.
type end struct {
	sent      Crossing
	flying    []Attack
	taken     int
	cancelled int
}

func (e *end) take(from *end) {
	a := from.flying[0]
	from.flying = from.flying[1:]
	e.taken++
	e.cancelled += a.Lines - e.sent.Meet(a.Lines, a.Seen)
}

func TestBothEndsCancelTheSameLinesInAnyOrder(t *testing.T) {
	chance, crossed := rand.New(rand.NewPCG(1, 2)), 0
	for order := range 20_000 {
		var ends [2]end
		for range 24 {
			i := chance.IntN(2)
			if e, other := &ends[i], &ends[1-i]; len(other.flying) > 0 && chance.IntN(2) == 0 {
				e.take(other)
			} else {
				lines := 1 + chance.IntN(8)
				e.sent, e.flying = append(e.sent, lines), append(e.flying, Attack{Lines: lines, Seen: e.taken})
			}
		}
		for i := range ends {
			for len(ends[1-i].flying) > 0 {
				ends[i].take(&ends[1-i])
			}
		}
		if crossed += ends[0].cancelled; ends[0].cancelled != ends[1].cancelled {
			t.Fatalf("order %d cancels %d and %d lines", order, ends[0].cancelled, ends[1].cancelled)
		}
	}
	if left := (Crossing{9, 2, 3}).Meet(7, 1); left != 2 || crossed == 0 {
		t.Errorf("%d lines are left of 7 that met 2 and 3, and %d crossed", left, crossed)
	}
}

func FuzzDecode(f *testing.F) {
	for _, s := range samples() {
		f.Add(Encode(s.Message))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		m, fault := Decode(data, MaxFromReferee)
		if fault != 0 {
			return
		}
		if again, fault := Decode(Encode(m), MaxFromReferee); !reflect.DeepEqual(again, m) {
			t.Errorf("%+v comes back as %+v, %v", m, again, fault)
		}
	})
}
