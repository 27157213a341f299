//go:build linux

package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// probe runs the metered game to its end, calling meanwhile four times a second.
// It returns the meter's figures, and all that was printed.
func (b *bench) probe(tags string, meanwhile func() error, args ...string) (figures map[string]float64, output string, err error) {
	process, _, err := b.start(probeProgram, tags, args...)
	if err != nil {
		return nil, "", err
	}
	defer process.Kill()
	for ; process.Running(); time.Sleep(250 * time.Millisecond) {
		if err := meanwhile(); err != nil {
			return nil, "", err
		}
	}
	output = process.Output()
	line := regexp.MustCompile(`(?m)^\{.+\}$`).FindString(output)
	if line == "" || process.Status() != 0 {
		return nil, "", fmt.Errorf("the probe measured nothing: %s", output[max(0, len(output)-500):])
	}
	err = json.Unmarshal([]byte(line), &figures)
	return figures, output, err
}

func (b *bench) frames() error {
	figures, _, err := b.probe("", b.dismissMenu, "-meter=time", "-for="+b.framesFor.String(), "-profile="+b.profile)
	if err != nil {
		return err
	}
	printLimit("Update and Draw in versus, median", "%.2f ms", figures["wall50"], 1)
	printLimit("Update and Draw in versus, 99th percentile", "%.2f ms", figures["wall99"], 4)
	printNote("%.0f frames; in the thread's own processor time, %.2f and %.2f ms", figures["frames"], figures["processor50"], figures["processor99"])
	return nil
}

func (b *bench) drawCalls() error {
	_, output, err := b.probe("ebitenginedebug", b.dismissMenu, "-meter=time", "-for=3s")
	if err != nil {
		return err
	}
	calls := countDrawCalls(output)
	if len(calls) == 0 {
		return errors.New("no drawing is in Ebitengine's log")
	}
	printLimit("Draw calls in a frame of versus, at most", "%.0f", slices.Max(calls), 20)
	printNote("%.0f at the median of %d frames", median(calls), len(calls))
	return nil
}

// countDrawCalls reads Ebitengine's debugging log, and leaves out the frames that drew nothing.
// The driver makes a call for each region of a command.
func countDrawCalls(log string) (calls []float64) {
	command := regexp.MustCompile(`draw-triangles: .* num of dst regions: (\d+)`)
	for frame := range strings.SplitSeq(log, "----\n") {
		total := 0
		for _, match := range command.FindAllStringSubmatch(frame, -1) {
			regions, _ := strconv.Atoi(match[1]) // it is all digits
			total += regions
		}
		if total > 0 {
			calls = append(calls, float64(total))
		}
	}
	return calls
}

func (b *bench) garbage() error {
	rates, _, err := b.probe("", b.dismissMenu, "-meter=garbage", "-warm-up=8s", "-for=10s")
	if err != nil {
		return err
	}
	steady, steadySources := total(rates, "steady linefall/")
	occasional, occasionalSources := total(rates, "occasional linefall/")
	allSteady, _ := total(rates, "steady ")
	printLimit("Allocations in every frame of versus, our own", "%.1f", steady, 0)
	for _, source := range steadySources {
		printNote("%s", source)
	}
	printNote("%.0f in Ebitengine and the other libraries", allSteady-steady)
	printNote("our own now and then, in a second: %.0f, most of all %s", occasional, strings.Join(occasionalSources[:min(len(occasionalSources), 5)], ", "))
	return nil
}

// total adds up the rates whose names have a prefix, and lists them, the highest first.
func total(rates map[string]float64, prefix string) (sum float64, sources []string) {
	for _, name := range slices.SortedFunc(maps.Keys(rates), func(x, y string) int { return cmp.Compare(rates[y], rates[x]) }) {
		if strings.HasPrefix(name, prefix) {
			sum, sources = sum+rates[name], append(sources, fmt.Sprintf("%.1f in %s", rates[name], path.Base(name)))
		}
	}
	return sum, sources
}

func (b *bench) keys() error {
	presses := 0
	figures, _, err := b.probe("", func() error {
		presses++
		return errors.Join(b.dismissMenu(), b.display.Press([]string{"Left", "Right"}[presses%2]))
	}, "-meter=keys", "-warm-up=4s", "-for=6s")
	if err != nil {
		return err
	}
	printLimit("Frames from a key to its picture, at most", "%.0f", figures["frames"], 1)
	printNote("%.0f presses", figures["presses"])
	return nil
}
