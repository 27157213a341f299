package replay_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/replay/replaytest"
)

var addSamples = flag.Bool("add-samples", false, "record the samples that are missing; never changes one that is there")

const sampleFolder = "testdata/v1"

// describe gives what the match itself says, apart from the result that a file states.
func describe(m *game.Match) string {
	text := fmt.Sprintf("time %d µs, over %v, wins %v\n", m.Now(), m.Over(), m.Wins())
	for i := range m.Players() {
		p := m.Player(i)
		s := p.Stats()
		text += fmt.Sprintf("score %d, lines %d, level %d, pieces %d, attack %d, presses %d, lost %v, next %v\n%s\n",
			s.Score, s.Lines, s.Level, s.Pieces, s.Attack, s.Presses, p.Lost(), p.Next(),
			strings.Join(p.Board().Rows(m.Rules().Width()), "/"))
	}
	return text
}

func recordSample(t *testing.T, rules string, mode game.Mode, seed uint64) *replay.Recorder {
	r := replaytest.Start(rules, mode, seed)
	switch mode {
	case game.Marathon, game.Versus, game.Survival, game.Master:
		replaytest.Play(r, 120)
		replaytest.Lose(r)
	case game.Zen:
		replaytest.Play(r, 80)
	case game.Practice:
		for _, e := range []game.Edit{
			{Op: game.GravityOff},
			{Op: game.Paint, Cell: game.Cell{X: 2, Y: 0}, Kind: game.Grey},
			{Op: game.SetQueue, Queue: []game.Shape{{Kind: game.I}, {Kind: game.L, Facing: 1}}},
			{Op: game.SetHandling, Handling: game.Handling{DAS: 20500, ARR: 0, Soft: 0, Cut: 10 * game.Millisecond}},
			{Op: game.GravityOn},
		} {
			replaytest.Play(r, 10)
			if _, err := r.Edit(e, nil); err != nil {
				t.Fatal(err)
			}
		}
		for _, b := range []game.Button{game.Hold, game.Half, game.Left, game.Soft} {
			r.Apply(game.Input{At: r.Match().Now() + 100001, Button: b, Down: true}, nil)
		}
		r.Advance(r.Match().Now()+3*game.Second, nil)
		r.SetAssisted()
	default:
		if replaytest.Play(r, 300); !r.Match().Over() || r.Match().Player(0).Lost() {
			return recordSample(t, rules, mode, seed+100) // one that reaches the goal
		}
	}
	return r
}

func TestSamplesKeepTheirResults(t *testing.T) {
	seed := uint64(0)
	for _, rules := range game.RuleIDs() {
		for _, mode := range game.Modes() {
			if seed++; !mode.Suits(game.RulesByID(rules)) {
				continue
			}
			path := fmt.Sprintf("%s/%s-%s", sampleFolder, rules, mode)
			if _, err := os.Stat(path + ".lfr"); err != nil && *addSamples {
				r := recordSample(t, rules, mode, seed)
				must(t, os.WriteFile(path+".lfr", replay.Encode(r.Replay()), 0o644))
				must(t, os.WriteFile(path+".txt", []byte(describe(r.Match())), 0o644))
			}
			t.Run(filepath.Base(path), func(t *testing.T) { checkSample(t, path, rules, mode) })
		}
	}
}

func checkSample(t *testing.T, path, rules string, mode game.Mode) {
	data, err := os.ReadFile(path + ".lfr")
	must(t, err)
	want, err := os.ReadFile(path + ".txt")
	must(t, err)
	r, err := replay.Decode(data)
	must(t, err)
	if string(replay.Encode(r)) != string(data) {
		t.Error("it is no longer written as it was")
	}
	resumed, err := replay.Resume(r)
	must(t, err)
	if got := describe(resumed.Match()); got != strings.ReplaceAll(string(want), "\r", "") {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if r.Setup.Rules != rules || r.Setup.Mode != mode || r.Result.Over == mode.Relaxed() || r.Result.Players[0].Lines < 5 {
		t.Errorf("not a fair sample: %s %s with %+v", r.Setup.Rules, r.Setup.Mode, r.Result)
	}
}

func TestSamplesAsWebAssembly(t *testing.T) {
	if runtime.GOOS == "js" {
		t.Skip("this is the WebAssembly run")
	}
	node, err := exec.LookPath("node")
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip("needs node")
	}
	must(t, err)
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	must(t, err)
	binary := filepath.Join(t.TempDir(), "replay.wasm")
	build := exec.Command("go", "test", "-c", "-vet=off", "-o", binary)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	runner := filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec_node.js")
	run := exec.Command(node, runner, binary, "-test.v", "-test.run=TestSamplesKeepTheirResults")
	run.Env = []string{} // the runner has little room for it
	out, err := run.CombinedOutput()
	samples, _ := filepath.Glob(sampleFolder + "/*.lfr") // the pattern is sound
	if passed := strings.Count(string(out), "--- PASS: TestSamplesKeepTheirResults/"); err != nil || passed != len(samples) {
		t.Fatalf("%d samples passed: %v\n%s", passed, err, out)
	}
}

func must(t interface {
	Helper()
	Fatal(...any)
}, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
