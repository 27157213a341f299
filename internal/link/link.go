// Package link carries a client's messages to a room and back, over a WebSocket on the desktop
// and in the browser, and says what is worth knowing about a room's link. See docs/server.md.
package link

import (
	"net/netip"
	"slices"
	"strings"

	"rsc.io/qr"

	"linefall/internal/online/invite"
)

const (
	// Subprotocol is how the two ends of a WebSocket know each other.
	Subprotocol = "linefall"
	// PageMark names the meta element that a Linefall server puts in the game's page.
	PageMark = "linefall-server"
)

// socketAddress is the link itself: a server's own address opens a room, and a room's joins it.
func socketAddress(l invite.Link) string { return "ws" + strings.TrimPrefix(l.String(), "http") }

// Reach is from where a link can be opened.
type Reach uint8

const (
	ThisMachine Reach = iota
	ThisNetwork
	Anywhere
)

// ReachOf goes by the host's name or number alone. A firewall may still be in the way.
func ReachOf(l invite.Link) Reach {
	name := l.Host
	if colon := strings.LastIndexByte(name, ':'); colon > strings.LastIndexByte(name, ']') {
		name = name[:colon]
	}
	if ip, err := netip.ParseAddr(strings.Trim(name, "[]")); err == nil {
		return reachOfNumber(ip.Unmap())
	}
	name = strings.ToLower(strings.TrimSuffix(name, "."))
	last := name[strings.LastIndexByte(name, '.')+1:]
	switch {
	case last == "localhost":
		return ThisMachine
	case last == name || slices.Contains([]string{"local", "lan", "home", "internal", "arpa"}, last):
		return ThisNetwork
	}
	return Anywhere
}

func reachOfNumber(ip netip.Addr) Reach {
	carriersAndVPNs := netip.PrefixFrom(netip.AddrFrom4([4]byte{100, 64}), 10)
	switch {
	case ip.IsLoopback() || ip.IsUnspecified():
		return ThisMachine
	case ip.IsPrivate() || ip.IsLinkLocalUnicast() || carriersAndVPNs.Contains(ip):
		return ThisNetwork
	}
	return Anywhere
}

// QR returns a link's QR code as rows of squares, true for a dark one, or nil if the link is too long for one.
// It needs a light margin, which should be four squares wide.
func QR(l invite.Link) [][]bool {
	code, err := qr.Encode(l.String(), qr.M)
	if err != nil {
		return nil
	}
	rows := make([][]bool, code.Size)
	for y := range rows {
		rows[y] = make([]bool, code.Size)
		for x := range rows[y] {
			rows[y][x] = code.Black(x, y)
		}
	}
	return rows
}
