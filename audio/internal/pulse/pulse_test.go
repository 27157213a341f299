//go:build linux

package pulse

import (
	"math"
	"os"
	"os/exec"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"linefall/audio/internal/mixer"
	"linefall/internal/rig"
)

// The recording has 16 bits. The music counts in the low ones, and an effect sets a high one.
const step, counts, effectBit = 1.0 / (1 << 15), 8000, 1 << 14

type music struct{ frames, stall atomic.Int64 }

func (m *music) Fill(out []float32) int {
	time.Sleep(time.Duration(m.stall.Swap(0)))
	for i := 0; i < len(out); i += 2 {
		out[i] = float32(1+(m.frames.Add(1)-1)%counts) * step
		out[i+1] = out[i]
	}
	return len(out)
}

type effect struct{ samples int }

func (e *effect) Fill(out []float32) int {
	n := min(len(out), e.samples)
	for i := range n {
		out[i] = effectBit * step
	}
	e.samples -= n
	return n
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestThroughARealServer(t *testing.T) {
	if _, err := exec.LookPath("pulseaudio"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("pulseaudio is not installed")
	}
	speakers, err := rig.StartSpeakers(t.TempDir())
	must(t, err)
	defer speakers.Close()
	t.Setenv("PULSE_SERVER", speakers.Address())
	stream, err := Open()
	must(t, err)
	m, music, ended := mixer.New(), new(music), make(chan struct{})
	go func() {
		stream.Play(m)
		close(ended)
	}()
	must(t, rig.Until("the recorder", func() bool { return len(speakers.Heard()) > 0 }))
	m.NewPlayer(music).Play()

	heard := func() (values []int) { // without gaps, which an overloaded machine may leave
		for _, v := range speakers.Heard() {
			if v != 0 {
				values = append(values, int(math.Round(v/step)))
			}
		}
		return values
	}
	playOn := func() {
		enough := int(music.frames.Load()) + mixer.Reach
		must(t, rig.Until("more music", func() bool { return len(heard()) > enough }))
	}
	overtakes := func() bool {
		from, sent := len(heard()), int(music.frames.Load())
		m.NewPlayer(&effect{samples: 4800}).Play()
		playOn()
		at := slices.IndexFunc(heard()[from:], func(v int) bool { return v > effectBit })
		return at >= 0 && from+at < sent-firstBuffer/2
	}
	playOn()
	must(t, rig.Until("an effect to overtake the buffer", overtakes))
	music.stall.Store(int64(300 * time.Millisecond))
	playOn()
	must(t, rig.Until("an effect to overtake the grown buffer", overtakes))

	m.SetMuted(true)
	must(t, rig.Until("a muted stream to rest", func() bool {
		before := music.frames.Load()
		time.Sleep(400 * time.Millisecond)
		return music.frames.Load() == before
	}))
	m.SetMuted(false)
	playOn()

	for i, v := range heard() {
		if v%effectBit != 1+i%counts {
			t.Fatalf("frame %d of the music is %d", i, v%effectBit)
		}
	}
	speakers.Close()
	if <-ended; stream.buffer != mixer.Reach {
		t.Errorf("after running dry the buffer has %d frames", stream.buffer)
	}
}
