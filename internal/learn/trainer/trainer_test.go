package trainer

import (
	"slices"
	"testing"

	"linefall/game"
	"linefall/internal/openers"
	"linefall/internal/task"
)

func deal(t testing.TB, b *openers.Build, seed uint64) []Part {
	d := NewDealer(b, seed)
	for steps := 0; !d.Step(); steps++ {
		if steps > 300 {
			t.Fatalf("%s, seed %d: no bag suits", ID(b), seed)
		}
	}
	return d.Parts()
}

func TestEveryDrillIsPlayedToItsPoint(t *testing.T) {
	for _, b := range openers.All() {
		bags := map[string]bool{}
		for seed := range uint64(4) {
			parts := deal(t, b, seed)
			for _, part := range parts {
				if err := part.Task.Validate(); err != nil {
					t.Fatalf("%v: %v", part.Task, err)
				}
				try, _ := part.Task.Play(part.Task.Solution)
				if status, fault := try.Verdict(); status != task.Passed || part.Guide == (game.Board{}) && part.Task.Goal.Feat.Lines > 0 {
					t.Errorf("%v: %v %q, with the guide %v", part.Task, status, fault, part.Guide.Rows(10))
				}
				if bag := slices.Sorted(slices.Values(part.Task.Queue[:min(7, len(part.Task.Queue))])); len(slices.Compact(slices.Clone(bag))) != len(bag) {
					t.Errorf("%v is not dealt from a bag", part.Task)
				}
			}
			if goal := parts[len(parts)-1].Task.Goal; goal.Feat.Spin != game.FullSpin && !goal.Empty {
				t.Errorf("%s ends on neither a spin nor a perfect clear", ID(b))
			}
			bags[parts[0].Task.Letters()] = true
		}
		if len(bags) < 3 {
			t.Errorf("%s deals only %v", ID(b), bags)
		}
	}
}

func TestTheGuideFadesAndComesBackWithFailures(t *testing.T) {
	for _, c := range []struct {
		done, failures int
		want           float32
	}{{0, 0, 1}, {1, 0, 0.75}, {4, 0, 0}, {40, 0, 0}, {40, 2, 0.5}, {0, 9, 1}} {
		if got := Opacity(c.done, c.failures); got != c.want {
			t.Errorf("%+v: %v", c, got)
		}
	}
}

func BenchmarkDeal(b *testing.B) {
	for i := 0; b.Loop(); i++ {
		deal(b, openers.All()[i%len(openers.All())], uint64(i))
	}
}
