package puzzles

import (
	"reflect"
	"slices"
	"testing"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/finesse"
	"linefall/internal/task"
)

func TestTheSetIsLargeVariedAndSmall(t *testing.T) {
	all, bands, ids := All(), map[int]int{}, map[string]bool{}
	themes := map[Theme]int{}
	for _, p := range all {
		bands[p.Rating/100]++
		themes[p.Themes[0]]++
		ids[p.Task.ID] = true
	}
	first, last := all[0].Rating, all[len(all)-1].Rating
	if len(all) < 3000 || len(ids) != len(all) || last-first < 1200 || len(packed) > 400_000 || len(themes) != len(Themes()) {
		t.Errorf("%d puzzles with %d ids in %d themes and %d bytes, rated from %d to %d", len(all), len(ids), len(themes), len(packed), first, last)
	}
	for _, theme := range Themes() {
		if themes[theme] < 100 {
			t.Errorf("%s has only %d", theme, themes[theme])
		}
	}
	for band := first / 100; band <= last/100; band++ {
		if bands[band] < 75 {
			t.Errorf("only %d are rated in the %d00s", bands[band], band)
		}
	}
	if p, ok := ByID(all[7].Task.ID); !ok || !reflect.DeepEqual(p, all[7]) {
		t.Errorf("ByID gives %v for %v", p, all[7])
	}
	if _, ok := ByID("p-"); ok {
		t.Error("ByID finds what is not there")
	}
}

func status(t *testing.T, p *task.Task, keys []finesse.Step) task.Status {
	try, err := p.Play(keys)
	if err != nil {
		t.Fatal(p.ID, err)
	}
	status, _ := try.Verdict()
	return status
}

func TestEverySolutionPassesAndHardDropsDoNot(t *testing.T) {
	for _, p := range All() {
		pieces := p.Task.Goal.Pieces
		if pieces < 2 || pieces > 7 || status(t, p.Task, p.Task.Solution) != task.Passed {
			t.Errorf("not solved in two to seven pieces: %v", p)
		}
		if status(t, p.Task, slices.Repeat([]finesse.Step{{Button: game.Hard}}, pieces)) != task.Failed {
			t.Errorf("hard drops do not fail %v", p)
		}
	}
}

// This is how "linefall sim" plays a position, with no task to judge it.
func TestEverySolutionMeetsItsPlainGoalInMarathon(t *testing.T) {
	for _, p := range All() {
		setup := must(game.NewSetup(task.Rules().ID(), game.Marathon))
		setup.Board, setup.Queue, setup.Hold = p.Task.Board, p.Task.Setup().Queue, p.Task.Hold
		setup.Countdown, setup.Handling[0] = 0, task.Handling()
		m := must(game.New(setup))
		m.Advance(0, nil)
		player := m.Player(0)
		falling, _ := player.Piece()
		inSight := []game.Kind{falling.Kind, p.Task.Hold}
		for _, next := range player.Next() {
			inSight = append(inSight, next.Kind)
		}
		for _, step := range p.Task.Solution {
			if piece, _ := player.Piece(); step.Button == game.Hard {
				i := slices.Index(inSight, piece.Kind)
				if i < 0 {
					t.Fatalf("needs a piece that is out of sight: %v", p)
				}
				inSight[i] = game.None
			}
			m.Apply(game.Input{Button: step.Button, Down: true}, nil)
			m.Apply(game.Input{Button: step.Button}, nil)
		}
		g, stats, grid := p.Task.Goal, player.Stats(), player.Board().Grid()
		if m.Over() || stats.Pieces != g.Pieces || stats.Lines < g.Lines || stats.Attack < g.Attack ||
			g.Empty && grid.Height() > 0 || g.Covered.Set && bot.CountCovered(&grid) > g.Covered.Value {
			t.Errorf("%+v falls short of %v", stats, p)
		}
	}
}

func TestOtherLinesPassToo(t *testing.T) {
	others := 0
	for _, p := range All() {
		if p.Task.Goal.Pieces > 2 {
			continue
		}
		start, stored := p.Task.Start(), must(p.Task.Play(p.Task.Solution)).State().Position.Grid
		for _, first := range bot.Placements(nil, &start.Position) {
			midway := start.After(first)
			if verdict, _ := midway.Verdict(); verdict != task.Open {
				continue
			}
			for _, second := range bot.Placements(nil, &midway.Position) {
				end := midway.After(second)
				if verdict, _ := end.Verdict(); verdict != task.Passed || end.Position.Grid == stored {
					continue
				}
				if keys := task.PressesOf(start, []bot.Move{first, second}); keys != nil {
					if others++; status(t, p.Task, keys) != task.Passed {
						t.Errorf("%v does not pass %v", keys, p)
					}
				}
			}
		}
	}
	if others < 100 {
		t.Errorf("only %d lines end in another board than the stored one", others)
	}
}
