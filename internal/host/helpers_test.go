//go:build linux

package host

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"linefall/internal/job"
	"linefall/internal/link"
	"linefall/internal/online/client"
	"linefall/internal/online/invite"
	"linefall/internal/online/protocol"
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/internal/rig"
	"linefall/internal/store"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func onLoopback(t *testing.T, config Config) *Server {
	t.Helper()
	config.Listen = "127.0.0.1:0"
	s, err := Start(config)
	must(t, err)
	t.Cleanup(s.Close)
	return s
}

func newClient(who replay.Player) *client.Client {
	launcher := &play.Launcher{Jobs: job.NewScheduler(job.InBackground), Settings: new(store.DefaultSettings())}
	return client.New(client.Config{Name: "Ann", Player: who, Launcher: launcher})
}

// party is real clients, all pumped by the test's goroutine.
type party struct {
	t       *testing.T
	began   time.Time
	players []player
}

type player struct {
	*client.Client
	session *link.Session
}

func newParty(t *testing.T) *party { return &party{t: t, began: time.Now()} }

// arrive returns once the player is in the room, or has been turned away.
func (p *party) arrive(to invite.Link, who replay.Player) player {
	p.t.Helper()
	c := newClient(who)
	one := player{c, link.Join(to, c)}
	p.players = append(p.players, one)
	p.t.Cleanup(func() { one.session.Close(time.Since(p.began)) })
	p.until("an answer", func() bool { return c.Room().Code != "" || one.session.Err() != nil })
	return one
}

func (p *party) join(to invite.Link) player {
	p.t.Helper()
	one := p.arrive(to, replay.Player{})
	must(p.t, one.session.Err())
	return one
}

func (p *party) expectRefusal(to invite.Link, want error) {
	p.t.Helper()
	if err := p.arrive(to, replay.Player{}).session.Err(); !errors.Is(err, want) {
		p.t.Errorf("joining %s gave %v, want %v", to, err, want)
	}
}

func (p *party) until(what string, holds func() bool) {
	p.t.Helper()
	must(p.t, rig.Until(what, func() bool {
		for _, one := range p.players {
			one.session.Pump(time.Since(p.began))
		}
		return holds()
	}))
}

// expectWell fails unless a greeting still makes its way through the player's room.
func (p *party) expectWell(one player) {
	p.t.Helper()
	one.TakeNews()
	one.Greet(protocol.Hi)
	p.until("the greeting", func() bool { return len(one.TakeNews()) > 0 || one.session.Err() != nil })
	must(p.t, one.session.Err())
}

// wire is a bare WebSocket, which can say what no client would.
type wire struct {
	*websocket.Conn
	t *testing.T
}

// dialFrom comes as if through a proxy on this machine, unless the address is empty.
func dialFrom(t *testing.T, to invite.Link, address string) wire {
	t.Helper()
	conn, _, err := dial(to, http.Header{"X-Forwarded-For": {address}})
	must(t, err)
	t.Cleanup(func() { conn.CloseNow() })
	return wire{conn, t}
}

func dial(to invite.Link, header http.Header) (*websocket.Conn, *http.Response, error) {
	return websocket.Dial(context.Background(), "ws"+strings.TrimPrefix(to.String(), "http"), &websocket.DialOptions{HTTPHeader: header})
}

// say ignores a failure, since the server may have hung up already.
func (w wire) say(message []byte) wire {
	_ = w.Write(context.Background(), websocket.MessageBinary, message)
	return w
}

func (w wire) hello() wire {
	c := newClient(replay.Player{})
	c.Dial(0)
	c.Connected(0)
	return w.say(c.Outgoing()[0])
}

// refusal returns the reason that the next message gives, or 0 if it is another kind of message.
func (w wire) refusal() protocol.Reason {
	w.t.Helper()
	patience, stop := context.WithTimeout(context.Background(), rig.Patience)
	defer stop()
	_, message, err := w.Read(patience)
	must(w.t, err)
	for _, reason := range protocol.Reasons() {
		if string(message) == string(protocol.Refusal(reason)) {
			return reason
		}
	}
	return 0
}

func (w wire) expectWelcome() {
	w.t.Helper()
	if got := w.refusal(); got != 0 {
		w.t.Fatalf("refused: %v", got)
	}
}

func (w wire) expectDropped(want protocol.Reason) {
	w.t.Helper()
	got := w.refusal()
	for got == 0 {
		got = w.refusal()
	}
	if got != want {
		w.t.Errorf("dropped as %s, want %s", got.String(), want.String())
	}
	if _, message, err := w.Read(context.Background()); err == nil {
		w.t.Errorf("after the refusal came %q", message)
	}
}
