package cpu

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/job"
)

const frame = game.Second / 60

// playFrame is one turn of a game's loop.
func playFrame(m *game.Match, length game.Time, events []game.Event, players ...*Player) []game.Event {
	until := m.Now() + length
	for p, in := earliest(players, m, until); p != nil; p, in = earliest(players, m, until) {
		events = m.Apply(in, events)
		p.Taken()
	}
	return m.Advance(until, events)
}

func playFor(m *game.Match, span game.Time, players ...*Player) {
	for end := m.Now() + span; m.Now() < end && !m.Over(); {
		playFrame(m, frame, nil, players...)
	}
}

// greedy has the top level's speed but looks no further than the falling piece, so its moves are easy to foresee.
func greedy() *Player {
	p := NewHeadless(8, 0, 0)
	p.decision.skill = skill{pieceTime: 300 * game.Millisecond, depth: 1, nodes: 1}
	return p
}

func TestNextIsAPeek(t *testing.T) {
	m, p := must(game.New(position(game.Sprint, "IO", "XXXX....XX"))), greedy()
	if in, ok := p.Next(m, 119*game.Millisecond); ok {
		t.Fatalf("%+v came before the reaction time", in)
	}
	want := game.Input{At: 120 * game.Millisecond, Button: game.Right, Down: true}
	for range 2 {
		if in, _ := p.Next(m, game.Second); in != want {
			t.Fatalf("got %+v, want %+v", in, want)
		}
	}
	m.Apply(want, nil)
	p.Taken()
	if in, _ := p.Next(m, game.Second); in != (game.Input{At: want.At, Button: game.Right}) {
		t.Fatalf("got %+v, want the release", in)
	}
}

func TestCarriesOnAfterInterference(t *testing.T) {
	press := func(b game.Button) func(*game.Match) {
		return func(m *game.Match) { m.Apply(game.Input{At: m.Now(), Button: b, Down: true}, nil) }
	}
	for name, interfere := range map[string]func(*game.Match){
		"nothing":         func(*game.Match) {},
		"a stuck key":     press(game.Left),
		"a turn":          press(game.CW),
		"unwatched time":  func(m *game.Match) { m.Advance(m.Now()+3*game.Second, nil) },
		"an earlier time": func(m *game.Match) { *m = *must(game.New(m.Setup())) },
	} {
		for _, at := range []game.Time{50, 140, 190, 250} {
			m, p := must(game.New(position(game.Sprint, "IO", "XXXXXX...."))), greedy()
			playFor(m, at*game.Millisecond, p)
			interfere(m)
			for m.Player(0).Stats().Pieces == 0 {
				playFrame(m, frame, nil, p)
			}
			if !m.Player(0).Stats().Last.Perfect {
				t.Errorf("after %s at %d ms the board is %q", name, at, m.Player(0).Board().Rows(10))
			}
		}
	}
}

func TestAFreshPlayerResumesMidway(t *testing.T) {
	for _, id := range game.RuleIDs() {
		m := must(game.New(setupOf(id, game.Marathon, 2)))
		for range 60 {
			playFor(m, 1130*game.Millisecond, NewHeadless(6, 0, 0))
		}
		if s := m.Player(0).Stats(); m.Over() || s.Lines < 5 {
			t.Errorf("%s: over %t with %d lines", id, m.Over(), s.Lines)
		}
	}
}

func TestPlaysEveryRoundOfAMatch(t *testing.T) {
	s := setupOf("modern", game.Versus, 3)
	s.Countdown = game.Second
	m := must(game.New(s))
	playFor(m, 600*game.Second, NewHeadless(2, 0, 0), NewHeadless(6, 1, 0))
	if m.Wins() != [2]int{0, 2} || m.Player(1).Stats().Attack == 0 {
		t.Errorf("wins %v, with %d lines sent in the last round", m.Wins(), m.Player(1).Stats().Attack)
	}
}

func tap(m *game.Match, player uint8, buttons ...game.Button) {
	for _, b := range buttons {
		m.Apply(game.Input{At: m.Now(), Player: player, Button: b, Down: true}, nil)
		m.Apply(game.Input{At: m.Now(), Player: player, Button: b}, nil)
	}
}

func TestAnswersWaitingGarbage(t *testing.T) {
	// Both sides stand on 17 rows. The other side's quad would push this one out.
	m := must(game.New(position(game.Versus, "JIOOOOO", slices.Repeat([]string{".XXXXXXXXX"}, 17)...)))
	tap(m, 1, game.Hold, game.CCW, game.Left, game.Left, game.Left, game.Left, game.Hard)
	m.Advance(400*game.Millisecond, nil)
	p := NewHeadless(8, 0, 0)
	p.Next(m, m.Now())
	if waiting := bot.PositionOf(&p.decision.match, 0).Incoming; waiting != 4 {
		t.Fatalf("the CPU sees %d waiting lines, want 4", waiting)
	}
	playFor(m, 500*game.Millisecond, p)
	if last := m.Player(0).Stats().Last; last.Lines == 0 || m.RoundOver() {
		t.Errorf("it answered with %+v", last)
	}
}

func TestLateDecisionsAreStillPlayedWell(t *testing.T) {
	for id, level := range map[string]int{"modern": 15, "classic": 9, "nudge": 9} {
		s := setupOf(id, game.Zen, 1)
		s.Level = level
		m := must(game.New(s))
		jobs := job.NewScheduler(job.InSlices)
		p := New(7, 0, 0, jobs)
		for waited := 0; m.Player(0).Stats().Pieces < 60; playFrame(m, frame, nil, p) {
			// Like a slow machine, it answers only after twelve frames.
			if waited++; p.state != deciding || p.thinking.Done() {
				waited = 0
			}
			for waited >= 12 && !p.thinking.Done() {
				jobs.Frame()
			}
		}
		if lines := m.Player(0).Stats().Lines; lines < 18 {
			t.Errorf("%s: %d lines from 60 pieces", id, lines)
		}
	}
}

func TestThinksInSlicesAndInTheBackground(t *testing.T) {
	goroutines := runtime.NumGoroutine()
	for name, way := range map[string]job.Way{"slices": job.InSlices, "background": job.InBackground} {
		jobs := job.NewScheduler(way)
		m, p := must(game.New(setupOf("modern", game.Sprint, 1))), New(8, 0, 0, jobs)
		for m.Player(0).Stats().Pieces < 30 {
			// The game waits for a decision that is due, so a busy machine changes nothing.
			length := frame
			if p.state == deciding && p.decision.hurry.Load() && !p.thinking.Done() {
				length = 0
				runtime.Gosched()
			}
			playFrame(m, length, nil, p)
			jobs.Frame()
		}
		p.Close()
		p.Close()
		if lines := m.Player(0).Stats().Lines; lines < 8 || m.Now() > 15*game.Second {
			t.Errorf("%s: %d lines by %d µs", name, lines, m.Now())
		}
		if _, ok := p.Next(m, m.Now()+game.Second); ok {
			t.Errorf("%s: a closed player pressed a key", name)
		}
	}
	for tries := 0; runtime.NumGoroutine() > goroutines; tries++ {
		if time.Sleep(time.Millisecond); tries == 5000 {
			t.Fatal("a goroutine outlived Close")
		}
	}
}

func TestFramesMakeNoGarbage(t *testing.T) {
	m, p := must(game.New(setupOf("modern", game.Zen, 1))), NewHeadless(5, 0, 0)
	events := make([]game.Event, 0, 64)
	var placed int
	allocations := testing.AllocsPerRun(1, func() {
		before := m.Player(0).Stats().Pieces
		for range 6000 {
			events = playFrame(m, frame, events[:0], p)
		}
		placed = m.Player(0).Stats().Pieces - before
	})
	// Each piece takes a copy of the previews and a search's handle, and buffers may still grow.
	if int(allocations) > 2*placed+20 {
		t.Errorf("%.0f allocations in 6000 frames and %d pieces", allocations, placed)
	}
}

func TestPlayIsRepeatableAndItsInputsReplay(t *testing.T) {
	s := setupOf("modern", game.Versus, 4)
	record := func(seed uint64) (m *game.Match, inputs []game.Input) {
		m = must(Play(s, [2]int{2, 5}, seed, 30*game.Second, func(_ *game.Match, in game.Input) bool {
			inputs = append(inputs, in)
			return true
		}))
		return m, inputs
	}
	played, inputs := record(1)
	if _, again := record(1); !slices.Equal(inputs, again) {
		t.Error("the same seed gave other inputs")
	}
	if _, other := record(2); slices.Equal(inputs, other) {
		t.Error("another seed gave the same inputs")
	}
	m := must(game.New(s))
	for _, in := range inputs {
		m.Apply(in, nil)
	}
	m.Advance(30*game.Second, nil)
	for side := range 2 {
		if got, want := m.Player(side).Stats(), played.Player(side).Stats(); got != want || got.Pieces == 0 {
			t.Errorf("side %d replays to %+v, want %+v", side, got, want)
		}
	}
}

func TestPlayReachesEachSoloGoal(t *testing.T) {
	for _, mode := range []game.Mode{game.Marathon, game.Sprint, game.Ultra, game.Dig} {
		if m := must(Play(setupOf("modern", mode, 1), [2]int{5}, 1, game.Never, nil)); !m.Over() || m.Player(0).Lost() {
			t.Errorf("%s: over %t, lost %t", mode, m.Over(), m.Player(0).Lost())
		}
	}
	if _, err := Play(game.Setup{}, [2]int{1}, 0, game.Never, nil); err == nil {
		t.Error("an empty set-up was played")
	}
}
