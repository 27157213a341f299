//go:build unix

package audio

import (
	"os"
	"os/exec"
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

func TestProbeMainLetsMainGoOn(t *testing.T) {
	t.Setenv(probeVariable, "1")
	if ProbeMain() {
		t.Error("main was told to return")
	}
}

func TestTheProbeNeverReachesTheProgram(t *testing.T) {
	dir := t.TempDir()
	program, diary := filepath.Join(dir, "unaware"), filepath.Join(dir, "diary")
	if text, err := exec.Command("go", "build", "-o", program, "./testdata/unaware").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, text)
	}
	// ALSA's null device stands in for a sound card, where there is an ALSA.
	configuration := filepath.Join(dir, "alsa.conf")
	if err := os.WriteFile(configuration, []byte("pcm.default { type null }\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("ALSA_CONFIG_PATH", configuration)
	t.Setenv("PULSE_SERVER", "unix:"+filepath.Join(dir, "none"))
	t.Setenv("DIARY", diary)
	answer, err := exec.Command(program).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, answer)
	}
	if text, _ := os.ReadFile(diary); string(text) != "init\nmain\n" {
		t.Errorf("the program ran %q", text)
	}
	if os.Getenv("CI") == "true" && string(answer) != "sound\n" {
		t.Errorf("the program found %q", answer)
	}
}
