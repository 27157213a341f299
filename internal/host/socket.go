//go:build !js

package host

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"linefall/internal/link"
	"linefall/internal/online/invite"
	"linefall/internal/online/protocol"
)

// serveSocket carries one connection from its opening to its end.
// A refusal is a message too, since a page is told nothing of an HTTP status.
func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	if !s.track() {
		http.Error(w, protocol.HostClosed.Error(), http.StatusServiceUnavailable)
		return
	}
	defer s.sockets.Done()
	who := s.visitors.of(r)
	p, err := accept(w, r)
	if err != nil {
		return // accept has answered
	}
	defer p.finish()
	if refusal := reasonFor(s.visitors.sockets.take(who)); refusal != 0 {
		p.refuse(refusal)
		return
	}
	defer s.visitors.sockets.giveBack(who)

	impatience := time.AfterFunc(helloPatience, func() { p.refuse(protocol.Silent) })
	hello, refusal := p.read()
	if !impatience.Stop() || hello == nil && refusal == 0 {
		return
	}
	if refusal == 0 {
		refusal = protocol.CheckHello(hello)
	}
	var room *room
	if refusal == 0 {
		room, refusal = s.roomAt(r.URL.Path, who)
	}
	if refusal != 0 {
		p.refuse(refusal)
		return
	}
	room.serve(p, who, hello)
}

func reasonFor(v verdict) protocol.Reason {
	return [...]protocol.Reason{pastOwnShare: protocol.TooManyConnections, noneLeft: protocol.ServerFull}[v]
}

func (s *Server) roomAt(path string, who visitor) (*room, protocol.Reason) {
	if !isRoomPath(path) {
		return s.rooms.open(who)
	}
	code, _ := invite.ParseCode(path[len(roomPath):]) // what is no code names no room
	return s.rooms.find(code, who)
}

// peer is a WebSocket as a referee wants it: sending never blocks.
type peer struct {
	socket   *websocket.Conn
	tcp      net.Conn
	buffer   []byte
	controls *rate.Limiter
	stirred  chan struct{}
	written  chan struct{} // closed when all is sent
	closing  atomic.Bool

	mutex   sync.Mutex
	queue   [][]byte
	backlog int // bytes in the queue or being written
}

// accept refuses a page from another origin.
func accept(w http.ResponseWriter, r *http.Request) (*peer, error) {
	p := &peer{
		tcp: r.Context().Value(connKey{}).(net.Conn), buffer: make([]byte, protocol.MaxFromClient+1),
		controls: rate.NewLimiter(controlsASecond, controlsAtOnce), stirred: make(chan struct{}, 1), written: make(chan struct{}),
	}
	var err error
	p.socket, err = websocket.Accept(w, r, &websocket.AcceptOptions{
		Subprotocols:   []string{link.Subprotocol},
		OnPingReceived: func(context.Context, []byte) bool { return p.allowControl() },
		OnPongReceived: func(context.Context, []byte) { p.allowControl() },
	})
	if err != nil {
		return nil, err
	}
	p.socket.SetReadLimit(-1) // read holds the limit, so that the reason can be given
	go p.write()
	return p, nil
}

func (p *peer) allowControl() bool {
	allowed := p.controls.Allow()
	if !allowed {
		p.refuse(protocol.Flooding)
	}
	return allowed
}

// read returns a message that is good until the next call, or what is wrong with it, or neither at the end.
func (p *peer) read() (message []byte, fault protocol.Reason) {
	kind, reader, err := p.socket.Reader(context.Background())
	if err != nil || p.closing.Load() {
		return nil, 0
	}
	if kind != websocket.MessageBinary {
		return nil, protocol.Malformed
	}
	for n := 0; n < len(p.buffer); {
		more, err := reader.Read(p.buffer[n:])
		if n += more; errors.Is(err, io.EOF) && n < len(p.buffer) {
			return p.buffer[:n], 0
		} else if err != nil && !errors.Is(err, io.EOF) {
			return nil, 0
		}
	}
	return nil, protocol.Oversized
}

// Send queues a message. A reader that has fallen too far behind is dropped.
func (p *peer) Send(message []byte) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	switch {
	case p.closing.Load():
	case p.backlog+len(message) > mostBacklog:
		p.queue = [][]byte{protocol.Refusal(protocol.TooSlow)}
		p.Close()
	default:
		p.queue = append(p.queue, message)
		p.backlog += len(message)
		p.stir()
	}
}

// Close ends the connection once the queue is sent, or after a second.
func (p *peer) Close() {
	if p.closing.CompareAndSwap(false, true) {
		time.AfterFunc(goodbyePatience, func() { p.tcp.Close() })
		p.stir()
	}
}

func (p *peer) refuse(reason protocol.Reason) {
	p.Send(protocol.Refusal(reason))
	p.Close()
}

func (p *peer) finish() {
	p.Close()
	<-p.written
}

func (p *peer) stir() {
	select {
	case p.stirred <- struct{}{}:
	default:
	}
}

func (p *peer) write() {
	defer close(p.written)
	var batch [][]byte
	for last := false; !last; {
		<-p.stirred
		last = p.closing.Load()
		p.mutex.Lock()
		batch, p.queue = p.queue, batch[:0]
		p.mutex.Unlock()
		_ = p.tcp.SetWriteDeadline(time.Now().Add(writePatience)) // if it is closed, the writing says so
		sent := 0
		for _, message := range batch {
			if p.socket.Write(context.Background(), websocket.MessageBinary, message) != nil {
				p.Close()
				p.socket.CloseNow()
				return
			}
			sent += len(message)
		}
		clear(batch)
		p.mutex.Lock()
		p.backlog -= sent
		p.mutex.Unlock()
	}
	p.socket.Close(websocket.StatusNormalClosure, "")
}
