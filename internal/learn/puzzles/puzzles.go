// Package puzzles holds the mined puzzles, rates the player, and chooses what to serve: rated puzzles, a rush, and a date's own.
//
// Nothing is unpacked until a puzzle is asked for. docs/tasks.md describes how the set is made and rated.
package puzzles

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"

	"linefall/internal/task"
)

// Theme is what a puzzle is about.
type Theme string

// The themes. Any is none of them, and asks for puzzles of all.
const (
	Any          Theme = ""
	Quad         Theme = "quad"
	SpinSingle   Theme = "tspin-single"
	SpinDouble   Theme = "tspin-double"
	SpinTriple   Theme = "tspin-triple"
	PerfectClear Theme = "perfect-clear"
	Dig          Theme = "dig"
	Clean        Theme = "clean"
	Combo        Theme = "combo"
	Tuck         Theme = "tuck"
	Survive      Theme = "survive"
)

// Themes lists the themes, in the order in which a learner meets them.
func Themes() []Theme {
	return []Theme{Clean, Quad, Dig, Survive, Tuck, Combo, SpinSingle, SpinDouble, SpinTriple, PerfectClear}
}

// Puzzle is a task with an estimate of how hard it is.
type Puzzle struct {
	Task   *task.Task
	Themes []Theme // first the one that its goal is about
	Rating int
}

// String returns the puzzle as a line of the set.
func (p Puzzle) String() string {
	themes := make([]string, len(p.Themes))
	for i, theme := range p.Themes {
		themes[i] = string(theme)
	}
	return fmt.Sprintf("%d %s %s", p.Rating, strings.Join(themes, ","), p.Task)
}

// entry is a puzzle whose task is still text.
type entry struct {
	id, text string
	themes   []Theme
	rating   int
}

func (e *entry) has(theme Theme) bool { return theme == Any || slices.Contains(e.themes, theme) }

func (e *entry) puzzle() Puzzle {
	return Puzzle{must(task.Parse(e.text)), slices.Clone(e.themes), e.rating}
}

//go:embed set.txt.gz
var packed []byte

// entries are in order of rating.
var entries = sync.OnceValue(func() (set []entry) {
	text := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(packed)))))
	for line := range strings.Lines(string(text)) {
		fields := strings.SplitN(line, " ", 3)
		e := entry{text: fields[2], rating: must(strconv.Atoi(fields[0]))}
		e.id, _, _ = strings.Cut(e.text, " ")
		for theme := range strings.SplitSeq(fields[1], ",") {
			e.themes = append(e.themes, Theme(theme))
		}
		set = append(set, e)
	}
	return set
})

// must is for reading the built-in set, all of which the tests read.
func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Errorf("puzzles: %w", err))
	}
	return value
}

// All returns every puzzle, the easiest first. It parses them all, so it is not for a screen.
func All() []Puzzle {
	set := entries()
	all := make([]Puzzle, len(set))
	for i := range set {
		all[i] = set[i].puzzle()
	}
	return all
}

// ByID returns the puzzle whose task has that id.
func ByID(id string) (Puzzle, bool) {
	set := entries()
	if i := slices.IndexFunc(set, func(e entry) bool { return e.id == id }); i >= 0 {
		return set[i].puzzle(), true
	}
	return Puzzle{}, false
}

// Count returns how many puzzles a theme has, and how many of those have been tried.
func Count(theme Theme, tried func(id string) bool) (done, all int) {
	for _, e := range entries() {
		if e.has(theme) {
			if all++; tried(e.id) {
				done++
			}
		}
	}
	return done, all
}
