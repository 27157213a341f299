//go:build linux

package e2e

import (
	"fmt"
	"image"
	"math"
	"math/cmplx"
	"os"
	"testing"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/rig"
)

// keyboard has X's name for each button's key.
type keyboard [game.Buttons]string

// desk is a seat at the desktop game.
type desk struct {
	rig.Home
	t    *testing.T
	keys [2]keyboard
}

// newDesk has no speakers, and the smallest window, which software OpenGL draws soonest.
// The settings are further keys for settings.json, each with a comma before it.
func newDesk(t *testing.T, settings string) (*desk, player) {
	t.Parallel()
	need(t, "Xvfb", "xdotool")
	display, err := rig.StartDisplay(t.TempDir(), 560, 420)
	must(t, err)
	t.Cleanup(display.Close)
	d := &desk{Home: rig.Home{Dir: t.TempDir(), Display: display}, t: t}
	d.keys[0] = keyboard{game.Left: "Left", game.Right: "Right", game.Hard: "space", game.CW: "x", game.CCW: "z", game.Hold: "c"}
	must(t, d.Put("settings.json", fmt.Appendf(nil, `{"window": {"width": 480, "height": 360}%s}`, settings)))
	return d, newPlayer(t, d)
}

func (d *desk) addSpeakers() {
	need(d.t, "pulseaudio", "parec")
	// The test's own folder has too long a name for a socket.
	dir, err := os.MkdirTemp("", "linefall-sound-")
	must(d.t, err)
	d.t.Cleanup(func() { os.RemoveAll(dir) })
	d.Speakers, err = rig.StartSpeakers(dir)
	must(d.t, err)
	d.t.Cleanup(d.Speakers.Close)
}

func program(t *testing.T) string {
	t.Helper()
	path, err := built.program()
	must(t, err)
	return path
}

func (d *desk) launch(args ...string) *rig.Process {
	d.t.Helper()
	process, err := d.Run(program(d.t), args...)
	must(d.t, err)
	d.t.Cleanup(func() {
		if process.Kill(); d.t.Failed() {
			d.t.Logf("the game printed: %q", process.Output())
		}
	})
	return process
}

func (d *desk) current() *replay.Replay {
	r, err := d.Current()
	must(d.t, err)
	return r
}

func (d *desk) finished() []*replay.Replay {
	games, err := d.Finished()
	must(d.t, err)
	return games
}

func (d *desk) records() []byte {
	data, _ := os.ReadFile(d.Path("records.json")) // none until a game has ended
	return data
}

func (d *desk) screen() image.RGBA64Image { return d.Display.Screen() }

func (d *desk) accept() { d.key("Return") }

func (d *desk) key(names ...string) { must(d.t, d.Display.Press(names...)) }

func (d *desk) press(board int, buttons ...game.Button) {
	var names []string
	for _, b := range buttons {
		names = append(names, d.keys[board][b])
	}
	d.key(names...)
}

// singleClear returns how loudly a recording ever has the two partials by which
// docs/sound.md knows a single line's clear.
func singleClear(samples []float64) (level float64) {
	const window = rig.SampleRate * 150 / 1000
	for ; len(samples) >= window; samples = samples[window/6:] {
		level = max(level, min(tone(samples[:window], 2163.8), tone(samples[:window], 2888.3)))
	}
	return level
}

// brightness returns how much a recording's last second changes from sample to sample, against its level.
// That grows with pitch. It is 0 for a second that is nearly silent.
func brightness(samples []float64) float64 {
	samples = samples[max(len(samples)-rig.SampleRate, 0):]
	var level, change float64
	for i := 1; i < len(samples); i++ {
		step := samples[i] - samples[i-1]
		level, change = level+samples[i]*samples[i], change+step*step
	}
	if level < 1e-4*rig.SampleRate {
		return 0
	}
	return math.Sqrt(change / level)
}

// tone returns the amplitude of one frequency under a Hann window.
func tone(samples []float64, hz float64) float64 {
	count := float64(len(samples))
	turn, windowTurn := cmplx.Rect(1, 2*math.Pi*hz/rig.SampleRate), cmplx.Rect(1, 2*math.Pi/count)
	sum, at, window := 0i, 1+0i, 1+0i
	for _, sample := range samples {
		sum += at * complex(sample*(1-real(window)), 0)
		at, window = at*turn, window*windowTurn
	}
	return 2 * cmplx.Abs(sum) / count
}
