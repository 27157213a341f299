//go:build linux

package main

import (
	"fmt"
	"regexp"
	"strconv"

	"linefall/internal/tools/release"
)

// moves runs the bot's own benchmark.
func (b *bench) moves() error {
	out, err := release.Target{}.Go("test", "./internal/bot", "-run", "-", "-bench", "Placements")
	if err != nil {
		return err
	}
	for _, board := range []struct {
		name, what string
		least      float64
	}{{"open", "open", 2.5}, {"overhangs", "overhangs", 2}, {"tall", "near the spawn", 0.7}} {
		found := regexp.MustCompile(`/` + board.name + `\b.*\s(\d+) lists/s`).FindStringSubmatch(out)
		if found == nil {
			return fmt.Errorf("no figure for %s in: %s", board.name, out)
		}
		lists, _ := strconv.Atoi(found[1]) // they are digits
		millions := float64(lists) / 1e6
		fmt.Printf(columns, "Move lists a second, "+board.what, fmt.Sprintf("%.2f M", millions), "", "", fmt.Sprintf("%.2f M", board.least), verdict(millions >= board.least))
	}
	return nil
}
