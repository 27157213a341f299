//go:build linux

// Package rig runs the real game on a display and a sound server of its own,
// and watches it from outside as a player would. The end-to-end tests, the
// benchmarks and the screenshots stand on it. It works on Linux only.
package rig

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// Patience is how long anything may take. It is meant for an overloaded machine.
const Patience = 90 * time.Second

// Until waits for a condition, and names it if it never comes.
func Until(what string, holds func() bool) error {
	for giveUp := time.Now().Add(Patience); !holds(); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(giveUp) {
			return fmt.Errorf("waited %v for %s", Patience, what)
		}
	}
	return nil
}

// Process is a running program.
type Process struct {
	ID      int
	command *exec.Cmd
	ended   chan struct{}
	output  output
}

type output struct {
	mutex sync.Mutex
	text  bytes.Buffer
}

func (o *output) Write(p []byte) (int, error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.text.Write(p)
}

// start runs a program with no environment but the given one, so that it
// cannot reach the user's own display, sound or settings.
func start(env []string, program string, args ...string) (*Process, error) {
	p := &Process{command: exec.Command(program, args...), ended: make(chan struct{})}
	p.command.Env = append([]string{"PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8", "DBUS_SESSION_BUS_ADDRESS=disabled:"}, env...)
	p.command.Stdout, p.command.Stderr, p.command.WaitDelay = &p.output, &p.output, time.Second
	p.command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	if err := p.command.Start(); err != nil {
		return nil, err
	}
	p.ID = p.command.Process.Pid
	go func() {
		_ = p.command.Wait() // Status has the outcome
		close(p.ended)
	}()
	return p, nil
}

// Output returns what the program has printed so far, on both streams.
func (p *Process) Output() string {
	p.output.mutex.Lock()
	defer p.output.mutex.Unlock()
	return p.output.text.String()
}

// Running reports whether the program has yet to end.
func (p *Process) Running() bool {
	select {
	case <-p.ended:
		return false
	default:
		return true
	}
}

// Status waits for the program's end and returns its exit status, or -1 if a signal ended it.
func (p *Process) Status() int {
	<-p.ended
	return p.command.ProcessState.ExitCode()
}

// Signal sends the program a signal.
func (p *Process) Signal(s os.Signal) error { return p.command.Process.Signal(s) }

// Kill is kill -9. It does nothing to a program that has ended.
func (p *Process) Kill() {
	_ = p.command.Process.Kill()
	<-p.ended
}

// stop gives a server the chance to remove its sockets.
func (p *Process) stop() {
	_ = p.command.Process.Signal(syscall.SIGTERM)
	select {
	case <-p.ended:
	case <-time.After(5 * time.Second):
		p.Kill()
	}
}

// CPU returns the processor time that all of the program's threads have used.
func (p *Process) CPU() (time.Duration, error) {
	const schedulerClock = 2 // as clock_getcpuclockid forms the id
	var used unix.Timespec
	err := unix.ClockGettime(^int32(p.ID)<<3|schedulerClock, &used)
	return time.Duration(used.Nano()), err
}

// Resident returns the program's resident memory in bytes.
func (p *Process) Resident() (int, error) {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", p.ID))
	if err != nil {
		return 0, err
	}
	var size, pages int
	_, err = fmt.Sscan(string(text), &size, &pages)
	return pages * os.Getpagesize(), err
}

// Children returns the ids of the programs that this one has started and not yet collected.
func (p *Process) Children() (ids []int) {
	paths, _ := filepath.Glob("/proc/[0-9]*/stat") // the pattern is sound
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			continue // it has just ended
		}
		var id, parent int
		var state string
		withoutName := filepath.Base(filepath.Dir(path)) + string(text[strings.LastIndexByte(string(text), ')')+1:])
		if _, err := fmt.Sscan(withoutName, &id, &state, &parent); err == nil && parent == p.ID {
			ids = append(ids, id)
		}
	}
	return ids
}
