//go:build linux

package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"slices"
	"time"

	"linefall/internal/rig"
	"linefall/internal/tools/release"
)

const mebibyte = 1 << 20

// launch takes turns between the two programs, so that both meet the same machine.
func (b *bench) launch() error {
	const runs = 9
	var times [2][]float64
	for range 1 + runs {
		for i, pkg := range []string{gameProgram, bareProgram} {
			took, err := b.timeLaunch(pkg)
			if err != nil {
				return err
			}
			times[i] = append(times[i], took.Seconds()*1000)
		}
	}
	// The first run fills the caches of the disk and the graphics driver.
	printRatio("Launch to the title", "%.0f ms", median(times[0][1:]), median(times[1][1:]), 1.2)
	return nil
}

func (b *bench) timeLaunch(pkg string) (time.Duration, error) {
	process, _, err := b.start(pkg, "")
	if err != nil {
		return 0, err
	}
	defer process.Kill()
	began := time.Now()
	for ; !b.display.ShowsMenu(); time.Sleep(4 * time.Millisecond) {
		if !process.Running() || time.Since(began) > rig.Patience {
			return 0, fmt.Errorf("%s shows no window: %s", pkg, process.Output())
		}
	}
	return time.Since(began), nil
}

// rest is what a program uses while nothing happens.
type rest struct{ percent, mebibytes float64 }

func (b *bench) idle() error {
	const settling, watched = 8 * time.Second, 4 * time.Second // a mode's card moves for a while after a key
	var bare, sounding, title, menu, pause rest
	for _, scene := range []struct {
		result     *rest
		pkg        string
		args, keys []string
	}{
		{&bare, bareProgram, nil, nil},
		{&sounding, gameProgram, nil, nil},
		{&title, gameProgram, []string{"--mute"}, nil},
		{&menu, gameProgram, []string{"--mute"}, []string{"Down", "Return", "Return"}},
		{&pause, gameProgram, []string{"--mute"}, []string{"Return", "Escape"}},
	} {
		process, _, err := b.start(scene.pkg, "", scene.args...)
		if err != nil {
			return err
		}
		if err = b.goTo(scene.keys); err == nil {
			time.Sleep(settling)
			*scene.result, err = watch(process, watched)
		}
		if process.Kill(); err != nil {
			return err
		}
	}
	printRatio("Memory at the title, with music", "%.0f MiB", sounding.mebibytes, bare.mebibytes, 1.3)
	printRatio("CPU on the title, muted", "%.2f%%", title.percent, bare.percent, 1.5)
	printRatio("CPU on a mode's card, muted", "%.2f%%", menu.percent, bare.percent, 1.5)
	printRatio("CPU on the pause screen, muted", "%.2f%%", pause.percent, bare.percent, 1.5)
	return nil
}

// goTo presses keys from the title, each in a frame of its own, and waits for the menu that they lead to.
func (b *bench) goTo(keys []string) error {
	if err := rig.Until("the title", b.display.ShowsMenu); err != nil {
		return err
	}
	for _, key := range keys {
		if err := b.display.Press(key); err != nil {
			return err
		}
		time.Sleep(500 * time.Millisecond)
	}
	return rig.Until("a menu", b.display.ShowsMenu)
}

func watch(process *rig.Process, length time.Duration) (rest, error) {
	began := time.Now()
	before, errBefore := process.CPU()
	time.Sleep(length)
	after, errAfter := process.CPU()
	resident, err := process.Resident()
	return rest{100 * float64(after-before) / float64(time.Since(began)), float64(resident) / mebibyte}, errors.Join(errBefore, errAfter, err)
}

func (b *bench) sizes() error {
	const megabyte = 1e6
	for _, target := range []release.Target{
		{OS: "linux", Arch: "amd64"}, {OS: "linux", Arch: "arm64"}, {OS: "windows", Arch: "amd64"},
		{OS: "darwin", Arch: "amd64"}, {OS: "darwin", Arch: "arm64"},
	} {
		program, err := target.Build(gameProgram, "bench")
		if err != nil {
			return err
		}
		printLimit("Binary for "+target.OS+"/"+target.Arch, "%.1f MB", float64(len(program))/megabyte, 22)
	}
	program, err := release.Target{OS: "js", Arch: "wasm"}.Build(gameProgram, "bench")
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(program)
	if err := errors.Join(err, packer.Close()); err != nil {
		return err
	}
	printLimit("WebAssembly, gzipped", "%.2f MB", float64(packed.Len())/megabyte, 7)
	return nil
}

// soak compares the last quarter of the run with the second; the first is for warming up.
func (b *bench) soak() error {
	const samples = 60
	process, home, err := b.start(gameProgram, "", "--mode", "versus")
	if err != nil {
		return err
	}
	defer process.Kill()
	var memory []float64
	for began := time.Now(); len(memory) < samples; time.Sleep(250 * time.Millisecond) {
		if err := b.dismissMenu(); err != nil {
			return err
		}
		resident, err := process.Resident()
		if err != nil {
			return fmt.Errorf("the game has gone: %s", process.Output())
		}
		if time.Since(began) > b.soakFor*time.Duration(len(memory)+1)/samples {
			memory = append(memory, float64(resident)/mebibyte)
		}
	}
	games, err := home.Finished()
	if current, _ := home.Current(); current != nil {
		games = append(games, current)
	}
	pieces := 0
	for _, r := range games {
		pieces += r.Result.Players[0].Pieces + r.Result.Players[1].Pieces
	}
	if pieces == 0 || err != nil {
		return errors.Join(err, errors.New("no piece was played"))
	}
	early, late := median(memory[samples/4:samples/2]), median(memory[samples*3/4:])
	printLimit(fmt.Sprintf("Memory growth over %v of CPU against CPU", b.soakFor), "%.1f%%", 100*(late/early-1), 5)
	printNote("from %.0f to %.0f MiB, and %.0f at most; matches: %d, pieces: %d", early, late, slices.Max(memory), len(games), pieces)
	return nil
}

// dismissMenu starts the next match from a result, or resumes one that a stall has paused.
func (b *bench) dismissMenu() error {
	if b.display.ShowsMenu() {
		return b.display.Press("Return")
	}
	return nil
}
