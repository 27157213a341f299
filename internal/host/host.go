// Package host is the server: it gives each room's referee its connections, holds the limits,
// serves the web build, and lists and finds games on the network. See docs/server.md.
package host

import (
	"net/netip"

	"linefall/internal/online/invite"
)

const (
	// DefaultPort spells LINE on a telephone.
	DefaultPort = "5463"
	// ManyRooms is the limit for a machine that does nothing else.
	ManyRooms = 2000
)

// Config is how a server starts. The zero value suits a player who hosts.
type Config struct {
	Listen  string         // host:port; "" is every interface, on the default port or else a free one
	Web     string         // the web build's folder, if it is not beside the program
	Node    string         // the first letter of every code, or ""
	Proxies []netip.Prefix // whose X-Forwarded-For is believed, besides this machine's
	Rooms   int            // at most; 0 is a few
	Log     func(string)   // hears of a room's failure; may be nil
}

// Game is a room that was found on the network.
type Game struct {
	Name string // its host's
	Link invite.Link
}
