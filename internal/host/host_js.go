package host

import (
	"linefall/internal/link"
	"linefall/internal/online/invite"
)

// Possible is false, since a page cannot listen. What follows lets the screens be the same everywhere.
const Possible = false

// Server is never made in a browser.
type Server struct{}

// Start fails.
func Start(Config) (*Server, error) { return nil, link.CannotHost }

func (*Server) Local() invite.Link                 { return invite.Link{} }
func (*Server) Links(invite.Code) []invite.Link    { return nil }
func (*Server) HasWeb() bool                       { return false }
func (*Server) Announce(invite.Code, string) error { return link.CannotHost }
func (*Server) Withdraw()                          {}
func (*Server) Close()                             {}

// Finder is never made in a browser.
type Finder struct{}

// Find fails.
func Find() (*Finder, error) { return nil, link.CannotHost }

func (*Finder) Games() []Game { return nil }
func (*Finder) Close()        {}

// Private reports true: a page never sees the network.
func Private(string) bool { return true }
