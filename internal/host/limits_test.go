//go:build linux

package host

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"testing"
	"time"

	"github.com/coder/websocket"

	"linefall/internal/online/invite"
	"linefall/internal/online/protocol"
	"linefall/internal/rig"
)

func TestBadClientsAreDroppedAndHarmNobody(t *testing.T) {
	t.Parallel()
	s, p := onLoopback(t, Config{}), newParty(t)
	bystander := p.join(s.Local())
	room := bystander.session.Link()
	background := context.Background()
	silent := []wire{dialFrom(t, room, ""), dialFrom(t, room, "").hello()}
	for _, bad := range []struct {
		want protocol.Reason
		act  func(wire)
	}{
		{protocol.Malformed, func(w wire) { w.say([]byte("\xffnonsense")) }},
		{protocol.Malformed, func(w wire) { w.say(nil) }},
		{protocol.Malformed, func(w wire) { _ = w.Write(background, websocket.MessageText, []byte("hi")) }},
		{protocol.Oversized, func(w wire) { w.say(make([]byte, protocol.MaxFromClient+1)) }},
		{protocol.Oversized, func(w wire) { w.say(make([]byte, 100_000)) }},
		{protocol.Flooding, func(w wire) {
			ended, end := context.WithTimeout(background, time.Second)
			for range 3 * controlsAtOnce {
				go w.Ping(ended)
			}
			t.Cleanup(end)
		}},
	} {
		for _, w := range []wire{dialFrom(t, room, ""), dialFrom(t, room, "").hello()} {
			bad.act(w)
			w.expectDropped(bad.want)
			p.until("the bystander's turn", func() bool { return true })
		}
	}
	dropped := make(chan struct{})
	go func() {
		defer close(dropped)
		for _, w := range silent {
			w.expectDropped(protocol.Silent)
		}
	}()
	p.until("the silent to be dropped", func() bool {
		select {
		case <-dropped:
			return true
		default:
			return false
		}
	})
	p.expectWell(bystander)
}

func TestAFloodIsDropped(t *testing.T) {
	s, p := onLoopback(t, Config{}), newParty(t)
	bystander := p.join(s.Local())
	bystander.Greet(protocol.Hi)
	greeting := bystander.Outgoing()[0]
	w := dialFrom(t, s.Local(), "").hello()
	for range 2000 {
		w.say(greeting)
	}
	w.expectDropped(protocol.Flooding)
	p.expectWell(bystander)
}

func TestARequestThatNeverEndsIsCut(t *testing.T) {
	t.Parallel()
	conn, err := net.Dial("tcp", onLoopback(t, Config{}).Local().Host)
	must(t, err)
	defer conn.Close()
	fmt.Fprint(conn, "GET / HTTP/1.1\r\nHost: x\r\n")
	must(t, conn.SetReadDeadline(time.Now().Add(rig.Patience)))
	_, err = io.ReadAll(conn)
	must(t, err)
}

func TestOnlyTheServersOwnPageMayConnect(t *testing.T) {
	server := onLoopback(t, Config{}).Local()
	for origin, want := range map[string]int{server.String(): 101, "http://elsewhere.example": 403, "http://127.0.0.1:1": 403, "null": 403} {
		conn, response, _ := dial(server, http.Header{"Origin": {origin}})
		if conn != nil {
			conn.CloseNow()
		}
		if response == nil || response.StatusCode != want {
			t.Errorf("from %s: %+v, want %d", origin, response, want)
		}
	}
}

// useUp takes so many of a quota for an address.
func useUp(q *quota, address string, count int) {
	for range count {
		q.take(visitorAt(netip.MustParseAddr(address)))
	}
}

func TestOneAddressGetsItsShareOfSockets(t *testing.T) {
	s := onLoopback(t, Config{Rooms: ManyRooms})
	useUp(s.visitors.sockets, "2001:db8::1", socketsEach-1)
	useUp(s.visitors.sockets, "127.0.0.1", socketsEach)
	last := dialFrom(t, s.Local(), "2001:db8::2").hello()
	last.expectWelcome()
	dialFrom(t, s.Local(), "2001:db8::ffff").expectDropped(protocol.TooManyConnections)
	dialFrom(t, s.Local(), "2001:db8:0:1::1").hello().expectWelcome()
	dialFrom(t, s.Local(), "").hello().expectWelcome()
	last.CloseNow()
	must(t, rig.Until("the socket to be given back", func() bool { return dialFrom(t, s.Local(), "2001:db8::ffff").hello().refusal() == 0 }))
}

func TestOneAddressGetsItsShareOfDownloads(t *testing.T) {
	s := onLoopback(t, Config{})
	useUp(s.visitors.downloads, "192.0.2.1", downloadsEach)
	useUp(s.visitors.downloads, "192.0.2.2", downloadsEach-1)
	for address, want := range map[string]int{"192.0.2.1": http.StatusTooManyRequests, "192.0.2.2": http.StatusOK} {
		if response, _ := get(t, s, "/", "X-Forwarded-For", address); response.StatusCode != want {
			t.Errorf("%s got %s, want %d", address, response.Status, want)
		}
	}
}

func TestRoomsAreLimited(t *testing.T) {
	server := onLoopback(t, Config{Rooms: roomsEach + 1}).Local()
	for range roomsEach {
		dialFrom(t, server, "192.0.2.1").hello().expectWelcome()
	}
	dialFrom(t, server, "192.0.2.1").hello().expectDropped(protocol.TooManyConnections)
	dialFrom(t, server, "192.0.2.2").hello().expectWelcome()
	newParty(t).expectRefusal(server, protocol.ServerFull)
}

func TestGuessingCodesIsStopped(t *testing.T) {
	s, p := onLoopback(t, Config{}), newParty(t)
	room, nowhere := p.join(s.Local()).session.Link(), s.Local()
	nowhere.Code = invite.NewCode("")
	p.expectRefusal(nowhere, protocol.NoRoom)

	dialFrom(t, room, "192.0.2.1").hello().expectWelcome()
	inAnHour := time.Now().Add(time.Hour) // so that no try comes back while the test runs
	for _, address := range []string{"192.0.2.1", "192.0.2.2"} {
		for try := range wrongCodesAtOnce + 1 {
			if told := s.visitors.guess(visitorAt(netip.MustParseAddr(address)), false, inAnHour); told != (try < wrongCodesAtOnce) {
				t.Fatalf("try %d was answered: %t", try, told)
			}
		}
		dialFrom(t, nowhere, address).hello().expectDropped(protocol.TooManyTries)
	}
	dialFrom(t, room, "192.0.2.2").hello().expectDropped(protocol.TooManyTries)
	dialFrom(t, room, "192.0.2.1").hello().expectWelcome() // it was there before
	dialFrom(t, room, "192.0.2.3").hello().expectWelcome()
	if !s.visitors.guess(visitorAt(netip.MustParseAddr("192.0.2.2")), true, inAnHour.Add(2*time.Minute)) || len(s.visitors.guesses) > 0 {
		t.Errorf("two minutes later, %d visitors are remembered", len(s.visitors.guesses))
	}
}

func TestOnlyAProxyIsBelieved(t *testing.T) {
	vs := newVisitors([]netip.Prefix{netip.MustParsePrefix("10.0.0.0/24")})
	for _, c := range []struct{ peer, forwarded, want string }{
		{"192.0.2.1:9", "", "192.0.2.1"},
		{"192.0.2.1:9", "198.51.100.7", "192.0.2.1"},
		{"192.0.2.1:9", "127.0.0.1", "192.0.2.1"},
		{"10.0.1.1:9", "198.51.100.7", "10.0.1.1"},
		{"10.0.0.1:9", "198.51.100.7", "198.51.100.7"},
		{"[::1]:9", "198.51.100.7", "198.51.100.7"},
		{"127.0.0.1:9", "127.0.0.1, 203.0.113.9, 198.51.100.7", "198.51.100.7"},
		{"127.0.0.1:9", "198.51.100.7, 10.0.0.1", "198.51.100.7"},
		{"127.0.0.1:9", "nonsense", "127.0.0.1"},
		{"[::ffff:192.0.2.1]:9", "", "192.0.2.1"},
	} {
		got := vs.of(&http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {c.forwarded}}})
		if got != visitorAt(netip.MustParseAddr(c.want)) {
			t.Errorf("%s for %q is %v, want %s", c.peer, c.forwarded, netip.Prefix(got), c.want)
		}
	}
}

func TestConnectionsPastTheLimitAreClosedAtOnce(t *testing.T) {
	s := onLoopback(t, Config{})
	useUp(s.visitors.conns, "127.0.0.1", mostConns)
	if _, _, err := dial(s.Local(), nil); err == nil || errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("dialling gave %v", err)
	}
	s.visitors.conns.giveBack(visitor{})
	dialFrom(t, s.Local(), "").hello().expectWelcome()
}
