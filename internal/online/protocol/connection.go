package protocol

import (
	"cmp"
	"math"
	"time"

	"linefall/game"
	"linefall/internal/replay"
)

// longestClock bounds the referee's clock, which starts with its room.
const longestClock = 10 * 365 * 24 * time.Hour

// Token proves that a new connection is a member's. The zero value asks to become one.
type Token [16]byte

// Hello is a connection's first message.
type Hello struct {
	Version, Revision int
	Token             Token
	Player            replay.Player
	Watch             bool
	Has               Position
}

// Position is how much of a match a client has, so that only the rest need be sent.
type Position struct {
	Match   int // 0 for none
	Round   int
	Sizes   []int // of each seat's log in that round
	Attacks int   // on the own board in that round
}

// Size returns that of a seat's log.
func (p Position) Size(seat int) int {
	if seat >= len(p.Sizes) {
		return 0
	}
	return p.Sizes[seat]
}

func (h *Hello) fields(c *codec) {
	number(c, &h.Version, 0, math.MaxInt32)
	number(c, &h.Revision, 0, math.MaxInt32)
	if c.reading {
		c.fail(h.mismatch())
	}
	c.token(&h.Token)
	c.player(&h.Player)
	c.flags(&h.Watch)
	c.count(&h.Has.Match)
	c.round(&h.Has.Round)
	list(c, &h.Has.Sizes, 0, MaxPlayers, c.count)
	c.count(&h.Has.Attacks)
}

func (h *Hello) mismatch() Reason {
	switch cmp.Or(cmp.Compare(h.Version, Version), cmp.Compare(h.Revision, game.Revision)) {
	case -1:
		return UpdateClient
	case 1:
		return UpdateHost
	}
	return 0
}

// CheckHello returns what is wrong with a connection's first message, or 0.
func CheckHello(data []byte) Reason {
	m, fault := Decode(data, MaxFromClient)
	if _, isHello := m.(*Hello); fault == 0 && !isHello {
		return Malformed
	}
	return fault
}

// Welcome answers a [Hello]. A [Ping], what the client has missed of the match, and [Synced] follow it.
type Welcome struct {
	You   MemberID
	Token Token
	Room  Room
}

func (w *Welcome) fields(c *codec) {
	c.member(&w.You)
	c.token(&w.Token)
	w.Room.fields(c)
}

// Synced says that the client has caught up, and how much the referee has had from it.
type Synced struct {
	Size     int // of its log of this round
	Commands int // from this member, on all its connections
}

func (s *Synced) fields(c *codec) {
	c.count(&s.Size)
	c.count(&s.Commands)
}

// Bye is the last message on a connection that the referee ends.
type Bye struct{ Reason Reason }

func (b *Bye) fields(c *codec) { number(c, &b.Reason, UpdateClient, Broken) }

// Ping tells a client the referee's clock, and wakes it in a hidden tab.
type Ping struct {
	Clock   time.Duration
	Trip    time.Duration // the shortest there and back on this connection; 0 if not yet known
	Lagging uint8         // a bit for each seat
}

func (p *Ping) fields(c *codec) {
	c.milliseconds(&p.Clock, longestClock)
	c.milliseconds(&p.Trip, longestPing)
	number(c, &p.Lagging, 0, math.MaxUint8)
}

// Pong answers the latest [Ping]. By then the client's log has taken every [Attack] that came before that.
type Pong struct{ Clock time.Duration }

func (p *Pong) fields(c *codec) { c.milliseconds(&p.Clock, longestClock) }
