//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"linefall/internal/rig"
	"linefall/internal/tools/release"
)

// headless runs a program with no display, until the test ends.
func headless(t *testing.T, program string, args ...string) *rig.Process {
	t.Helper()
	return runAt(t, rig.Home{Dir: t.TempDir()}, program, args...)
}

func runAt(t *testing.T, home rig.Home, program string, args ...string) *rig.Process {
	t.Helper()
	p, err := home.Run(program, args...)
	must(t, err)
	t.Cleanup(func() {
		if p.Kill(); t.Failed() {
			t.Logf("%v printed: %s", args, p.Output())
		}
	})
	return p
}

// firstLine returns the only field of the first line that a program prints.
func firstLine(t *testing.T, p *rig.Process, field string) string {
	t.Helper()
	until(t, "the "+field, func() bool { return !p.Running() || strings.Contains(p.Output(), "\n") })
	line, _, _ := strings.Cut(p.Output(), "\n")
	var fields map[string]string
	if json.Unmarshal([]byte(line), &fields) != nil || len(fields) != 1 || fields[field] == "" {
		t.Fatalf("the first line is %q", line)
	}
	return fields[field]
}

func serve(t *testing.T, flags ...string) (p *rig.Process, url string) {
	t.Helper()
	p = headless(t, program(t), append([]string{"serve", "--listen", "127.0.0.1:0"}, flags...)...)
	return p, firstLine(t, p, "url")
}

func awaitEnd(t *testing.T, p *rig.Process, status int, words string) {
	t.Helper()
	until(t, "the program to end", func() bool { return !p.Running() })
	if p.Status() != status || !strings.Contains(p.Output(), words) {
		t.Fatalf("it ended with %d and %q, want %d and %q", p.Status(), p.Output(), status, words)
	}
}

func TestTwoJoinsRecordTheSameMatch(t *testing.T) {
	t.Parallel()
	linefall, dir := program(t), t.TempDir()
	_, url := serve(t)
	url = strings.Replace(url, "127.0.0.1", "localhost", 1)
	files := []string{filepath.Join(dir, "a.lfr"), filepath.Join(dir, "b.lfr")}
	strong := headless(t, linefall, "join", url, "--cpu", "7", "--name", "安", "--record", files[0])
	room := firstLine(t, strong, "room")
	equal(t, "the host is as given", strings.HasPrefix(room, url+"/r/"), true)
	weak := headless(t, linefall, "join", strings.ToLower(room), "--cpu", "1", "--record", files[1])
	equal(t, "the second player's room", firstLine(t, weak, "room"), room)

	var printed [2]string
	for seat, p := range []*rig.Process{strong, weak} {
		awaitEnd(t, p, 0, `{"won":`)
		lines, err := exec.Command(linefall, "replay", files[seat]).Output()
		must(t, err)
		printed[seat] = string(lines)
		var own struct{ Wins, Pieces, Attack int }
		for line := range strings.Lines(printed[seat]) {
			var board struct{ Player, Wins, Pieces, Attack int }
			if must(t, json.Unmarshal([]byte(line), &board)); board.Player == seat+1 {
				own.Wins, own.Pieces, own.Attack = board.Wins, own.Pieces+board.Pieces, own.Attack+board.Attack
			}
		}
		want := fmt.Sprintf("{\"won\":%t,\"wins\":%d,\"pieces\":%d,\"attack\":%d}\n", own.Wins == 1, own.Wins, own.Pieces, own.Attack)
		if own.Pieces == 0 || !strings.HasSuffix(p.Output(), want) {
			t.Errorf("seat %d printed %q, and its replay comes to %q", seat, p.Output(), want)
		}
	}
	equal(t, "the replays' lines", printed[0], printed[1])
	equal(t, "winners", strings.Count(strong.Output()+weak.Output(), `"won":true`), 1)
}

func TestSIGTERMTellsThePlayers(t *testing.T) {
	t.Parallel()
	server, url := serve(t)
	waiting := headless(t, program(t), "join", url, "--opponent", program(t), "--", "bot")
	firstLine(t, waiting, "room")
	awaitEnd(t, headless(t, program(t), "join", url+"/r/ACDEFGHJK", "--cpu", "1"), 1, "no such room")
	awaitEnd(t, headless(t, program(t), "serve", "--listen", url), 1, "in use")
	must(t, server.Signal(syscall.SIGTERM))
	awaitEnd(t, server, 0, url)
	awaitEnd(t, waiting, 1, "closed")
	awaitEnd(t, headless(t, program(t), "join", url, "--cpu", "1"), 1, "refused")
}

// caddy runs the shipped Caddyfile on loopback, without HTTPS or its admin endpoint.
func caddy(t *testing.T, nodeA, nodeB string) (url string) {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	address := free.Addr().String()
	shipped, err := filepath.Abs("internal/tools/dist/files/Caddyfile")
	must(t, err)
	config := filepath.Join(t.TempDir(), "Caddyfile")
	must(t, os.WriteFile(config, fmt.Appendf(nil, "{\n admin off\n auto_https off\n default_bind 127.0.0.1\n}\nimport %s\n", shipped), 0o644))
	command := []string{"LINEFALL_SITE=http://" + address, "LINEFALL_A=" + nodeA, "LINEFALL_B=" + nodeB, "caddy"}

	adapted := headless(t, "env", slices.Concat(command, []string{"adapt", "--config", config})...)
	awaitEnd(t, adapted, 0, `"listen":["`+address+`"]`)
	if strings.Count(adapted.Output(), `"listen"`) != 1 {
		t.Fatal("Caddy would listen elsewhere too")
	}
	free.Close()
	p := headless(t, "env", slices.Concat(command, []string{"run", "--config", config})...)
	until(t, "Caddy", func() bool {
		response, err := http.Get("http://" + address + "/healthz")
		return !p.Running() || err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
	})
	return "http://" + address
}

func TestTwoServersBehindCaddy(t *testing.T) {
	t.Parallel()
	need(t, "caddy")
	serverA, a := serve(t, "--node", "a")
	_, b := serve(t, "--node", "B")
	front := caddy(t, a, b)
	open := func() (p *rig.Process, room string, node byte) {
		p = headless(t, program(t), "join", front, "--cpu", "1", "--players", "3")
		room = firstLine(t, p, "room")
		return p, room, strings.TrimPrefix(room, front+"/r/")[0]
	}
	owners, rooms := map[byte]*rig.Process{}, map[byte]string{}
	for try := 0; try < 20 && len(rooms) < 2; try++ {
		p, room, node := open()
		owners[node], rooms[node] = p, room
	}
	for node, room := range map[byte]string{'A': rooms['A'], 'B': strings.ToLower(rooms['B'])} {
		equal(t, "the room joined", firstLine(t, headless(t, program(t), "join", room, "--cpu", "1"), "room"), rooms[node])
	}
	must(t, serverA.Signal(syscall.SIGTERM))
	awaitEnd(t, owners['A'], 1, "closed")
	_, _, node := open()
	equal(t, "the node of a room opened while A is down", node, 'B')
	equal(t, "B's room is still open", owners['B'].Running(), true)
}

// internetSockets returns the lines of /proc/net that are about a program's TCP and UDP sockets.
func internetSockets(t *testing.T, p *rig.Process) (found []string) {
	descriptors, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", p.ID)) // the pattern is sound
	var held []string
	for _, descriptor := range descriptors {
		target, _ := os.Readlink(descriptor) // it may just have been closed
		held = append(held, target)
	}
	for _, table := range []string{"tcp", "tcp6", "udp", "udp6"} {
		text, _ := os.ReadFile("/proc/net/" + table) // there may be no IPv6
		for line := range strings.Lines(string(text)) {
			const inode = 9
			if slices.Contains(held, "socket:["+strings.Fields(line)[inode]+"]") {
				found = append(found, line)
			}
		}
	}
	equal(t, "the program is running", p.Running(), true)
	return found
}

func TestNoSocketUntilThePlayerAsks(t *testing.T) {
	d, p := newDesk(t, "")
	game := d.launch("--listen", "127.0.0.1:0")
	until(t, "the title", p.inMenu)
	atTheTitle := internetSockets(t, game)
	p.running()
	if open := append(atTheTitle, internetSockets(t, game)...); len(open) > 0 {
		t.Errorf("the game has opened %q", open)
	}
	server, _ := serve(t)
	equal(t, "a server's sockets, seen the same way", len(internetSockets(t, server)), 1)
}

func TestTheWasmHasNoNetworkLibrary(t *testing.T) {
	t.Parallel()
	imports := func(packages ...string) []string {
		listing, err := release.Target{OS: "js", Arch: "wasm"}.Go(append([]string{"list", "-deps"}, packages...)...)
		must(t, err)
		return strings.Fields(listing)
	}
	// Ebitengine and pflag name net for its types, so that only our own use of it can be ruled out.
	equal(t, "online play imports net", slices.Contains(imports("./internal/link", "./internal/host"), "net"), false)
	all := imports(".")
	equal(t, "the game has online play", slices.Contains(all, "linefall/internal/link"), true)
	for _, heavy := range []string{"net/http", "crypto/tls", "github.com/coder/websocket", "github.com/pion/mdns/v2", "linefall/internal/online/referee"} {
		equal(t, "the game imports "+heavy, slices.Contains(all, heavy), false)
	}
}
