//go:build linux

package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/go-rod/rod/lib/input"

	"linefall/internal/rig"
)

const withoutMusic = `{"music_volume": 0}`

func (b *bench) sound() error {
	listener, err := b.speakers.Listen()
	if err != nil {
		return err
	}
	defer listener.Close()
	if err := b.keyToSound(listener); err != nil {
		return err
	}
	began := time.Now()
	process, _, err := b.start(gameProgram, "", "--mode", "versus")
	if err != nil {
		return err
	}
	defer process.Kill()
	return b.countGaps("of CPU against CPU", listener, began, b.dismissMenu)
}

func (b *bench) keyToSound(listener *rig.Listener) error {
	program, errBuild := b.build(gameProgram, "")
	home, err := b.newHome()
	if err := errors.Join(errBuild, err); err != nil {
		return err
	}
	if err := home.Put("settings.json", []byte(withoutMusic)); err != nil {
		return err
	}
	keyboard, err := b.display.NewKeyboard(home.Dir)
	if err != nil {
		return err
	}
	defer keyboard.Close()
	process, err := home.Run(program, "--mode", "practice")
	if err != nil {
		return err
	}
	defer process.Kill()
	delays, err := timeKeys(listener, b.dismissMenu, keyboard.Press, "Left", "Right")
	if err != nil {
		return err
	}
	printLimit("Key to sound at the server, median", "%.0f ms", median(delays), 45)
	printSpread(delays)
	return nil
}

func printSpread(delays []float64) {
	printNote("from %.0f to %.0f ms, over %d presses", slices.Min(delays), slices.Max(delays), len(delays))
}

// timeKeys presses keys in turn, in silence, and returns the milliseconds from each to its sound.
func timeKeys[Key string | input.Key](listener *rig.Listener, keepPlaying func() error, press func(Key) error, keys ...Key) (delays []float64, err error) {
	const warmUp, presses, quiet = 4, 41, 100 * time.Millisecond
	for turn, heard := 0, time.Now(); len(delays) < warmUp+presses; turn++ {
		if time.Since(heard) > rig.Patience {
			return nil, errors.New("keys make no sound")
		}
		if err := keepPlaying(); err != nil {
			return nil, err
		}
		if err := rig.Until("silence", func() bool { _, present := listener.Silences(heard); return present > quiet }); err != nil {
			return nil, err
		}
		time.Sleep(rand.N(50 * time.Millisecond)) // out of step with frames and buffers
		pressed := time.Now()
		if err := press(keys[turn%len(keys)]); err != nil {
			return nil, err
		}
		for ; time.Since(pressed) < time.Second; time.Sleep(quiet) {
			if ended, _ := listener.Silences(pressed); len(ended) > 0 {
				heard, delays = ended[0].Ended, append(delays, ended[0].Ended.Sub(pressed).Seconds()*1000)
				break
			}
		}
	}
	return delays[warmUp:], nil
}

// countGaps waits for music that starts after a time, and listens to it while keepPlaying sees that the game goes on.
func (b *bench) countGaps(scene string, listener *rig.Listener, after time.Time, keepPlaying func() error) error {
	const settling = 3 * time.Second // the first frames compile shaders
	var err error
	if errWait := rig.Until("music", func() bool {
		ended, _ := listener.Silences(after)
		err = keepPlaying()
		return len(ended) > 0 || err != nil
	}); errWait != nil {
		return errWait
	}
	began := time.Now().Add(settling)
	for ; err == nil && time.Since(began) < b.gapsFor; time.Sleep(250 * time.Millisecond) {
		err = keepPlaying()
	}
	if err != nil {
		return err
	}
	gaps, present := listener.Silences(began)
	if present > 0 {
		gaps = append(gaps, rig.Silence{Length: present, Ended: time.Now()})
	}
	printLimit(fmt.Sprintf("Gaps in %v %s", b.gapsFor, scene), "%.0f", float64(len(gaps)), 0)
	for _, gap := range gaps[:min(len(gaps), 5)] {
		printNote("%v, ending at %v", gap.Length.Round(time.Millisecond), gap.Ended.Sub(began).Round(time.Millisecond))
	}
	return nil
}
