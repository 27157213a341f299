package replay_test

import (
	"bytes"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"linefall/game"
	"linefall/internal/replay"
)

// action is an input or an edit.
type action struct {
	input game.Input
	edit  *game.Edit
}

type engine interface {
	Apply(game.Input, []game.Event) []game.Event
	Edit(game.Edit, []game.Event) ([]game.Event, error)
}

func perform(e engine, actions []action, until game.Time) (events []game.Event) {
	for _, a := range actions {
		switch {
		case a.input.At > until:
		case a.edit == nil:
			events = e.Apply(a.input, events)
		default:
			events, _ = e.Edit(*a.edit, events) // one that is refused must leave no trace
		}
	}
	return events
}

func drawHandling(t *rapid.T) game.Handling {
	return game.Handling{
		DAS:  game.Time(rapid.IntRange(0, 200_000).Draw(t, "das")),
		ARR:  rapid.SampledFrom([]game.Time{0, 1000, 1000, 33333}).Draw(t, "arr"),
		Soft: rapid.IntRange(0, 40).Draw(t, "soft"),
	}
}

func drawGame(t *rapid.T) (game.Setup, []action) {
	mode := rapid.SampledFrom(game.Modes()).Draw(t, "mode")
	rules := rapid.SampledFrom(game.RuleIDs()).Filter(func(id string) bool { return mode.Suits(game.RulesByID(id)) })
	s, err := game.NewSetup(rules.Draw(t, "rules"), mode)
	must(t, err)
	s.Seed, s.Level = rapid.Uint64().Draw(t, "seed"), rapid.IntRange(1, 19).Draw(t, "level")
	s.Countdown = rapid.SampledFrom([]game.Time{0, game.Second}).Draw(t, "countdown")
	s.Handling = [2]game.Handling{drawHandling(t), drawHandling(t)}
	var now game.Time
	actions := make([]action, rapid.IntRange(0, 300).Draw(t, "actions"))
	for i := range actions {
		// The long waits take a game with a fast repeat across several keyframes.
		now += rapid.SampledFrom([]game.Time{0, 0, 1, 999, 1000, 16639, 80_000, 500_000, 3 * game.Second}).Draw(t, "wait")
		bits := rapid.IntRange(0, 511).Draw(t, "bits")
		in := game.Input{At: now, Player: uint8(bits & 1), Button: game.Button(bits >> 1 & 7), Down: bits&16 == 0}
		if actions[i].input = in; bits>>5 == 9 {
			actions[i].edit = &game.Edit{
				At: now, Player: in.Player, Op: game.EditOp(in.Button), Handling: drawHandling(t),
				Cell:  game.Cell{X: rapid.Int8Range(-1, 13).Draw(t, "x"), Y: rapid.Int8Range(0, 22).Draw(t, "y")},
				Kind:  game.Kind(rapid.IntRange(0, 8).Draw(t, "kind")),
				Queue: []game.Shape{{Kind: game.S, Facing: 1}, {Kind: game.O}},
			}
		}
	}
	return s, actions
}

func straight(t *rapid.T, s game.Setup, actions []action, until game.Time) (*game.Match, []game.Event) {
	m, err := game.New(s)
	must(t, err)
	return m, m.Advance(until, perform(m, actions, until))
}

func record(t *rapid.T, s game.Setup, actions []action) *replay.Recorder {
	r, err := replay.NewRecorder(s, replay.Meta{})
	must(t, err)
	perform(r, actions, game.Never)
	return r
}

func throughFile(t *rapid.T, r *replay.Recorder) *replay.Replay {
	decoded, err := replay.Decode(replay.Encode(r.Replay()))
	must(t, err)
	return decoded
}

func TestSeekingEqualsStraightPlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, actions := drawGame(t)
		v, err := replay.NewViewer(throughFile(t, record(t, s, actions)))
		must(t, err)
		if _, want := straight(t, s, actions, v.Duration()); !slices.Equal(v.Advance(game.Never, nil), want) {
			t.Fatal("the viewer's events differ")
		}
		for range 6 {
			to := game.Time(rapid.Int64Range(0, int64(v.Duration())).Draw(t, "to"))
			switch rapid.IntRange(0, 3).Draw(t, "before") {
			case 0:
				v.PreviousPiece()
			case 1:
				v.NextPiece()
			case 2:
				to = v.Duration() - to
			}
			v.Seek(to)
			if want, _ := straight(t, s, actions, to); !reflect.DeepEqual(v.Match(), want) {
				t.Fatalf("at %d: got\n%swant\n%s", to, describe(v.Match()), describe(want))
			}
		}
	})
}

func TestResumingEqualsStraightPlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, actions := drawGame(t)
		cut := rapid.IntRange(0, len(actions)).Draw(t, "cut")
		resumed, err := replay.Resume(throughFile(t, record(t, s, actions[:cut])))
		must(t, err)
		perform(resumed, actions[cut:], game.Never)
		if want, _ := straight(t, s, actions, resumed.Match().Now()); !reflect.DeepEqual(resumed.Match(), want) {
			t.Fatalf("got\n%swant\n%s", describe(resumed.Match()), describe(want))
		}
		if !bytes.Equal(replay.Encode(resumed.Replay()), replay.Encode(record(t, s, actions).Replay())) {
			t.Fatal("the files differ")
		}
	})
}

func TestMarksRestoreInAnyOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, actions := drawGame(t)
		r := record(t, s, nil)
		type saved struct {
			mark     replay.Mark
			snapshot *replay.Replay
			file     []byte
		}
		var marks []saved
		for some := range slices.Chunk(actions, 20) {
			perform(r, some, game.Never)
			marks = append(marks, saved{r.Mark(), r.Replay(), replay.Encode(r.Replay())})
			if i := rapid.IntRange(0, 2*len(marks)).Draw(t, "mark"); i < len(marks) {
				r.Restore(marks[i].mark)
			}
		}
		for i, m := range marks {
			r.Restore(m.mark)
			if !bytes.Equal(replay.Encode(r.Replay()), m.file) || !bytes.Equal(replay.Encode(m.snapshot), m.file) {
				t.Fatalf("mark %d has changed", i)
			}
			rerun, err := replay.Resume(throughFile(t, r))
			must(t, err)
			if !reflect.DeepEqual(rerun.Match(), r.Match()) {
				t.Fatalf("the log of mark %d does not give its match", i)
			}
		}
	})
}
