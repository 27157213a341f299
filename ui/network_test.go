package ui

import (
	"slices"
	"time"

	"linefall/internal/host"
	"linefall/internal/job"
	"linefall/internal/link"
	"linefall/internal/online/client"
	"linefall/internal/online/invite"
	"linefall/internal/online/protocol"
	"linefall/internal/online/referee"
	"linefall/internal/play"
	"linefall/internal/store"
	"linefall/ui/internal/screen/friends"
)

// There is one room at a time. Its code is always the same, or a crawl of the menus would never run out of new texts.
const (
	homeAddress             = "192.168.1.20:5463"
	roomCode    invite.Code = "CCDDFFGGH"
)

// fakeNetwork joins real clients to real referees without a socket, on the driver's clock.
type fakeNetwork struct {
	now    time.Duration
	room   *referee.Room
	guests []*guest
	wire   *fakeWire // the driver's latest

	hostFails, joinFails error
	nearby               []host.Game
	announced            bool
	looking, uses        int
}

// guest is another player. Their board falls by itself.
type guest struct {
	*client.Client
	wire *fakeWire
}

func (n *fakeNetwork) tick(now time.Duration) {
	n.now = now
	for _, g := range n.guests {
		g.wire.Pump(now)
	}
	if n.room != nil {
		n.room.Tick(now)
	}
}

func (n *fakeNetwork) closeRoom() {
	if n.room != nil {
		n.room.Close(protocol.HostClosed)
		n.room = nil
	}
}

// addGuest joins a room, or opens one if given no code.
func (n *fakeNetwork) addGuest(code invite.Code, config client.Config) *guest {
	config.Launcher = &play.Launcher{Settings: new(store.DefaultSettings()), Jobs: job.NewScheduler(job.InBackground)}
	g := &guest{Client: client.New(config)}
	g.wire = &fakeWire{network: n, to: invite.Link{Host: homeAddress, Code: code}, client: g.Client}
	n.guests = append(n.guests, g)
	return g
}

func (n *fakeNetwork) Join(to invite.Link, c *client.Client) friends.Wire {
	n.uses++
	n.wire = &fakeWire{network: n, to: to, client: c, failure: n.joinFails}
	return n.wire
}

func (n *fakeNetwork) Host() (friends.Server, error) {
	if n.uses++; n.hostFails != nil {
		return nil, n.hostFails
	}
	return fakeServer{n}, nil
}

func (n *fakeNetwork) Find() (friends.Finder, error) {
	n.uses++
	n.looking++
	return fakeFinder{n}, nil
}

type fakeFinder struct{ *fakeNetwork }

func (f fakeFinder) Games() []host.Game { return f.nearby }
func (f fakeFinder) Close()             { f.looking-- }

type fakeServer struct{ *fakeNetwork }

func (fakeServer) Local() invite.Link { return invite.Link{Host: homeAddress} }
func (fakeServer) HasWeb() bool       { return false }
func (fakeServer) Close()             {}
func (s fakeServer) Withdraw()        { s.announced = false }

func (s fakeServer) Announce(invite.Code, string) error {
	s.announced = true
	return nil
}

func (fakeServer) Links(code invite.Code) []invite.Link {
	return []invite.Link{{Host: homeAddress, Code: code}, {Host: "100.101.102.103:5463", Code: code}}
}

// fakeWire does what link.Session does.
type fakeWire struct {
	network *fakeNetwork
	to      invite.Link
	client  *client.Client
	failure error
	down    bool

	room *referee.Room
	peer *fakePeer
}

type fakePeer struct {
	inbox  [][]byte
	closed bool
}

func (p *fakePeer) Send(message []byte) { p.inbox = append(p.inbox, message) }
func (p *fakePeer) Close()              { p.closed = true }

func (w *fakeWire) Pump(now time.Duration) {
	if w.failure != nil {
		return
	}
	if p := w.peer; p != nil {
		for _, message := range slices.Clone(p.inbox) {
			w.client.Receive(now, message)
		}
		if p.inbox = nil; p.closed || w.down {
			w.hangUp()
			w.client.Disconnected(now)
		}
	}
	if w.client.Dial(now) {
		w.dial(now)
	}
	w.client.Tick(now)
	for _, message := range w.client.Outgoing() {
		if w.peer != nil && w.room != nil {
			w.room.Receive(w.network.now, w.peer, message)
		}
	}
}

func (w *fakeWire) hangUp() {
	if w.peer != nil && w.room != nil {
		w.room.Drop(w.network.now, w.peer)
	}
	w.peer = nil
}

func (w *fakeWire) dial(now time.Duration) {
	n := w.network
	if w.hangUp(); w.down {
		w.client.Disconnected(now)
		return
	}
	if w.to.Host != homeAddress {
		w.failure = link.NoSuchName
		return
	}
	if w.to.Code == "" {
		n.closeRoom()
		w.to.Code, n.room = roomCode, referee.NewRoom(referee.Config{Code: roomCode}, n.now)
	}
	if w.peer, w.room = (&fakePeer{}), nil; w.to.Code == roomCode {
		w.room = n.room
	}
	if w.client.Connected(now); w.room == nil {
		w.peer.Send(protocol.Refusal(protocol.NoRoom))
	} else {
		w.room.Join(n.now, w.peer)
	}
}

func (w *fakeWire) Watch(func())      {}
func (w *fakeWire) Wait()             {}
func (w *fakeWire) Link() invite.Link { return w.to }

func (w *fakeWire) Err() error {
	if w.failure != nil {
		return w.failure
	}
	return w.client.Err()
}

func (w *fakeWire) Close(now time.Duration) {
	w.client.Leave()
	w.Pump(now)
	w.hangUp()
}
