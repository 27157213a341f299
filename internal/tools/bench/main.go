//go:build linux

// Command bench measures the game against its budgets, beside a bare Ebitengine
// window. It needs Xvfb, xdotool and PulseAudio, and works from the root of the
// repository. docs/performance.md describes the method.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"linefall/internal/rig"
)

// bench is one run: its options, and a machine to measure on.
type bench struct {
	soakFor, framesFor time.Duration
	gapsFor            time.Duration
	profile, site      string

	dir      string
	display  *rig.Display
	speakers *rig.Speakers
}

// The programs that a run builds.
const (
	gameProgram  = "."
	bareProgram  = "./internal/tools/bench/bare"
	probeProgram = "./internal/tools/bench/probe"
)

type part struct {
	name    string
	measure func(*bench) error
}

func parts() []part {
	return []part{
		{"launch", (*bench).launch}, {"idle", (*bench).idle}, {"minimised", (*bench).minimised}, {"moves", (*bench).moves},
		{"frames", (*bench).frames}, {"calls", (*bench).drawCalls},
		{"garbage", (*bench).garbage}, {"keys", (*bench).keys}, {"size", (*bench).sizes}, {"soak", (*bench).soak},
		{"sound", (*bench).sound}, {"browser-sound", (*bench).browserSound}, {"visit", (*bench).visits}, {"hidden", (*bench).hiddenTab},
	}
}

func main() {
	log.SetFlags(0)
	var names []string
	for _, p := range parts() {
		names = append(names, p.name)
	}
	b := &bench{}
	only := flag.String("only", strings.Join(names, ","), "the parts to measure")
	flag.DurationVar(&b.soakFor, "soak", time.Minute, "how long CPU plays CPU while memory is watched")
	flag.DurationVar(&b.framesFor, "frames", 30*time.Second, "how long frames are timed")
	flag.DurationVar(&b.gapsFor, "gaps", 15*time.Second, "how long music is listened to for gaps")
	flag.StringVar(&b.profile, "profile", "", "write a CPU profile of the timed frames to this `file`, and one of waits to file.waits")
	flag.StringVar(&b.site, "site", "", "measure the web build in this `folder`, and not one made from the source")
	flag.Parse()
	chosen := strings.Split(*only, ",")
	for _, name := range chosen {
		if !slices.Contains(names, name) {
			log.Fatalf("bench: -only: %q is not one of %s", name, strings.Join(names, ", "))
		}
	}
	if err := b.run(chosen); err != nil {
		log.Fatal("bench: ", err)
	}
}

func (b *bench) run(chosen []string) (err error) {
	if b.dir, err = os.MkdirTemp("", "linefall-bench-"); err != nil {
		return err
	}
	defer os.RemoveAll(b.dir)
	if b.display, err = rig.StartDisplay(b.dir, 1280, 900); err != nil {
		return err
	}
	defer b.display.Close()
	if b.speakers, err = rig.StartSpeakers(b.dir); err != nil {
		return err
	}
	defer b.speakers.Close()
	fmt.Printf(columns, "", "Linefall", "Bare window", "Ratio", "Budget", "")
	for _, p := range parts() {
		if !slices.Contains(chosen, p.name) {
			continue
		}
		if err := p.measure(b); err != nil {
			return fmt.Errorf("%s: %w", p.name, err)
		}
	}
	return nil
}

// build compiles a program the first time that it is wanted, and returns its path.
func (b *bench) build(pkg, tags string) (string, error) {
	path := filepath.Join(b.dir, "program-"+filepath.Base(pkg)+tags)
	if _, err := os.Stat(path); err == nil {
		return path, nil
	}
	return path, rig.Build(path, pkg, "-tags="+tags)
}

// newHome has nothing in it but settings by which versus is the two strongest CPUs.
func (b *bench) newHome() (rig.Home, error) {
	dir, err := os.MkdirTemp(b.dir, "home-")
	if err != nil {
		return rig.Home{}, err
	}
	home := rig.Home{Dir: dir, Display: b.display, Speakers: b.speakers}
	return home, home.Put("settings.json", []byte(`{"opponent": "watch", "cpu_level": 8, "cpu_level_2": 8}`))
}

// start runs a program in a new home, once the last window has left the screen.
func (b *bench) start(pkg, tags string, args ...string) (*rig.Process, rig.Home, error) {
	program, err := b.build(pkg, tags)
	if err != nil {
		return nil, rig.Home{}, err
	}
	home, err := b.newHome()
	if err == nil {
		err = rig.Until("an empty screen", func() bool { return !b.display.ShowsMenu() })
	}
	if err != nil {
		return nil, home, err
	}
	process, err := home.Run(program, args...)
	return process, home, err
}

const columns = "%-46s %12s %12s %7s %10s  %s\n"

func verdict(holds bool) string {
	if holds {
		return "holds"
	}
	return "MISSED"
}

// printLimit prints a figure whose budget is a number. The unit is a format.
func printLimit(what, unit string, figure, budget float64) {
	fmt.Printf(columns, what, fmt.Sprintf(unit, figure), "", "", fmt.Sprintf(unit, budget), verdict(figure <= budget))
}

// printRatio prints a figure whose budget is a multiple of the bare window's.
func printRatio(what, unit string, figure, bare, budget float64) {
	fmt.Printf(columns, what, fmt.Sprintf(unit, figure), fmt.Sprintf(unit, bare),
		fmt.Sprintf("%.2f", figure/bare), fmt.Sprintf("%g ×", budget), verdict(figure <= budget*bare))
}

func printNote(format string, args ...any) { fmt.Printf("    "+format+"\n", args...) }

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
