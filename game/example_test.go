package game_test

import (
	"fmt"
	"log"

	"linefall/game"
)

// An I piece is dropped into a gap that it fills exactly.
func Example() {
	setup, err := game.NewSetup("modern", game.Marathon)
	if err != nil {
		log.Fatal(err)
	}
	setup.Queue = []game.Shape{{Kind: game.I}}
	if setup.Board, err = game.ParseBoard([]string{"XXX....XXX"}, 10); err != nil {
		log.Fatal(err)
	}
	match, err := game.New(setup)
	if err != nil {
		log.Fatal(err)
	}

	drop := game.Input{At: 250 * game.Millisecond, Button: game.Hard, Down: true}
	for _, e := range match.Apply(drop, nil) {
		if e.Type == game.Locked {
			fmt.Println("lines:", e.Clear.Lines, "perfect:", e.Clear.Perfect)
		}
	}
	fmt.Println("score:", match.Player(0).Stats().Score)
	// Output:
	// lines: 1 perfect: true
	// score: 938
}
