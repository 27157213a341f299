//go:build linux

package rig

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"testing"
)

// Machine is a network namespace: whatever runs in it can listen on every interface and send
// multicast, and reaches nothing but its own loopback and its neighbour. It needs root.
type Machine struct {
	IP     string // on the cable, if it has one
	holder *Process
}

// NewMachine returns one with only a loopback interface, for as long as the test runs.
// If it cannot, it skips the test, or as root under CI=true fails it.
func NewMachine(t testing.TB) *Machine {
	t.Helper()
	holder, err := holdNamespace()
	if err != nil && (os.Getenv("CI") != "true" || os.Geteuid() != 0) {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(holder.Kill)
	return &Machine{holder: holder}
}

// holdNamespace makes one that has no name, and so ends with this program at the latest.
func holdNamespace() (*Process, error) {
	holder, err := start(nil, "unshare", "--net", "sh", "-c", "ip link set lo up && echo ready && exec sleep infinity")
	if err != nil {
		return nil, err
	}
	err = Until("a network namespace", func() bool { return holder.Output() == "ready\n" || !holder.Running() })
	if err != nil || !holder.Running() {
		holder.Kill()
		return nil, fmt.Errorf("%w: no network namespace: %s", os.ErrPermission, holder.Output())
	}
	return holder, nil
}

// Command returns a program and its arguments, changed so that it runs on the machine.
func (m *Machine) Command(program string, args ...string) (string, []string) {
	return "nsenter", append([]string{"--net", "--target", strconv.Itoa(m.holder.ID), program}, args...)
}

// Cable joins two machines, and gives each a private address.
func (m *Machine) Cable(other *Machine) error {
	m.IP, other.IP = "192.168.77.1", "192.168.77.2"
	if err := m.ip("link", "add", "eth0", "type", "veth", "peer", "name", "eth0", "netns", strconv.Itoa(other.holder.ID)); err != nil {
		return err
	}
	for _, end := range []*Machine{m, other} {
		if err := end.ip("address", "add", end.IP+"/24", "dev", "eth0"); err != nil {
			return err
		}
		if err := end.ip("link", "set", "eth0", "up"); err != nil {
			return err
		}
	}
	return nil
}

func (m *Machine) ip(args ...string) error {
	program, args := m.Command("ip", args...)
	if out, err := exec.Command(program, args...).CombinedOutput(); err != nil {
		return fmt.Errorf("%v: %w: %s", args, err, out)
	}
	return nil
}
