//go:build linux

package host

import (
	"flag"
	"fmt"
	"net"
	"net/netip"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"testing"

	"linefall/internal/link"
	"linefall/internal/online/invite"
	"linefall/internal/rig"
)

var role = flag.String("role", "", "what this program does on a machine of TestDiscovery's")

// TestDiscovery runs itself on two machines. Only there does anything listen on all interfaces or send multicast.
func TestDiscovery(t *testing.T) {
	switch *role {
	case "host":
		playHost(t)
		return
	case "guest":
		playGuest(t)
		return
	}
	t.Parallel()
	here, there := rig.NewMachine(t), rig.NewMachine(t)
	must(t, here.Cable(there))
	guest, host := runOn(t, there, "guest"), runOn(t, here, "host")
	await := func(p *rig.Process, words string) {
		t.Helper()
		if err := rig.Until(words, func() bool { return !p.Running() || strings.Contains(p.Output(), words) }); err != nil || !strings.Contains(p.Output(), words) {
			t.Fatalf("no %q\nhost: %s\nguest: %s", words, host.Output(), guest.Output())
		}
	}
	await(host, "hosting at http://"+here.IP+":"+DefaultPort+"/r/")
	shown := strings.Fields(host.Output())[2]
	await(guest, "joined 小安 <b> at "+shown)
	must(t, host.Signal(syscall.SIGUSR1))
	await(guest, "no longer listed\nPASS")
}

func runOn(t *testing.T, m *rig.Machine, role string) *rig.Process {
	self, err := os.Executable()
	must(t, err)
	program, args := m.Command(self, "-test.run=^TestDiscovery$", "-role="+role)
	p, err := rig.Home{Dir: t.TempDir()}.Run(program, args...)
	must(t, err)
	t.Cleanup(p.Kill)
	return p
}

func playHost(t *testing.T) {
	withdraw := make(chan os.Signal, 1)
	signal.Notify(withdraw, syscall.SIGUSR1)
	s, err := Start(Config{})
	must(t, err)
	second, err := Start(Config{})
	must(t, err)
	if second.Close(); second.Local() == s.Local() {
		t.Fatal("a second window took the same port")
	}
	p := newParty(t)
	code := p.join(s.Local()).Room().Code
	p.expectRefusal(invite.Link{Host: "192.0.2.1"}, link.NoNetwork) // this machine has no route there
	must(t, s.Announce(code, "小安 <b>"))
	if t.Failed() {
		return
	}
	fmt.Println("hosting at", s.Links(code)[0])
	p.until("the signal", func() bool { return len(withdraw) > 0 })
	s.Withdraw()
	p.until("the end", func() bool { return false })
}

func playGuest(t *testing.T) {
	f, err := Find()
	must(t, err)
	defer f.Close()
	p := newParty(t)
	p.until("a game", func() bool { return len(f.Games()) > 0 })
	game := f.Games()[0]
	guest := p.join(game.Link)
	fmt.Println("joined", game.Name, "at", game.Link)
	p.until("the game to go", func() bool { return len(f.Games()) == 0 })
	p.expectWell(guest)
	fmt.Println("no longer listed")
}

func TestAHomeAddressComesFirst(t *testing.T) {
	const cable = net.FlagRunning | net.FlagBroadcast
	at := netip.MustParseAddr
	got := likeliestFirst([]ownAddress{
		{at("127.0.0.1"), "lo", net.FlagRunning}, {at("172.17.0.1"), "docker0", cable}, {at("100.64.0.2"), "tailscale0", net.FlagRunning},
		{at("10.0.0.2"), "eth0", net.FlagBroadcast}, {at("fe80::1"), "wlan0", cable}, {at("2001:db8::1"), "wlan0", cable}, {at("192.168.1.5"), "wlan0", cable},
	})
	if want := []netip.Addr{at("192.168.1.5"), at("100.64.0.2"), at("2001:db8::1"), at("172.17.0.1")}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOnlyLoopbackIsPrivate(t *testing.T) {
	for listen, want := range map[string]bool{
		"127.0.0.1:0": true, "localhost:80": true, "[::1]:0": true, "": false, ":0": false, "0.0.0.0:0": false, "[::]:0": false, "192.168.1.5:0": false,
	} {
		if Private(listen) != want {
			t.Errorf("%q is private: %t", listen, !want)
		}
	}
	s := onLoopback(t, Config{})
	if err := s.Announce("ACDEFGHJK", "Ann"); err != nil || s.listing != nil {
		t.Errorf("a server on loopback announced itself: %v", err)
	}
}
