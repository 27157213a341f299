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

// minimised leaves the sound on, as a player would.
func (b *bench) minimised() error {
	const settling, watched = 2 * time.Second, 4 * time.Second
	manager, err := b.display.ManageWindows()
	if err != nil {
		return err
	}
	defer manager.Kill()
	process, _, err := b.start(gameProgram, "")
	if err != nil {
		return err
	}
	defer process.Kill()
	if err := b.goTo(nil); err != nil {
		return err
	}
	time.Sleep(settling)
	if err := b.display.Do("getactivewindow", "windowminimize", "--sync"); err != nil {
		return err
	}
	time.Sleep(settling)
	used, err := watch(process, watched)
	if err == nil {
		printLimit("CPU in a minimised window", "%.2f%%", used.percent, 2)
	}
	return err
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
