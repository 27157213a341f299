package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"linefall/game"
	"linefall/internal/replay"
)

const (
	perfectClear = `{"board":["XXX....XXX"],"queue":"ITOSZJL","moves":["hard"]}`
	afterClear   = `{"piece":{"type":"T","facing":0,"cells":[[3,19],[4,19],[5,19],[4,20]]},"hold":null,"next":"OSZJL","board":[],` +
		`"score":938,"lines":1,"level":1,"pieces":1,"attack":10,"spin":"none","time_ms":0,"over":false}` + "\n"
)

func TestScenarios(t *testing.T) {
	for scenario, want := range map[string]string{
		perfectClear: afterClear,
		`{"mode":"master","board":["XXX....XXX"],"queue":"I","moves":[500]}`:                                                                         `"time_ms":500,"over":false,"grade":"D-"`,
		`{"mode":"survival","rules":"wide","moves":[5000]}`:                                                                                          `XXXXXX`,
		`{"queue":"OT","moves":["hold"]}`:                                                                                                            `"hold":"O"`,
		`{"queue":"O","hold":"I","moves":["hold"]}`:                                                                                                  `"type":"I"`,
		`{"queue":"O","moves":["-left","+left","+left",166.999]}`:                                                                                    `"cells":[[3,19],[4,19],[3,20],[4,20]]`,
		`{"queue":"O","moves":["+left",166.5,0.5]}`:                                                                                                  `"cells":[[2,19],[3,19],[2,20],[3,20]]`,
		`{"queue":"O","handling":{"das":0.5,"arr":0,"soft":0},"moves":["+right",1,"soft"]}`:                                                          `"cells":[[8,0],[9,0],[8,1],[9,1]]`,
		`{"rules":"classic","moves":["hard","hold","half"]}`:                                                                                         `"lines":0,"level":0,"pieces":0`,
		`{"mode":"ultra","queue":"IIIIIIIIII","moves":[1e4,"hard",86390000,"left"]}`:                                                                 `"time_ms":120000,"over":true`,
		`{"mode":"zen","level":5.0,"seed":1e3,"name":"mine","moves":[999.9]}`:                                                                        `"level":5,"pieces":0,"attack":0,"spin":"none","time_ms":999`,
		`{"rules":null,"piece":null,"board":null,"handling":{"das":null},"moves":null}`:                                                              `"board":[],"score":0`,
		`{"board":["..........","T........X"]}`:                                                                                                      `"board":["T........X"]`,
		`{"piece":{"type":"T","cells":[[1,1],[0,2],[0,1],[0,0]]},"queue":"OOOOO"}`:                                                                   `"facing":1,"cells":[[0,0],[0,1],[1,1],[0,2]]},"hold":null,"next":"OOOOO"`,
		`{"board":["X..XXXXXXX","X...XXXXXX","XX.XXXXXXX"],"piece":{"type":"T","facing":1,"cells":[[1,1],[1,2],[2,2],[1,3]]},"moves":["cw","hard"]}`: `"score":1200,"lines":2,"level":1,"pieces":1,"attack":4,"spin":"full"`,
	} {
		if got := linefall(scenario, "sim"); got.exit != 0 || got.stderr != "" || !strings.Contains(got.stdout, want) {
			t.Errorf("%s\ngot  %+v\nwant %s", scenario, got, want)
		}
	}
}

func TestErrorsNameTheField(t *testing.T) {
	inFolderWith(t)
	const cells = `"cells":[[3,0],[4,0],[5,0],[4,1]]`
	for scenario, want := range map[string]string{
		`{"moves":[`:                          "not JSON",
		`{} {}`:                               "not JSON",
		`null`:                                "a scenario must be a JSON object",
		`[]`:                                  "a scenario must be a JSON object",
		`{"move":["hard"]}`:                   "move: unknown field: did you mean moves?",
		`{"rules":"nes"}`:                     "rules: ",
		`{"rules":"classic","mode":"master"}`: "rules: master cannot be played under classic: use modern",
		`{"rules":7}`:                         "rules: ",
		`{"mode":""}`:                         "mode: ",
		`{"goal":7}`:                          "goal: ",
		`{"level":0}`:                         "level: ",
		`{"level":1.5}`:                       "level: ",
		`{"seed":-1}`:                         "seed: ",
		`{"seed":18446744073709551616}`:       "seed: ",
		`{"seed":9007199254740993.0}`:         "seed: ",
		`{"board":["XXX"]}`:                   "board: row 1 has 3 cells, not 10",
		`{"board":["XXXXXXXXX?"]}`:            "board: row 1",
		`{"board":"XXXXXXXXX."}`:              "board: ",
		`{"queue":"TX"}`:                      "queue: ",
		`{"rules":"wide","queue":"T"}`:        "queue: ",
		`{"hold":"TT"}`:                       "hold: ",
		`{"handling":{"das":-0.0001}}`:        "handling.das: ",
		`{"handling":{"arr":1e300}}`:          "handling.arr: ",
		`{"handling":{"soft":0.5}}`:           "handling.soft: ",
		`{"handling":{"sdf":5}}`:              `handling: unknown field "sdf"`,
		`{"moves":"hard"}`:                    "moves: ",
		`{"moves":["cw","jump"]}`:             `moves[1]: unknown button "jump"`,
		`{"moves":["+-left"]}`:                "moves[0]: unknown button",
		`{"moves":[null]}`:                    "moves[0]: ",
		`{"moves":[-1]}`:                      "moves[0]: a wait cannot be negative",
		`{"moves":[86400000.001]}`:            "moves[0]: the waits come to more than 24 hours",
		`{"moves":[1e999]}`:                   "moves[0]: the waits come to more than 24 hours",
		`{"moves":[8e7,8e7]}`:                 "moves[1]: the waits come to more than 24 hours",
		`{"record":"nowhere/a.lfr"}`:          "record: ",
		`{"piece":"T"}`:                       "piece: ",
		`{"piece":{` + cells + `}}`:           "piece.type: ",
		`{"piece":{"type":"T"}}`:              "piece.cells: ",
		`{"piece":{"type":"T","facing":256,` + cells + `}}`:           "piece.facing: ",
		`{"piece":{"type":"T","facing":1,` + cells + `}}`:             "piece.cells: ",
		`{"piece":{"type":"T","cells":[[259,0],[4,0],[5,0],[4,1]]}}`:  "piece.cells: [259, 0] is outside the board",
		`{"board":["....X....."],"piece":{"type":"T",` + cells + `}}`: "piece: it is inside the stack",
	} {
		got := linefall(scenario, "sim")
		var line map[string]string
		if json.Unmarshal([]byte(got.stdout), &line); got.exit != 1 || len(line) != 1 || !strings.HasPrefix(line["error"], want) {
			t.Errorf("%s\ngot  %+v\nwant %s", scenario, got, want)
		}
	}
}

func TestLinesAsEditorsAndShellsWriteThem(t *testing.T) {
	text := "\r\n" + perfectClear + "\r\n \t\r\n{\"seed\":true}\r\n\ufeff" + perfectClear
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	const cause = "seed: must be a whole number from 0 to 18446744073709551615, not true"
	want := outcome{nil, 1, afterClear + `{"error":"` + cause + "\"}\n" + afterClear, "linefall: line 4: " + cause + "\n"}
	for _, input := range []string{text, "\ufeff" + text, wide} {
		if got := linefall(input, "sim"); got != want {
			t.Errorf("got %+v", got)
		}
	}
	if got := linefall("", "sim"); got != (outcome{}) {
		t.Errorf("got %+v", got)
	}
}

func TestALongLineIsRefusedBeforeItEnds(t *testing.T) {
	stdin, typed := io.Pipe()
	printed, stdout := io.Pipe()
	go func() {
		Run([]string{"sim"}, stdin, stdout, io.Discard, "")
		stdout.Close()
	}()
	defer typed.Close()
	answers := bufio.NewReader(printed)
	for _, step := range [][2]string{
		{perfectClear + strings.Repeat(" ", longestLine-len(perfectClear)) + "\r\n", afterClear},
		{strings.Repeat("x", longestLine+4096), `{"error":"the line is longer than 16 MiB"}` + "\n"},
		{"the rest of it\n" + perfectClear + "\n", afterClear},
	} {
		go io.WriteString(typed, step[0])
		if got, _ := answers.ReadString('\n'); got != step[1] {
			t.Fatalf("got %s", got)
		}
	}
}

func TestRecordAndReplay(t *testing.T) {
	inFolderWith(t, "empty.lfr")
	played := linefall(`{"rules":"nudge","mode":"dig","seed":9007199254740993,"record":"a.lfr","moves":["+left",200.001,"hard",5000]}`, "sim")
	want := strings.TrimSuffix(played.stdout, "}\n") + `,"rules":"nudge","mode":"dig","seed":9007199254740993}` + "\n"
	if got := linefall("", "replay", "a.lfr"); got != (outcome{stdout: want}) {
		t.Errorf("got %+v, want %s", got, want)
	}

	r, err := replay.ReadFile("a.lfr")
	if err != nil {
		t.Fatal(err)
	}
	os.WriteFile("cut.lfr", replay.Encode(r)[:50], 0o644)
	r.Result.Players[0].Score = 5
	os.WriteFile("drifted.lfr", replay.Encode(r), 0o644)
	for name, cause := range map[string]string{
		"drifted.lfr": "the score is 0, not 5", "cut.lfr": "cut.lfr: the replay is damaged", "empty.lfr": "empty", "missing.lfr": "missing.lfr",
	} {
		linefall("", "replay", name).expectFailure(t, 1, cause)
	}
}

func TestVersusHasALineForEachPlayerAndRound(t *testing.T) {
	inFolderWith(t)
	drops := strings.Repeat(`"hard",`, 30)
	for ending, want := range map[string]string{
		`0`:                   `[{1 1 0} {1 2 0}]`,
		`1`:                   `[{1 1 0} {1 2 1}]`,
		`3000`:                `[{1 1 0} {1 2 1} {2 1 0} {2 2 1}]`,
		`3000,` + drops + `1`: `[{1 1 0} {1 2 1} {2 1 0} {2 2 2}]`,
	} {
		linefall(`{"mode":"versus","record":"a.lfr","moves":[`+drops+ending+`]}`, "sim")
		type standing struct{ Round, Player, Wins int }
		var got []standing
		for line := range strings.Lines(linefall("", "replay", "a.lfr").stdout) {
			got = append(got, standing{})
			json.Unmarshal([]byte(line), &got[len(got)-1])
		}
		if fmt.Sprint(got) != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

// FuzzScenario checks that whatever sim takes gives the same game again as a replay.
func FuzzScenario(f *testing.F) {
	f.Add([]byte(perfectClear))
	f.Add([]byte(`{"rules":"classic","mode":"versus","goal":1,"level":3,"seed":7,"moves":["+soft",9000,"-soft","+left",16.639,"ccw"]}`))
	f.Add([]byte(`{"mode":"dig","hold":"L","handling":{"das":1,"arr":0,"soft":0,"cut":2},"moves":["half","hold"],
		"piece":{"type":"T","facing":0,"cells":[[3,19],[4,19],[5,19],[4,20]]}}`))
	f.Fuzz(func(t *testing.T, line []byte) {
		s, err := parseScenario(line)
		if err != nil || s.end > 10*60*game.Second {
			return
		}
		s.record = ""
		m, err := s.run()
		if err != nil {
			return
		}
		recorder, err := replay.NewRecorder(s.setup, replay.Meta{})
		if err != nil {
			t.Fatal(err)
		}
		s.play(recorder, recorder.Match())
		r, err := replay.Decode(replay.Encode(recorder.Replay()))
		if err != nil {
			t.Fatal(err)
		}
		lines, err := rerun(r)
		if err != nil || !reflect.DeepEqual(lines[len(lines)-m.Players()].state, stateOf(m, 0)) {
			t.Fatalf("the replay differs: %v", err)
		}
	})
}
