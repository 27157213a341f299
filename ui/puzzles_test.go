package ui

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/learn/drill"
	"linefall/internal/learn/progress"
	"linefall/internal/learn/puzzles"
	"linefall/ui/internal/screen/learn"
	"linefall/ui/internal/screen/menu"
)

// openLearnAt opens the hub, and clicks each text in turn.
func (d *driver) openLearnAt(path ...string) {
	d.t.Helper()
	d.prefs.Solo.Handling.Soft = 0
	d.home()
	d.Do(menu.Learn{})
	for _, text := range path {
		d.wait(600 * time.Millisecond)
		d.click(text)
	}
	d.wait(600 * time.Millisecond)
}

func (d *driver) puzzleDesk() *drill.Desk { return d.table().Activity.(*learn.Activity).Desk }

// solvePuzzle presses the keys of the stored solution, or of so many of its pieces.
func (d *driver) solvePuzzle(pieces int) {
	keys := map[game.Button]ebiten.Key{
		game.Left: ebiten.KeyArrowLeft, game.Right: ebiten.KeyArrowRight, game.Soft: ebiten.KeyArrowDown, game.Hard: ebiten.KeySpace,
		game.CW: ebiten.KeyX, game.CCW: ebiten.KeyZ, game.Hold: ebiten.KeyC,
	}
	d.wait(400 * time.Millisecond)
	for _, step := range d.puzzleDesk().Task().Solution {
		if d.press(keys[step.Button]); step.Button == game.Hard {
			if pieces--; pieces == 0 {
				break
			}
		}
	}
	d.wait(700 * time.Millisecond)
}

const wholePuzzle = -1

func TestARatedPuzzleMovesTheRating(t *testing.T) {
	d := newDriver(t, Options{})
	d.openLearnAt("Puzzles")
	d.checkLayout("puzzles, unrated")
	d.click("Quad")
	first, _ := puzzles.ByID(d.puzzleDesk().Task().ID)
	d.solvePuzzle(wholePuzzle)
	want := puzzles.NewRating().After(first.Rating, true)
	if got := d.progress.Rating(); got != want || first.Themes[0] != puzzles.Quad || !d.shows("Your rating: "+d.Number(want.Points())) {
		t.Fatalf("after %v the rating is %v, want %v on show", first, got, want)
	}
	d.checkLayout("a solved puzzle")
	if d.press(ebiten.KeyEnter); d.puzzleDesk().Task().ID == first.Task.ID {
		t.Error("the same puzzle came again")
	}
	d.press(ebiten.KeyEscape)
	d.click("Leave")
	d.expect("+" + d.Number(want.Points()-puzzles.NewRating().Points()))
	d.checkLayout("puzzles, rated")
	if got := d.reload().progress.Rating(); got != want {
		t.Errorf("the stored rating is %v, want %v", got, want)
	}
}

func TestALossCannotBeDodged(t *testing.T) {
	for name, dodge := range map[string]func(*driver){
		"a hint":   func(d *driver) { d.press(ebiten.KeyH); d.solvePuzzle(wholePuzzle) },
		"a retry":  func(d *driver) { d.solvePuzzle(1); d.press(ebiten.KeyR); d.solvePuzzle(wholePuzzle) },
		"a skip":   func(d *driver) { d.press(ebiten.KeyN) },
		"quitting": func(d *driver) { d.solvePuzzle(1) },
	} {
		d := newDriver(t, Options{})
		d.openLearnAt("Puzzles", "Play")
		p, _ := puzzles.ByID(d.puzzleDesk().Task().ID)
		if d.openLearnAt("Puzzles", "Play"); d.puzzleDesk().Task().ID != p.Task.ID || d.progress.Tried(p.Task.ID) {
			t.Fatal("a look at a puzzle has skipped it")
		}
		dodge(d)
		if got, want := d.reload().progress.Rating(), puzzles.NewRating().After(p.Rating, false); got != want {
			t.Errorf("after %s the rating is %v, want %v", name, got, want)
		}
	}
}

func TestEveryThemeFits(t *testing.T) {
	d := newDriver(t, Options{})
	for _, theme := range puzzles.Themes() {
		d.openLearnAt("Puzzles", d.Name("theme.", string(theme)))
		d.press(ebiten.KeySpace, ebiten.KeySpace, ebiten.KeySpace, ebiten.KeySpace, ebiten.KeySpace, ebiten.KeySpace, ebiten.KeySpace)
		d.checkLayout(string(theme) + ", failed")
	}
}

func TestARushLastsThreeMinutesOfPlay(t *testing.T) {
	d := newDriver(t, Options{})
	d.openLearnAt("Rush")
	d.checkLayout("before a rush")
	d.click("Start")
	d.solvePuzzle(wholePuzzle)
	d.solvePuzzle(wholePuzzle)
	d.press(ebiten.KeyN)
	d.expect("Solved: 2")
	d.checkLayout("a rush")
	desk := d.puzzleDesk()
	d.press(ebiten.KeyEscape)
	left := desk.TimeLeft()
	d.wait(20 * time.Second)
	d.press(ebiten.KeyEscape)
	d.wait(left - time.Second)
	d.on("playing.Screen")
	d.wait(2 * time.Second)
	d.expect("A new best!")
	d.checkLayout("after a rush")
	if best := d.progress.RushBest(); best != 2 || d.progress.Rating() != puzzles.NewRating() {
		t.Errorf("the best is %d and the rating %v, want 2 and no change", best, d.progress.Rating())
	}
}

func TestTodaysPuzzlesKeepAStreak(t *testing.T) {
	d, now := newDriver(t, Options{}), time.Date(2027, 3, 1, 23, 0, 0, 0, time.UTC)
	d.school.Now = func() time.Time { return now }
	d.openLearnAt("Today")
	d.checkLayout("today, untouched")
	d.click("Easy")
	d.solvePuzzle(wholePuzzle)
	d.press(ebiten.KeyEnter, ebiten.KeyH)
	d.solvePuzzle(wholePuzzle)
	d.press(ebiten.KeyEnter)
	d.solvePuzzle(1)
	d.press(ebiten.KeyN)
	d.wait(time.Second)
	d.on("learn.today")
	if got, want := d.progress.Day("2027-03-01").Puzzles, [3]progress.Outcome{progress.Solved, progress.Helped, progress.Failed}; got != want {
		t.Errorf("the day has %v, want %v", got, want)
	}
	d.expect("Copy result")
	d.checkLayout("today, done")

	now = now.Add(2 * time.Hour)
	d.send()
	d.expect("2027-03-02")
	d.click("Easy")
	d.solvePuzzle(wholePuzzle)
	d.openLearnAt()
	d.expect("2-day streak")
	d.checkLayout("the hub with a streak")
}

func TestTodaysGameIsAlwaysTheSameAndEndsNoOther(t *testing.T) {
	d, now := newDriver(t, Options{}), time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)
	for puzzles.Today(now).Game.Mode != game.Ultra {
		now = now.AddDate(0, 0, 1)
	}
	d.school.Now = func() time.Time { return now }
	d.start("modern", game.Marathon, "")
	d.press(ebiten.KeySpace, ebiten.KeyEscape)
	d.click("Quit")
	checkSeed := func() {
		t.Helper()
		if got, want := d.table().Game.Match().Setup().Seed, puzzles.Today(now).Game.Seed; got != want {
			t.Fatalf("the seed is %d, want %d", got, want)
		}
	}
	d.openLearnAt("Today", "Ultra")
	d.press(ebiten.KeyR)
	checkSeed()
	d.checkLayout("today's game")
	for g := d.table().Game; g.Ending() == nil; d.wait(200 * time.Millisecond) {
		d.press(ebiten.KeySpace)
	}
	d.wait(4 * time.Second)
	d.checkLayout("today's game, lost")
	if d.progress.Streak(now).Today {
		t.Error("topping out has counted for the streak")
	}
	d.click("Play again")
	checkSeed()
	d.wait(2 * time.Second)
	for i := range 8 { // to either side, so that the stack stays low
		side := []ebiten.Key{ebiten.KeyArrowLeft, ebiten.KeyArrowRight}[i%2]
		d.press(side, side, side, side, ebiten.KeySpace)
		d.wait(15 * time.Second)
	}
	d.wait(4 * time.Second)
	d.expect("This game")
	d.checkLayout("today's game, finished")
	if result := d.progress.Day(progress.DateOf(now)).Game; !result.Finished || result.Score == 0 || d.progress.Streak(now).Days != 1 {
		t.Errorf("the result is %+v, and the streak %+v", result, d.progress.Streak(now))
	}
	d.press(ebiten.KeyEscape)
	d.checkLayout("today, with a result")
	if r := d.reload().store.Unfinished(); r == nil || r.Setup.Mode != game.Marathon {
		t.Errorf("the unfinished game is now %v", r)
	}
}
