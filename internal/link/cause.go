package link

import (
	"errors"

	"linefall/internal/online/protocol"
)

// Cause is why no connection came about. What ends one that did is a [protocol.Reason].
type Cause uint8

const (
	NoSuchName Cause = iota + 1
	Refused
	TimedOut
	NoNetwork
	NotLinefall
	BadCertificate
	InsecurePage
	OtherSite
	PortInUse
	CannotListen
	CannotHost
)

func (c Cause) words() (id, sentence string) {
	words := [...][2]string{
		NoSuchName:     {"no-such-name", "no host has that name: check the link's spelling"},
		Refused:        {"refused", "the connection was refused: no game is hosted there now"},
		TimedOut:       {"timed-out", "the host did not answer: it may be behind a firewall, or on another network"},
		NoNetwork:      {"no-network", "there is no route to the host: check that you are on its network"},
		NotLinefall:    {"not-linefall", "what answers there is not a Linefall server"},
		BadCertificate: {"bad-certificate", "the server's HTTPS certificate is not valid"},
		InsecurePage:   {"insecure-page", "a page loaded over HTTPS cannot join an http:// link: open the link itself"},
		OtherSite:      {"other-site", "a page can only join rooms on the server that it came from: open the link itself"},
		PortInUse:      {"port-in-use", "the port is in use by another program"},
		CannotListen:   {"cannot-listen", "this machine cannot listen there"},
		CannotHost:     {"cannot-host", "a browser can neither host nor look for games"},
	}[c]
	return words[0], words[1]
}

// Causes lists them all.
func Causes() (all []Cause) {
	for c := NoSuchName; c <= CannotHost; c++ {
		all = append(all, c)
	}
	return all
}

// String returns an id that never changes.
func (c Cause) String() string {
	id, _ := c.words()
	return id
}

func (c Cause) Error() string {
	_, sentence := c.words()
	return sentence
}

// ID returns the id of the [Cause] or the [protocol.Reason] in an error.
func ID(err error) string {
	if cause, ok := errors.AsType[Cause](err); ok {
		return cause.String()
	}
	if reason, ok := errors.AsType[protocol.Reason](err); ok {
		return reason.String()
	}
	return protocol.Unreachable.String()
}
