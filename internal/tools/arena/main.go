// Arena measures programs that speak the Tetris Bot Protocol, alone or against each other,
// by letting them press keys in the game's own engine.
package main

import (
	"encoding/csv"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"linefall/game"
	"linefall/internal/cpu"
)

const usage = `usage: arena versus [flags] 'BOT ARGS' 'BOT ARGS'
       arena solo [flags] 'BOT ARGS'

Put a word with spaces in double quotes. For the flags, follow the command with -h`

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	commands := map[string]func([]string, io.Writer) error{"versus": versus, "solo": solo}
	if len(args) == 0 || commands[args[0]] == nil {
		return errors.New(usage)
	}
	return commands[args[0]](args[1:], out)
}

// options are the flags that both commands have.
type options struct {
	*flag.FlagSet
	think time.Duration
	pace  float64
	blind bool
	games int
	seed  uint64
}

func newOptions(command string, games int) *options {
	o := &options{FlagSet: flag.NewFlagSet(command, flag.ContinueOnError)}
	o.DurationVar(&o.think, "think", 10*time.Millisecond, "time to think for each piece: processor time on Linux")
	o.Float64Var(&o.pace, "pace", 3, "most pieces a second")
	o.BoolVar(&o.blind, "blind", false, "tell no bot of waiting garbage")
	o.IntVar(&o.games, "games", games, "games to play")
	o.Uint64Var(&o.seed, "seed", 1, "seed of the first game")
	return o
}

// entrants parses the arguments, which must end in so many bots' commands.
func (o *options) entrants(args []string, count int) ([]cpu.Entrant, error) {
	switch err := o.Parse(args); {
	case err != nil:
		return nil, err
	case o.NArg() != count:
		return nil, errors.New(usage)
	case o.think < 0 || o.think > 10*time.Second:
		return nil, errors.New("-think: must be from 0 to 10s")
	case !(o.pace >= 0.1 && o.pace <= 20):
		return nil, errors.New("-pace: must be from 0.1 to 20")
	case o.games < 1:
		return nil, errors.New("-games: must be at least 1")
	}
	terms := cpu.Terms{Piece: game.Time(float64(game.Second) / o.pace), Thought: o.think, Blind: o.blind}
	var entrants []cpu.Entrant
	for _, line := range o.Args() {
		command, err := wordsOf(line)
		if err == nil {
			err = cpu.CheckOutside(command)
		}
		if err != nil {
			return nil, fmt.Errorf("%q: %w", line, err)
		}
		entrants = append(entrants, cpu.Entrant{Command: command, Terms: terms})
	}
	return entrants, nil
}

// wordsOf splits a line at the spaces that are not in double quotes.
func wordsOf(line string) ([]string, error) {
	r := csv.NewReader(strings.NewReader(strings.TrimSpace(line)))
	r.Comma, r.TrimLeadingSpace = ' ', true
	words, err := r.Read()
	if err == io.EOF {
		return nil, nil
	}
	return words, err
}

func (o *options) terms() string {
	terms := fmt.Sprintf("At most %g pieces a second, %v to think, from seed %d", o.pace, o.think, o.seed)
	if o.blind {
		terms += ", blind to waiting garbage"
	}
	return terms
}
