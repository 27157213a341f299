package client

import (
	"slices"
	"time"

	"linefall/internal/online/protocol"
)

// line is the state of the socket.
type line struct {
	up      bool // dialled, and not yet given up
	heardAt time.Duration
	dialAt  time.Duration
	cutAt   time.Duration
	cuts    int // since the client was last online

	lookedAt time.Duration // at the last call of Dial
	stalled  bool          // the caller has stood still since it dialled
}

// fewestTries is how often a device that has slept or stalled dials again, however long ago the cut was.
const fewestTries = 4

func (l *line) look(now time.Duration) {
	const stall = protocol.Silence / 2
	l.stalled, l.lookedAt = l.stalled || now-l.lookedAt > stall, now
}

// excused reports whether a first connection may have failed only because this end stood still, as a page does while it loads.
func (l *line) excused(now time.Duration) bool {
	l.look(now)
	return l.stalled && l.cuts < fewestTries
}

func (l *line) heard(now time.Duration) { l.up, l.heardAt = true, now }

func (l *line) settle() { l.cuts = 0 }

// Dial reports, once each time, that the caller should close any socket and open a new one: at first,
// after a cut, and after a silence. Once the room has a code, that is the room to dial.
func (c *Client) Dial(now time.Duration) bool {
	l, patience := &c.line, protocol.Silence
	if c.status == Connecting {
		patience *= 2
	}
	if l.look(now); l.up && now-l.heardAt > patience {
		c.Disconnected(now)
	}
	if c.status == Ended || l.up || l.cuts > 0 && now < l.dialAt {
		return false
	}
	l.heard(now)
	l.stalled = false
	return true
}

// Disconnected is for when the socket has closed, or could not be opened.
func (c *Client) Disconnected(now time.Duration) {
	const firstWait, longestWait = 250 * time.Millisecond, 2 * time.Second
	l := &c.line
	if c.status == Ended || !l.up {
		return
	}
	if l.cuts == 0 {
		l.cutAt = now
	}
	excused := l.excused(now)
	l.up, l.dialAt = false, now+min(time.Duration(l.cuts*l.cuts)*firstWait, longestWait)
	l.cuts++
	switch c.outgoing, c.pong = nil, nil; {
	case c.id == 0 && excused:
	case c.id == 0:
		c.end(protocol.Unreachable, nil)
	case l.cuts > fewestTries && now-l.cutAt > protocol.ComeBack:
		c.end(protocol.HostGone, nil)
	default:
		c.status = Reconnecting
	}
}

// clock estimates the referee's from its recent pings.
type clock struct {
	leads []time.Duration // of each ping's clock over ours when it came
	trip  time.Duration
}

func (c *clock) hear(now time.Duration, ping *protocol.Ping) {
	const recent = 16 // two clocks drift apart, and one may have stood still
	if c.leads = append(c.leads, ping.Clock-now); len(c.leads) > recent {
		c.leads = slices.Delete(c.leads, 0, 1)
	}
	if ping.Trip > 0 {
		c.trip = ping.Trip
	}
}

// local returns our time for a moment of the referee's. It goes by the ping that was held up least.
func (c *clock) local(moment time.Duration) time.Duration {
	// A trip may be slow one way only, and to be early costs more than to be late.
	const longestWay = 400 * time.Millisecond
	return moment - slices.Max(c.leads) - min(c.trip/2, longestWay)
}
