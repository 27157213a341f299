package review

import (
	"math/rand/v2"
	"slices"
	"testing"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/openers"
	"linefall/internal/replay"
)

// built deals bags until an opener can be built from one, and builds all of it but so many pieces.
func built(t *testing.T, b *openers.Build, mode game.Mode, chance *rand.Rand, less int) *replay.Recorder {
	t.Helper()
	for {
		setup := setupOf("modern", mode, chance.Uint64())
		for range 2 {
			for _, i := range chance.Perm(openers.Pieces) {
				setup.Queue = append(setup.Queue, game.Shape{Kind: game.I + game.Kind(i)})
			}
		}
		way, ok := b.Way(&bot.Position{Rules: game.RulesByID("modern"), Falling: setup.Queue[0], Next: setup.Queue[1:8], CanHold: true})
		if !ok {
			continue
		}
		rec := record(t, setup)
		for _, m := range way[:len(way)-less] {
			if !perform(rec, m) {
				t.Fatalf("%s: %v cannot be played", b.ID, m)
			}
		}
		return rec
	}
}

func TestEveryBuildIsBookFromManyBags(t *testing.T) {
	const bags = 40
	chance, modes := rand.New(rand.NewPCG(1, 1)), []game.Mode{game.Versus, game.Marathon, game.Ultra, game.Sprint, game.Practice}
	if len(openers.All()) != 24 {
		t.Fatalf("there are %d builds", len(openers.All()))
	}
	for _, b := range openers.All() {
		for i := range bags {
			r := built(t, b, modes[i%len(modes)], chance, 0).Replay()
			v := reviewed(t, r)
			other := slices.IndexFunc(v.pieces, func(p Placement) bool { return p.Book != b.ID || p.Grade != Best })
			if s := v.Summary(); other >= 0 || v.Total() < b.Size() || s.Opener != b.ID || len(s.TurningPoints) > 0 {
				t.Fatalf("%s, mirrored %v, from %v: piece %d of %d is not book, and the summary is %+v", b.ID, b.Mirrored, r.Setup.Queue, other, v.Total(), s)
			}
		}
	}
}

func TestLeavingTheBookIsJudgedAsUsual(t *testing.T) {
	chance := rand.New(rand.NewPCG(2, 2))
	for _, b := range openers.All() {
		rec := built(t, b, game.Marathon, chance, 3)
		p := bot.PositionOf(rec.Match(), 0)
		p.CanHold, p.Reach = false, bot.NoTucks
		perform(rec, slices.MaxFunc(bot.Placements(nil, &p), func(a, b bot.Move) int {
			return damageOf(p.Rules, &p.Grid, a.Piece).covers - damageOf(p.Rules, &p.Grid, b.Piece).covers
		}))
		v := reviewed(t, rec.Replay())
		if last := v.pieces[v.Total()-1]; last.Book != "" || last.Grade < Mistake || v.pieces[0].Book == "" || v.Summary().Opener != "" {
			t.Errorf("%s: graded %s in the book %q:\n%s", b.ID, last.Grade, last.Book, picture(v.Rules(), &last))
		}
	}
}

func TestABuildThatTheBagCannotFinishIsNoBook(t *testing.T) {
	// Only DT Cannon stands its I in this column, and its T must wait for the S and the L.
	for queue, want := range map[string]bool{"ILSJZOT": true, "ITSZLJO": false} {
		setup, played, _ := scene(t, queue, "......*... ......*... ......*... ......*...")
		if p := graded(t, setup, played); (p.Book != "") != want {
			t.Errorf("%s is in the book %q", queue, p.Book)
		}
	}
}
