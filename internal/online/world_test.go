package online

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/job"
	"linefall/internal/online/client"
	"linefall/internal/online/protocol"
	"linefall/internal/online/referee"
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/internal/store"
)

const (
	ms    = time.Millisecond
	frame = 25 * ms
	dawn  = time.Hour
)

// world is one room, its members and the network between them, on a clock of its own.
type world struct {
	t       testing.TB
	chance  *rand.Rand
	now     time.Duration
	room    *referee.Room
	down    bool // the host has vanished
	parties []*party
	tap     func(*socket, []byte) // hears what the room does
}

func newWorld(t testing.TB, seed uint64) *world {
	return &world{t: t, chance: rand.New(rand.NewPCG(seed, 0)), now: dawn, room: newRoom(seed)}
}

func newRoom(seed uint64) *referee.Room {
	config := referee.Config{Code: "ACD349XYK", Way: job.AtOnce}
	binary.LittleEndian.PutUint64(config.Seed[:], seed)
	return referee.NewRoom(config, dawn)
}

// party is a client, and its way to the room.
type party struct {
	*client.Client
	world    *world
	socket   *socket
	settings *store.Settings

	offset        time.Duration // of its clock
	drift         time.Duration // in millionths
	delay, jitter time.Duration // each way
	stalledUntil  time.Duration // nothing arrives, either way
	cutUntil      time.Duration // nothing can be dialled
	hidden        bool          // it has no frames
	frozen        bool          // it does nothing at all

	keys   func(*play.Game)                        // for each frame
	tamper func(protocol.Message) protocol.Message // with what it sends; nil drops a message

	dials, bytes int
	rounds       []*client.Round
	replays      []*replay.Replay
}

// socket carries messages in order. A nil message closes it.
type socket struct {
	party    *party
	opensAt  time.Duration
	open     bool
	up, down []packet
}

type packet struct {
	at   time.Duration
	data []byte
}

func (s *socket) carry(way *[]packet, data []byte) {
	p := s.party
	p.bytes += len(data)
	*way = append(*way, packet{p.world.now + p.delay + p.world.upTo(p.jitter), data})
}

func (s *socket) Send(data []byte) { s.carry(&s.down, data) }
func (s *socket) Close()           { s.carry(&s.down, nil) }

func (s *socket) due(way *[]packet) (data []byte, ok bool) {
	now := s.party.world.now
	if len(*way) == 0 || (*way)[0].at > now || now < s.party.stalledUntil {
		return nil, false
	}
	data, *way = (*way)[0].data, (*way)[1:]
	return data, true
}

func (w *world) upTo(most time.Duration) time.Duration {
	return time.Duration(w.chance.Int64N(int64(most) + 1))
}

func (w *world) add(config client.Config) *party {
	settings := store.DefaultSettings()
	settings.Solo.Handling.ARR = w.chance.IntN(40)
	config.Launcher = &play.Launcher{Settings: &settings, Jobs: job.NewScheduler(job.AtOnce)}
	p := &party{Client: client.New(config), world: w, settings: &settings, offset: w.upTo(2*time.Hour) - time.Hour, drift: w.upTo(400) - 200}
	w.parties = append(w.parties, p)
	return p
}

// join returns a party that is in the room.
func (w *world) join(config client.Config, delay time.Duration) *party {
	w.t.Helper()
	p := w.add(config)
	p.delay = delay
	w.until("the welcome", func() bool { return p.Status() != client.Connecting })
	return p
}

// people returns a world in which so many people are ready, and their first round has been named.
func people(t testing.TB, n int, delay time.Duration, goal int) (*world, []*party) {
	t.Helper()
	w := newWorld(t, 1)
	for i := range n {
		w.join(client.Config{Name: fmt.Sprint("P", i)}, delay)
	}
	w.parties[0].SetRules("modern", goal)
	w.pass(2 * time.Second)
	w.start()
	return w, w.parties
}

// start makes everybody ready until a match begins, and waits until all who can have heard of it.
func (w *world) start() {
	w.t.Helper()
	w.until("the match", func() bool {
		heard := true
		for _, p := range w.parties {
			p.SetReady(true)
			heard = heard && (p.Status() != client.Online || p.Match() != nil && !p.Match().Over() && p.Match().Round() != nil)
		}
		return heard
	})
}

func (p *party) clock() time.Duration { return p.world.now + p.offset + p.world.now/1e6*p.drift }

func (p *party) round() *client.Round { return p.Match().Round() }

// cut breaks the connection for a time. Unless it is noticed, both ends hear only silence.
func (p *party) cut(lasts time.Duration, noticed bool) {
	w, s := p.world, p.socket
	p.socket, p.cutUntil = nil, w.now+lasts
	if s != nil && noticed {
		w.room.Drop(w.now, s)
		p.Disconnected(p.clock())
	}
}

func (w *world) step() {
	w.now += frame
	for _, p := range w.parties {
		for s := p.socket; s != nil && !w.down; {
			data, ok := s.due(&s.up)
			if !ok {
				break
			}
			if w.room.Receive(w.now, s, data); w.tap != nil {
				w.tap(s, data)
			}
		}
	}
	if w.now%referee.TickEvery == 0 && !w.down {
		w.room.Tick(w.now)
	}
	for _, p := range w.parties {
		if !p.frozen {
			p.step()
		}
	}
}

func (p *party) step() {
	w := p.world
	if p.Dial(p.clock()) {
		p.socket = &socket{party: p, opensAt: w.now + 2*p.delay}
		p.dials++
	}
	if s := p.socket; s != nil && !s.open && w.now >= s.opensAt {
		if s.open = w.now >= p.cutUntil && !w.down; s.open {
			w.room.Join(w.now, s)
			if p.Connected(p.clock()); p.hidden {
				p.tick()
			}
		} else {
			p.socket = nil
			p.Disconnected(p.clock())
		}
	}
	if m := p.Match(); m != nil && m.Round() != nil && m.Round().Game != nil && p.keys != nil && !p.hidden {
		p.keys(m.Round().Game)
	}
	p.receive()
	if !p.hidden {
		p.tick()
	}
}

func (p *party) receive() {
	for s := p.socket; s != nil; {
		data, ok := s.due(&s.down)
		switch {
		case !ok:
			return
		case data == nil:
			p.socket = nil
			p.Disconnected(p.clock())
			return
		}
		p.Receive(p.clock(), data)
		if m := p.Match(); m != nil && m.Round() != nil && (len(p.rounds) == 0 || p.rounds[len(p.rounds)-1] != m.Round()) {
			p.rounds = append(p.rounds, m.Round())
		}
		if p.hidden {
			p.tick()
		}
	}
}

func (p *party) tick() {
	p.Tick(p.clock())
	for _, data := range p.Outgoing() {
		if p.tamper != nil {
			message, _ := protocol.Decode(data, protocol.MaxFromClient)
			if message = p.tamper(message); message == nil {
				continue
			}
			data = protocol.Encode(message)
		}
		p.sendRaw(data)
	}
	if r := p.TakeReplay(); r != nil {
		p.replays = append(p.replays, r)
	}
}

func (p *party) sendRaw(data []byte) {
	if s := p.socket; s != nil && s.open {
		s.carry(&s.up, data)
	}
}

func (w *world) pass(d time.Duration) {
	for end := w.now + d; w.now < end; {
		w.step()
	}
}

// until returns how long it took.
func (w *world) until(what string, done func() bool) time.Duration {
	w.t.Helper()
	began := w.now
	for !done() {
		if w.step(); w.now-began > protocol.LongestMatch+time.Minute {
			w.t.Fatalf("%s never came", what)
		}
	}
	return w.now - began
}

// untilClock waits until a party's own round has been played for so long.
func (p *party) untilClock(played time.Duration) {
	p.world.t.Helper()
	p.world.until("the moment", func() bool { return p.round().Game.Match().Clock() >= protocol.GameTime(played) })
}

func (p *party) untilVerdict() *client.Round {
	p.world.t.Helper()
	r := p.round()
	p.world.until("the verdict", r.Over)
	return r
}

// tap presses a button in the frame that has just passed.
func (p *party) tap(b game.Button) {
	g, at := p.round().Game, p.clock()
	g.Press(at, 0, b, true)
	g.Press(at, 0, b, false)
}

// topOut drops pieces where they appear, all in one instant.
func (p *party) topOut() {
	for range 40 {
		p.tap(game.Hard)
	}
}

// mash presses any key at any moment, and now and then opens a menu.
func (p *party) mash(g *play.Game) {
	chance := p.world.chance
	switch b := game.Button(chance.IntN(3 * int(game.Buttons))); {
	case chance.IntN(500) == 0:
		g.Pause()
	case b < game.Buttons:
		g.Press(p.clock()-p.world.upTo(frame), 0, b, !g.Match().Player(0).Pressed(b))
	}
}

func fates(r *client.Round) string {
	var all []replay.Fate
	for _, b := range r.Boards {
		all = append(all, b.Fate())
	}
	return fmt.Sprint(all)
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func within(t testing.TB, what string, got, least, most time.Duration) {
	t.Helper()
	if got < least || got > most {
		t.Errorf("%s: got %v, want %v to %v", what, got, least, most)
	}
}
