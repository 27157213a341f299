//go:build !js

package host

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"

	"linefall/internal/link"
	"linefall/internal/online/invite"
)

// Private reports whether an address to listen on keeps the game to this machine. Such a game does not look for others either.
func Private(listen string) bool {
	name, _, err := net.SplitHostPort(listen)
	return err == nil && name != "" && !net.ParseIP(name).IsUnspecified() && link.ReachOf(invite.Link{Host: listen}) == link.ThisMachine
}

// ownAddress is one of this machine's, with the interface that has it.
type ownAddress struct {
	ip    netip.Addr
	name  string
	flags net.Flags
}

// ownAddresses returns those at which others might reach this machine, the likeliest first.
func ownAddresses() []netip.Addr {
	var all []ownAddress
	interfaces, _ := net.Interfaces() // without them, loopback is left
	for _, i := range interfaces {
		addresses, _ := i.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				all = append(all, ownAddress{prefix.Addr(), i.Name, i.Flags})
			}
		}
	}
	return likeliestFirst(all)
}

func likeliestFirst(all []ownAddress) (ips []netip.Addr) {
	slices.SortStableFunc(all, func(a, b ownAddress) int { return cmp.Compare(a.doubt(), b.doubt()) })
	for _, a := range all {
		// A browser cannot open a link-local address of IPv6.
		if a.flags&net.FlagRunning != 0 && (a.ip.IsGlobalUnicast() || a.ip.Is4() && a.ip.IsLinkLocalUnicast()) {
			ips = append(ips, a.ip)
		}
	}
	return ips
}

// doubt is lowest for the kind of address that a home's router gives out.
func (a ownAddress) doubt() int {
	virtual := slices.ContainsFunc([]string{"docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "lxc", "lxd", "cni", "podman"},
		func(kind string) bool { return strings.HasPrefix(strings.ToLower(a.name), kind) })
	switch {
	case virtual:
		return 5
	case a.ip.IsLinkLocalUnicast():
		return 4
	case a.ip.Is6():
		return 3
	case a.flags&net.FlagBroadcast == 0: // a VPN
		return 2
	case a.ip.As4()[0] == 172 && a.ip.IsPrivate():
		return 1
	}
	return 0
}
