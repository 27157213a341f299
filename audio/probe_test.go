//go:build unix

package audio

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

func script(t *testing.T, body string) string {
	path := filepath.Join(t.TempDir(), "probe")
	if err := os.WriteFile(path, []byte("#!/bin/sh\n"+body+"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestProbeNeedsAnAnswer(t *testing.T) {
	for body, want := range map[string]bool{
		`test -n "$LINEFALL_SOUND_PROBE" && echo sound device found`: true,
		"exit 0":                      false,
		"echo 'ALSA lib' >&2; exit 1": false,
	} {
		if got := runProbe(script(t, body), time.Minute); got != want {
			t.Errorf("%s: got %v", body, got)
		}
	}
}

func TestHungProbeIsEnded(t *testing.T) {
	path := script(t, `echo $$ >"$0.pid"; exec sleep 600`)
	if runProbe(path, 2*time.Second) {
		t.Error("found a device")
	}
	text, err := os.ReadFile(path + ".pid")
	if err != nil {
		t.Fatal(err)
	}
	if pid, _ := strconv.Atoi(strings.TrimSpace(string(text))); syscall.Kill(pid, 0) != syscall.ESRCH {
		t.Errorf("process %d is still there", pid)
	}
}

func TestOnlyTheChildProbes(t *testing.T) {
	if ProbeMain() {
		t.Error("the game took itself for the probe")
	}
	t.Setenv(probeVariable, "1")
	s := New(false)
	for !s.Unavailable() && !s.device.ready() {
		s.Update()
		time.Sleep(time.Millisecond)
	}
	if !s.Unavailable() {
		t.Error("a probe that went on to play found a device")
	}
}
