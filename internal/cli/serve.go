package cli

import (
	"cmp"
	"fmt"
	"net/netip"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"linefall/internal/host"
	"linefall/internal/online/invite"
	"linefall/internal/platform"
)

// serveFlags are as they were typed.
type serveFlags struct{ web, node, proxy string }

func runServe(c invocation) error {
	config, err := c.serve.config()
	if err != nil {
		return err
	}
	config.Listen = cmp.Or(c.listen, "127.0.0.1:"+host.DefaultPort)
	config.Log = func(text string) { fmt.Fprintln(c.stderr, "linefall:", text) }
	awaitQuit := platform.CatchQuit()
	server, err := host.Start(config)
	if err != nil {
		return err
	}
	defer server.Close()
	if err := c.print(map[string]string{"url": server.Local().String()}); err != nil {
		return err
	}
	if outside := server.Links("")[0]; outside != server.Local() {
		config.Log("other machines may reach it at " + outside.String())
	}
	if !server.HasWeb() {
		config.Log("there is no web build beside the program, so only the desktop game can join; --web names its folder")
	}
	awaitQuit()
	return nil
}

func (f serveFlags) config() (config host.Config, err error) {
	config = host.Config{Web: f.web, Rooms: host.ManyRooms}
	if config.Node, err = invite.ParseNode(f.node); err != nil {
		return config, usagef("--node: %v", err)
	}
	for _, word := range strings.Fields(strings.ReplaceAll(width.Fold.String(f.proxy), ",", " ")) {
		proxy, err := netip.ParsePrefix(word)
		if ip, notOne := netip.ParseAddr(word); notOne == nil {
			proxy, err = ip.Prefix(ip.BitLen())
		}
		if err != nil {
			return config, usagef("--proxy: %.50q is neither an IP address nor a range such as 10.0.0.0/24", word)
		}
		config.Proxies = append(config.Proxies, proxy)
	}
	return config, nil
}

// listenAddress checks --listen, and forgives the URL that serve prints in its place.
func listenAddress(typed string) (string, error) {
	address := strings.TrimSuffix(strings.TrimPrefix(plain(width.Fold.String(typed)), "http://"), "/")
	colon := strings.LastIndexByte(address, ':')
	if _, err := strconv.ParseUint(address[colon+1:], 10, 16); err != nil || colon < 0 {
		return "", usagef("--listen: %.50q is not HOST:PORT, such as 0.0.0.0:%s, with a port from 0 to 65535", typed, host.DefaultPort)
	}
	return address, nil
}
