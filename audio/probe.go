//go:build !js

package audio

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/ebitengine/oto/v3"

	"linefall/audio/internal/synth"
)

const (
	probeVariable = "LINEFALL_SOUND_PROBE"
	probeSuccess  = "sound device found"
	// probeTimeout leaves time for a sound server that starts on demand.
	probeTimeout = 6 * time.Second
)

// A process can try the sound device only once, so [Sound] starts a copy of the
// program to try first. The copy ends here, before any importer of this package
// is initialised, and so never reaches main.
func init() {
	if os.Getenv(probeVariable) != "" {
		answerProbe()
		os.Exit(0)
	}
}

// answerProbe must not wait for a callback on one of the driver's own threads:
// Go holds those back until initialisation is over.
func answerProbe() {
	found := make(chan bool, 2)
	go func() { found <- tryDevice() }()
	go func() {
		// Standard input closes when the game ends, even if it is killed.
		_, _ = io.Copy(io.Discard, os.Stdin)
		found <- false
	}()
	if <-found {
		fmt.Println(probeSuccess)
	}
}

func tryDevice() bool {
	if knownAbsent() {
		return false
	}
	c, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: synth.Rate, ChannelCount: 2, Format: oto.FormatFloat32LE})
	if err != nil {
		return false
	}
	<-ready
	return c.Err() == nil
}

// probe reports whether a sound device can be opened.
func probe() bool {
	self, err := os.Executable()
	return err == nil && runProbe(self, probeTimeout)
}

// runProbe discards the child's standard error, where ALSA complains at length.
func runProbe(program string, timeout time.Duration) bool {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	child := exec.CommandContext(ctx, program)
	child.Env = append(os.Environ(), probeVariable+"=1")
	child.WaitDelay = time.Second
	hideConsole(child)
	if _, err := child.StdinPipe(); err != nil {
		return false
	}
	// The answer counts, not the way that the driver lets the child end.
	answer, _ := child.Output()
	return strings.Contains(string(answer), probeSuccess)
}
