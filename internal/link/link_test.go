package link

import (
	"fmt"
	"testing"

	"linefall/internal/online/invite"
	"linefall/internal/online/protocol"
)

func TestReach(t *testing.T) {
	for want, hosts := range map[Reach][]string{
		ThisMachine: {"127.0.0.1:5463", "localhost", "LocalHost.:80", "[::1]:80", "game.localhost"},
		ThisNetwork: {"192.168.1.5:5463", "10.0.0.1", "172.31.0.1:1", "169.254.1.1", "100.100.1.1", "[fd00::1]", "annspc:80", "anns-mac.local", "pc.home.arpa"},
		Anywhere:    {"play.example.com", "203.0.113.9:5463", "172.32.0.1", "[2001:db8::1]:80", "localhost.example.com"},
	} {
		for _, host := range hosts {
			if got := ReachOf(invite.Link{Host: host}); got != want {
				t.Errorf("%s has reach %d, want %d", host, got, want)
			}
		}
	}
}

func TestAQRCodeHasItsThreeCornersAndItsTimingLine(t *testing.T) {
	rows := QR(invite.Link{Host: "192.168.1.5:5463", Code: "ACDEFGHJK"})
	if len(rows) != 29 {
		t.Fatalf("%d rows", len(rows))
	}
	for _, centre := range [][2]int{{3, 3}, {3, 25}, {25, 3}} {
		for y := -3; y <= 3; y++ {
			for x := -3; x <= 3; x++ {
				if dark := max(x, -x, y, -y) != 2; rows[centre[0]+y][centre[1]+x] != dark {
					t.Fatalf("the corner at %v is wrong at %d, %d", centre, x, y)
				}
			}
		}
	}
	if !rows[21][8] || !rows[6][8] || rows[6][9] {
		t.Error("the fixed squares are wrong")
	}
}

func TestEveryFailureHasAnIDOfItsOwn(t *testing.T) {
	var failures []error
	for _, cause := range Causes() {
		failures = append(failures, cause)
	}
	for _, reason := range protocol.Reasons() {
		failures = append(failures, reason)
	}
	seen := map[string]bool{"": true}
	for _, failure := range failures {
		id := ID(fmt.Errorf("wrapped: %w", failure))
		if seen[id] || failure.Error() == "" {
			t.Errorf("%q has the id %q", failure, id)
		}
		seen[id] = true
	}
}
