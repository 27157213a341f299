package review

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"linefall/game"
	"linefall/internal/lang"
	"linefall/internal/openers"
	"linefall/internal/review/history"
)

// worstAt is tidy, but makes some pieces cover as many cells as they can.
func worstAt(pieces ...int) chooser {
	return func(m *game.Match, drops []drop) drop {
		if !slices.Contains(pieces, m.Player(0).Stats().Pieces) {
			return tidily(m, drops)
		}
		grid := m.Player(0).Board().Grid()
		return slices.MaxFunc(drops, func(a, b drop) int {
			return damageOf(m.Rules(), &grid, a.piece).covers - damageOf(m.Rules(), &grid, b.piece).covers
		})
	}
}

func TestTurningPointsAndTheHabit(t *testing.T) {
	v := reviewed(t, play(t, setupOf("modern", game.Marathon, 1), 36, worstAt(9, 18, 27)))
	s := v.Summary()
	if !slices.Equal(slices.Sorted(slices.Values(s.TurningPoints)), []int{9, 18, 27}) || s.Downfall != nil || s.Battle != nil || v.Timing(nil) != nil {
		t.Errorf("the summary is %+v", s)
	}
	if h := s.Habit(nil); h.Kind != Covering || h.Count < 3 {
		t.Errorf("the habit is %q", h.Sentence(lang.Load("en")))
	}
	if s := reviewed(t, play(t, setupOf("modern", game.Zen, 1), 20, tidily)).Summary(); s.Habit(nil).Kind != NoHabit {
		t.Errorf("tidy play has the habit %q", s.Habit(nil).Kind)
	}
}

func TestTurningPointsAreGravestFirstAndApart(t *testing.T) {
	for _, c := range []struct {
		moments []moment
		want    []int
	}{
		{[]moment{{0, Inaccuracy, 900}, {4, Mistake, 50}, {9, Blunder, 70}, {10, Blunder, 60}, {20, Mistake, 80}}, []int{9, 20, 4}},
		{[]moment{{0, Inaccuracy, 900}, {4, Mistake, 50}, {5, Mistake, 60}}, []int{5, 4}},
		{[]moment{{0, Inaccuracy, 10}, {1, Good, 0}, {5, Inaccuracy, 20}}, []int{5, 0}},
		{[]moment{{0, Best, 0}}, []int{}},
	} {
		var g gravest
		for _, m := range c.moments {
			g.add(m)
		}
		if got := g.turningPoints(); !slices.Equal(got, c.want) {
			t.Errorf("%v give %v, want %v", c.moments, got, c.want)
		}
	}
}

func TestALostGameShowsWhereItBecameLost(t *testing.T) {
	const tidy = 20
	v := reviewed(t, play(t, setupOf("modern", game.Marathon, 1), 100, func(m *game.Match, drops []drop) drop {
		if m.Player(0).Stats().Pieces < tidy {
			return tidily(m, drops)
		}
		return drops[0]
	}))
	s := v.Summary()
	if d := s.Downfall; d == nil || d.Piece < tidy || d.Piece+d.Pieces != v.Total()-1 || d.Pieces < 3 || !slices.Contains(s.TurningPoints, d.Piece) {
		t.Errorf("of %d pieces, the downfall is %+v and the turning points are %v", v.Total(), d, s.TurningPoints)
	}
}

func TestTheBattleAddsUp(t *testing.T) {
	r := cpuGame(t, setupOf("modern", game.Versus, 1), 5, 60)
	left, right := ungraded(t, r, 0).battle, ungraded(t, r, 1).battle
	for i, b := range []*Battle{left, right} {
		other := []*Battle{right, left}[i]
		if b.Attack == 0 || b.Attack != other.TheirAttack || b.Attack != b.Cancelled+other.Faced ||
			b.Cancelled+b.Risen > b.Faced || b.Dug > b.Risen {
			t.Errorf("%+v against %+v", b, other)
		}
	}
	if left.Dug+right.Dug == 0 {
		t.Error("nothing was dug")
	}
	for want, b := range map[string]Battle{
		"cancel": {missedCancels: 2},
		"pace":   {Attack: 10, TheirAttack: 20, pieces: 50, theirPieces: 100},
		"slow":   {TheirAttack: 20, pieces: 6, theirPieces: 100},
		"attack": {Attack: 2, TheirAttack: 20, Risen: 18, Dug: 12, pieces: 50, theirPieces: 50},
		"dig":    {Attack: 20, TheirAttack: 20, Risen: 12, Dug: 1},
		"quiet":  {Attack: 1},
		"ahead":  {Attack: 9, TheirAttack: 2},
		"even":   {Attack: 9, TheirAttack: 9},
	} {
		start, _, _ := strings.Cut(lang.Load("en").Text("battle."+want), "{")
		if got := b.Sentence(lang.Load("en")); !strings.HasPrefix(got, start) {
			t.Errorf("%+v: %q", b, got)
		}
	}
}

// raced plays a Sprint with a pause before each piece, and with a wiggle of so many needless presses.
func raced(t *testing.T, pieces int, choose chooser, pause func(piece int) game.Time, wiggles int) *Review {
	rec := record(t, setupOf("modern", game.Sprint, 1))
	m := rec.Match()
	for piece := range pieces {
		for _, falling := m.Player(0).Piece(); !falling; _, falling = m.Player(0).Piece() {
			rec.Advance(m.Deadline(), nil)
		}
		rec.Advance(m.Now()+pause(piece), nil)
		for _, key := range append(slices.Repeat([]game.Button{game.Left, game.Right}, wiggles/2), choose(m, dropsOf(m)).keys...) {
			tap(rec, key)
			rec.Advance(m.Now()+100*game.Millisecond, nil)
		}
		tap(rec, game.Hard)
	}
	return ungraded(t, rec.Replay(), 0).Review
}

func TestWhereTheTimeWent(t *testing.T) {
	const pieces = 25
	always := func(pause game.Time) func(int) game.Time { return func(int) game.Time { return pause } }
	best := raced(t, 2*pieces, tidily, always(0), 0)
	slow := raced(t, pieces, tidily, func(piece int) game.Time { return game.Second * game.Time(1+2*min(1, max(0, piece-22))) }, 0).Timing(best)
	// Of the 29 s of pauses, a few count as mending.
	if thought := slow.Split[OnThinking]; thought < 26*game.Second || thought > 29*game.Second || slow.habit().Kind != Hesitating || slow.Slowest[0].Piece+slow.Slowest[1].Piece != 23+24 {
		t.Errorf("pauses give %+v", slow)
	}
	if b := slow.Best; b == nil || b[OnThinking] != 0 || b.Total() > slow.Split.Total()-29*game.Second {
		t.Errorf("the best run, up to the same line, took %v", b)
	}
	if wiggly := raced(t, pieces, tidily, always(0), 4).Timing(best); wiggly.habit().Kind != Fumbling || wiggly.extraPresses < 4*pieces {
		t.Errorf("needless presses give %+v", wiggly)
	}
	if best.Timing(raced(t, 5, tidily, always(0), 0)).Best != nil {
		t.Error("a run that did not come as far is compared")
	}
}

func TestWhatCountsAsMending(t *testing.T) {
	for rows, want := range map[string]bool{
		"XXXXXX**** XXX.XXXXXX":            true,
		"XXX....... XX****XXX.":            true,
		"****...... XXXXXXXX.. XXX.XXXXXX": false,
		"XXXXXX****":                       false,
	} {
		setup, piece, _ := scene(t, "I", rows)
		turn, grid := history.Turn{Lock: game.Event{Piece: piece}}, setup.Board.Grid()
		turn.Start.Board, _ = game.ParseBoard(strings.Fields(strings.NewReplacer("X", "L", "*", ".").Replace(rows)), 10)
		turn.Lock.Rows, _ = game.RulesByID("modern").Place(&grid, piece)
		if mends(game.RulesByID("modern"), &turn) != want {
			t.Errorf("%s: mending is %v", rows, !want)
		}
		if turn.Start.Board = setup.Board; mends(game.RulesByID("modern"), &turn) {
			t.Errorf("%s: digging through garbage is mending", rows)
		}
	}
}

func TestTheSplitIsTheWholeClock(t *testing.T) {
	for _, mode := range []game.Mode{game.Sprint, game.Dig} {
		setup := setupOf("modern", mode, 1)
		setup.Goal, setup.Countdown = slices.Min(mode.Goals(game.RulesByID("modern"))), game.Second
		r := cpuGame(t, setup, 4, 300)
		if got := ungraded(t, r, 0).Timing(nil).Split; !r.Result.Over || got.Total() != r.Result.Clock || slices.Min(got[:]) < 0 {
			t.Errorf("%s: %v make %d of %d", mode, got, got.Total(), r.Result.Clock)
		}
	}
}

func TestTheSummaryHasWords(t *testing.T) {
	for _, code := range lang.Codes() {
		words := lang.Load(code)
		var texts []string
		for kind := range habitKinds {
			texts = append(texts, Habit{kind, 2}.Sentence(words))
		}
		for _, b := range openers.All() {
			texts = append(texts, OpenerName(words, b.ID))
		}
		for q := Holding; q <= Spinning; q++ {
			texts = append(texts, q.Sentence(words))
		}
		for kind := ForClear; kind <= ForPerfect; kind++ {
			texts = append(texts, Plan{Kind: kind, Count: 3, Piece: game.L}.Sentence(words))
		}
		for _, text := range texts {
			if text == "" || strings.Contains(text, "{") || regexp.MustCompile(`[a-z]\.[a-z]`).MatchString(text) {
				t.Errorf("%s: %q", code, text)
			}
		}
	}
}
