// Tuner finds the bot's weights by self-play, and measures its strength.
// Its games are counted in nodes and seeded, so they repeat exactly.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
)

const usage = `usage: tuner COMMAND [flags]

  train   improve the network that plays versus under the modern rules
  weigh   improve the weights of a style
  solo    measure attack, or survival under garbage
  versus  play two evaluators against each other`

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	commands := map[string]func([]string, io.Writer) error{"train": train, "weigh": weigh, "solo": measureSolo, "versus": measureVersus}
	if len(args) == 0 || commands[args[0]] == nil {
		return errors.New(usage)
	}
	return commands[args[0]](args[1:], out)
}
