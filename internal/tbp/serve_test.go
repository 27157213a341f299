package tbp

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"linefall/game"
	"linefall/internal/bot"
)

// startLine returns a "start" message for a queue and rows from the top down.
func startLine(t testing.TB, queue string, rows ...string) string {
	t.Helper()
	board, err := game.ParseBoard(rows, boardWidth)
	if err != nil {
		t.Fatal(err)
	}
	p := bot.Position{Grid: board.Grid()}
	for _, letter := range queue {
		kind, _ := game.ParseKind(letter)
		p.Reveal(game.Shape{Kind: kind})
	}
	line, _ := json.Marshal(StartOf(&p))
	return string(line)
}

// converse serves a whole script, and returns the lines after "info" and those on stderr.
func converse(t testing.TB, script ...string) (answers, complaints []string) {
	t.Helper()
	var stdout, stderr strings.Builder
	if err := Serve(strings.NewReader(strings.Join(script, "\n")), &stdout, &stderr, "1.2.3"); err != nil {
		t.Fatal(err)
	}
	answers = slices.Collect(strings.Lines(stdout.String()))
	if want := `{"type":"info","name":"Linefall","version":"1.2.3","author":"The Linefall project","features":[]}` + "\n"; answers[0] != want {
		t.Fatalf("first line %q, want %q", answers[0], want)
	}
	return answers[1:], slices.Collect(strings.Lines(stderr.String()))
}

func suggested(t *testing.T, line string) []Move {
	t.Helper()
	var s Suggestion
	if err := json.Unmarshal([]byte(line), &s); err != nil || s.Type != "suggestion" {
		t.Fatalf("%q is no suggestion: %v", line, err)
	}
	return s.Moves
}

const suggestLine = `{"type":"suggest"}`

func TestServeAnswersRulesAndStopsAtQuit(t *testing.T) {
	answers, complaints := converse(t,
		`{"type":"rules","randomizer":{"from":"the future"}}`, "", `{"type":"novelty","move":7,"board":"x"}`,
		suggestLine, `{"type":"quit"}`, `{"type":"rules"}`)
	want := []string{`{"type":"ready"}` + "\n", `{"type":"suggestion","moves":[]}` + "\n"}
	if !slices.Equal(answers, want) || len(complaints) != 0 {
		t.Errorf("answers %q and complaints %q, want %q and none", answers, complaints, want)
	}
}

func TestServeSuggestsASpin(t *testing.T) {
	answers, _ := converse(t, startLine(t, "T", "XX........", "X...XXXXXX", "XX.XXXXXXX"), suggestLine)
	if got, want := suggested(t, answers[0])[0], (Move{Location{"T", "south", 2, 1}, "full"}); got != want {
		t.Errorf("best move %v, want %v", got, want)
	}
}

func TestServeFollowsAMoveThatItNeverSuggested(t *testing.T) {
	// The first hold uses two pieces. The O plugs the well, one cell above its floor.
	answers, complaints := converse(t, startLine(t, "IO", "XXXXXXXXX."),
		`{"type":"play","move":{"location":{"type":"O","orientation":"south","x":9,"y":2},"spin":"none"}}`,
		suggestLine, `{"type":"new_piece","piece":"I"}`, suggestLine, `{"type":"stop"}`, suggestLine)
	if len(complaints) != 0 || len(suggested(t, answers[0])) != 0 || len(suggested(t, answers[2])) != 0 {
		t.Fatalf("answers %q and complaints %q, want no moves without a piece or a game", answers, complaints)
	}
	p := bot.Position{Rules: game.RulesByID("modern"), Grid: game.Grid{0x1ff, 0x300, 0x300}, Falling: game.Shape{Kind: game.I}}
	moves := suggested(t, answers[1])
	for _, m := range moves {
		if move, err := m.In(&p); err != nil || !slices.Contains(bot.Placements(nil, &p), move) {
			t.Errorf("%v is no move on the board after the O: %v", m, err)
		}
	}
	if len(moves) != 8 {
		t.Errorf("%d moves, want 8", len(moves))
	}
}

func TestMalformedMessagesGetOneLineAndChangeNothing(t *testing.T) {
	start := startLine(t, "T", "XX........", "X...XXXXXX", "XX.XXXXXXX")
	play := func(location, spin string) string {
		return `{"type":"play","move":{"location":{` + location + `},"spin":"` + spin + `"}}`
	}
	for _, c := range []struct{ line, cause string }{
		{`{"type":`, "unexpected end"},
		{`[1]`, "cannot unmarshal array"},
		{`{}`, "no type"},
		{`{"type":"x","pad":"` + strings.Repeat("x", longestLine) + `"}`, "longer than 1048576 bytes"},
		{`{"type":"start","board":[]}`, "0 rows, not 40"},
		{strings.Replace(start, `["G","G",null,"G",`, `[`, 1), "row 0 has 6 cells"},
		{strings.Replace(start, `["T"]`, `["Q\n"]`, 1), `queue: "Q\n" is not a piece`},
		{strings.Replace(start, `"hold":null`, `"hold":"G"`, 1), `hold: "G" is not a piece`},
		{strings.Replace(start, `"combo":0`, `"combo":-1`, 1), "combo: -1"},
		{`{"type":"new_piece","piece":4}`, "cannot unmarshal number"},
		{play(`"type":"S","orientation":"north","x":4,"y":5`, "none"), "S is neither falling"},
		{play(`"type":"T","orientation":"north","x":4,"y":0`, "none"), "T does not fit at 4,0"},
		{play(`"type":"T","orientation":"north","x":260,"y":5`, "none"), "260,5 is outside"},
		{play(`"type":"T","orientation":"up","x":4,"y":5`, "none"), `"up" is not an orientation`},
		{play(`"type":"T","orientation":"north","x":4,"y":5`, "big"), `"big" is not a spin`},
	} {
		answers, complaints := converse(t, start, c.line, suggestLine)
		if len(complaints) != 1 || !strings.Contains(complaints[0], c.cause) {
			t.Errorf("%.60s: complaints %q, want one with %q", c.line, complaints, c.cause)
		}
		if got := suggested(t, answers[0])[0]; got.Spin != "full" {
			t.Errorf("%.60s: then suggested %v, want the spin", c.line, got)
		}
	}
	_, complaints := converse(t, `{"type":"new_piece","piece":"T"}`, play(`"type":"T","orientation":"north","x":4,"y":0`, "none"))
	if len(complaints) != 2 || !strings.Contains(complaints[1], "no game has been started") {
		t.Errorf("before a start: complaints %q", complaints)
	}
}

func TestServeThinksUntilAMessageComes(t *testing.T) {
	var s server
	if err := s.handle(Message{"start", []byte(startLine(t, "TIO"))}); err != nil {
		t.Fatal(err)
	}
	inbox := make(chan delivery, 1)
	inbox <- delivery{}
	if s.await(inbox); s.search.Nodes() != 0 {
		t.Errorf("searched %d nodes while a message waited", s.search.Nodes())
	}
	// An unbuffered message cannot be seen waiting, so it is taken only when the search ends.
	late := make(chan delivery)
	go func() { late <- delivery{} }()
	if s.await(late); s.search.Nodes() <= leastNodes {
		t.Errorf("searched only %d nodes with nothing else to do", s.search.Nodes())
	}
}

func TestServePlaysALongGameOverPipes(t *testing.T) {
	stdin, toBot := io.Pipe()
	fromBot, stdout := io.Pipe()
	var stderr strings.Builder
	served := make(chan error)
	go func() { served <- Serve(stdin, stdout, &stderr, "") }()
	lines, out := bufio.NewScanner(fromBot), json.NewEncoder(toBot)
	send := func(message any) {
		if err := out.Encode(message); err != nil {
			t.Fatal(err)
		}
	}
	lines.Scan()

	p, rng := bot.Position{Rules: game.RulesByID("modern"), CanHold: true, Bag: bot.WholeBag}, rand.New(rand.NewPCG(1, 2))
	for piece := range 200 {
		for len(p.Next) < 5 {
			if kind := game.I + game.Kind(rng.IntN(7)); p.Bag.Has(kind) {
				if p.Reveal(game.Shape{Kind: kind}); piece > 0 {
					send(NewPiece{"new_piece", kind.String()})
				}
			}
		}
		if piece%50 == 0 {
			send(Signal{Type: "stop"})
			send(StartOf(&p))
		}
		send(Signal{Type: "suggest"})
		lines.Scan()
		best := suggested(t, lines.Text())[0]
		move, err := best.In(&p)
		if err != nil || !slices.Contains(bot.Placements(nil, &p), move) {
			t.Fatalf("piece %d: %v is illegal: %v", piece, best, err)
		}
		var lost bool
		if p, _, lost = p.After(move); lost {
			t.Fatalf("lost at piece %d", piece)
		}
		send(Play{"play", best})
	}
	toBot.Close()
	if err := <-served; err != nil || stderr.Len() != 0 {
		t.Errorf("ended with %v and stderr %q", err, stderr.String())
	}
}

func TestServeReportsBrokenStreams(t *testing.T) {
	broken := errors.New("broken")
	if err := Serve(iotest.ErrReader(broken), io.Discard, io.Discard, ""); !errors.Is(err, broken) {
		t.Errorf("reading: got %v", err)
	}
	closed, stdout := io.Pipe()
	closed.CloseWithError(broken)
	if err := Serve(strings.NewReader(""), stdout, io.Discard, ""); !errors.Is(err, broken) {
		t.Errorf("writing: got %v", err)
	}
}

// The protocol turns each piece's north cells about its centre.
func TestMovesNameTheProtocolsCells(t *testing.T) {
	r := game.RulesByID("modern")
	for letter, cells := range map[string][4][2]int8{
		"I": {{-1, 0}, {0, 0}, {1, 0}, {2, 0}}, "O": {{0, 0}, {1, 0}, {0, 1}, {1, 1}}, "T": {{-1, 0}, {0, 0}, {1, 0}, {0, 1}},
		"L": {{-1, 0}, {0, 0}, {1, 0}, {1, 1}}, "J": {{-1, 0}, {0, 0}, {1, 0}, {-1, 1}},
		"S": {{-1, 0}, {0, 0}, {0, 1}, {1, 1}}, "Z": {{-1, 1}, {0, 1}, {0, 0}, {1, 0}},
	} {
		for _, orientation := range orientations() {
			m := Move{Location{letter, orientation, 4, 7}, "mini"}
			piece, spin, err := m.Piece()
			if err != nil || MoveOf(piece, spin) != m {
				t.Fatalf("%v came back as %v: %v", m, MoveOf(piece, spin), err)
			}
			got := r.Cells(piece)
			for i, c := range cells {
				if want := (game.Cell{X: 4 + c[0], Y: 7 + c[1]}); !slices.Contains(got[:], want) {
					t.Errorf("%v covers %v, which lacks %v", m, got, want)
				}
				cells[i] = [2]int8{c[1], -c[0]}
			}
		}
	}
}

func TestStartSurvivesARoundTrip(t *testing.T) {
	want := bot.Position{
		Rules: game.RulesByID("modern"), Grid: game.Grid{0: 0x201, 39: 2}, Falling: game.Shape{Kind: game.S}, Hold: game.I, CanHold: true,
		Next: []game.Shape{{Kind: game.Z}}, Bag: 1<<game.T | 1<<game.L, Chain: game.Chain{Combo: 3, BackToBack: true}, Incoming: 5,
	}
	start := StartOf(&want)
	if got, err := start.Position(); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}

// FuzzMessages gives the server any bytes after a valid start. It takes one line at a time, so that a failure repeats.
func FuzzMessages(f *testing.F) {
	start := startLine(f, "TIO", "XX........", "X...XXXXXX", "XX.XXXXXXX")
	f.Add(start + "\n" + suggestLine)
	f.Add(`{"type":"play","move":{"location":{"type":"I","orientation":"east","x":9,"y":38},"spin":"full"}}` + "\n" + suggestLine)
	f.Add(`{"type":"new_piece","piece":"S"}` + "\n" + `{"type":"rules"}` + "\n" + `{"type":"stop"}`)
	f.Add(strings.Replace(start, `"combo":0`, `"combo":9,"randomizer":{"type":"seven_bag","bag_state":["L"]}`, 1) + "\n" + suggestLine)
	f.Fuzz(func(t *testing.T, script string) {
		var stdout strings.Builder
		s, r := server{out: json.NewEncoder(&stdout)}, NewReader(strings.NewReader(start+"\n"+script))
		for {
			m, err := r.Read()
			if err == io.EOF {
				return
			}
			if stdout.Reset(); err == nil {
				err = s.handle(m)
			}
			if err != nil && (!errors.Is(err, ErrMalformed) || strings.Contains(err.Error(), "\n")) {
				t.Fatalf("%q is not one line about a malformed message", err)
			}
			if m.Type != "suggest" {
				continue
			}
			for _, move := range suggested(t, stdout.String()) {
				if _, err := move.In(&s.position); err != nil {
					t.Fatalf("suggested %v: %v", move, err)
				}
			}
		}
	})
}
