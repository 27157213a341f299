package friends

import (
	"time"

	"linefall/internal/host"
	"linefall/internal/link"
	"linefall/internal/online/client"
	"linefall/internal/online/invite"
)

// Network is the screens' only way to a socket, and none is opened before one of its methods is called.
type Network interface {
	Join(to invite.Link, c *client.Client) Wire
	Host() (Server, error)
	Find() (Finder, error)
}

// Wire keeps a client connected. [link.Session] describes the methods.
type Wire interface {
	Pump(now time.Duration)
	Watch(func())
	Link() invite.Link
	Err() error
	Close(now time.Duration)
	Wait()
}

// Server holds the room of a player who hosts. [host.Server] describes the methods.
type Server interface {
	Local() invite.Link
	Links(invite.Code) []invite.Link
	HasWeb() bool
	Announce(code invite.Code, name string) error
	Withdraw()
	Close()
}

// Finder lists the games on the same network. [host.Finder] describes the methods.
type Finder interface {
	Games() []host.Game
	Close()
}

// Sockets is the real network.
type Sockets struct {
	Listen string // where a host listens. On loopback, no games are looked for either
}

func (Sockets) Join(to invite.Link, c *client.Client) Wire { return link.Join(to, c) }

func (s Sockets) Host() (Server, error) {
	server, err := host.Start(host.Config{Listen: s.Listen})
	if err != nil {
		return nil, err
	}
	return server, nil
}

func (s Sockets) Find() (Finder, error) {
	if host.Private(s.Listen) {
		return nil, link.NoNetwork
	}
	finder, err := host.Find()
	if err != nil {
		return nil, err
	}
	return finder, nil
}
