// Miner makes the built-in puzzles from seeded CPU games, and measures their ratings. docs/tasks.md gives the method.
//
//	go run ./internal/tools/miner             # writes the set: the same one every time
//	go run ./internal/tools/miner -measure    # has searches play the built-in set
package main

import (
	"bytes"
	"compress/gzip"
	"flag"
	"fmt"
	"io"
	"log"
	"maps"
	"os"
	"runtime/debug"
	"slices"
	"text/tabwriter"

	"linefall/internal/learn/puzzles"
)

func main() {
	games := flag.Int("games", 3400, "how many games to mine")
	out := flag.String("out", "internal/learn/puzzles/set.txt.gz", "the file to write")
	measure := flag.Bool("measure", false, "measure the built-in set's ratings instead")
	flag.Parse()
	log.SetFlags(0)
	debug.SetGCPercent(800)
	if *measure {
		reportTrials(os.Stdout)
		return
	}
	m := dig(*games)
	set := slices.DeleteFunc(m.puzzles, laboured)
	packed := pack(set)
	if err := os.WriteFile(*out, packed, 0o644); err != nil {
		log.Fatal(err)
	}
	m.report(os.Stdout)
	fmt.Printf("%d puzzles in %d bytes\n", len(set), len(packed))
}

// laboured reports a long way to the smallest spin, most of which is spent on parking pieces until the T comes.
func laboured(p puzzles.Puzzle) bool {
	return p.Themes[0] == puzzles.SpinSingle && p.Task.Goal.Pieces > 4
}

func pack(set []puzzles.Puzzle) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid, and a buffer takes every write
	for _, p := range set {
		fmt.Fprintln(w, p)
	}
	w.Close()
	return packed.Bytes()
}

// report counts the puzzles by theme, length and rating, and the drafts that were turned down.
func (m *mine) report(out io.Writer) {
	w := tabwriter.NewWriter(out, 0, 0, 1, ' ', tabwriter.AlignRight)
	table := func(title string, counts map[sort]int, themes []puzzles.Theme, first, last, unit int) {
		fmt.Fprintf(w, "%s\t", title)
		for n := first; n <= last; n++ {
			fmt.Fprintf(w, "%d\t", n*unit)
		}
		for _, theme := range themes {
			fmt.Fprintf(w, "\n%s\t", theme)
			sum := 0
			for n := first; n <= last; n++ {
				fmt.Fprintf(w, "%d\t", counts[sort{theme, n}])
				sum += counts[sort{theme, n}]
			}
			fmt.Fprintf(w, " = %d", sum)
		}
		fmt.Fprint(w, "\n\n")
	}
	table("searched", m.searched, puzzles.Themes(), shortest, longest, 1)
	table("pieces", m.lengths, puzzles.Themes(), shortest, longest, 1)
	table("rating", m.bands, append(puzzles.Themes(), puzzles.Any), lowestRating/bandWidth, highestRating/bandWidth, bandWidth)
	for _, why := range slices.Sorted(maps.Keys(m.flaws)) {
		if why != sound {
			fmt.Fprintf(w, "%d\t %s\n", m.flaws[why], why)
		}
	}
	w.Flush()
}
