package cli

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"linefall/game"
)

// outcome is all that a run of the program shows.
type outcome struct {
	window         *Options
	exit           int
	stdout, stderr string
}

func linefall(stdin string, args ...string) outcome {
	var stdout, stderr strings.Builder
	window, exit := Run(args, strings.NewReader(stdin), &stdout, &stderr, "1.2.3")
	return outcome{window, exit, stdout.String(), stderr.String()}
}

func (o outcome) expectFailure(t *testing.T, exit int, cause string) {
	t.Helper()
	if o.window != nil || o.exit != exit || o.stdout != "" || !strings.Contains(o.stderr, cause) || strings.Count(o.stderr, "\n") != 1 {
		t.Errorf("got %+v, want status %d and one line with %q", o, exit, cause)
	}
}

func inFolderWith(t *testing.T, names ...string) {
	t.Chdir(t.TempDir())
	for _, name := range names {
		if err := os.WriteFile(name, nil, 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestWindowOptions(t *testing.T) {
	inFolderWith(t, "a.lfr", "-b.lfr")
	setup := func(rules string, mode game.Mode, level int, seed uint64) *game.Setup {
		s, _ := game.NewSetup(rules, mode)
		s.Level, s.Seed = level, seed
		return &s
	}
	here := func(name string) string {
		folder, _ := os.Getwd()
		return filepath.Join(folder, name)
	}
	for args, want := range map[string]Options{
		"--lang zh-CN":                            {Lang: "zh"},
		"--lang zh_Hans_CN":                       {Lang: "zh"},
		"--LANG=EN":                               {Lang: "en"},
		"--lang en_GB.UTF-8":                      {Lang: "en"},
		"-Mode Dig --rules=WIDE --seed 7":         {Setup: setup("wide", game.Dig, 0, 7)},
		"--opponent ./cc --rules Modern --seed 1": {Setup: setup("modern", game.Versus, 1, 1), Opponent: []string{here("cc")}},
		"--data-dir /data":                        {DataDir: "/data"},
		"":                                        {},
		"a.lfr --mute --lang=zh --data-dir d":     {Replay: here("a.lfr"), Mute: true, Lang: "zh", DataDir: here("d")},
		"a.lfr -mute -lang=zh -data-dir -mute":    {Replay: here("a.lfr"), Mute: true, Lang: "zh", DataDir: here("-mute")},
		"-mode dig -rules=wide -seed 7":           {Setup: setup("wide", game.Dig, 0, 7)},
		"--mute=false --data-dir --lang a.lfr":    {Replay: here("a.lfr"), DataDir: here("--lang")},
		"-opponent cc -seed 1 -- -x":              {Setup: setup("modern", game.Versus, 1, 1), Opponent: []string{"cc", "-x"}},
		"-- -b.lfr":                               {Replay: here("-b.lfr")},
		"--seed 18446744073709551615":             {Setup: setup("modern", game.Marathon, 1, 1<<64-1)},
		"--rules classic --level 09 --seed 0":     {Setup: setup("classic", game.Marathon, 9, 0)},
		"--mode dig --rules wide --seed 7":        {Setup: setup("wide", game.Dig, 0, 7)},
		"--opponent cc --seed 1 -- sim --mute":    {Setup: setup("modern", game.Versus, 1, 1), Opponent: []string{"cc", "sim", "--mute"}},
	} {
		if got := linefall("", strings.Fields(args)...); !reflect.DeepEqual(got, outcome{window: &want}) {
			t.Errorf("%q: got %+v with %+v", args, got, got.window)
		}
	}
	first, second := linefall("", "--level", "2"), linefall("", "--level", "2")
	if first.window.Setup.Seed == second.window.Setup.Seed {
		t.Error("two games have the same seed")
	}
}

func TestWrongUsage(t *testing.T) {
	inFolderWith(t, "a.lfr")
	for args, cause := range map[string]string{
		"--fast":                        "unknown flag --fast",
		"--mode":                        "needs an argument: --mode",
		"-fast":                         "unknown flag --fast",
		"--opponent -- cc":              "needs an argument: --opponent",
		"--mute=maybe":                  "--mute",
		"--mode=":                       "--mode needs a value",
		"--mode chess":                  `--mode: unknown mode "chess"`,
		"--rules nes":                   `--rules: unknown rule set "nes"`,
		"--mode blitz --rules wide":     "--rules: blitz cannot be played under wide",
		"--level 0":                     "--level: modern starts at levels 1 to 30",
		"--level high":                  "--level:",
		"--seed -1":                     "--seed:",
		"--lang fr":                     "use en or zh",
		"--encode":                      "linefall fumen",
		"--opponent cc --rules classic": "only versus under modern rules",
		"a.lfr a.lfr":                   "one too many",
		"a.lfr --mode zen":              "do not go together",
		"smi":                           "did you mean sim?",
		"Replya a.lfr":                  "did you mean replay?",
		"frobnicate":                    "sim, replay, review, solve, tasks, fumen, bot",
		"replay":                        "usage: linefall replay FILE",
		"sim a.lfr":                     "usage: linefall sim",
		"sim --seed 1":                  "sim does not take --seed",
		"bot --encode":                  "bot does not take --encode",
	} {
		linefall("", strings.Fields(args)...).expectFailure(t, 2, cause)
	}
	linefall("", "b.lfr").expectFailure(t, 1, "b.lfr: no such file")
}

func TestHelpAndVersion(t *testing.T) {
	if got := linefall("", "--version"); got != (outcome{stdout: "linefall 1.2.3\n"}) {
		t.Errorf("got %+v", got)
	}
	for _, args := range []string{"--help", "-h", "help", "sim --help"} {
		got := linefall("", strings.Fields(args)...)
		if got.window != nil || got.exit != 0 || got.stderr != "" || !strings.Contains(got.stdout, "marathon, sprint, ultra") {
			t.Errorf("%s: got %+v", args, got)
		}
	}
}

func TestSubcommandsLeaveTheDataFolderAlone(t *testing.T) {
	inFolderWith(t)
	linefall(`{"moves":["hard"],"record":"a.lfr"}`, "--data-dir", "data", "sim")
	for _, args := range []string{"replay a.lfr", "review a.lfr", "fumen v115@vhAAgH", "bot"} {
		if got := linefall("", strings.Fields(args+" --data-dir data")...); got.exit != 0 || !strings.HasPrefix(got.stdout, "{") {
			t.Errorf("%s: got %+v", args, got)
		}
	}
	if _, err := os.Stat("data"); err == nil {
		t.Error("the data folder was made")
	}
}
