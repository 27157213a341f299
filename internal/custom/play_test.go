package custom_test

import (
	"flag"
	"math/rand/v2"
	"testing"

	"linefall/game"
	"linefall/internal/cpu"
	"linefall/internal/custom"
	"linefall/internal/replay"
	"linefall/internal/review"
)

var games = flag.Int("games", 60, "how many random custom games to play")

func pick[E any](random *rand.Rand, from ...E) E { return from[random.IntN(len(from))] }

func sometimes[T ~int | bool | game.Time](random *rand.Rand, values ...T) game.Override[T] {
	if random.IntN(3) > 0 {
		return game.Override[T]{}
	}
	return game.With(pick(random, values...))
}

// randomRecipe draws until it has one that can be played, with the ends of each range among its values.
func randomRecipe(random *rand.Rand) custom.Recipe {
	const ms, longest = game.Millisecond, 600 * game.Second
	for {
		r := custom.From(pick(random, game.Modes()...), pick(random, "modern", pick(random, game.RuleIDs()...)))
		r.Goal, r.Level, r.Seed = pick(random, r.Goals()...), 1+random.IntN(19), random.Uint64()
		r.NoGravity = r.Mode.Relaxed() && random.IntN(3) == 0
		r.Overrides = game.Overrides{
			Previews: sometimes(random, 0, 1, 3, 5), Hold: sometimes(random, false, true),
			Gravity: sometimes(random, 0, ms, 50*ms, longest), LockDelay: sometimes(random, 0, 10*ms, 300*ms, longest),
			RiseEvery: sometimes(random, 100*ms, 2000*ms, longest), Garbage: sometimes(random, 1, 6, 12, 16, 20),
			Dealer:    sometimes(random, game.Bags, game.DoubleBags, game.FewRepeats, game.PureChance),
			Messiness: sometimes(random, 0, 30, 100), Fade: sometimes(random, 0, longest),
			Well: random.IntN(3) == 0, NoGhost: random.IntN(3) == 0, SameSeed: random.IntN(2) == 0,
		}
		if r = r.Plain(); r.Check() == nil {
			return r
		}
	}
}

// played has CPUs play so many pieces, and returns the replay as it is read back from its file.
func played(t *testing.T, s game.Setup, level, pieces int) *replay.Replay {
	t.Helper()
	s.Handling = [2]game.Handling{cpu.Handling(), cpu.Handling()}
	recorder, err := replay.NewRecorder(s, replay.Meta{})
	if err != nil {
		t.Fatal(err)
	}
	m, err := cpu.Play(s, [2]int{level, level}, s.Seed, 100*game.Second, func(m *game.Match, in game.Input) bool {
		recorder.Apply(in, nil)
		return m.Player(0).Stats().Pieces < pieces && m.Round() < 2
	})
	if err != nil {
		t.Fatal(err)
	}
	recorder.Advance(m.Now(), nil)
	v, err := replay.Open(replay.Encode(recorder.Replay()))
	if err != nil {
		t.Fatalf("%+v: %v", s, err)
	}
	return v.Replay()
}

func TestRandomGamesArePlayedReRunAndReviewed(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range *games {
		recipe := randomRecipe(random)
		s := recipe.Setup(random.Uint64())
		if s.Mode.Players() > 1 && random.IntN(2) == 0 {
			s.Overrides.Handicaps[random.IntN(2)] = game.Handicap{Attack: random.IntN(401) - 100, Garbage: random.IntN(13), Gravity: random.IntN(41) - 20}
		}
		r := played(t, s, 1+random.IntN(6), max(12, *games/25))
		if got := custom.Of(&r.Setup); got != recipe {
			t.Fatalf("%+v came back from its replay as %+v", recipe, got)
		}
		v, err := review.New(r, 0)
		if err != nil {
			t.Fatalf("%+v: %v", s, err)
		}
		if v.Total() == 0 {
			continue
		}
		index := random.IntN(v.Total())
		if _, err := game.New(v.Handover(index)); err != nil {
			t.Fatalf("%+v cannot be tried from piece %d: %v", s, index, err)
		}
		excerpt := v.Excerpt(index)
		exercise, err := excerpt.Exercise()
		if err != nil {
			t.Fatalf("piece %d is no exercise: %v, in %+v", index, err, recipe)
		}
		_, spawns := exercise.Rules().Spawn(new(excerpt.Board.Grid()), exercise.Falling()) // a flood may have risen into its place
		if m, err := game.New(exercise.Setup()); err != nil || spawns && *m.Player(0).Board() != excerpt.Board {
			t.Fatalf("the exercise is not on its own board: %v, in %+v", err, recipe)
		}
		move := exercise.Played()
		for attempt := v.Retry(index, move.Piece, move.Spin); !attempt.Work(1 << 20); {
		}
	}
}

func TestTheCPUKeepsAComboInAWellAndTheReviewWantsIt(t *testing.T) {
	r := played(t, custom.Presets()[0].Setup(1), 7, 25)
	if combo := r.Result.Players[0].Combo; combo < 15 {
		t.Errorf("its longest combo in 25 pieces is %d", combo)
	}
	v, err := review.New(r, 0)
	if err != nil {
		t.Fatal(err)
	}
	const index = 8
	m, _ := game.New(v.Handover(index))
	piece, _ := m.Player(0).Piece()
	onTheWall := m.Rules().Dropped(new(m.Player(0).Board().Grid()), piece.Moved(-3, 0))
	attempt := v.Retry(index, onTheWall, game.NoSpin)
	for !attempt.Work(1 << 20) {
	}
	if p := attempt.Placement(); p.Grade < review.Mistake || p.Reasons[0].Kind != review.BreaksCombo {
		t.Errorf("a piece on the wall is graded %v, for %v", p.Grade, p.Reasons)
	}
}
