// Package cli reads the command line, and runs the subcommands, which need no window.
// docs/command-line.md describes them.
package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"

	"linefall/game"
	"linefall/internal/host"
	"linefall/internal/solver"
	"linefall/internal/tbp"
)

// Options is how the window should open. Its paths are absolute.
type Options struct {
	// Setup is a game to start in place of the title screen. Its handling and
	// countdown are the engine's defaults, for the caller to replace.
	Setup    *game.Setup
	Replay   string   // the path of a replay to watch
	Opponent []string // an outside bot's program and arguments
	Puzzle   string   // a shared one, as it was given
	Game     string   // likewise a custom game
	Link     string   // of a room or a server, as it was given
	Listen   string   // where to host
	Lang     string
	Mute     bool
	DataDir  string
}

// invocation is what a subcommand is given.
type invocation struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	version        string
	args           []string // after the subcommand's name, without the flags
	lang           string   // --lang, or ""
	encode         bool     // --encode
	best           string   // --best, or ""
	listen         string   // --listen, or ""
	serve          serveFlags
	join           joinFlags
}

// print writes one result as a line of JSON.
func (c invocation) print(result any) error {
	out := json.NewEncoder(c.stdout)
	out.SetEscapeHTML(false)
	return out.Encode(result)
}

// usageError is a mistake in the command line, as opposed to a failure of what it asked for.
type usageError string

func (e usageError) Error() string { return string(e) + " (see linefall --help)" }

func usagef(format string, args ...any) error { return usageError(fmt.Sprintf(format, args...)) }

type command struct {
	name                 string
	usage                string
	fewestArgs, mostArgs int
	run                  func(invocation) error
}

func commands() []command {
	if runtime.GOOS == "js" {
		return nil // a page has no command line, so the linker may drop them all
	}
	return []command{
		{"sim", "sim < SCENARIOS", 0, 0, runSim},
		{"replay", "replay FILE", 1, 1, runReplay},
		{"review", "review [--best FILE] FILE", 1, 1, runReview},
		{"solve", "solve < PROBLEMS", 0, 0, runSolve},
		{"tasks", "tasks", 0, 0, runTasks},
		{"fumen", "fumen [--encode] [TEXT]", 0, 1, runFumen},
		{"bot", "bot", 0, 0, func(c invocation) error { return tbp.Serve(c.stdin, c.stdout, c.stderr, c.version) }},
		{"serve", "serve [--listen HOST:PORT] [--web DIR] [--node LETTER] [--proxy ADDRESSES]", 0, 0, runServe},
		{"join", "join URL (--cpu LEVEL | --opponent PROGRAM) [--name NAME] [--players N] [--rounds N] [--record FILE]", 1, 1, runJoin},
	}
}

// Run acts on the arguments that follow the program's name. If they ask for the
// window it returns how to open it. Otherwise the work is done, and exit is the status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer, version string) (window *Options, exit int) {
	window, err := dispatch(args, invocation{stdin: stdin, stdout: stdout, stderr: stderr, version: version})
	if err == nil {
		return window, 0
	}
	fmt.Fprintln(stderr, "linefall:", strings.NewReplacer("\n", " ", "\r", " ").Replace(err.Error()))
	if _, wrongUsage := errors.AsType[usageError](err); wrongUsage {
		return nil, 2
	}
	return nil, 1
}

func dispatch(args []string, c invocation) (*Options, error) {
	line, err := parse(args)
	switch {
	case err != nil:
		return nil, err
	case line.help:
		_, err := io.WriteString(c.stdout, help())
		return nil, err
	case line.version:
		_, err := fmt.Fprintln(c.stdout, "linefall", c.version)
		return nil, err
	}
	for _, cmd := range commands() {
		if len(line.words) > 0 && line.words[0] == cmd.name {
			c.args, c.lang, c.encode = line.words[1:], line.options.Lang, line.encode
			c.best, c.listen, c.serve, c.join = line.best, line.options.Listen, line.serve, line.join
			c.join.opponent = line.options.Opponent
			return nil, cmd.start(c, line.given)
		}
	}
	return line.window()
}

func (cmd command) takes(flag string) bool { return strings.Contains(cmd.usage, "--"+flag) }

func (cmd command) start(c invocation, flags []string) error {
	for _, name := range flags {
		// Scripts that always pass the window's general flags should not have to leave them out.
		if !slices.Contains([]string{"lang", "mute", "data-dir"}, name) && !cmd.takes(name) {
			return usagef("%s does not take --%s", cmd.name, name)
		}
	}
	if len(c.args) < cmd.fewestArgs || len(c.args) > cmd.mostArgs {
		return usagef("usage: linefall %s", cmd.usage)
	}
	return cmd.run(c)
}

func help() string {
	return fmt.Sprintf(`Linefall, a falling-block game.

Usage:
  linefall [flags] [FILE]    open the window; FILE is a replay to watch
  linefall [flags] LINK      open the window in that room
  linefall sim               play scenarios from standard input, one JSON object a line
  linefall replay FILE       re-run a replay and print its result
  linefall review FILE       grade a replay's placements; with --best FILE, set its
                             times against another run's
  linefall solve             find perfect clears, one JSON object a line, such as
                             {"board":["XXXX......"],"lines":2,"queue":"IOJJ"}
                             or with "patterns":"*p4" for the odds. Up to %d lines
                             and %d queues
  linefall tasks             list every lesson task and puzzle, with a solution
  linefall fumen [TEXT]      decode a fumen; with --encode, the reverse
  linefall bot               the built-in player, speaking the Tetris Bot Protocol
  linefall serve             host rooms without a window, on 127.0.0.1:%s unless
                             --listen HOST:PORT says otherwise; also --web DIR,
                             --node LETTER and --proxy ADDRESSES
  linefall join URL          play one online match as --cpu LEVEL or --opponent PROGRAM;
                             a server's URL opens a room for --players N, to --rounds N;
                             also --name NAME and --record FILE

Flags that skip the title and start a game:
  --mode ID                  %s
  --rules ID                 %s
  --seed N                   the same seed deals the same pieces
  --level N                  the start level
  --puzzle TEXT              a puzzle that somebody has shared
  --game TEXT                the code or link of a custom game
  --opponent PROGRAM [-- ARGS]
                             versus against an outside bot

Other flags:
  --lang en|zh               the language, for this run
  --mute                     start with the sound off
  --data-dir DIR             where settings, records and replays are kept
  --listen HOST:PORT         where the window's Host listens
  --version                  print the version
  --help                     print this
`, solver.MaxLines, solver.MaxQueues, host.DefaultPort, strings.NewReplacer(" ", ", ", "[", "", "]", "").Replace(fmt.Sprint(game.Modes())), strings.Join(game.RuleIDs(), ", "))
}
