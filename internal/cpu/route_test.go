package cpu

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"linefall/game"
	"linefall/internal/bot"
)

func must[V any](v V, err error) V {
	if err != nil {
		panic(err)
	}
	return v
}

func setupOf(rules string, mode game.Mode, seed uint64) game.Setup {
	s := must(game.NewSetup(rules, mode))
	s.Seed, s.Handling = seed, [2]game.Handling{Handling(), Handling()}
	return s
}

// position is a modern game with a given board and first pieces.
func position(mode game.Mode, queue string, rows ...string) game.Setup {
	s := setupOf("modern", mode, 1)
	s.Board = must(game.ParseBoard(rows, 10))
	for _, letter := range queue {
		s.Queue = append(s.Queue, game.Shape{Kind: must(game.ParseKind(letter))})
	}
	return s
}

// ragged returns a game on a random board that is full of overhangs.
func ragged(rules string, seed uint64) game.Setup {
	s, r, chance := setupOf(rules, game.Zen, seed), game.RulesByID(rules), rand.New(rand.NewPCG(seed, 0))
	tallest := 3 + chance.IntN(r.Height()-8)
	for x := range r.Width() {
		for y := range chance.IntN(tallest) {
			if chance.IntN(10) < 7 && x != y%r.Width() {
				s.Board.Set(x, y, game.Grey)
			}
		}
	}
	return s
}

// keysFor plans a move at a level's pace.
func keysFor(d *decision, m *game.Match, move bot.Move) (inputs []game.Input, found bool) {
	d.reset(m, d.skill.paceFor(m, 0))
	d.stage, d.wishes = routing, append(d.wishes, move)
	for !d.work(nodesInAStep) {
	}
	var h hands
	found = d.found && d.rehearse(&h, m)
	return h.inputs, found
}

// firstLock plays inputs on a copy of the match until a piece locks.
func firstLock(m game.Match, inputs []game.Input) landing {
	var events []game.Event
	for _, in := range inputs {
		events = m.Apply(in, events)
	}
	events = m.Advance(m.Now()+60*game.Second, events)
	e := events[slices.IndexFunc(events, func(e game.Event) bool { return e.Type == game.Locked })]
	return landing{m.Rules().Cells(e.Piece), e.Clear.Spin}
}

// checkRoutes plans every placement on random boards, checks where the keys put
// the piece, and returns the share of placements that had a route.
func checkRoutes(t *testing.T, rules string, level int, adjust func(*game.Setup)) float64 {
	d := &decision{skill: skillOf(level)}
	routed, all := 0, 0
	for seed := range uint64(12) {
		s := ragged(rules, seed)
		adjust(&s)
		m := must(game.New(s))
		p := bot.PositionOf(m, 0)
		p.HalfTurns = d.skill.halfTurns && p.Rules.Has(game.Half)
		for _, move := range bot.Placements(nil, &p) {
			all++
			if inputs, ok := keysFor(d, m, move); ok {
				routed++
				if got, want := firstLock(*m, inputs), d.landingOf(move); got != want {
					t.Fatalf("seed %d: the keys %v land at %v, not %v", seed, inputs, got, want)
				}
			}
		}
	}
	return float64(routed) / float64(all)
}

func TestEveryPlannedRouteLands(t *testing.T) {
	for _, id := range game.RuleIDs() {
		first, last := game.RulesByID(id).StartLevels()
		for _, c := range []struct {
			name   string
			level  int
			adjust func(*game.Setup)
			share  float64
		}{
			{"no gravity", 8, func(s *game.Setup) { s.NoGravity = true }, 1},
			{"first level", 8, func(s *game.Setup) { s.Level = first }, 0.99},
			{"level 12", 5, func(s *game.Setup) { s.Level = 12 }, 0.8},
			{"last level", 8, func(s *game.Setup) { s.Level = last }, 0.9},
			{"last level, slow hands", 1, func(s *game.Setup) { s.Level = last }, 0.1},
			{"instant soft drop", 7, func(s *game.Setup) { s.Handling[0].Soft = 0 }, 0.9},
		} {
			t.Run(id+"/"+c.name, func(t *testing.T) {
				if share := checkRoutes(t, id, c.level, c.adjust); share < c.share {
					t.Errorf("%.3f of the placements have a route, want %.2f", share, c.share)
				}
			})
		}
	}
}

func TestKeysAreFewAndEvenlyPaced(t *testing.T) {
	m := must(game.New(position(game.Marathon, "T", "XX........", "X...XXXXXX", "XX.XXXXXXX")))
	spin := bot.Move{Piece: game.Piece{Shape: game.Shape{Kind: game.T, Facing: 2}, X: 1, Y: 2}, Spin: game.FullSpin}
	inputs, _ := keysFor(&decision{skill: skillOf(5)}, m, spin)
	var presses []string
	for _, in := range inputs {
		if in.Down {
			presses = append(presses, fmt.Sprint(in.At/game.Millisecond, " ", in.Button))
		}
	}
	want := []string{"280 cw", "367 left", "455 left", "542 soft", "715 cw", "802 hard"}
	if !slices.Equal(presses, want) {
		t.Errorf("pressed %q, want %q", presses, want)
	}
}

func TestHardDropIsRepeatedWhileTheEngineIgnoresIt(t *testing.T) {
	s := position(game.Marathon, "OI")
	s.Level = 20
	m := must(game.New(s))
	m.Advance(500*game.Millisecond, nil)
	var h hands
	h.begin(m, 0, m.Now())
	h.finish(m.Now())
	if last := h.inputs[len(h.inputs)-1]; !h.locked || last.At != 620*game.Millisecond {
		t.Errorf("locked %t by %+v, want a drop at 620 ms", h.locked, last)
	}
}
