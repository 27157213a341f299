package finesse

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"linefall/game"
	"linefall/internal/replay"
)

// placements lists a shape's places on the floor, from the left.
func placements(r *game.Rules, s game.Shape) (all []game.Piece) {
	for x := int8(-4); x < game.MaxWidth; x++ {
		if p := (game.Piece{Shape: s, X: x, Y: 10}); r.Fits(&game.Grid{}, p) {
			all = append(all, r.Dropped(&game.Grid{}, p))
		}
	}
	return all
}

func TestPublishedTable(t *testing.T) {
	modern := game.RulesByID("modern")
	rows := []struct{ kinds, facings, presses, withHalf string }{
		{"O", "0123", "122101221", ""},
		{"I", "02", "1210121", ""},
		{"I", "13", "2222112222", ""},
		{"SZ", "02", "12101221", ""},
		{"SZ", "13", "222112322", ""},
		{"TJL", "0", "12101221", ""},
		{"TJL", "1", "223212332", ""},
		{"TJL", "2", "34323443", "23212332"},
		{"TJL", "3", "232123322", ""},
	}
	for _, half := range []bool{false, true} {
		table := New(modern, half)
		for _, row := range rows {
			want := row.presses
			if half && row.withHalf != "" {
				want = row.withHalf
			}
			for _, letter := range row.kinds {
				kind, _ := game.ParseKind(letter)
				for _, facing := range row.facings {
					got := ""
					for _, p := range placements(modern, game.Shape{Kind: kind, Facing: uint8(facing - '0')}) {
						got += strconv.Itoa(len(table.Shortest(game.Shape{Kind: kind}, p)))
					}
					if got != want {
						t.Errorf("%s facing %c, half turns %v: %s, want %s", kind, facing, half, got, want)
					}
				}
			}
		}
	}
}

func TestShortestWaysWorkInTheEngine(t *testing.T) {
	for _, id := range game.RuleIDs() {
		r := game.RulesByID(id)
		table := New(r, true)
		var shapes []game.Shape
		for kind := game.I; kind < game.Grey; kind++ {
			for facing := range r.Facings(kind) {
				shapes = append(shapes, game.Shape{Kind: kind, Facing: uint8(facing)})
			}
		}
		for _, dealt := range shapes {
			for _, s := range shapes {
				if s.Kind != dealt.Kind {
					continue
				}
				for _, want := range placements(r, s) {
					setup, _ := game.NewSetup(id, game.Practice)
					setup.NoGravity, setup.Queue = true, []game.Shape{dealt}
					script := ""
					for _, step := range table.Shortest(dealt, want) {
						if step.ToWall {
							script += fmt.Sprintf("+%s 2000 -%[1]s ", step.Button)
						} else {
							script += step.Button.String() + " "
						}
					}
					got, _ := play(t, setup, script).Match().Player(0).Piece()
					if r.Cells(r.Dropped(&game.Grid{}, got)) != r.Cells(want) {
						t.Fatalf("%s: %q brings %v to %v, want %v", id, script, dealt, got, want)
					}
				}
			}
		}
	}
}

// play runs a script of taps, "+press", "-release" and waits in milliseconds.
func play(t *testing.T, setup game.Setup, script string) *replay.Recorder {
	t.Helper()
	rec, err := replay.NewRecorder(setup, replay.Meta{})
	if err != nil {
		t.Fatal(err)
	}
	for word := range strings.FieldsSeq(script) {
		now := rec.Match().Now()
		button, err := game.ParseButton(strings.TrimLeft(word, "+-"))
		if err != nil {
			ms, _ := strconv.Atoi(word)
			rec.Advance(now+game.Time(ms)*game.Millisecond, nil)
			continue
		}
		if word[0] != '-' {
			rec.Apply(game.Input{At: now, Button: button, Down: true}, nil)
		}
		if word[0] != '+' {
			rec.Apply(game.Input{At: now, Button: button}, nil)
		}
	}
	return rec
}

func setupOf(t *testing.T, rules, queue string, rows ...string) game.Setup {
	t.Helper()
	setup, _ := game.NewSetup(rules, game.Marathon)
	var err error
	if setup.Board, err = game.ParseBoard(rows, 10); err != nil {
		t.Fatal(err)
	}
	for _, letter := range queue {
		kind, _ := game.ParseKind(letter)
		setup.Queue = append(setup.Queue, game.Shape{Kind: kind})
	}
	return setup
}

func faultsOf(t *testing.T, r *replay.Replay) (faults []int) {
	c, err := replay.NewCursor(r)
	if err != nil {
		t.Fatal(err)
	}
	halfTurns := false
	for ahead := c.Clone(); ahead.Next(); {
		halfTurns = halfTurns || IsHalfTurn(ahead, 0)
	}
	for counter := Follow(c, 0, halfTurns); c.Next(); {
		for _, result := range counter.Stepped(c) {
			faults = append(faults, result.Extra)
		}
	}
	return faults
}

func TestFaults(t *testing.T) {
	fast := setupOf(t, "modern", "O")
	fast.Level = 20
	counted := setupOf(t, "modern", "TO")
	counted.Countdown = game.Second
	tower := slices.Repeat([]string{"X........."}, 21)
	for _, c := range []struct {
		name   string
		setup  game.Setup
		script string
		want   []int
	}{
		{"tapping to the wall", setupOf(t, "modern", "OO"), "left left left left hard +left 400 -left hard", []int{3, 0}},
		{"the long way round", setupOf(t, "modern", "T"), "cw cw cw hard", []int{2}},
		{"soft drop is free", setupOf(t, "modern", "T"), "soft soft left hard", []int{0}},
		{"hold restarts the count", setupOf(t, "modern", "TO"), "left right cw hold left hard", []int{0}},
		{"a key held from the last piece", setupOf(t, "modern", "OO"), "+left 400 hard 200 -left right hard", []int{0, 0}},
		{"charging for the next piece", setupOf(t, "modern", "OO"), "+left 400 -left +left 200 hard 200 -left hard", []int{0, 0}},
		{"fidgeting in the countdown", counted, "left left cw ccw 1100 left hard", []int{0}},
		{"no half turn in the game", setupOf(t, "modern", "TJ"), "cw cw hard hard", []int{0, 0}},
		{"a half turn later in the game", setupOf(t, "modern", "TJ"), "cw cw hard half hard", []int{1, 0}},
		{"a tuck", setupOf(t, "modern", "O", "XXXX......", "..........", ".........."), "+soft 1000 -soft left right left hard", []int{0}},
		{"a spin", setupOf(t, "modern", "T", "XXXX......", "XXX...XXXX", "XXXX.XXXXX"), "cw cw cw cw cw +soft 1000 -soft cw hard", []int{0}},
		{"a tower in the way", setupOf(t, "modern", "I", tower...), "cw left left left left hard", []int{0}},
		{"instant gravity", fast, "left left left left hard", []int{0}},
		{"a lock by gravity", setupOf(t, "classic", "O"), "left right left +soft 800", []int{2}},
	} {
		if got := faultsOf(t, play(t, c.setup, c.script).Replay()); !slices.Equal(got, c.want) {
			t.Errorf("%s: faults are %v, want %v", c.name, got, c.want)
		}
	}
}

func TestCounterShowsTheShortestWay(t *testing.T) {
	m, err := game.New(setupOf(t, "modern", "O"))
	if err != nil {
		t.Fatal(err)
	}
	counter := NewCounter(m, 0, false)
	for range 3 {
		for _, down := range []bool{true, true, false} { // the engine ignores a second press
			in := game.Input{Button: game.Left, Down: down}
			counter.Applied(m, in, m.Apply(in, nil))
		}
	}
	got := counter.Advanced(m, m.Advance(21*game.Second, nil))
	want := []Step{{game.Left, true}, {game.Right, false}}
	if len(got) != 1 || !got[0].Judged || got[0].Extra != 1 || !slices.Equal(got[0].Shortest, want) {
		t.Errorf("results are %+v, want one press beyond %v", got, want)
	}
}
