package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"linefall/internal/bot"
	"linefall/internal/tbp"
)

var role = flag.String("be", "", "be this bot instead of running tests")

func TestMain(m *testing.M) {
	switch flag.Parse(); *role {
	case "":
		os.Exit(m.Run())
	case "linefall":
		if tbp.Serve(os.Stdin, os.Stdout, os.Stderr, "test") != nil {
			os.Exit(1)
		}
	default:
		playBadly(*role)
	}
}

// playBadly offers the first move that fits, and may have one more fault.
func playBadly(fault string) {
	out, in := json.NewEncoder(os.Stdout), tbp.NewReader(os.Stdin)
	_ = out.Encode(tbp.Info{Type: "info", Name: fault})
	var start tbp.Start
	for m, err := in.Read(); err == nil && m.Type != "quit"; m, err = in.Read() {
		switch m.Type {
		case "rules":
			_ = out.Encode(tbp.Signal{Type: "ready"})
		case "start":
			start = tbp.Start{}
			if _ = m.Decode(&start); fault == "timid" && start.Incoming > 0 {
				return
			}
		case "suggest":
			p, _ := start.Position()
			piece := bot.Placements(nil, &p)[0].Piece
			if fault == "floating" {
				piece.Y += 5
			} else if fault == "slow" {
				ponder(&p)
			}
			_ = out.Encode(tbp.Suggestion{Type: "suggestion", Moves: []tbp.Move{tbp.MoveOf(piece, 0)}})
		}
	}
}

// ponder takes a processor some tens of milliseconds.
func ponder(p *bot.Position) {
	var s bot.Search
	s.Reset(p, bot.Attack)
	s.Work(100_000)
}

func as(role string) string { return `"` + os.Args[0] + `"  -be ` + role }

func printed(t *testing.T, args ...string) string {
	t.Helper()
	var out strings.Builder
	if err := run(args, &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// row is a line of the printed table.
type row struct {
	name                          string
	pieces                        int
	pace, attack, perMinute, used float64
	missed, forfeits              int
}

func rowOf(t *testing.T, out string, number int) (r row) {
	t.Helper()
	line := strings.Split(out, "\n")[1+number]
	if _, err := fmt.Sscan(strings.TrimPrefix(line, strconv.Itoa(number)), &r.name, &r.pieces, &r.pace, &r.attack, &r.perMinute, &r.used, &r.missed, &r.forfeits); err != nil {
		t.Fatalf("%v in\n%s", err, out)
	}
	return r
}

func TestTheGamesBotBeatsABadOneFromBothSides(t *testing.T) {
	out := printed(t, "versus", "-think", "1ms", "-games", "2", as("careless"), as("linefall"))
	if r := rowOf(t, out, 2); !strings.Contains(out, "won 0, lost 2 and drew 0: 0% of those decided (95% interval 0% to 66%)") ||
		r.name != "Linefall" || r.pace > 3 || r.used == 0 || r.forfeits+rowOf(t, out, 1).forfeits > 0 {
		t.Error(out)
	}
}

func TestAGameThatLastsOrThatBothLoseIsADraw(t *testing.T) {
	for limit, most := range map[string]int{"1s": 3, "1h": 50} {
		out := printed(t, "versus", "-think", "0", "-pace", "1", "-games", "1", "-limit", limit, as("careless"), as("careless"))
		if !strings.HasSuffix(out, "won 0, lost 0 and drew 1\n") || rowOf(t, out, 1).pieces > most {
			t.Error(out)
		}
	}
}

func TestAnIllegalMoveForfeits(t *testing.T) {
	out := printed(t, "versus", "-think", "0", "-games", "2", as("careless"), as("floating"))
	if rowOf(t, out, 2).forfeits != 2 || !strings.Contains(out, "cannot come to rest") || !strings.Contains(out, "won 2, lost 0") {
		t.Error(out)
	}
}

func TestSoloAttacksAtThePaceThatItsKeysAllow(t *testing.T) {
	out := printed(t, "solo", "-think", "0", "-games", "1", "-pieces", "100", "-pace", "2", "-garbage", "20", as("linefall"))
	if r := rowOf(t, out, 1); r.pieces != 100 || r.attack < 0.3 || r.pace < 1.5 || r.pace >= 2 || !strings.Contains(out, "lost 0 of 1") {
		t.Error(out)
	}
}

func TestThoughtBeyondTheAllowanceCostsGameTime(t *testing.T) {
	out := printed(t, "solo", "-think", "0", "-games", "1", "-pieces", "4", "-pace", "20", as("slow"))
	if r := rowOf(t, out, 1); r.used == 0 || r.pace > 1.01*1000/r.used {
		t.Error(out)
	}
}

func TestOnlyABlindBotIsNotToldOfGarbage(t *testing.T) {
	for blind, forfeits := range map[string]int{"-blind=false": 1, "-blind": 0} {
		if out := printed(t, "solo", blind, "-think", "0", "-games", "1", "-garbage", "300", as("timid")); rowOf(t, out, 1).forfeits != forfeits {
			t.Error(out)
		}
	}
}

func TestBadArgumentsAreNamed(t *testing.T) {
	bot := as("careless")
	for want, args := range map[string][]string{
		"usage":                {"versus", bot},
		"-pace":                {"solo", "-pace", "NaN", bot},
		"-think":               {"solo", "-think", "-1ms", bot},
		"-games":               {"solo", "-games", "0", bot},
		"-pieces":              {"solo", "-pieces", "0", bot},
		"-garbage":             {"solo", "-garbage", "601", bot},
		"-limit":               {"versus", "-limit", "0", bot, bot},
		"no program":           {"solo", " "},
		"could not be started": {"solo", `"` + t.TempDir() + `"`},
		"quoted":               {"solo", `"open`},
	} {
		if err := run(args, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", args, err, want)
		}
	}
}

func TestWordsOf(t *testing.T) {
	if got, err := wordsOf(` "C:\My Bots\a.exe"   --threads 1 `); err != nil || !slices.Equal(got, []string{`C:\My Bots\a.exe`, "--threads", "1"}) {
		t.Errorf("got %q and %v", got, err)
	}
}

func TestWilson(t *testing.T) {
	if low, high := wilson(50, 100); math.Abs(low-0.404) > 0.001 || math.Abs(high-0.596) > 0.001 {
		t.Errorf("50 of 100 gives %f to %f", low, high)
	}
}
