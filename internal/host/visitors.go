//go:build !js

package host

import (
	"maps"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// A visitor is an address, or a /64 of IPv6, since a home is given that many. The zero value is this machine.
type visitor netip.Prefix

func visitorAt(ip netip.Addr) visitor {
	ip = ip.Unmap()
	if ip.IsLoopback() {
		return visitor{}
	}
	prefix, _ := ip.Prefix(min(ip.BitLen(), 64)) // the length fits
	return visitor(prefix)
}

// A quota counts what visitors hold of one thing.
type quota struct {
	each, inAll int

	mutex sync.Mutex
	held  map[visitor]int
	total int
}

type verdict uint8

const (
	granted verdict = iota
	pastOwnShare
	noneLeft
)

// take lets this machine have more than a share, for its own clients and for tunnels that name nobody.
func (q *quota) take(v visitor) verdict {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	switch {
	case q.total >= q.inAll:
		return noneLeft
	case q.held[v] >= q.each && v != (visitor{}):
		return pastOwnShare
	}
	q.held[v]++
	q.total++
	return granted
}

func (q *quota) giveBack(v visitor) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.total--
	if q.held[v]--; q.held[v] == 0 {
		delete(q.held, v)
	}
}

func newQuota(each, inAll int) *quota {
	return &quota{each: each, inAll: inAll, held: map[visitor]int{}}
}

// visitors tells who is asking, and holds them to their shares.
type visitors struct {
	proxies                   []netip.Prefix
	conns, sockets, downloads *quota

	mutex   sync.Mutex
	guesses map[visitor]*rate.Limiter
	swept   time.Time
}

func newVisitors(proxies []netip.Prefix) *visitors {
	return &visitors{
		proxies: proxies, conns: newQuota(connsEach, mostConns), sockets: newQuota(socketsEach, mostSockets),
		downloads: newQuota(downloadsEach, mostDownloads), guesses: map[visitor]*rate.Limiter{},
	}
}

func (vs *visitors) isProxy(ip netip.Addr) bool {
	return ip.IsLoopback() || slices.ContainsFunc(vs.proxies, func(p netip.Prefix) bool { return p.Contains(ip.Unmap().WithZone("")) })
}

// of follows X-Forwarded-For back for as long as a proxy wrote it. What stands before that is the visitor's own word.
func (vs *visitors) of(r *http.Request) visitor {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // net/http wrote it
	ip := peer.Addr()
	for _, entry := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		earlier, err := netip.ParseAddr(strings.TrimSpace(entry))
		if err != nil || !vs.isProxy(ip) {
			break
		}
		ip = earlier
	}
	return visitorAt(ip)
}

// guess notes a try at a code, and reports whether the visitor may be told how it went.
func (vs *visitors) guess(v visitor, right bool, now time.Time) bool {
	vs.mutex.Lock()
	defer vs.mutex.Unlock()
	if now.Sub(vs.swept) > time.Minute {
		maps.DeleteFunc(vs.guesses, func(_ visitor, l *rate.Limiter) bool { return l.TokensAt(now) >= wrongCodesAtOnce })
		vs.swept = now
	}
	limiter := vs.guesses[v]
	if right {
		return limiter == nil || limiter.TokensAt(now) >= 1
	}
	if limiter == nil {
		limiter = rate.NewLimiter(wrongCodesASecond, wrongCodesAtOnce)
		vs.guesses[v] = limiter
	}
	return limiter.AllowN(now, 1)
}

// countingListener closes a connection that is past its visitor's share before anything is read from it.
type countingListener struct {
	net.Listener
	visitors *visitors
}

func (l countingListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		var v visitor
		if ip := conn.RemoteAddr().(*net.TCPAddr).AddrPort().Addr(); !l.visitors.isProxy(ip) {
			v = visitorAt(ip)
		}
		if l.visitors.conns.take(v) == granted {
			return &countedConn{conn, sync.OnceFunc(func() { l.visitors.conns.giveBack(v) })}, nil
		}
		conn.Close()
	}
}

type countedConn struct {
	net.Conn
	giveBack func()
}

func (c *countedConn) Close() error {
	c.giveBack()
	return c.Conn.Close()
}
