package play

import (
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/store"
)

func TestAScoreCountsHoweverTheGameIsFiled(t *testing.T) {
	for name, file := range map[string]func(*Launcher, *Game) error{
		"Finish":  func(_ *Launcher, g *Game) error { g.Finish(); return nil },
		"Restart": func(_ *Launcher, g *Game) error { return g.Restart(time.Minute) },
		"Play": func(l *Launcher, g *Game) error {
			g.Close()
			l.Keeper.(*store.Store).Unfinished()
			_, err := l.Start(l.Chosen(), time.Minute)
			return err
		},
	} {
		t.Run(name, func(t *testing.T) {
			l, keeper := newLauncher(t)
			marathon(t, l, 2).Finish()
			g := marathon(t, l, 4)
			score, category := g.Match().Player(0).Stats().Score, g.Category()
			if !g.BeatsBest() || !g.CanFinish() {
				t.Errorf("beats the best: %v, can finish: %v", g.BeatsBest(), g.CanFinish())
			}
			if err := file(l, g); err != nil {
				t.Fatal(err)
			}
			if best := keeper.Best(category); len(best) != 2 || best[0].Value != score {
				t.Errorf("the best are %v, want %d first", best, score)
			}
		})
	}
}

func TestOnlyGamesThatCountWheneverTheyEndCanBeFinished(t *testing.T) {
	for mode, want := range map[game.Mode]bool{game.Marathon: true, game.Ultra: true, game.Zen: true, game.Sprint: false, game.Versus: false} {
		g := start(t, mode, replay.Lineup{})
		untouched := g.CanFinish()
		if drop(g, 1); untouched || g.CanFinish() != want {
			t.Errorf("%s can be finished: %v at first, then %v", mode, untouched, g.CanFinish())
		}
	}
}

func TestAGameThatSetsNoRecordNeverBeatsTheBest(t *testing.T) {
	l, _ := newLauncher(t)
	marathon(t, l, 1).Finish()
	g := marathon(t, l, 3)
	if g.Assist(); g.BeatsBest() {
		t.Error("a game with help beats the best")
	}
}

func TestNotesComeBackWithTheirOwnGame(t *testing.T) {
	l, keeper := newLauncher(t)
	g := begin(t, l, NewPlan(setupOf(game.Practice), replay.Lineup{}))
	g.SaveNotes([]byte("before the restart"))
	if err := g.Restart(10 * time.Second); err != nil || g.Notes() != nil {
		t.Errorf("a new go has the notes %q, and error %v", g.Notes(), err)
	}
	g.SaveNotes([]byte("pages"))
	g.Close()
	detour := begin(t, l, Detour(setupOf(game.Practice)))
	detour.SaveNotes([]byte("a detour's"))
	g, err := l.Continue(keeper.Unfinished())
	if err != nil {
		t.Fatal(err)
	}
	defer g.Close()
	if string(g.Notes()) != "pages" || detour.Notes() != nil {
		t.Errorf("the notes are %q, and the detour's %q", g.Notes(), detour.Notes())
	}
}
