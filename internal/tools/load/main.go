//go:build linux

// Command load plays many matches at real speed against a linefall serve of its own, on loopback
// and on one core, and reports what they cost it. It works from the root of the repository.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/sys/unix"

	"linefall/internal/cpu"
	"linefall/internal/online/invite"
	"linefall/internal/online/protocol"
	"linefall/internal/rig"
)

const (
	mostPlayers = 2000
	longestRun  = 10 * time.Minute
	// warmUp lets every room get past its first countdown.
	warmUp = 6 * time.Second
)

// A trial is one server and its load.
type trial struct {
	program              string
	core                 int
	players, room, level int
	hosted               int
	length               time.Duration
}

func main() {
	log.SetFlags(0)
	var t trial
	counts := flag.String("players", "50,500", "how many play, for each run")
	flag.IntVar(&t.room, "room", 2, "players in a room")
	flag.IntVar(&t.level, "level", 4, "of the CPUs that play; they think in this program")
	flag.IntVar(&t.hosted, "hosted", 0, "further rooms, each of seven top-level CPUs that think in the server")
	flag.DurationVar(&t.length, "time", 30*time.Second, "how long each run is measured")
	flag.StringVar(&t.program, "program", "", "the linefall to run, in place of one built as for a release")
	flag.Parse()
	if err := run(t, strings.Split(*counts, ",")); err != nil {
		log.Fatal("load: ", err)
	}
}

func run(t trial, counts []string) (err error) {
	var trials []trial
	for _, count := range counts {
		t.players, _ = strconv.Atoi(strings.TrimSpace(count)) // check refuses 0
		if err := t.check(); err != nil {
			return err
		}
		trials = append(trials, t)
	}
	home, err := os.MkdirTemp("", "linefall-load-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(home)
	if t.program == "" {
		t.program = filepath.Join(home, "linefall")
		if err := rig.Build(t.program, "."); err != nil {
			return err
		}
	}
	core, err := giveUpACore()
	if err != nil {
		return err
	}
	fmt.Println("| Players | Server's CPU | Memory | Relay, median | 99th percentile | Down | Up | Pieces a second | This tool's CPU |")
	fmt.Println("|---|---|---|---|---|---|---|---|---|")
	for _, each := range trials {
		each.program, each.core = t.program, core
		if err := each.run(rig.Home{Dir: home}); err != nil {
			return err
		}
	}
	return nil
}

func (t trial) check() error {
	switch {
	case t.room < 2 || t.room > protocol.MaxPlayers:
		return fmt.Errorf("-room is 2 to %d", protocol.MaxPlayers)
	case t.players < t.room || t.players > mostPlayers || t.players%t.room != 0:
		return fmt.Errorf("-players must fill whole rooms, and be %d at most", mostPlayers)
	case t.level < 1 || t.level > cpu.Levels:
		return fmt.Errorf("-level is 1 to %d", cpu.Levels)
	case t.hosted < 0 || t.hosted > 50:
		return errors.New("-hosted is 0 to 50")
	case t.length < time.Second || t.length > longestRun:
		return fmt.Errorf("-time is 1s to %v", longestRun)
	}
	return nil
}

// giveUpACore keeps this program's threads off one core, if it has several, and returns that one.
func giveUpACore() (core int, err error) {
	var allowed unix.CPUSet
	if err := unix.SchedGetaffinity(0, &allowed); err != nil {
		return 0, err
	}
	for !allowed.IsSet(core) {
		core++
	}
	if allowed.Count() == 1 {
		return core, nil
	}
	allowed.Clear(core)
	runtime.GOMAXPROCS(allowed.Count())
	debug.SetGCPercent(400) // this tool's own collections count in every relay
	threads, err := os.ReadDir("/proc/self/task")
	for _, thread := range threads {
		id, _ := strconv.Atoi(thread.Name())
		_ = unix.SchedSetaffinity(id, &allowed) // it may have ended
	}
	return core, err
}

func (t trial) startServer(home rig.Home) (*rig.Process, invite.Link, error) {
	server, err := home.Run("taskset", "--cpu-list", strconv.Itoa(t.core), t.program, "serve", "--listen", "127.0.0.1:0")
	if err != nil {
		return nil, invite.Link{}, err
	}
	var first struct{ URL string }
	err = rig.Until("the server", func() bool {
		return json.NewDecoder(strings.NewReader(server.Output())).Decode(&first) == nil || !server.Running()
	})
	address, unreadable := invite.Parse(first.URL)
	if err != nil || unreadable != nil {
		server.Kill()
		return nil, address, fmt.Errorf("the server did not start: %s", server.Output())
	}
	return server, address, nil
}

func (t trial) run(home rig.Home) error {
	server, address, err := t.startServer(home)
	if err != nil {
		return err
	}
	defer server.Kill()
	var running sync.WaitGroup
	defer running.Wait()
	life, end := context.WithCancelCause(context.Background())
	defer end(nil)

	m := &meter{}
	rooms := t.players / t.room
	for i := range rooms + t.hosted {
		r := &room{server: address, seats: t.room, level: t.level, meter: m, sentAt: map[stretch]time.Time{}}
		if i >= rooms {
			r.seats, r.hosted, r.meter = 1, protocol.MaxPlayers-1, &meter{}
		}
		running.Go(func() { end(r.play(life)) })
		time.Sleep(2 * time.Second / time.Duration(rooms+t.hosted)) // so that the rooms' ticks do not fall together
	}
	if !pause(life, warmUp) {
		return context.Cause(life)
	}
	return t.measure(life, server, m)
}

func pause(life context.Context, length time.Duration) (alive bool) {
	select {
	case <-life.Done():
	case <-time.After(length):
	}
	return life.Err() == nil
}

func (t trial) measure(life context.Context, server *rig.Process, m *meter) error {
	self := &rig.Process{ID: os.Getpid()}
	serverBefore, _ := server.CPU() // a failure shows below
	selfBefore, _ := self.CPU()
	m.take()
	began, memory := time.Now(), 0
	for time.Since(began) < t.length {
		if !pause(life, time.Second/4) {
			return context.Cause(life)
		}
		resident, _ := server.Resident()
		memory = max(memory, resident)
	}
	got, seconds := m.take(), time.Since(began).Seconds()
	serverAfter, err := server.CPU()
	selfAfter, _ := self.CPU()
	if err != nil || len(got.relays) == 0 {
		return errors.Join(errors.New("nothing was measured"), err)
	}
	slices.Sort(got.relays)
	relay := func(percent int) float64 { return got.relays[len(got.relays)*percent/100].Seconds() * 1000 }
	each := func(total int) float64 { return float64(total) / float64(t.players) / seconds }
	fmt.Printf("| %d | %.1f%% | %.0f MB | %.2f ms | %.1f ms | %.0f B/s | %.0f B/s | %.2f | %.0f%% |\n",
		t.players, 100*(serverAfter-serverBefore).Seconds()/seconds, float64(memory)/1e6, relay(50), relay(99),
		each(got.down), each(got.up), each(got.pieces), 100*(selfAfter-selfBefore).Seconds()/seconds)
	return nil
}
