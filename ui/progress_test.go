package ui

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/audio"
	"linefall/game"
	"linefall/internal/history"
	"linefall/internal/lang"
	"linefall/internal/replay"
	"linefall/internal/store"
	"linefall/ui/internal/award"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen/library"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// openProgress goes from the title to a tab of the Progress screen.
func (d *driver) openProgress(tab string) {
	d.t.Helper()
	d.click("Progress")
	d.click(tab)
}

type longArchive struct {
	*store.Store
	starred *string
}

func (longArchive) Replays() (list []store.ReplayInfo) {
	for i := range 3000 {
		list = append(list, store.ReplayInfo{Name: strconv.Itoa(i), Score: i, Category: store.Category{Mode: game.Marathon, Rules: "modern"}})
	}
	return list
}

func (a longArchive) Star(name string, _ bool) { *a.starred = name }

func TestALongList(t *testing.T) {
	const tabs = -4 // they and three filters come before row 0
	d, starred := newDriver(t, Options{}), ""
	d.Do(shell.Open(library.New(longArchive{d.store, &starred}, d.history, d.media, store.Category{})))
	d.click("Replays")
	d.await("Export")
	for _, step := range []struct {
		key ebiten.Key
		row int
	}{
		{ebiten.KeyEnd, 2999}, {ebiten.KeyArrowUp, 2998}, {ebiten.KeyPageUp, 2989}, {ebiten.KeyArrowUp, 2988}, {ebiten.KeyArrowUp, 2987},
		{ebiten.KeyPageDown, 2996}, {ebiten.KeyPageDown, 2999},
		{ebiten.KeyArrowDown, 0}, {ebiten.KeyArrowUp, tabs + 1}, {ebiten.KeyArrowUp, tabs}, {ebiten.KeyArrowUp, 2999}, {ebiten.KeyHome, 0}, {ebiten.KeyArrowDown, 1},
	} {
		if d.press(step.key); d.focus()+tabs != step.row {
			t.Fatalf("%v leads to row %d, want %d", step.key, d.focus()+tabs, step.row)
		}
	}
	star := d.expect("Star")
	for y := float32(200); y < star.MidY(); y += 20 {
		d.pointer(input.Move, star.MidX(), y, false)
	}
	if d.clickAt(star); starred != "1" {
		t.Errorf("the bar starred row %s, which the mouse only crossed", starred)
	}
}

func TestFilteringALongList(t *testing.T) {
	d, starred := newDriver(t, Options{}), ""
	d.Do(shell.Open(library.New(longArchive{d.store, &starred}, d.history, d.media, store.Category{})))
	d.click("Replays")
	d.await("Export")
	d.send(input.Event{Type: input.Wheel, Y: -40})
	d.click("Newest")
	d.expect("2,999")
	if d.press(ebiten.KeyS); starred != "2999" {
		t.Errorf("the key starred %q, not the first in the list", starred)
	}
	d.press(ebiten.KeyArrowLeft, ebiten.KeyEnter)
	if d.expect("Starred"); !d.shows("2,999") || d.shows("2,998") {
		t.Errorf("the starred ones are %v", d.texts)
	}
	for range 4 {
		d.checkLayout("filters")
		d.press(ebiten.KeyEnter, ebiten.KeyArrowRight, ebiten.KeyEnter, ebiten.KeyArrowLeft)
	}
}

// hearing notes the cues that are played.
type hearing struct {
	shell.Sound
	cues []audio.Cue
}

func (h *hearing) Play(cue audio.Cue) { h.cues = append(h.cues, cue) }

// playQuads starts a game with that many quads set up, and makes them.
func (d *driver) playQuads(rules string, mode game.Mode, count int) {
	d.start(rules, mode, strings.Repeat("I", count), append([]string{"X........."}, slices.Repeat([]string{"XXXXXXXXX."}, 4*count)...)...)
	for range count {
		d.press(ebiten.KeyX, ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeySpace)
	}
}

func TestAMedalIsCelebratedOnceAndTheNextOneShown(t *testing.T) {
	d := newDriver(t, Options{})
	heard := &hearing{Sound: d.Sound}
	d.Sound = heard
	d.playQuads("modern", game.Marathon, 4)
	d.topOut()
	d.await("Back-to-back +3")
	d.expect("Bronze medal")
	d.expect("Next: Silver medal")
	if d.checkLayout("a medal and feats"); !slices.Contains(heard.cues, audio.CueBronze) || slices.Contains(heard.cues, audio.CueBest) {
		t.Errorf("the cues were %v", heard.cues)
	}
	d.press(ebiten.KeyW, ebiten.KeyEscape)
	d.wait(time.Second)
	d.expect("Back-to-back +3")

	heard.cues = nil
	d.playQuads("modern", game.Marathon, 4)
	d.topOut()
	if d.await("16 / 50"); d.shows("Score 5,000 points") || slices.Contains(heard.cues, audio.CueBronze) {
		t.Error("the medal was given again")
	}
	d.expect("Try Sprint")
	if d.press(ebiten.KeyN); d.table().Game.Match().Mode() != game.Sprint || d.prefs.Settings != store.DefaultSettings() {
		t.Errorf("the key started %s, with the settings %+v", d.table().Game.Match().Mode(), d.prefs.Settings)
	}
	d.home()
	d.click("Choose a mode")
	d.expect("Bronze: finish it")
	d.await("Silver: 3")
	d.checkLayout("a card with a medal")
}

func TestAnUnfinishedSprintHasAGoalAndAFeat(t *testing.T) {
	d := newDriver(t, Options{})
	d.playQuads("modern", game.Sprint, 1)
	d.topOut()
	d.await("First quad")
	d.expect("36 lines to go")
	d.checkLayout("a feat")
}

func TestAWonMatchShowsItsMedalAndTheNext(t *testing.T) {
	d := newDriver(t, Options{})
	d.beat(replay.CPUAt(1))
	d.expect("Bronze medal")
	d.expect("Next: Silver medal")
	d.checkLayout("a match's medal")
	d.Resize(360, 640, 1)
	d.expect("Next: Silver: beat " + d.Player(replay.CPUAt(3)))
}

func TestEveryGoalFitsWhereverItIsShown(t *testing.T) {
	d := newDriver(t, Options{})
	goals := d.history.FeatGoals()
	for i := range goals {
		goals[i].Have = goals[i].Feat.Need - 1
	}
	for _, aim := range d.history.Aims() {
		for aim.Held = range history.Diamond {
			aim.Best, aim.HasBest = aim.Marks[max(1, aim.Held)-1], aim.Held > history.Bronze
			goals = append(goals, history.Goal{Aim: aim})
		}
	}
	c := &shell.Context{Output: &d.Output}
	d.OnText = func(text string, _ canvas.Rect, cut bool) {
		if cut || looksLikeKey.MatchString(text) {
			t.Errorf("%q is cut short, or not fit to show", text)
		}
	}
	for _, code := range lang.Codes() {
		d.SetLanguage(code)
		for _, g := range goals {
			for _, role := range []award.Role{award.Again, award.Elsewhere} {
				award.DrawGoal(c, canvas.Rect{W: 262, H: award.GoalHeight}, g, role)
			}
			prize := award.Prize{Feats: []history.Feat{g.Feat, g.Feat, g.Feat}}
			if !g.IsFeat() {
				prize = award.Prize{Medal: g.Tier(), Task: award.Task(c, g.Category, g.Marks[g.Held])}
				d.Text(award.Brief(c, g.Aim), canvas.Rect{W: 134, H: 16}, widget.Small().Sized(12.5))
			}
			prize.Draw(c, canvas.Rect{W: 260, H: 100}, 0)
		}
	}
}

func TestOldGamesAreReadOnProgressAndNotAtLaunch(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../internal/history/testdata/release")); err != nil {
		t.Fatal(err)
	}
	d := newDriver(t, Options{DataDir: dir})
	d.wait(time.Second)
	d.start("modern", game.Zen, "")
	if d.home(); len(d.history.Statistics()) != 0 {
		t.Error("they were read at launch, or during play")
	}
	d.click("Progress")
	d.await("8 / 32")
	d.expect("7 / 45")
	d.expect("Gold: 41.48 s to go")
	for _, key := range []ebiten.Key{ebiten.KeyHome, ebiten.KeyArrowDown, ebiten.KeyPageDown, ebiten.KeyPageDown, ebiten.KeyEnd} {
		d.press(key)
		d.checkLayout("medals")
	}
	d.click("Statistics")
	d.expect("4 games · 6:47 · 139 lines")
	d.checkLayout("statistics")
	d.press(ebiten.KeyArrowDown, ebiten.KeyArrowRight)
	d.expect("0.82")
	d.click("Medals")
	where := d.expect("Dig")
	d.pointer(input.Press, where.MidX(), where.MidY(), true)
	d.pointer(input.Release, where.MidX(), where.MidY(), true)
	if _, waiting := d.store.UnfinishedAfter(0); d.table().Game.Match().Mode() != game.Dig || waiting == 0 {
		t.Errorf("a tap started %s, and left %d games to continue", d.table().Game.Match().Mode(), waiting)
	}
}
