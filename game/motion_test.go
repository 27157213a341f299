package game

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func cellsOf(pairs [][2]int8) (cells [4]Cell) {
	for i, pair := range pairs {
		cells[i] = Cell{pair[0], pair[1]}
	}
	return cells
}

func TestTurnsAgreeWithOtherPrograms(t *testing.T) {
	r, cases := RulesByID("modern"), 0
	for line := range bytes.Lines(outsideData(t, "vectors/srs.jsonl")) {
		var v struct {
			Board                   []string
			Piece, From, Turn, Spin string
			Cells, Result           [][2]int8
			Kick                    int
		}
		if err := json.Unmarshal(line, &v); err != nil {
			t.Fatal(err)
		}
		cases++
		facing := slices.Index([]string{"north", "east", "south", "west"}, v.From)
		from, ok := r.PieceAt(Shape{must(ParseKind(rune(v.Piece[0]))), uint8(facing)}, cellsOf(v.Cells))
		if !ok {
			t.Fatalf("line %d: the cells are not that piece", cases)
		}
		g := start(t, "modern", Marathon, board(v.Board...), startAt(from.Kind, from.Facing, from.X, from.Y)).play(v.Turn)
		to, _ := g.first().Piece()
		kick := -1
		if _, kicks := r.Kicks(from.Shape, must(ParseButton(v.Turn))); to != from {
			kick = slices.Index(kicks, Cell{to.X - from.X, to.Y - from.Y})
		}
		if v.Result == nil {
			v.Result, v.Spin = v.Cells, "none"
		}
		if r.Cells(to) != cellsOf(v.Result) || kick != v.Kick || g.first().Spin().String() != v.Spin {
			t.Errorf("line %d: got %v, kick %d, spin %s for %s", cases, r.Cells(to), kick, g.first().Spin(), line)
		}
	}
	equal(t, "cases", cases, 2203)
}

func TestKickTables(t *testing.T) {
	// By facing: clockwise, anticlockwise and half.
	for kinds, want := range map[string][4]string{
		"TSZJL": {
			"0,0 -1,0 -1,1 0,-2 -1,-2 | 0,0 1,0 1,1 0,-2 1,-2 | 0,0 0,1 1,1 -1,1 1,0 -1,0",
			"0,0 1,0 1,-1 0,2 1,2 | 0,0 1,0 1,-1 0,2 1,2 | 0,0 1,0 1,2 1,1 0,2 0,1",
			"0,0 1,0 1,1 0,-2 1,-2 | 0,0 -1,0 -1,1 0,-2 -1,-2 | 0,0 0,-1 -1,-1 1,-1 -1,0 1,0",
			"0,0 -1,0 -1,-1 0,2 -1,2 | 0,0 -1,0 -1,-1 0,2 -1,2 | 0,0 -1,0 -1,2 -1,1 0,2 0,1",
		},
		"I": {
			"0,0 -2,0 1,0 -2,-1 1,2 | 0,0 -1,0 2,0 -1,2 2,-1 | 0,0 0,1",
			"0,0 -1,0 2,0 -1,2 2,-1 | 0,0 2,0 -1,0 2,1 -1,-2 | 0,0 1,0",
			"0,0 2,0 -1,0 2,1 -1,-2 | 0,0 1,0 -2,0 1,-2 -2,1 | 0,0 0,-1",
			"0,0 1,0 -2,0 1,-2 -2,1 | 0,0 -2,0 1,0 -2,-1 1,2 | 0,0 -1,0",
		},
		"O": {"0,0 | 0,0 | 0,0", "0,0 | 0,0 | 0,0", "0,0 | 0,0 | 0,0", "0,0 | 0,0 | 0,0"},
	} {
		for _, letter := range kinds {
			for facing := range uint8(4) {
				s := Shape{must(ParseKind(letter)), facing}
				equal(t, fmt.Sprint(s), kickText(RulesByID("modern"), s, CW, CCW, Half), want[facing])
			}
		}
	}
	for _, id := range RuleIDs()[1:] {
		want := "0,0 | 0,0"
		if id == "nudge" {
			want = "0,0 -1,0 1,0 -2,0 2,0 | 0,0 -1,0 1,0 -2,0 2,0"
		}
		for _, s := range shapesOf(RulesByID(id)) {
			equal(t, fmt.Sprint(id, s), kickText(RulesByID(id), s, CW, CCW), want)
		}
	}
}

func kickText(r *Rules, s Shape, turns ...Button) string {
	var words []string
	for _, turn := range turns {
		_, kicks := r.Kicks(s, turn)
		for _, k := range kicks {
			words = append(words, fmt.Sprintf("%d,%d", k.X, k.Y))
		}
		words = append(words, "|")
	}
	return strings.Join(words[:len(words)-1], " ")
}

func TestTurnsAtTheWall(t *testing.T) {
	start(t, "modern", Marathon, queue("I")).expect("cw left left left left left", "I1 0,17").expect("cw", "I2 0,18")
	start(t, "classic", Marathon, queue("I")).expect("cw left left left left left", "I1 0,18").expect("cw ccw", "I1 0,18")
	start(t, "corner", Marathon, queue("I")).expect("cw right right right", "I1 7,18").expect("cw", "I1 7,18").expect("left cw", "I0 6,21")
	start(t, "nudge", Marathon, queue("I")).expect("cw right right right right right", "I1 9,18").expect("cw", "I0 6,20")
	start(t, "nudge", Marathon, queue("I")).expect("cw left left left left", "I1 0,18").expect("ccw", "I0 0,20")
}

func TestHalfTurnKicksOffTheFloor(t *testing.T) {
	start(t, "modern", Marathon, startAt(T, 0, 3, 1)).expect("half", "T2 3,0")
	start(t, "modern", Marathon, startAt(I, 0, 3, 1)).expect("half", "I2 3,0")
}

func TestSpins(t *testing.T) {
	double := board("X..XXXXXXX", "X...XXXXXX", "XX.XXXXXXX")
	overhang := board("XX..XXXXXX", "X...XXXXXX", "XX.XXXXXXX")
	for _, c := range []struct {
		name         string
		board, piece option
		script       string
		want         Clear
	}{
		{"double", double, startAt(T, 1, 0, 3), "cw hard", Clear{Lines: 2, Spin: FullSpin, Points: 1200, Attack: 4}},
		{"a blocked shift keeps it", double, startAt(T, 1, 0, 3), "cw left 500", Clear{Lines: 2, Spin: FullSpin, Points: 1200, Attack: 4}},
		{"no turn, no spin", double, startAt(T, 2, 1, 2), "hard", Clear{Lines: 2, Points: 300, Attack: 1}},
		{"a fall cancels it", overhang, startAt(T, 0, 1, 9), "cw hard", Clear{Lines: 1, Points: 100}},
		{"mini at the wall", board(".XXXXXXXXX", ".XXXXXXXXX"), startAt(T, 0, 0, 3), "cw hard", Clear{Lines: 1, Spin: MiniSpin, Points: 200}},
		{"two corners", board("X........."), startAt(T, 1, 3, 2), "ccw hard", Clear{}},
		{"triple", board("XXXXX.....", "XXXX......", "XXXX.XXXXX", "XXXX..XXXX", "XXXX.XXXXX"), startAt(T, 0, 4, 4), "cw hard",
			Clear{Lines: 3, Spin: FullSpin, Points: 1600, Attack: 6}},
		{"the fifth kick upgrades a mini", board("XXXXX.....", "XXXX......", "XXXX.XXXXX", "XXXX..XXXX", "XXXX..XXXX"), startAt(T, 0, 4, 4), "cw hard",
			Clear{Lines: 2, Spin: FullSpin, Points: 1200, Attack: 4}},
		{"a half turn counts", overhang, startAt(T, 0, 1, 2), "half hard", Clear{Lines: 2, Spin: FullSpin, Points: 1200, Attack: 4}},
	} {
		equal(t, c.name, start(t, "modern", Marathon, c.board, c.piece).play(c.script).stats().Last, c.want)
	}
}

func TestHalfTurnNeverUpgradesAMini(t *testing.T) {
	// From east the fifth offset is two rows up, and here it is the first that is free.
	rows := []string{"X.X.......", "..........", "..X.......", "X..X......", "X.X......."}
	g := start(t, "modern", Marathon, board(rows...), startAt(T, 1, 0, 2)).expect("half", "T3 0,2")
	equal(t, "spin", g.first().Spin(), MiniSpin)
}

func TestOnlyModernHasSpins(t *testing.T) {
	g := start(t, "nudge", Marathon, board("XX..XXXXXX", "X...XXXXXX", "XX.XXXXXXX"), startAt(T, 1, 1, 2))
	equal(t, "clear", g.play("cw hard").stats().Last, Clear{Lines: 2, Points: 30, Attack: 2})
}

func TestPieceAt(t *testing.T) {
	r := RulesByID("modern")
	p, ok := r.PieceAt(Shape{T, 0}, [4]Cell{{4, 20}, {5, 19}, {3, 19}, {4, 19}})
	equal(t, "found", ok, true)
	equal(t, "piece", p, Piece{Shape{T, 0}, 3, 20})
	for _, s := range []Shape{{T, 2}, {T, 4}, {None, 0}, {Grey, 0}} {
		_, ok = r.PieceAt(s, r.Cells(p))
		equal(t, fmt.Sprint("found as ", s), ok, false)
	}
}
