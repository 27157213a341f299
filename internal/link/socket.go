//go:build !js

package link

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"slices"
	"syscall"
	"time"

	"github.com/coder/websocket"

	"linefall/internal/online/invite"
	"linefall/internal/online/protocol"
)

// socket is one WebSocket, worked by goroutines of its own.
type socket struct {
	events chan event
	stir   func()
	outbox chan []byte
	life   context.Context
	cut    context.CancelFunc
}

func dial(to invite.Link, stir func()) *socket {
	s := &socket{events: make(chan event, mostWaiting), stir: stir, outbox: make(chan []byte, mostWaiting)}
	s.life, s.cut = context.WithCancel(context.Background())
	go func() {
		defer s.cut()
		conn, cause := open(s.life, to)
		if cause != 0 {
			s.report(event{ended: cause})
			return
		}
		s.report(event{opened: true})
		go s.write(conn)
		s.read(conn)
	}()
	return s
}

func open(life context.Context, to invite.Link) (*websocket.Conn, Cause) {
	patience, stop := context.WithTimeout(life, dialPatience)
	defer stop()
	transport := &http.Transport{DisableKeepAlives: true, MaxResponseHeaderBytes: 64 << 10}
	if ReachOf(to) == Anywhere {
		transport.Proxy = http.ProxyFromEnvironment
	}
	conn, response, err := websocket.Dial(patience, socketAddress(to), &websocket.DialOptions{
		HTTPClient: &http.Client{Transport: transport}, Subprotocols: []string{Subprotocol},
	})
	switch {
	case err != nil && response != nil && response.StatusCode >= http.StatusBadGateway:
		return nil, Refused // by the server behind a proxy
	case err != nil && response != nil:
		return nil, NotLinefall
	case err != nil:
		return nil, causeOf(err)
	case conn.Subprotocol() != Subprotocol:
		conn.CloseNow()
		return nil, NotLinefall
	}
	conn.SetReadLimit(protocol.MaxFromReferee)
	return conn, 0
}

func causeOf(err error) Cause {
	const refusedOnWindows = syscall.Errno(10061)
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return NoSuchName
	}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return BadCertificate
	}
	failed, _ := errors.AsType[*net.OpError](err)
	switch {
	case errors.Is(err, context.DeadlineExceeded) || failed != nil && failed.Timeout():
		return TimedOut
	case errors.Is(err, syscall.ECONNREFUSED) || errors.Is(err, refusedOnWindows):
		return Refused
	case failed != nil && slices.Contains([]string{"dial", "proxyconnect"}, failed.Op):
		return NoNetwork
	}
	return NotLinefall
}

func (s *socket) read(conn *websocket.Conn) {
	defer conn.CloseNow()
	for {
		_, message, err := conn.Read(s.life)
		if err != nil {
			s.report(event{ended: Refused})
			return
		}
		s.report(event{message: message})
	}
}

func (s *socket) write(conn *websocket.Conn) {
	for {
		select {
		case <-s.life.Done():
			return
		case message, open := <-s.outbox:
			if !open {
				conn.Close(websocket.StatusNormalClosure, "")
				return
			}
			_ = conn.Write(s.life, websocket.MessageBinary, message) // a failure ends the reading too
		}
	}
}

func (s *socket) report(e event) {
	select {
	case s.events <- e:
		s.stir()
	case <-s.life.Done():
	}
}

// send cuts a connection that takes nothing any more. The client then finds it silent, and dials again.
func (s *socket) send(message []byte) {
	select {
	case s.outbox <- message:
	default:
		s.cut()
	}
}

// close sends what is waiting first.
func (s *socket) close() {
	close(s.outbox)
	time.AfterFunc(closePatience, s.cut)
}

func (s *socket) wait() { <-s.life.Done() }
