package play

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/cpu"
	"linefall/internal/replay"
)

func TestAMissingBotCostsNothing(t *testing.T) {
	for _, program := range []string{filepath.Join(t.TempDir(), "absent"), t.TempDir(), "linefall-absent-bot"} {
		l, keeper := newLauncher(t, program)
		drop(begin(t, l, l.Chosen()), 3)
		if _, err := l.Start(l.PlanFor(setupOf(game.Versus)), 0); !errors.Is(err, cpu.ErrMissing) {
			t.Errorf("starting against %s gives %v", program, err)
		}
		if r := keeper.Unfinished(); r == nil || r.Result.Players[0].Pieces != 3 || len(keeper.Replays()) != 0 {
			t.Errorf("the unfinished game is %+v, beside %d replays", r, len(keeper.Replays()))
		}
	}
}

func TestAMatchIsNotContinuedAgainstAMissingBot(t *testing.T) {
	l, _ := newLauncher(t)
	g := begin(t, l, NewPlan(setupOf(game.Versus), replay.Lineup{1: replay.BotNamed("bot")}))
	l.BotCommand = []string{filepath.Join(t.TempDir(), "bto")}
	if _, err := l.Continue(g.Replay()); !errors.Is(err, cpu.ErrMissing) {
		t.Errorf("got %v", err)
	}
}

func TestABotThatExitsForfeits(t *testing.T) {
	l, keeper := newLauncher(t, os.Args[0], "-test.run=^$")
	g := begin(t, l, l.PlanFor(setupOf(game.Versus)))
	if awaitEnding(g); !errors.Is(g.Ending().Forfeit, cpu.ErrExited) || g.Players()[1] != botNamed(os.Args[0]) {
		t.Errorf("%q forfeits with %v", g.Players()[1], g.Ending().Forfeit)
	}
	if keeper.Unfinished() != nil || keeper.Totals().Games != 0 {
		t.Error("a match without a piece was kept")
	}
}

func awaitEnding(g *Game) {
	for deadline := time.Now().Add(time.Minute); g.Ending() == nil && time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		g.Keep(10 * time.Second)
	}
}
