package mood

import (
	"slices"
	"strings"
	"testing"
	"time"

	"linefall/audio/internal/effect"
	"linefall/audio/internal/score"
	"linefall/game"
	"linefall/internal/modes"
)

func start(t *testing.T, mode game.Mode, change func(*game.Setup)) *game.Match {
	t.Helper()
	setup, err := game.NewSetup(game.RuleIDs()[0], mode)
	if err != nil {
		t.Fatal(err)
	}
	setup.Overrides.Gravity = game.With(60 * game.Second)
	if change != nil {
		change(&setup)
	}
	m, err := game.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	m.Advance(0, nil)
	return m
}

// stack returns a change that starts with rows which a flat I completes one by one.
func stack(t *testing.T, rows int) func(*game.Setup) {
	board, err := game.ParseBoard(slices.Repeat([]string{"XXX....XXX"}, rows), 10)
	if err != nil {
		t.Fatal(err)
	}
	return func(s *game.Setup) { s.Board, s.Queue = board, slices.Repeat([]game.Shape{{Kind: game.I}}, 20) }
}

func drop(m *game.Match, seat uint8) {
	m.Apply(game.Input{At: m.Now(), Player: seat, Button: game.Hard, Down: true}, nil)
	m.Apply(game.Input{At: m.Now() + 500*game.Millisecond, Player: seat, Button: game.Hard}, nil)
}

func (f *Follower) layersFor(m *game.Match) score.Layers {
	f.Follow(m, 0)
	return f.Request().Layers
}

// listen follows a match in frames of 20 ms, and returns the sizes of one kind of warning.
func listen(f *Follower, m *game.Match, seconds int, kind effect.Kind) (sizes []int) {
	for range 50 * seconds {
		m.Advance(m.Now()+20*game.Millisecond, nil)
		f.Follow(m, 0)
		for _, e := range f.TakeWarnings(time.Unix(1, 1000*int64(m.Now()))) {
			if e.Kind == kind {
				sizes = append(sizes, e.Size)
			}
		}
	}
	return sizes
}

func TestEveryModeStartsThinWithItsOwnMusic(t *testing.T) {
	var f Follower
	for _, mode := range game.Modes() {
		f.Follow(start(t, mode, nil), 5)
		if r := f.Request(); !r.Game || r.Energy != modes.Of(mode).Music || r.Layers != score.Stage1 || f.Duel() != (mode.Players() == 2) {
			t.Errorf("%s: %+v", mode, r)
		}
	}
	if f.Follow(nil, 0); f.Request().Game || f.Request().Layers != score.Menu {
		t.Errorf("with no match: %+v", f.Request())
	}
}

func TestStagesFollowTheLevelWhereItRises(t *testing.T) {
	for level, want := range map[int]score.Layers{1: score.Stage1, 2: score.Stage2, 4: score.Stage3, 7: score.Stage4, 30: score.Stage4} {
		atLevel := func(s *game.Setup) { s.Level = level }
		if got := new(Follower).layersFor(start(t, game.Marathon, atLevel)); got != want {
			t.Errorf("level %d: layers %b, want %b", level, got, want)
		}
		if got := new(Follower).layersFor(start(t, game.Zen, atLevel)); got != score.Stage1 {
			t.Errorf("level %d of Zen: layers %b", level, got)
		}
	}
	m := start(t, game.Versus, nil)
	if m.Advance(61*game.Second, nil); new(Follower).layersFor(m) != score.Stage3 {
		t.Error("a minute of versus did not reach stage 3")
	}
}

func TestStagesFollowProgressElsewhere(t *testing.T) {
	// Each digit is the stage after one more line; t is tense, and f frantic.
	for mode, want := range map[game.Mode]string{game.Sprint: "1 1 1 1 2 2 2 2 2 3 3 3 3 3 4t 4t 4t 4tf 4tf", game.Zen: "1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2"} {
		m := start(t, mode, func(s *game.Setup) {
			if stack(t, 19)(s); s.Goal > 0 {
				s.Goal = 20
			}
		})
		var got []string
		for range 19 {
			drop(m, 0)
			word := map[score.Layers]string{score.Stage1: "1", score.Stage2: "2", score.Stage3: "3", score.Stage4: "4"}[stage(m, m.Player(0))]
			near, nearer := nearTheEnd(m, m.Player(0))
			got = append(got, word+map[bool]string{true: "t"}[near]+map[bool]string{true: "f"}[nearer])
		}
		if got := strings.Join(got, " "); got != want {
			t.Errorf("%s: got %s", mode, got)
		}
	}
}

func TestAComboBringsLayersThatLinger(t *testing.T) {
	m := start(t, game.Marathon, stack(t, 4))
	fresh := *m
	var f Follower
	for i, want := range []score.Layers{score.Stage1, score.Stage1 | score.Combo, score.Stage1 | score.Combo, score.Stage2 | score.Combo, score.Stage2 | score.Combo} {
		if drop(m, 0); f.layersFor(m) != want {
			t.Errorf("piece %d: layers %b, want %b", i+1, f.Request().Layers, want)
		}
	}
	restarted, was := f, *m
	if *m = fresh; restarted.layersFor(m) != score.Stage1 {
		t.Error("the layers outlived a restart")
	}
	*m = was
	if listen(&f, m, 3, effect.Combo); f.Request().Layers != score.Stage1 {
		t.Errorf("three seconds later: layers %b", f.Request().Layers)
	}
}

func TestDangerIsHeard(t *testing.T) {
	for _, c := range []struct {
		rows   int
		layers score.Layers
		beats  []int
	}{{14, 0, nil}, {15, score.Tense, []int{1, 1, 1}}, {18, score.Tense | score.Frantic, []int{4, 4, 4, 4, 4}}} {
		var f Follower
		m := start(t, game.Marathon, stack(t, c.rows))
		if beats := listen(&f, m, 2, effect.Heartbeat); !slices.Equal(beats, c.beats) || f.Request().Layers != score.Stage1|c.layers {
			t.Errorf("%d rows: beats %v, layers %b", c.rows, beats, f.Request().Layers)
		}
		if f.Follow(m, 0); len(f.TakeWarnings(time.Unix(99, 0))) > 0 {
			t.Errorf("%d rows: the heart beats while the match stands still", c.rows)
		}
	}
}

func TestTheLastSecondsAreCounted(t *testing.T) {
	var f Follower
	m := start(t, game.Ultra, nil)
	m.Advance(108*game.Second, nil)
	var seconds []int
	for _, c := range []struct {
		seconds int
		want    score.Layers
	}{{1, score.Stage4}, {2, score.Stage4 | score.Tense}, {5, score.Stage4 | score.Tense | score.Frantic}, {5, score.Menu}} {
		if seconds = append(seconds, listen(&f, m, c.seconds, effect.LastSecond)...); f.Request().Layers != c.want {
			t.Errorf("at %d µs: layers %b, want %b", m.Clock(), f.Request().Layers, c.want)
		}
	}
	if !slices.Equal(seconds, []int{10, 9, 8, 7, 6, 5, 4, 3, 2, 1}) {
		t.Errorf("counted %v", seconds)
	}
}

func TestArrivingGarbageIsHeardUnlessTheMatchJumped(t *testing.T) {
	m := start(t, game.Marathon, func(s *game.Setup) { s.Overrides.RiseEvery = game.With(2 * game.Second) })
	var f Follower
	if got := listen(&f, m, 5, effect.Incoming); !slices.Equal(got, []int{1, 1}) {
		t.Errorf("heard %v", got)
	}
	m.Advance(12500*game.Millisecond, nil)
	if got := listen(&f, m, 1, effect.Incoming); got != nil {
		t.Errorf("after a jump: heard %v", got)
	}
}
