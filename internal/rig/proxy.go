//go:build linux

package rig

import (
	"context"
	"math/rand/v2"
	"net"
	"sync"
	"sync/atomic"
	"time"
)

// Proxy is a bad network between a client and a server, both on loopback.
type Proxy struct {
	Address string // host:port, for the client

	listener      net.Listener
	server        string
	delay, jitter time.Duration
	down, stalled atomic.Bool
	accepted      atomic.Int64
	running       sync.WaitGroup

	mutex sync.Mutex
	era   context.Context // of the connections since the last cut
	cut   context.CancelFunc
}

// NewProxy passes connections on to a server's host:port. Bytes take delay each way, and up to jitter more, in order.
func NewProxy(server string, delay, jitter time.Duration) (*Proxy, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	p := &Proxy{Address: listener.Addr().String(), listener: listener, server: server, delay: delay, jitter: jitter}
	p.era, p.cut = context.WithCancel(context.Background())
	p.running.Go(p.accept)
	return p, nil
}

// Cut breaks every connection, and loses what was on its way. New ones work.
func (p *Proxy) Cut() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.cut()
	p.era, p.cut = context.WithCancel(context.Background())
}

// SetDown cuts every connection and breaks new ones at once, until it is called with false.
func (p *Proxy) SetDown(down bool) {
	if p.down.Store(down); down {
		p.Cut()
	}
}

// SetStalled holds all bytes back and tells neither end, as when a phone leaves its Wi-Fi.
func (p *Proxy) SetStalled(stalled bool) { p.stalled.Store(stalled) }

// Accepted returns how many connections it has passed on.
func (p *Proxy) Accepted() int { return int(p.accepted.Load()) }

// Close ends it.
func (p *Proxy) Close() {
	p.listener.Close()
	p.SetDown(true)
	p.running.Wait()
}

func (p *Proxy) accept() {
	for {
		client, err := p.listener.Accept()
		if err != nil {
			return
		}
		p.mutex.Lock()
		era := p.era
		p.mutex.Unlock()
		p.running.Go(func() { p.join(era, client) })
	}
}

func (p *Proxy) join(era context.Context, client net.Conn) {
	defer client.Close()
	if p.down.Load() {
		return
	}
	server, err := net.Dial("tcp", p.server)
	if err != nil {
		return
	}
	defer server.Close()
	p.accepted.Add(1)
	life, end := context.WithCancel(era)
	defer end()
	var bothWays sync.WaitGroup
	bothWays.Go(func() { p.carry(life, server, client) })
	bothWays.Go(func() { p.carry(life, client, server) })
	context.AfterFunc(life, func() {
		client.Close()
		server.Close()
	})
	bothWays.Wait()
}

type parcel struct {
	data []byte
	due  time.Time
}

func (p *Proxy) carry(life context.Context, to, from net.Conn) {
	parcels := make(chan parcel, 4096)
	go func() {
		defer close(parcels)
		for buffer := make([]byte, 64<<10); ; {
			n, err := from.Read(buffer)
			parcels <- parcel{append([]byte(nil), buffer[:n]...), time.Now().Add(p.delay + rand.N(p.jitter+1))}
			if err != nil {
				return
			}
		}
	}()
	for next := range parcels {
		for life.Err() == nil && (time.Now().Before(next.due) || p.stalled.Load()) {
			time.Sleep(max(time.Until(next.due), time.Millisecond))
		}
		if _, err := to.Write(next.data); err != nil {
			from.Close()
		}
	}
	_ = to.(*net.TCPConn).CloseWrite() // it may be cut already
}
