package referee

import (
	"cmp"
	"slices"
	"time"

	"linefall/internal/online/protocol"
	"linefall/internal/replay"
)

// Each message uses up some of a connection's time: 50 a second are allowed, and 500 at once.
const (
	messageCost = 20 * time.Millisecond
	mostInDebt  = 10 * time.Second
)

// Peer is the far end of a connection. It must be comparable, and its methods may neither block nor call the room.
type Peer interface {
	Send(message []byte) // the bytes never change, and other peers may get the same ones
	Close()              // once what was sent has gone
}

type connection struct {
	peer   Peer
	member *member // nil until its hello

	paidUntil time.Duration
	pinged    time.Duration // the clock in the last ping
	answered  time.Duration // the clock in the last pong, or when it opened
	shortest  time.Duration // trip there and back
}

func (c *connection) send(m protocol.Message) { c.peer.Send(protocol.Encode(m)) }

// Join takes a connection that has just opened.
func (r *Room) Join(now time.Duration, peer Peer) {
	if r.setClock(now); r.closed != 0 {
		peer.Send(protocol.Refusal(r.closed))
		peer.Close()
		return
	}
	r.connections = append(r.connections, &connection{peer: peer, answered: r.now})
}

// Receive takes a connection's next message, and keeps none of its bytes. What follows from it is sent at once.
func (r *Room) Receive(now time.Duration, peer Peer, data []byte) {
	if c := r.connectionOf(now, peer); c != nil {
		if fault := r.hear(c, data); fault != 0 {
			r.expel(c, fault)
		}
	}
}

// Drop notes that a connection is gone. Its member may come back.
func (r *Room) Drop(now time.Duration, peer Peer) {
	if c := r.connectionOf(now, peer); c != nil {
		r.drop(c)
	}
}

// Expel ends a connection for a fault that only its carrier can see.
func (r *Room) Expel(now time.Duration, peer Peer, fault protocol.Reason) {
	if c := r.connectionOf(now, peer); c != nil {
		r.expel(c, fault)
	}
}

// connectionOf also sets the clock. It returns nil for a peer that has been closed.
func (r *Room) connectionOf(now time.Duration, peer Peer) *connection {
	r.setClock(now)
	if i := slices.IndexFunc(r.connections, func(c *connection) bool { return c.peer == peer }); i >= 0 {
		return r.connections[i]
	}
	return nil
}

func (r *Room) hear(c *connection, data []byte) (fault protocol.Reason) {
	if c.paidUntil = max(c.paidUntil, r.now) + messageCost; c.paidUntil-r.now > mostInDebt {
		return protocol.Flooding
	}
	message, fault := protocol.Decode(data, protocol.MaxFromClient)
	if fault != 0 {
		return fault
	}
	if hello, isHello := message.(*protocol.Hello); isHello != (c.member == nil) {
		return protocol.Malformed
	} else if isHello {
		return r.welcome(c, hello)
	}
	switch message := message.(type) {
	case *protocol.Pong:
		return r.hearPong(c, message.Clock)
	case *protocol.Command:
		c.member.commands++
		r.obey(c.member, message)
	case *protocol.Log:
		// One that was on its way when its round ended is no fault.
		if b := r.boardOf(c.member); b != nil && message.Match == r.match.terms.Number && message.Round == r.match.round().start.Number {
			r.match.follow(b, message.Stretch)
		}
	default:
		return protocol.Malformed
	}
	return 0
}

func (r *Room) welcome(c *connection, hello *protocol.Hello) (fault protocol.Reason) {
	if fault := r.expelled[hello.Token]; fault != 0 {
		return fault
	}
	m, has := r.memberWith(hello.Token), hello.Has
	if m == nil {
		if m, has = r.admit(hello.Player, hello.Watch), (protocol.Position{}); m == nil {
			return protocol.RoomFull
		}
	}
	if m.connection != nil {
		r.hangUp(m.connection, protocol.Replaced)
	}
	if b := r.boardOf(m); b != nil && r.match.knownSize(has, b.seat) < len(b.log) {
		r.match.putOut(b, replay.Gone) // the game that wrote this log is no more, as when a page is loaded again
	}
	c.member, m.connection, m.Away, r.changed = m, c, false, true
	r.findOwner()
	c.send(&protocol.Welcome{You: m.ID, Token: m.token, Room: r.State()})
	r.ping(c)
	synced := &protocol.Synced{Commands: m.commands}
	if r.match != nil {
		synced.Size = r.match.catchUp(c, has)
	}
	c.send(synced)
	return 0
}

func (r *Room) ping(c *connection) {
	if c.member == nil {
		return
	}
	ping := &protocol.Ping{Clock: r.now, Trip: c.shortest}
	if r.playing() {
		ping.Lagging = r.match.lagging()
	}
	c.pinged = r.now
	c.send(ping)
}

func (r *Room) hearPong(c *connection, clock time.Duration) (fault protocol.Reason) {
	if clock > c.pinged || clock < c.answered {
		return protocol.Malformed
	}
	m, trip := c.member, r.now-clock
	c.answered, c.shortest = clock, min(cmp.Or(c.shortest, trip), max(trip, time.Millisecond))
	m.Ping = (cmp.Or(m.Ping, trip) + trip) / 2
	if b := r.boardOf(m); b != nil {
		r.match.checkTaken(b, clock)
	}
	return 0
}

func (r *Room) dropSilent() {
	for i := len(r.connections) - 1; i >= 0; i-- {
		if c := r.connections[i]; r.now-c.answered > protocol.Silence {
			r.hangUp(c, protocol.Silent)
		}
	}
}

// expel also takes the member's place away, unless the fault is only the connection's.
func (r *Room) expel(c *connection, fault protocol.Reason) {
	if c.member == nil || fault.Passing() {
		r.hangUp(c, fault)
	} else {
		r.dismiss(c.member, fault)
	}
}

func (r *Room) hangUp(c *connection, reason protocol.Reason) {
	c.peer.Send(protocol.Refusal(reason))
	c.peer.Close()
	r.drop(c)
}

func (r *Room) drop(c *connection) {
	r.connections = slices.DeleteFunc(r.connections, func(other *connection) bool { return other == c })
	if m := c.member; m != nil {
		m.connection, m.Away, m.awaySince, r.changed = nil, true, r.now, true
	}
}
