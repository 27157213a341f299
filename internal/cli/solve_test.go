package cli

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"linefall/internal/fumen"
)

const pcOpener = `["XXXXX....X","XXXXXX...X","XXXXXXX..X","XXXXXX...X"]`

func TestSolveCountsQueues(t *testing.T) {
	well := `"board":["XXXXXX....","XXXXXX...."],"lines":2,`
	for problem, want := range map[string]string{
		`"board":` + pcOpener + `,"lines":4,"patterns":"*p4","source":"a note"`: `{"success":514,"total":840}`,
		well + `"patterns":"*!"`:                       `{"success":0,"total":210}`,
		well + `"patterns":"*,*","hold":false`:         `{"success":4,"total":49}`,
		well + `"patterns":"[^SZT]p2,O"`:               `{"success":6,"total":12}`,
		well + `"patterns":"O,O;J,J;O,O;S,S"`:          `{"success":2,"total":3}`,
		well + `"patterns":"OO"`:                       `{"success":1,"total":1}`,
		well + `"queue":"OSO","hold":false`:            `{"success":0,"total":1}`,
		`"board":["XXX....XXX"],"lines":1,"queue":"I"`: `{"success":1,"total":1,"moves":["hard"]}`,
	} {
		if got := linefall("{"+problem+"}", "solve"); got.stdout != want+"\n" || got.exit != 0 || got.stderr != "" {
			t.Errorf("%s: got %+v, want %s", problem, got, want)
		}
	}
}

func TestSolvesMovesClearTheBoardInSim(t *testing.T) {
	for _, c := range []struct {
		board, queue string
		lines        int
		has          string
	}{
		{`[]`, "IOTSZJLIOTS", 4, `"hold"`},
		{`[]`, "ZSLJOTITSZJLOIZSTOLJI", 8, `"hard"`},
		{`["XXXXXXXXX.","XXXXXXXXX.","..XXXXXXX.","..XXXXXXX."]`, "OI", 4, `"hold"`}, // the held piece last
		{`["XXXX..XXXX","XX....XXXX","XX....XXXX","XXXX..XXXX","XXXX..XXXX","XXXX..XXXX"]`, "OOOO", 6, `1000`},
	} {
		position := fmt.Sprintf(`"board":%s,"queue":%q`, c.board, c.queue)
		var answer struct{ Moves json.RawMessage }
		solved := linefall(fmt.Sprintf(`{%s,"lines":%d}`, position, c.lines), "solve")
		if err := json.Unmarshal([]byte(solved.stdout), &answer); err != nil || !strings.Contains(string(answer.Moves), c.has) {
			t.Errorf("%s: %+v, want moves with %s", position, solved, c.has)
			continue
		}
		played := linefall(fmt.Sprintf(`{%s,"handling":{"soft":0},"moves":%s}`, position, answer.Moves), "sim")
		if !strings.Contains(played.stdout, `"board":[]`) || !strings.Contains(played.stdout, fmt.Sprintf(`"lines":%d,`, c.lines)) {
			t.Errorf("%s: %s gives %+v", position, answer.Moves, played)
		}
	}
}

func TestSolveTakesWhatPeoplePaste(t *testing.T) {
	var pages []fumen.Page
	if err := json.Unmarshal([]byte(`[{"field":`+pcOpener+`}]`), &pages); err != nil {
		t.Fatal(err)
	}
	shared, _ := fumen.Encode(pages)
	answer := func(board, pieces string) outcome {
		return linefall(fmt.Sprintf(`{"board":%s,"lines":4.0,"hold":null,%s}`, board, pieces), "solve")
	}
	for clean, others := range map[string][]string{
		`"queue":"JITL"`:        {`"queue":"j, i, t, l"`, `"queue":["J","I","T","L"]`, `"queue":"ＪＩＴＬ\n"`, `"queue":"JITL` + strings.Repeat("S", 99) + `"`},
		`"patterns":"T,[^T]p3"`: {`"patterns":" t , [^t] P3 "`, `"patterns":"T[IOSZJL]!"`, `"patterns":"T，［＾T］p3"`, `"patterns":["# mine","T,[^T]p3 # all\r",""]`},
	} {
		want := answer(pcOpener, clean)
		if want.exit != 0 || strings.Contains(want.stdout, `"success":0`) {
			t.Fatalf("%s: %+v", clean, want)
		}
		for _, pieces := range others {
			if got := answer(pcOpener, pieces); got != want {
				t.Errorf("%s: got %+v, want %+v", pieces, got, want)
			}
		}
		for _, board := range []string{
			`["..........","LLLZZ....I","ggg###...I"," xxxxxxx..i ","XXXXXX___X"]`,
			`"XXXXX____X\r\nXXXXXX___X\r\nXXXXXXX__X\r\nXXXXXX___X\r\n"`,
			`"https://fumen.example/?` + shared + `"`,
		} {
			if got := answer(board, clean); got != want {
				t.Errorf("%s: got %+v, want %+v", board, got, want)
			}
		}
	}
}

func TestSolvesErrorsNameTheCause(t *testing.T) {
	for problem, cause := range map[string]string{
		`[]`:                             "a problem must be a JSON object",
		`{"queue":"I"}`:                  "lines: give the number",
		`{"line":2,"queue":"I"}`:         `did you mean lines by "line"?`,
		`{"lines":0,"queue":"I"}`:        "lines: must be from 1 to 8, not 0",
		`{"lines":9,"queue":"I"}`:        "lines: must be from 1 to 8, not 9",
		`{"lines":"4","queue":"I"}`:      "lines: must be a whole number",
		`{"lines":3,"queue":"IIIIIIII"}`: "any of [2 4 6 8]",
		`{"lines":2}`:                    "queue: give one, or patterns",
		`{"lines":2,"pattern":"*!"}`:     "did you mean patterns",
		`{"lines":2,"queue":"IOT"}`:      "queue: the clear needs 5 pieces, and it has 3",
		`{"lines":2,"queue":"IOTXS"}`:    "queue: 'X' is not one of the pieces",
		`{"lines":2,"queue":"*p7"}`:      "a set of queues goes in patterns",
		`{"lines":2,"queue":7}`:          "queue: must be a string",
		`{"lines":2,"hold":"T"}`:         "a held piece goes in front",
		`{"lines":2,"patterns":"*p4"}`:   `patterns: the clear needs 5 pieces, and "*p4" has 4`,
		`{"lines":2,"patterns":"*p8"}`:   "from 1 to 7",
		`{"lines":2,"patterns":"*p"}`:    "from 1 to 7",
		`{"lines":2,"patterns":"[TIp2"}`: "a [ has no ]",
		`{"lines":2,"patterns":"[TT]!"}`: "has T twice",
		`{"lines":2,"patterns":"[]"}`:    "has no piece",
		`{"lines":2,"patterns":" "}`:     "no piece in them",

		`{"lines":8,"patterns":"*!,*!,*!"}`:                           "more than 5000000 queues",
		`{"lines":4,"patterns":"*!,*p4;*p4,*!"}`:                      "more than 5000000 queues",
		`{"lines":2,"patterns":"*!","queue":"IOTSZ"}`:                 "not both",
		`{"lines":1,"queue":"I","board":["XXXXXX"]}`:                  "board: row 1 has 6 cells, not 10",
		`{"lines":1,"queue":"I","board":"v115@!"}`:                    "board: ",
		`{"lines":1,"queue":"I","board":["XXXXX....."]}`:              "no number up to 8 suits this board",
		`{"lines":1,"queue":"I","board":["XX........","XXXXXX...."]}`: "the board is 2 rows high",
	} {
		got := linefall(problem+"\n"+`{"board":["XXX....XXX"],"lines":1,"patterns":"*"}`, "solve")
		if got.exit != 1 || !strings.Contains(got.stderr, cause) || !strings.HasPrefix(got.stdout, `{"error":`) || !strings.HasSuffix(got.stdout, `{"success":1,"total":7}`+"\n") {
			t.Errorf("%s: got %+v, want %q and then the next line's answer", problem, got, cause)
		}
	}
}

func TestOnlyLongWorkShowsProgress(t *testing.T) {
	for terminal, want := range map[bool]string{
		false: "solving: 20% after 2s, 2 of 9 work so far\n",
		true:  "\rsolving: 20% after 2s, 2 of 9 work so far (Ctrl+C stops)\rsolving: 30% after 3s, 3 of 9 work so far (Ctrl+C stops)\r" + strings.Repeat(" ", 56) + "\r",
	} {
		var out strings.Builder
		var now time.Time
		p := newProgress(&out, func() time.Time { return now })
		p.terminal = terminal
		for second := 1; second <= 3; second++ {
			now = now.Add(time.Second)
			p.show(10*second, second, 9)
		}
		if p.end(); out.String() != want {
			t.Errorf("terminal %v: got %q, want %q", terminal, out.String(), want)
		}
	}
}

func FuzzProblem(f *testing.F) {
	f.Add(`{"board":` + pcOpener + `,"lines":4,"patterns":"I,[^I]p2;*!"}`)
	f.Add(`{"board":"XX__XXXX__","lines":1,"queue":"i","hold":false}`)
	f.Fuzz(func(t *testing.T, line string) {
		if p, err := parseProblem([]byte(line)); err == nil && (len(p.Queues) == 0 || p.Grid.Height() > p.Lines[0]) {
			t.Errorf("%q was let through", line)
		}
	})
}
