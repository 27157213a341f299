package main

import (
	"fmt"
	"io"
	"text/tabwriter"
	"time"

	"linefall/game"
	"linefall/internal/cpu"
)

// tally adds up one bot's games.
type tally struct {
	name                   string
	pieces, attack, missed int
	played                 game.Time
	used                   time.Duration
	forfeits               []error
}

func (t *tally) add(m *game.Match, side int, a cpu.Account) {
	stats := m.Player(side).Stats()
	t.name, t.used, t.missed = a.Name, t.used+a.Used, t.missed+a.Missed
	t.pieces, t.attack, t.played = t.pieces+stats.Pieces, t.attack+stats.Attack, t.played+m.Clock()
	if a.Forfeit != nil {
		t.forfeits = append(t.forfeits, a.Forfeit)
	}
}

func printTallies(out io.Writer, tallies []tally) {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "Bot\tPieces\ta second\tAttack a piece\ta minute\tms used a piece\tOut of reach\tForfeits")
	for i, t := range tallies {
		pieces, seconds := float64(max(1, t.pieces)), float64(max(1, t.played))/float64(game.Second)
		fmt.Fprintf(w, "%d %s\t%d\t%.2f\t%.3f\t%.0f\t%.1f\t%d\t%d\n", i+1, t.name, t.pieces, float64(t.pieces)/seconds,
			float64(t.attack)/pieces, 60*float64(t.attack)/seconds, 1000*t.used.Seconds()/pieces, t.missed, len(t.forfeits))
	}
	w.Flush()
	for i, t := range tallies {
		if len(t.forfeits) > 0 {
			fmt.Fprintf(out, "Bot %d first forfeited because %v\n", i+1, t.forfeits[0])
		}
	}
}
