package link

import (
	"time"

	"linefall/internal/online/client"
	"linefall/internal/online/invite"
	"linefall/internal/online/protocol"
)

const (
	dialPatience  = 8 * time.Second
	closePatience = time.Second
	// mostWaiting is how many messages may wait each way. A late arrival is sent a few hundred at once.
	mostWaiting = 1024
)

// An event is what a socket reports: that it has opened, then its messages, and once that it has ended.
type event struct {
	opened  bool
	message []byte
	ended   Cause // which says something only of a socket that never opened
}

// Session keeps a client connected to its room. Apart from Wait, its methods are for one goroutine at a time.
type Session struct {
	client  *client.Client
	to      invite.Link
	socket  *socket // nil between two
	last    *socket
	reached bool // a socket has opened
	failure error
	stirred chan struct{}
	closed  chan struct{}
}

// Join connects a client to a room, or to a new one if the link is a server's. It begins with the first Pump.
func Join(to invite.Link, c *client.Client) *Session {
	return &Session{client: c, to: to, stirred: make(chan struct{}, 1), closed: make(chan struct{})}
}

// Link returns the room's link, which has its code once the room is open.
func (s *Session) Link() invite.Link {
	if code := s.client.Room().Code; code != "" {
		s.to.Code = code
	}
	return s.to
}

// Err returns why the session is over, as a [Cause] or a [protocol.Reason], or nil.
func (s *Session) Err() error {
	if s.failure != nil {
		return s.failure
	}
	if !s.reached && s.client.Reason() == protocol.Unreachable {
		return TimedOut
	}
	return s.client.Err()
}

// Pump gives the client what has arrived, ticks it, and sends what it has to say. It never blocks.
func (s *Session) Pump(now time.Duration) {
	s.deliver(now)
	if s.failure != nil {
		return
	}
	if s.client.Dial(now) {
		s.hangUp()
		s.socket = dial(s.Link(), s.stir)
		s.last = s.socket
	}
	s.client.Tick(now)
	for _, message := range s.client.Outgoing() {
		if s.socket != nil {
			s.socket.send(message)
		}
	}
	if s.client.Status() == client.Ended {
		s.hangUp()
	}
}

func (s *Session) deliver(now time.Duration) {
	if s.socket == nil {
		return
	}
	for range len(s.socket.events) {
		switch e := <-s.socket.events; {
		case e.opened:
			s.reached = true
			s.client.Connected(now)
		case e.ended == 0:
			s.client.Receive(now, e.message)
		default:
			s.hangUp()
			if s.client.Disconnected(now); !s.reached && s.client.Status() == client.Ended {
				s.failure = e.ended
			}
			return
		}
	}
}

func (s *Session) hangUp() {
	if s.socket != nil {
		s.socket.close()
		s.socket = nil
	}
}

func (s *Session) stir() {
	select {
	case s.stirred <- struct{}{}:
	default:
	}
}

// Watch has a function called, on a goroutine of its own, after each message and four times a second until Close.
// A hidden tab has no frames and few timers, but it still gets its messages.
func (s *Session) Watch(f func()) {
	go func() {
		ticker := time.NewTicker(time.Second / 4)
		defer ticker.Stop()
		for s.await(ticker.C) {
			f()
		}
	}()
}

// await waits for a message or a tick, and reports false once the session is closed.
func (s *Session) await(tick <-chan time.Time) bool {
	select {
	case <-s.closed:
		return false
	case <-s.stirred:
	case <-tick:
	}
	return true
}

// Run is the loop of a client without a window. It pumps on each message and once a frame,
// calls step after that, and closes the session when step returns false or it is over.
func (s *Session) Run(frame time.Duration, step func() (goOn bool)) {
	began := time.Now()
	ticker := time.NewTicker(frame)
	defer ticker.Stop()
	for s.Pump(0); step() && s.Err() == nil && s.await(ticker.C); {
		s.Pump(time.Since(began))
	}
	s.Close(time.Since(began))
	s.Wait()
}

// Close leaves the room for good. It does not block.
func (s *Session) Close(now time.Duration) {
	select {
	case <-s.closed:
	default:
		s.client.Leave()
		s.Pump(now)
		close(s.closed)
	}
}

// Wait returns once a closed session's goodbye has been sent, or after a second.
func (s *Session) Wait() {
	if s.last != nil {
		s.last.wait()
	}
}
