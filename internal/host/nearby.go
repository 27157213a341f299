//go:build !js

package host

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"maps"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/pion/logging"
	"github.com/pion/mdns/v2"
	"golang.org/x/net/ipv4"

	"linefall/internal/online/invite"
	"linefall/internal/replay"
)

const (
	service = "_linefall._tcp"

	askEvery    = time.Second
	forgetAfter = 3*askEvery + askEvery/2
	mostNearby  = 32
)

// openMDNS joins the multicast group on every network of this machine, over IPv4.
func openMDNS(options ...mdns.ServerOption) (*mdns.Conn, error) {
	group, err := net.ResolveUDPAddr("udp4", mdns.DefaultAddressIPv4)
	if err != nil {
		return nil, err
	}
	socket, err := net.ListenUDP("udp4", group)
	if err != nil {
		return nil, err
	}
	silent := &logging.DefaultLoggerFactory{DefaultLogLevel: logging.LogLevelDisabled}
	conn, err := mdns.NewServer(ipv4.NewPacketConn(socket), nil, append(options, mdns.WithLoggerFactory(silent), mdns.WithCacheRefresh(false))...)
	if err != nil {
		socket.Close()
		return nil, fmt.Errorf("mDNS: %w", err)
	}
	return conn, nil
}

// announce answers those who look for games, until it is closed. With an unspecified address,
// each network is told this machine's address on it.
func announce(listening netip.AddrPort, code invite.Code, name string) (*mdns.Conn, error) {
	id := "linefall-" + strings.ToLower(rand.Text()[:8]) // the machine's own name stays private
	options := []mdns.ServerOption{mdns.WithLocalNames(id + ".local"), mdns.WithService(mdns.ServiceInstance{
		Instance: id, Service: service, Domain: "local", Port: listening.Port(),
		Text: []mdns.TXTEntry{mdns.NewTXTString("code", string(code)), mdns.NewTXTString("name", name)},
	})}
	if ip := listening.Addr(); !ip.IsUnspecified() {
		options = append(options, mdns.WithLocalAddress(ip.AsSlice()))
	}
	return openMDNS(options...)
}

// Finder looks for games on this machine's networks.
type Finder struct {
	conn *mdns.Conn
	stop context.CancelFunc

	mutex sync.Mutex
	heard map[invite.Code]sighting
}

type sighting struct {
	Game
	at time.Time
}

// Find begins to look. It fails where there is no network that carries multicast.
func Find() (*Finder, error) {
	conn, err := openMDNS()
	if err != nil {
		return nil, err
	}
	life, stop := context.WithCancel(context.Background())
	f := &Finder{conn: conn, stop: stop, heard: map[invite.Code]sighting{}}
	conn.OnServiceDiscovered(f.hear)
	go f.ask(life)
	return f, nil
}

// ask browses anew each time, since one browse reports a game once and never its end.
func (f *Finder) ask(life context.Context) {
	for life.Err() == nil {
		round, end := context.WithTimeout(life, askEvery)
		_ = f.conn.Browse(round, service) // fails only once closed
		<-round.Done()
		end()
	}
}

func (f *Finder) hear(event mdns.ServiceEvent) {
	game := Game{Link: invite.Link{Host: netip.AddrPortFrom(event.Addr, event.Instance.Port).String()}}
	for _, entry := range event.Instance.Text {
		switch entry.Key {
		case "code":
			game.Link.Code, _ = invite.ParseCode(string(entry.Value)) // without one it is left out
		case "name":
			game.Name = replay.CleanName(string(entry.Value))
		}
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.forget()
	_, known := f.heard[game.Link.Code]
	if game.Link.Code != "" && event.Addr.Is4() && (known || len(f.heard) < mostNearby) {
		f.heard[game.Link.Code] = sighting{game, time.Now()}
	}
}

func (f *Finder) forget() {
	maps.DeleteFunc(f.heard, func(_ invite.Code, s sighting) bool { return time.Since(s.at) > forgetAfter })
}

// Games returns those that have answered lately, in order of name.
func (f *Finder) Games() (games []Game) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.forget()
	for _, s := range f.heard {
		games = append(games, s.Game)
	}
	slices.SortFunc(games, func(a, b Game) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Link.Code, b.Link.Code))
	})
	return games
}

// Close stops looking, and closes the sockets.
func (f *Finder) Close() {
	f.stop()
	f.conn.Close()
}
