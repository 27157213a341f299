package game

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
)

func shapesOf(r *Rules) (shapes []Shape) {
	for kind := I; kind <= L; kind++ {
		for facing := range r.Facings(kind) {
			shapes = append(shapes, Shape{kind, uint8(facing)})
		}
	}
	return shapes
}

// pictureText writes each facing as four "column row" digit pairs, in reading order.
func pictureText(r *Rules, kind Kind) string {
	var facings []string
	for facing := range r.Facings(kind) {
		cells := r.Cells(Piece{Shape: Shape{kind, uint8(facing)}})
		slices.SortStableFunc(cells[:], func(a, b Cell) int { return int(b.Y - a.Y) })
		var pairs []string
		for _, c := range cells {
			pairs = append(pairs, fmt.Sprintf("%d%d", c.X, -c.Y))
		}
		facings = append(facings, strings.Join(pairs, " "))
	}
	return strings.Join(facings, ", ")
}

func TestShapes(t *testing.T) {
	for id, want := range map[string][7]string{
		"modern": {
			"01 11 21 31, 20 21 22 23, 02 12 22 32, 10 11 12 13",
			"10 20 11 21, 10 20 11 21, 10 20 11 21, 10 20 11 21",
			"10 01 11 21, 10 11 21 12, 01 11 21 12, 10 01 11 12",
			"10 20 01 11, 10 11 21 22, 11 21 02 12, 00 01 11 12",
			"00 10 11 21, 20 11 21 12, 01 11 12 22, 10 01 11 02",
			"00 01 11 21, 10 20 11 12, 01 11 21 22, 10 11 02 12",
			"20 01 11 21, 10 11 12 22, 01 11 21 02, 00 10 11 12",
		},
		"classic": {
			"02 12 22 32, 20 21 22 23",
			"12 22 13 23",
			"12 22 32 23, 21 12 22 23, 21 12 22 32, 21 22 32 23",
			"22 32 13 23, 21 22 32 33",
			"12 22 23 33, 31 22 32 23",
			"12 22 32 33, 21 22 13 23, 11 12 22 32, 21 31 22 23",
			"12 22 32 13, 11 21 22 23, 31 12 22 32, 21 22 23 33",
		},
		"nineteen": {
			"10 11 12 13, 01 11 21 31",
			"11 21 12 22",
			"10 01 11 21, 10 11 21 12, 01 11 21 12, 10 01 11 12",
			"10 11 21 22, 11 21 02 12",
			"20 11 21 12, 11 21 22 32",
			"10 11 02 12, 01 02 12 22, 10 20 11 12, 01 11 21 22",
			"00 01 02 12, 01 11 21 02, 00 10 11 12, 21 02 12 22",
		},
		"corner": {
			"00 10 20 30, 00 01 02 03",
			"00 10 01 11",
			"10 01 11 21, 00 01 11 02, 00 10 20 11, 10 01 11 12",
			"10 20 01 11, 00 01 11 12",
			"00 10 11 21, 10 01 11 02",
			"00 01 11 21, 00 10 01 02, 00 10 20 21, 10 11 02 12",
			"20 01 11 21, 00 01 02 12, 00 10 20 01, 00 10 11 12",
		},
		"pivot": {
			"21 22 23 24, 02 12 22 32, 20 21 22 23, 12 22 32 42",
			"12 22 13 23",
			"21 12 22 23, 21 12 22 32, 21 22 32 23, 12 22 32 23",
			"21 22 32 33, 22 32 13 23, 11 12 22 23, 21 31 12 22",
			"21 12 22 13, 11 21 22 32, 31 22 32 23, 12 22 23 33",
			"21 22 13 23, 11 12 22 32, 21 31 22 23, 12 22 32 33",
			"12 22 23 24, 21 02 12 22, 20 21 22 32, 22 32 42 23",
		},
		"wide": {
			"00 01 02 03, 00 10 20 30",
			"00 10 01 11",
			"",
			"10 20 01 11, 00 01 11 12",
			"00 10 11 21, 10 01 11 02",
			"00 01 11 21, 00 10 01 02, 00 10 20 21, 10 11 02 12",
			"20 01 11 21, 00 01 02 12, 00 10 20 01, 00 10 11 12",
		},
		"nudge": {
			"01 11 21 31, 10 11 12 13",
			"11 21 12 22",
			"10 01 11 21, 10 11 21 12, 01 11 21 12, 10 01 11 12",
			"21 31 12 22, 10 11 21 22",
			"01 11 12 22, 20 11 21 12",
			"20 21 12 22, 11 12 22 32, 11 21 12 13, 01 11 21 22",
			"10 11 12 22, 11 21 31 12, 11 21 22 23, 21 02 12 22",
		},
	} {
		for i, text := range want {
			kind := I + Kind(i)
			equal(t, id+" "+kind.String(), pictureText(RulesByID(id), kind), text)
		}
	}
}

func TestRetroSetsAgreeWithTheirOriginals(t *testing.T) {
	var sets map[string]struct {
		Width, Height int
		Spawn         [2]int8
		Pieces        map[string][]string
	}
	if err := json.Unmarshal(outsideData(t, "retro-sets.json"), &sets); err != nil {
		t.Fatal(err)
	}
	equal(t, "sets", len(sets), 5)
	for id, want := range sets {
		r := RulesByID(id)
		equal(t, id+" size", [2]int{r.Width(), r.Height()}, [2]int{want.Width, want.Height})
		equal(t, id+" spawn", r.spawn, Cell{want.Spawn[0], want.Spawn[1]})
		for kind := I; kind <= L; kind++ {
			original := &Rules{pictures: drawn([Grey]string{I: strings.Join(want.Pieces[kind.String()], " ")})}
			equal(t, id+" "+kind.String(), pictureText(r, kind), pictureText(original, I))
		}
	}
}

func TestSizesButtonsAndSpawns(t *testing.T) {
	for id, want := range map[string]string{
		"modern":   "10x20+2, 5 next, left right soft hard cw ccw half hold, L0 3,19",
		"classic":  "10x20+2, 1 next, left right soft cw ccw, L0 4,18",
		"nineteen": "10x16+0, 1 next, left right soft hard cw ccw, L0 3,16",
		"corner":   "10x22+2, 1 next, left right soft hard cw ccw, L0 4,20",
		"pivot":    "10x20+2, 1 next, left right soft hard cw ccw, L0 4,16",
		"wide":     "13x24+2, 1 next, left right soft hard cw ccw, L0 5,22",
		"nudge":    "10x22+2, 1 next, left right soft hard cw ccw, L0 4,19",
	} {
		g := start(t, id, Marathon, queue("L"))
		r := g.Rules()
		var buttons []string
		for b := range Buttons {
			if r.Has(b) {
				buttons = append(buttons, b.String())
			}
		}
		equal(t, id, fmt.Sprintf("%dx%d+%d, %d next, %s, %s",
			r.Width(), r.Height(), r.Headroom(), len(g.first().Next()), strings.Join(buttons, " "), describe(g.first())), want)
	}
	equal(t, "ids", fmt.Sprint(RuleIDs()), "[modern classic nineteen corner pivot wide nudge]")
}

func TestModernSpawnStepsDownOnlyIfFree(t *testing.T) {
	start(t, "modern", Marathon, queue("O")).expect("", "O0 4,19")
	start(t, "modern", Marathon, queue("O"), board(rows(20, "....X.....")...)).expect("", "O0 4,20")
}

func TestModernGravityFollowsItsFormula(t *testing.T) {
	r := RulesByID("modern")
	for n := range 19 {
		want := Time(math.Round(1e6 * math.Pow(0.8-0.007*float64(n), float64(n))))
		equal(t, fmt.Sprint("level ", n+1), r.Gravity(n+1), want)
	}
	equal(t, "level 20", r.Gravity(20), 0)
	equal(t, "level 99", r.Gravity(99), 0)
}

func TestConsoleGravity(t *testing.T) {
	want := map[int]Time{
		0: 48, 1: 43, 2: 38, 3: 33, 4: 28, 5: 23, 6: 18, 7: 13, 8: 8, 9: 6,
		10: 5, 12: 5, 13: 4, 15: 4, 16: 3, 18: 3, 19: 2, 28: 2, 29: 1, 200: 1,
	}
	for _, id := range RuleIDs()[1:] {
		for level, frames := range want {
			equal(t, fmt.Sprint(id, " level ", level), RulesByID(id).Gravity(level), frames*16639)
		}
	}
}

func TestLevels(t *testing.T) {
	for _, c := range []struct {
		id                 string
		start, lines, want int
	}{
		{"modern", 1, 9, 1}, {"modern", 1, 10, 2}, {"modern", 5, 49, 5}, {"modern", 5, 50, 6},
		{"classic", 0, 9, 0}, {"classic", 0, 10, 1}, {"classic", 9, 99, 9}, {"classic", 9, 100, 10},
		{"classic", 15, 99, 15}, {"classic", 15, 100, 16}, {"classic", 16, 109, 16}, {"classic", 16, 110, 17},
		{"classic", 19, 139, 19}, {"classic", 19, 140, 20}, {"classic", 19, 230, 29},
		{"pivot", 0, 9, 0}, {"pivot", 0, 10, 1}, {"pivot", 5, 10, 6},
	} {
		equal(t, fmt.Sprint(c), RulesByID(c.id).level(c.start, c.lines), c.want)
	}
}

func dealt(id string, seed uint64, n int) []Shape {
	d, shapes := dealer{chance: newRandom(seed, 0, pieceStream)}, make([]Shape, n)
	for i := range shapes {
		shapes[i] = d.deal(RulesByID(id))
	}
	return shapes
}

func TestGeneratorIsSplitMix64(t *testing.T) {
	var r random
	equal(t, "first outputs", [2]uint64{r.next(), r.next()}, [2]uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4})
}

// Replays depend on these sequences: changing one needs a new revision.
func TestSeedsKeepTheirPieces(t *testing.T) {
	for id, want := range map[string]string{
		"modern":   "Z0,L0,T0,J0,O0,S0,I0,T0,I0,O0,Z0,S0,L0,J0",
		"classic":  "J0,T0,L0,T0,L0,T0,O0,I0,S0,T0,Z0,S0,I0,O0",
		"nineteen": "T3,T3,J1,O0,T1,S1,L0,I0,L3,J2,S1,S0,S1,J2",
		"corner":   "Z1,T3,T3,J1,O0,T1,S0,L0,I0,L3,Z1,J2,S0,S0",
		"pivot":    "Z0,L0,T0,J0,T0,J0,J0,T0,O0,I0,T0,T0,S0,T0",
		"wide":     "J1,O0,S1,L0,I0,L3,J2,S1,S0,S1,J2,I0,J2,L1",
		"nudge":    "Z0,L0,T0,J0,T0,J0,J0,T0,O0,I0,T0,T0,S0,T0",
	} {
		var got []string
		for _, s := range dealt(id, 1, 14) {
			got = append(got, fmt.Sprint(s.Kind, s.Facing))
		}
		equal(t, id, strings.ReplaceAll(strings.Join(got, ","), " ", ""), want)
	}
}

func TestEveryBagHoldsEachPieceOnce(t *testing.T) {
	orders := map[[7]Shape]bool{}
	for bag := range slices.Chunk(dealt("modern", 7, 7*100_000), 7) {
		var seen KindSet
		for _, s := range bag {
			seen |= 1 << s.Kind
		}
		if seen != 0b1111_1110 {
			t.Fatalf("bag %v", bag)
		}
		orders[[7]Shape(bag)] = true
	}
	equal(t, "different orders", len(orders), 5040)
}

func TestDealingOdds(t *testing.T) {
	const draws = 200_000
	firstPicture := func(s Shape) float64 { return float64(1-min(1, s.Facing)) / 7 }
	for id, odds := range map[string]func(Shape) float64{
		"classic": firstPicture, "pivot": firstPicture, "nudge": firstPicture,
		"nineteen": func(Shape) float64 { return 1.0 / 19 },
		"wide":     func(Shape) float64 { return 1.0 / 15 },
		"corner": func(s Shape) float64 {
			return [Grey]float64{I: 0.5, O: 1, T: 0.25, S: 0.5, Z: 0.5, J: 0.25, L: 0.25}[s.Kind] / 7
		},
	} {
		seen := map[Shape]float64{}
		for _, s := range dealt(id, 3, draws) {
			seen[s] += 1.0 / draws
		}
		for _, s := range shapesOf(RulesByID(id)) {
			if math.Abs(seen[s]-odds(s)) > 0.003 {
				t.Errorf("%s deals %v with chance %.4f, want %.4f", id, s, seen[s], odds(s))
			}
		}
	}
	for id, want := range map[string]float64{"classic": 1.0 / 28, "pivot": 1.0 / 7} {
		repeats := float64(draws-len(slices.Compact(dealt(id, 3, draws)))) / draws
		if math.Abs(repeats-want) > 0.003 {
			t.Errorf("%s repeats with chance %.4f, want %.4f", id, repeats, want)
		}
	}
}

func TestPreviewShowsWhatComes(t *testing.T) {
	for _, id := range RuleIDs() {
		g := start(t, id, Zen, seed(4))
		for range 30 {
			want, placed := g.first().Next()[0], g.stats().Pieces
			for _, ok := g.first().Piece(); !ok || g.stats().Pieces == placed; _, ok = g.first().Piece() {
				g.Advance(g.Deadline(), nil)
			}
			got, _ := g.first().Piece()
			equal(t, id, got.Shape, want)
		}
	}
}

func TestBagIsWhatAPlayerCouldCount(t *testing.T) {
	g := start(t, "modern", Zen)
	piece, _ := g.first().Piece()
	seen := KindSet(1) << piece.Kind
	for _, s := range g.first().Next() {
		seen |= 1 << s.Kind
	}
	equal(t, "after six", g.first().Bag(), 0b1111_1110&^seen)
	equal(t, "after seven", g.play("hard").first().Bag(), 0b1111_1110)
	equal(t, "with a given queue", start(t, "modern", Zen, queue("IIIIIII")).first().Bag(), 0)
	equal(t, "classic", start(t, "classic", Zen).first().Bag(), 0)
}
