//go:build linux

// Command probe is the game with a meter around its Update and Draw, for the
// figures that cannot be seen from outside. It prints them as a line of JSON.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"runtime/pprof"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/ui"
)

// A meter is handed each frame's work to do.
type meter interface {
	update(work func())
	draw(work func(), screen *ebiten.Image)
	figures() map[string]float64
}

// metered leaves the game alone while it warms up, and ends it when the time is over.
type metered struct {
	*ui.Game
	meter      meter
	from, till time.Time
	metering   bool
}

func (m *metered) Update() (err error) {
	if m.metering = time.Now().After(m.from); !m.metering {
		return m.Game.Update()
	}
	if time.Now().After(m.till) {
		if err := json.NewEncoder(os.Stdout).Encode(m.meter.figures()); err != nil {
			return err
		}
		return ebiten.Termination
	}
	m.meter.update(func() { err = m.Game.Update() })
	return err
}

func (m *metered) Draw(screen *ebiten.Image) {
	if m.metering {
		m.meter.draw(func() { m.Game.Draw(screen) }, screen)
	} else {
		m.Game.Draw(screen)
	}
}

func main() {
	log.SetFlags(0)
	name := flag.String("meter", "time", "time, garbage or keys")
	warmUp := flag.Duration("warm-up", 5*time.Second, "how long to wait before measuring")
	length := flag.Duration("for", 10*time.Second, "how long to measure")
	profile := flag.String("profile", "", "write a CPU profile to this `file`, and one of waits beside it")
	flag.Parse()
	if err := run(*name, *warmUp, *length, *profile); err != nil {
		log.Fatal("probe: ", err)
	}
}

func run(name string, warmUp, length time.Duration, profile string) (result error) {
	m, mode := &metered{from: time.Now().Add(warmUp), till: time.Now().Add(warmUp + length)}, game.Versus
	switch name {
	case "time":
		m.meter = &timeMeter{}
	case "garbage":
		runtime.MemProfileRate = 1
		m.meter = &garbageMeter{}
	case "keys":
		m.meter, mode = &keyMeter{}, game.Zen
	default:
		return fmt.Errorf("unknown meter %q", name)
	}
	setup, err := game.NewSetup("modern", mode)
	if err != nil {
		return err
	}
	setup.Seed, setup.NoGravity = 1, mode.Relaxed()
	if m.Game, err = ui.NewGame(ui.Options{Setup: &setup}); err != nil {
		return err
	}
	defer m.Close()
	if profile != "" {
		finish, err := startProfiles(profile)
		if err != nil {
			return err
		}
		defer func() { result = errors.Join(result, finish()) }()
	}
	// As ui.Run opens the window.
	ebiten.SetWindowSize(1100, 760)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	return ebiten.RunGame(m)
}

// startProfiles records where processor time goes in one file, and where goroutines wait in another.
func startProfiles(path string) (finish func() error, err error) {
	var work, waits bytes.Buffer
	runtime.SetBlockProfileRate(1)
	return func() error {
		pprof.StopCPUProfile()
		err := pprof.Lookup("block").WriteTo(&waits, 0)
		return errors.Join(err, os.WriteFile(path, work.Bytes(), 0o644), os.WriteFile(path+".waits", waits.Bytes(), 0o644))
	}, pprof.StartCPUProfile(&work)
}
