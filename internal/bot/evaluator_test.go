package bot

import (
	"encoding/binary"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"linefall/game"
)

func TestEveryStyleDislikesHolesAndDanger(t *testing.T) {
	tidy := modernPosition(t, game.L, "SZOTIJ", "XXXX......", "XXXXXXXXX.", "XXXXXXXXX.")
	holed := modernPosition(t, game.L, "SZOTIJ", "XXXXXX....", "X.XX.XXXX.", "XXXXXXXXX.")
	tall := tidy
	copy(tall.Grid[15:], tidy.Grid[:])
	for y := range 15 {
		tall.Grid[y] = 0x3ff &^ (1 << (y * 3 % 10))
	}
	for style := Attack; style <= Dig; style++ {
		if a, b, c := Evaluate(&tidy, style), Evaluate(&holed, style), Evaluate(&tall, style); a <= b || b <= c {
			t.Errorf("%v: tidy %d, holed %d, tall %d", style, a, b, c)
		}
	}
}

// The packed lanes must give what a plain sum of the file's weights gives, and must not overflow.
func TestNetworkAgreesWithPlainArithmetic(t *testing.T) {
	rng, r := rand.New(rand.NewPCG(7, 8)), game.RulesByID("modern")
	for range 5000 {
		p := modernPosition(t, game.Kind(rng.IntN(8)), "SZOTIJ"[rng.IntN(6):])
		p.Grid, p.Bag, p.Chain = randomGrid(rng, r), game.KindSet(rng.IntN(128)<<1), game.Chain{Combo: rng.IntN(12), BackToBack: rng.IntN(2) == 0}
		want := 0
		for unit := range Units {
			sum := 0
			for _, input := range ActiveInputs(nil, &p) {
				sum += int(int16(binary.LittleEndian.Uint16(trainedData[2*(int(input)*Units+unit):])))
			}
			if unit < Units/2 {
				want += 2 * max(sum, 0)
			} else {
				want -= 2 * max(sum, 0)
			}
		}
		if got := Evaluate(&p, Attack); got != want {
			t.Fatalf("got %d, want %d on\n%s", got, want, picture(&p.Grid, 10))
		}
	}
}

func TestParseNetworkRefusesAnotherSize(t *testing.T) {
	if _, err := ParseNetwork(trainedData[2:]); err == nil {
		t.Error("no error")
	}
}

func TestCountGaps(t *testing.T) {
	for row := range uint16(1024) {
		f := fieldOf(&game.Grid{5: row})
		if gaps := countGaps(&f); int(gaps.at(5)) != 10-bits.OnesCount16(row) {
			t.Fatalf("row %010b has %d gaps", row, gaps.at(5))
		}
	}
}

func TestSlotsAreSpinsThatCanBePlayed(t *testing.T) {
	for _, c := range []struct {
		rows           []string
		lines, missing int // lines is -1 where there is no slot
	}{
		{[]string{"XX........", "X...XXXXXX", "XX.XXXXXXX"}, 2, 0},
		{[]string{".........X", "..XXXXX...", "XXXXXXXX.X"}, 1, 2},
		{[]string{"X.........", "..........", ".XXXXXXXXX", "..XXXXXXXX", ".XXXXXXXXX"}, 3, 0},
		{[]string{"........XX", ".........X", "XXXXXXXX.X", "XXXXXXX..X", "XXXXXXX..X"}, 2, 1},
		{[]string{"X...XXXXXX", "XX.XXXXXXX"}, -1, 0},
		{[]string{"X.........", "..X.......", ".XXXXXXXXX", "..XXXXXXXX", ".XXXXXXXXX"}, -1, 0},
	} {
		p := modernPosition(t, game.None, "T", c.rows...)
		f := fieldOf(&p.Grid)
		var heights [modernWidth]uint
		f.measure(&heights)
		s, found := bestSlot(&f, &heights)
		if found != (c.lines >= 0) || found && (s.lines != c.lines || s.missing != c.missing) {
			t.Errorf("%q: found %v, %+v", c.rows, found, s)
		}
		playable := slices.ContainsFunc(Placements(nil, &p), func(m Move) bool {
			_, clear, _ := p.After(m)
			return m.Spin == game.FullSpin && clear.Lines == s.lines
		})
		if playable != found {
			t.Errorf("%q: found %v, but playable %v", c.rows, found, playable)
		}
	}
}
