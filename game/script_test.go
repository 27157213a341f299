package game

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// table is a match under test, driven by scripts.
type table struct {
	*Match
	t      testing.TB
	events []Event
}

type option func(*Setup)

func queue(letters string) option {
	return func(s *Setup) {
		for _, letter := range letters {
			s.Queue = append(s.Queue, Shape{Kind: must(ParseKind(letter))})
		}
	}
}

func board(rows ...string) option {
	return func(s *Setup) { s.Board = must(ParseBoard(rows, RulesByID(s.Rules).width)) }
}

// handling takes milliseconds, and the soft-drop factor.
func handling(das, arr Time, soft int, cut Time) option {
	h := Handling{das * Millisecond, arr * Millisecond, soft, cut * Millisecond}
	return func(s *Setup) { s.Handling = [2]Handling{h, h} }
}

// startAt starts with a piece whose picture has its top-left corner at x, y.
func startAt(kind Kind, facing uint8, x, y int8) option {
	return func(s *Setup) { s.Piece = Piece{Shape{kind, facing}, x, y} }
}

func level(n int) option       { return func(s *Setup) { s.Level = n } }
func goal(n int) option        { return func(s *Setup) { s.Goal = n } }
func seed(n uint64) option     { return func(s *Setup) { s.Seed = n } }
func countdown(ms Time) option { return func(s *Setup) { s.Countdown = ms * Millisecond } }
func chain(c Chain) option     { return func(s *Setup) { s.Chain = c } }
func noGravity(s *Setup)       { s.NoGravity = true }

func rows(n int, row string) []string { return slices.Repeat([]string{row}, n) }

func must[V any](v V, err error) V {
	if err != nil {
		panic(err)
	}
	return v
}

func setupOf(rules string, mode Mode, options ...option) Setup {
	s := must(NewSetup(rules, mode))
	for _, o := range options {
		o(&s)
	}
	return s
}

func start(t testing.TB, rules string, mode Mode, options ...option) *table {
	return &table{Match: must(New(setupOf(rules, mode, options...))), t: t}
}

// play runs words split by spaces. "+left" presses, "-left" releases and "left" does
// both, for the second player after "2:". "5" waits milliseconds, "5us"
// microseconds and "5f" console frames.
func (g *table) play(script string) *table {
	for word := range strings.FieldsSeq(script) {
		number := strings.TrimRight(word, "usf")
		if n, err := strconv.Atoi(number); err == nil {
			unit := map[string]Time{"": 1000, "us": 1, "f": 16639}[word[len(number):]]
			g.events = g.Advance(g.Now()+Time(n)*unit, g.events)
			continue
		}
		in := Input{At: g.Now()}
		if rest, ok := strings.CutPrefix(word, "2:"); ok {
			word, in.Player = rest, 1
		}
		in.Button = must(ParseButton(strings.TrimLeft(word, "+-")))
		if in.Down = true; word[0] != '-' {
			g.events = g.Apply(in, g.events)
		}
		if in.Down = false; word[0] != '+' {
			g.events = g.Apply(in, g.events)
		}
	}
	return g
}

func (g *table) first() *Player { return g.Player(0) }
func (g *table) stats() Stats   { return g.first().Stats() }

// edit makes a change now.
func (g *table) edit(e Edit) *table {
	e.At = g.Now()
	g.events = must(g.Edit(e, g.events))
	return g
}

// describe gives a piece's kind and facing, its leftmost column and its lowest row: "T0 3,19".
func describe(p *Player) string {
	piece, ok := p.Piece()
	if !ok {
		return "none"
	}
	c := p.rules.Cells(piece)
	return fmt.Sprintf("%s%d %d,%d", piece.Kind, piece.Facing, min(c[0].X, c[1].X, c[2].X, c[3].X), c[0].Y)
}

// expect plays a script and checks the first player's piece.
func (g *table) expect(script, want string) *table {
	g.t.Helper()
	if got := describe(g.play(script).first()); got != want {
		g.t.Fatalf("after %q, at %d µs, the piece is %s, want %s", script, g.Now(), got, want)
	}
	return g
}

func (g *table) expectBoard(want ...string) {
	g.t.Helper()
	if got := g.first().Board().Rows(g.rules.width); !slices.Equal(got, want) {
		g.t.Errorf("the board is\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

// counts lists Count for each event of a type.
func (g *table) counts(of EventType) string {
	counts := []int{}
	for _, e := range g.events {
		if e.Type == of {
			counts = append(counts, e.Count)
		}
	}
	return fmt.Sprint(counts)
}

func equal[V comparable](t testing.TB, what string, got, want V) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %+v, want %+v", what, got, want)
	}
}

// outsideData reads a file of reference data that is kept beside the repository.
func outsideData(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("../../shared/" + name)
	if errors.Is(err, fs.ErrNotExist) {
		t.Skipf("no outside data: %v", err)
	}
	return must(data, err)
}
