package game

import (
	"flag"
	"math/bits"
	"os"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// TestMain seeds the property tests. -rapid.seed=0 draws other games.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// forEachSet checks a property on random games under every rule set.
func forEachSet(t *testing.T, modes []Mode, property func(*rapid.T, *Match, []Input)) {
	for _, id := range RuleIDs() {
		t.Run(id, rapid.MakeCheck(func(t *rapid.T) {
			m := must(New(drawSetup(t, id, modes)))
			property(t, m, drawInputs(t, m.Players()))
		}))
	}
}

func drawSetup(t *rapid.T, id string, modes []Mode) Setup {
	r := RulesByID(id)
	s := setupOf(id, rapid.SampledFrom(modes).Draw(t, "mode"))
	s.Seed = rapid.Uint64().Draw(t, "seed")
	s.Level = rapid.IntRange(r.StartLevels()).Draw(t, "level")
	s.NoGravity = s.Mode.Relaxed() && rapid.Bool().Draw(t, "no gravity")
	times := rapid.SampledFrom([]Time{0, 700, 33 * Millisecond, 167 * Millisecond})
	s.Countdown = times.Draw(t, "countdown")
	for i := range s.Handling {
		s.Handling[i] = Handling{
			DAS: times.Draw(t, "das"), ARR: times.Draw(t, "arr"), Cut: times.Draw(t, "cut"),
			Soft: rapid.SampledFrom([]int{0, 1, 20}).Draw(t, "soft"),
		}
	}
	if rapid.Bool().Draw(t, "overridden") {
		s.Overrides = Overrides{
			Previews: With(rapid.IntRange(0, maxPreviews).Draw(t, "previews")), Hold: With(rapid.Bool().Draw(t, "hold")),
			Gravity: With(times.Draw(t, "gravity") / Millisecond * Millisecond), LockDelay: With(200 * Millisecond),
			RiseEvery: Override[Time]{s.Mode != Dig && rapid.Bool().Draw(t, "rising"), 30 * Second},
			Dealer:    With(Dealer(rapid.IntRange(0, int(PureChance)).Draw(t, "dealer"))),
			Garbage:   Override[int]{s.Mode != Dig && rapid.Bool().Draw(t, "on garbage"), 3},
			Messiness: With(rapid.IntRange(0, 100).Draw(t, "messiness")), Well: r.scoring.chains && rapid.Bool().Draw(t, "walls"),
		}
	}
	for i := range s.Overrides.Handicaps {
		if s.Mode.Players() > 1 && rapid.Bool().Draw(t, "handicapped") {
			s.Overrides.Handicaps[i] = Handicap{Attack: rapid.IntRange(-100, 300).Draw(t, "attack"), Gravity: rapid.IntRange(-20, 20).Draw(t, "levels")}
		}
	}
	// A narrow well under the spawn makes random play clear lines and attack.
	well := rapid.IntRange(2, 4).Draw(t, "well")
	for y := range rapid.IntRange(0, 12).Draw(t, "rows") {
		for x := range r.width {
			if left := r.width/2 - well/2; x < left || x >= left+well {
				s.Board.Set(x, y, Grey)
			}
		}
	}
	return s
}

func drawInputs(t *rapid.T, players int) (inputs []Input) {
	chance, now := random(rapid.Uint64().Draw(t, "inputs")), Time(0)
	for range 50 * rapid.IntRange(1, 10).Draw(t, "length") {
		now += []Time{0, 0, 1, consoleFrame, 100 * Millisecond, 500 * Millisecond, 2 * Second}[chance.below(7)]
		in := Input{now, uint8(chance.below(players)), Button(chance.below(int(Buttons))), true}
		inputs = append(inputs, in)
		if in.Down = false; chance.below(4) > 0 {
			inputs = append(inputs, in)
		}
	}
	return inputs
}

func applyAll(m *Match, inputs []Input) (events []Event) {
	for _, in := range inputs {
		events = m.Apply(in, events)
	}
	return events
}

func blocks(b *Board) (n int) {
	for _, row := range b.grid {
		n += bits.OnesCount16(row)
	}
	return n
}

func TestBlocksNeverOverlapOrVanish(t *testing.T) {
	forEachSet(t, Modes(), func(t *rapid.T, m *Match, inputs []Input) {
		width, atStart := m.rules.width, blocks(m.Player(0).Board())
		want := [2]int{atStart, atStart}
		for _, in := range inputs {
			for _, e := range m.Apply(in, nil) {
				switch e.Type {
				case Locked:
					want[e.Player] += 4 - width*e.Clear.Lines
				case Rose:
					want[e.Player] += (width - 1) * e.Count
				case Wiped:
					want[e.Player] = 0
				case RoundStarted:
					want = [2]int{atStart, atStart}
				}
			}
			for i := range m.Players() {
				if m.rules.well {
					want[i] = blocks(m.Player(i).Board()) // its walls grow back
				}
				checkBoard(t, m.Player(i), want[i])
			}
		}
	})
}

func checkBoard(t *rapid.T, p *Player, wantBlocks int) {
	if got := blocks(&p.board); got != wantBlocks {
		t.Fatalf("%d blocks, want %d", got, wantBlocks)
	}
	if piece, ok := p.Piece(); ok && !p.rules.Fits(&p.board.grid, piece) {
		t.Fatalf("%v overlaps", piece)
	}
	for y, row := range p.board.grid {
		if row >= 1<<p.rules.width-1 {
			t.Fatalf("row %d is full or too wide", y)
		}
		for x := range p.rules.width {
			if (p.board.At(x, y) != None) != (row>>x&1 != 0) {
				t.Fatalf("the colour at %d,%d disagrees with the grid", x, y)
			}
		}
	}
}

func TestSlicingTimeChangesNothing(t *testing.T) {
	forEachSet(t, Modes(), func(t *rapid.T, whole *Match, inputs []Input) {
		sliced, cuts := *whole, random(rapid.Uint64().Draw(t, "cuts"))
		longest := rapid.SampledFrom([]int{8_000, 66_000, 2_000_000}).Draw(t, "longest slice")
		var events []Event
		for _, in := range inputs {
			for at := sliced.Now(); at < in.At && !sliced.Over(); at += Time(cuts.below(longest)) {
				events = sliced.Advance(at, events)
			}
			events = sliced.Apply(in, events)
		}
		if !slices.Equal(applyAll(whole, inputs), events) || !reflect.DeepEqual(whole, &sliced) {
			t.Fatal("the two runs differ")
		}
	})
}

func TestACopyIsASnapshot(t *testing.T) {
	forEachSet(t, Modes(), func(t *rapid.T, m *Match, inputs []Input) {
		cut := rapid.IntRange(0, len(inputs)).Draw(t, "cut")
		rerun := must(New(m.Setup()))
		// Overridden rules are a copy, and hold functions, which never compare equal.
		rerun.rules = m.rules
		for i := range m.Players() {
			rerun.players[i].rules = m.rules
		}
		applyAll(rerun, inputs[:cut])
		applyAll(m, inputs[:cut])
		snapshot := *m
		events := applyAll(m, inputs[cut:])
		if !reflect.DeepEqual(&snapshot, rerun) {
			t.Fatal("playing on changed the copy")
		}
		if !slices.Equal(applyAll(&snapshot, inputs[cut:]), events) || !reflect.DeepEqual(&snapshot, m) {
			t.Fatal("the copy played differently")
		}
	})
}

func TestSwappingSidesMirrorsTheMatch(t *testing.T) {
	forEachSet(t, []Mode{Versus}, func(t *rapid.T, m *Match, inputs []Input) {
		s := m.Setup()
		slices.Reverse(s.Handling[:])
		slices.Reverse(s.Overrides.Handicaps[:])
		mirror := must(New(s))
		applyAll(m, inputs)
		for i := range inputs {
			inputs[i].Player ^= 1
		}
		applyAll(mirror, inputs)
		for i := range 2 {
			a, b := m.players[i], mirror.players[1-i]
			b.index, b.setup, b.rules = a.index, a.setup, a.rules
			if !reflect.DeepEqual(a, b) || m.Wins()[i] != mirror.Wins()[1-i] || m.Now() != mirror.Now() {
				t.Fatalf("side %d differs from its mirror image", i)
			}
		}
	})
}

func TestOrderOfSidesWithinAnInstantChangesNothing(t *testing.T) {
	forEachSet(t, []Mode{Versus}, func(t *rapid.T, m *Match, inputs []Input) {
		other := *m
		for i := range inputs {
			inputs[i].At -= inputs[i].At % Second // many ties
		}
		applyAll(m, inputs)
		slices.SortStableFunc(inputs, func(a, b Input) int { return int(2*(a.At-b.At)) + int(b.Player) - int(a.Player) })
		if applyAll(&other, inputs); !reflect.DeepEqual(m, &other) {
			t.Fatal("the order matters")
		}
	})
}
