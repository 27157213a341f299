package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"
	"golang.org/x/text/width"

	"linefall/game"
	"linefall/internal/lang"
	"linefall/internal/learn/share"
	"linefall/internal/online/invite"
	"linefall/internal/sharecode"
)

// exactInJSON is where tools that read numbers as floats begin to round them.
const exactInJSON = 1 << 53

// commandLine is the arguments sorted into flags and words.
type commandLine struct {
	options                            Options
	mode, rules, seed, level, opponent string
	best                               string
	serve                              serveFlags
	join                               joinFlags
	encode, help, version              bool

	given []string // the names of the flags
	words []string
}

func parse(args []string) (*commandLine, error) {
	line := &commandLine{}
	flags := line.flags()
	var afterDashes []string
	if i := slices.Index(args, "--"); i >= 0 {
		args, afterDashes = args[:i], args[i+1:]
	}
	if err := flags.Parse(withTwoDashes(args, flags)); err != nil {
		return nil, usageError(strings.Replace(err.Error(), "unknown flag: ", "unknown flag ", 1))
	}
	line.words = flags.Args()
	var err error
	flags.Visit(func(f *pflag.Flag) {
		if line.given = append(line.given, f.Name); f.Value.String() == "" {
			err = usagef("--%s needs a value", f.Name)
		}
	})
	if line.opponent != "" {
		line.options.Opponent = append([]string{line.opponent}, afterDashes...)
	} else {
		line.words = append(line.words, afterDashes...)
	}
	if tag := line.options.Lang; tag != "" {
		if line.options.Lang = languageOf(tag); !slices.Contains(lang.Codes(), line.options.Lang) {
			return nil, usagef("--lang: unknown language %.40q: use %s", tag, strings.Join(lang.Codes(), " or "))
		}
	}
	if typed := line.options.Listen; typed != "" && err == nil {
		line.options.Listen, err = listenAddress(typed)
	}
	line.help = line.help || slices.Equal(line.words, []string{"help"})
	return line, err
}

// plain forgives the capitals and stray spaces of an id.
func plain(id string) string { return strings.ToLower(strings.TrimSpace(id)) }

// languageOf returns the language of a tag such as zh-CN or en_GB.UTF-8.
func languageOf(tag string) string {
	code, _, _ := strings.Cut(strings.NewReplacer("_", "-", ".", "-").Replace(plain(tag)), "-")
	return code
}

// withTwoDashes turns -mode into --mode, which pflag would read as four flags of one letter.
func withTwoDashes(args []string, flags *pflag.FlagSet) []string {
	args = slices.Clone(args)
	for i := 0; i < len(args); i++ {
		name, dashed := strings.CutPrefix(args[i], "-")
		if !dashed || name == "" {
			continue
		}
		name = strings.TrimPrefix(name, "-")
		args[i] = "--" + name
		if f := flags.Lookup(name); f != nil && f.NoOptDefVal == "" {
			i++ // its value, which may begin with a dash
		}
	}
	return args
}

func (line *commandLine) flags() *pflag.FlagSet {
	flags := pflag.NewFlagSet("linefall", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName { return pflag.NormalizedName(plain(name)) })
	for name, to := range map[string]*string{
		"mode": &line.mode, "rules": &line.rules, "seed": &line.seed, "level": &line.level,
		"opponent": &line.opponent, "lang": &line.options.Lang, "data-dir": &line.options.DataDir, "best": &line.best,
		"puzzle": &line.options.Puzzle, "game": &line.options.Game,
		"listen": &line.options.Listen, "web": &line.serve.web, "node": &line.serve.node, "proxy": &line.serve.proxy,
		"cpu": &line.join.cpu, "name": &line.join.name, "players": &line.join.players, "rounds": &line.join.rounds, "record": &line.join.record,
	} {
		flags.StringVar(to, name, "", "")
	}
	for name, to := range map[string]*bool{
		"mute": &line.options.Mute, "encode": &line.encode, "version": &line.version, "help": &line.help, "h": &line.help,
	} {
		flags.BoolVar(to, name, false, "")
	}
	return flags
}

func (line *commandLine) window() (*Options, error) {
	o := &line.options
	startsGame := cmp.Or(line.mode, line.rules, line.seed, line.level, line.opponent) != ""
	if len(line.words) == 1 && o.Puzzle == "" && share.Mentions(line.words[0]) {
		o.Puzzle, line.words = line.words[0], nil
	}
	if len(line.words) == 1 && o.Game == "" && sharecode.Game.In(line.words[0]) {
		o.Game, line.words = line.words[0], nil
	}
	if len(line.words) == 1 && isLink(line.words[0]) {
		o.Link, line.words = line.words[0], nil
		// A page has no command line to mend, so there the game says what is wrong.
		if _, err := invite.Parse(o.Link); err != nil && runtime.GOOS != "js" {
			return nil, usagef("%.100q: %v", o.Link, err)
		}
	}
	if len(line.words) > 0 {
		o.Replay = line.words[0]
		if err := checkFileWord(o.Replay); err != nil {
			return nil, err
		}
	}
	o.anchor()
	for _, cmd := range commands() {
		for _, name := range line.given {
			if cmd.takes(name) && name != "listen" && name != "opponent" {
				return nil, usagef("--%s is for linefall %s", name, cmd.name)
			}
		}
	}
	switch {
	case o.Link != "" && (startsGame || o.Puzzle != "" || o.Game != ""):
		return nil, usagef("a room's link goes with no flags that start a game")
	case o.Puzzle != "" && (startsGame || len(line.words) > 0):
		return nil, usagef("a puzzle goes with neither a replay nor flags that start a game")
	case o.Game != "" && (startsGame || len(line.words) > 0 || o.Puzzle != ""):
		return nil, usagef("a custom game goes with no replay, puzzle or flags that start another game")
	case len(line.words) > 1:
		return nil, usagef("one replay at a time: %.60q is one too many", line.words[1])
	case len(line.words) > 0 && startsGame:
		return nil, usagef("a replay to watch and flags that start a game do not go together")
	case !startsGame:
		return o, nil
	}
	setup, err := line.setup()
	if err != nil {
		return nil, usageError("--" + err.Error())
	}
	o.Setup = &setup
	return o, nil
}

// isLink reports whether a word is meant as a link, good or bad. A file of that name comes first.
func isLink(word string) bool {
	if _, err := os.Stat(word); err == nil {
		return false
	}
	to, err := invite.Parse(word)
	return err == nil && to.Host != "" && to.Code != "" || strings.Contains(width.Fold.String(word), "://")
}

// anchor makes the paths absolute, since a Mac's bundle and Windows' file dialog change the working folder.
func (o *Options) anchor() {
	paths := []*string{&o.Replay, &o.DataDir}
	if len(o.Opponent) > 0 && filepath.Base(o.Opponent[0]) != o.Opponent[0] { // a bare name is looked for in PATH
		paths = append(paths, &o.Opponent[0])
	}
	for _, path := range paths {
		if absolute, err := filepath.Abs(*path); err == nil && *path != "" {
			*path = absolute
		}
	}
}

// checkFileWord tells a mistyped subcommand from a replay that is not there.
// Whether a file that is there can be played is for the window to say.
func checkFileWord(word string) error {
	_, err := os.Stat(word)
	if !errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if strings.ContainsAny(word, `./\`) {
		return fmt.Errorf("%s: no such file", word)
	}
	var names []string
	for _, cmd := range commands() {
		names = append(names, cmd.name)
	}
	if name := nearest(word, names, 2); name != "" {
		return usagef("unknown subcommand %.40q: did you mean %s?", word, name)
	}
	return usagef("%.40q is neither a file nor one of the subcommands %s", word, strings.Join(names, ", "))
}

// setup's errors begin with the name of the flag at fault.
func (line *commandLine) setup() (game.Setup, error) {
	mode, rules := game.Mode(plain(line.mode)), cmp.Or(plain(line.rules), game.RuleIDs()[0])
	if line.opponent != "" {
		if mode = cmp.Or(mode, game.Versus); mode.Players() < 2 || rules != game.RuleIDs()[0] {
			return game.Setup{}, fmt.Errorf("opponent: an outside bot plays only versus under %s rules", game.RuleIDs()[0])
		}
	}
	s, err := game.NewSetup(rules, cmp.Or(mode, game.Marathon))
	if err = cmp.Or(err, s.Mode.CheckRules(rules)); err != nil {
		return s, err
	}
	s.Seed = rand.Uint64N(exactInJSON)
	if line.seed != "" {
		if s.Seed, err = strconv.ParseUint(plain(line.seed), 10, 64); err != nil {
			return s, fmt.Errorf("seed: %.40q is not a whole number from 0 to %d", line.seed, uint64(math.MaxUint64))
		}
	}
	if line.level != "" {
		if s.Level, err = strconv.Atoi(plain(line.level)); err != nil {
			return s, fmt.Errorf("level: %.40q is not a whole number", line.level)
		}
	}
	_, err = game.New(s)
	return s, err
}
