//go:build !js

package host

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"syscall"
	"time"

	"linefall/internal/link"
	"linefall/internal/online/invite"
)

// Possible reports whether this program can host.
const Possible = true

// ErrNoWeb is returned for a [Config.Web] that holds no web build.
var ErrNoWeb = errors.New("no web build is there: it needs index.html and linefall.wasm")

// Server is a running host. It is safe for concurrent use.
type Server struct {
	address  netip.AddrPort
	http     http.Server
	site     site
	visitors *visitors
	rooms    *rooms
	sockets  sync.WaitGroup

	mutex   sync.Mutex
	listing io.Closer
	closed  bool
}

// Start listens, and serves in the background. An error from listening wraps a [link.Cause].
func Start(config Config) (*Server, error) {
	s := &Server{site: site{folders: besideProgram(), packed: map[string]packedFile{}}, visitors: newVisitors(config.Proxies)}
	if config.Web != "" {
		if s.site.folders = []string{config.Web}; !s.HasWeb() {
			return nil, fmt.Errorf("%s: %w", config.Web, ErrNoWeb)
		}
	}
	listener, err := listen(config.Listen)
	if err != nil {
		return nil, err
	}
	bound := listener.Addr().(*net.TCPAddr).AddrPort()
	s.address = netip.AddrPortFrom(bound.Addr().Unmap(), bound.Port())
	s.rooms = newRooms(config, s.visitors)
	s.http = http.Server{
		Handler:     http.HandlerFunc(s.route),
		ReadTimeout: requestPatience, WriteTimeout: downloadPatience, IdleTimeout: idlePatience, MaxHeaderBytes: mostHeaderBytes,
		ConnContext: func(c context.Context, conn net.Conn) context.Context { return context.WithValue(c, connKey{}, conn) },
		ErrorLog:    log.New(io.Discard, "", 0), // strangers could fill it
	}
	go s.http.Serve(countingListener{listener, s.visitors})
	return s, nil
}

// connKey finds a request's TCP connection in its context.
type connKey struct{}

func listen(address string) (net.Listener, error) {
	const inUseOnWindows = syscall.Errno(10048)
	listener, err := net.Listen("tcp", cmp.Or(address, ":"+DefaultPort))
	switch {
	case err == nil:
		return listener, nil
	case address == "":
		return listen(":0")
	case errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, inUseOnWindows):
		return nil, fmt.Errorf("%s: %w", address, link.PortInUse)
	}
	return nil, fmt.Errorf("%s: %w: %w", address, link.CannotListen, cmp.Or(errors.Unwrap(err), err))
}

func (s *Server) route(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Referrer-Policy", "same-origin") // the address holds the code
	switch {
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "only GET and HEAD", http.StatusMethodNotAllowed)
	case r.URL.Path == "/healthz":
		w.Header().Set("Cache-Control", "no-store")
		_, _ = io.WriteString(w, "ok\n") // whoever asked may have left
	case strings.EqualFold(r.Header.Get("Upgrade"), "websocket") && (r.URL.Path == "/" || isRoomPath(r.URL.Path)):
		s.serveSocket(w, r)
	default:
		s.serveSite(w, r)
	}
}

// serveSite counts downloads, since behind a proxy the count of connections knows no visitors.
func (s *Server) serveSite(w http.ResponseWriter, r *http.Request) {
	who := s.visitors.of(r)
	if refusal := reasonFor(s.visitors.downloads.take(who)); refusal != 0 {
		http.Error(w, refusal.Error(), http.StatusTooManyRequests)
		return
	}
	defer s.visitors.downloads.giveBack(who)
	s.site.ServeHTTP(w, r)
}

const roomPath = "/r/"

func isRoomPath(path string) bool { return strings.HasPrefix(strings.ToLower(path), roomPath) }

// Local returns the server's address for a client on this machine.
func (s *Server) Local() invite.Link {
	address := s.address
	if address.Addr().IsUnspecified() {
		address = netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), address.Port())
	}
	return invite.Link{Host: address.String()}
}

// Links returns a room's link for each address that the server has, the likeliest to work first. There is always one.
func (s *Server) Links(code invite.Code) (links []invite.Link) {
	if s.address.Addr().IsUnspecified() {
		for _, ip := range ownAddresses() {
			links = append(links, invite.Link{Host: netip.AddrPortFrom(ip, s.address.Port()).String(), Code: code})
		}
	}
	if len(links) == 0 {
		links = append(links, invite.Link{Host: s.Local().Host, Code: code})
	}
	return links
}

// HasWeb reports whether there is a web build to serve.
func (s *Server) HasWeb() bool { return s.site.folder() != "" }

// Announce lists a room on the network under its host's name, in place of any other.
// A server that listens only on loopback stays silent.
func (s *Server) Announce(code invite.Code, name string) error {
	s.Withdraw()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.closed || s.listing != nil || s.address.Addr().IsLoopback() {
		return nil
	}
	listing, err := announce(s.address, code, name)
	if err == nil {
		s.listing = listing
	}
	return err
}

// Withdraw ends the listing.
func (s *Server) Withdraw() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.listing != nil {
		s.listing.Close()
		s.listing = nil
	}
}

// Close frees the port, closes every room, and returns once the players have been told, which may take a second.
func (s *Server) Close() {
	s.mutex.Lock()
	s.closed = true
	s.mutex.Unlock()
	s.http.Close()
	s.Withdraw()
	s.rooms.close()
	told := make(chan struct{})
	go func() {
		s.sockets.Wait()
		close(told)
	}()
	select {
	case <-told:
	case <-time.After(goodbyePatience):
	}
}

// track counts a socket in, for Close to wait for, unless the server is closing.
func (s *Server) track() bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !s.closed {
		s.sockets.Add(1)
	}
	return !s.closed
}
