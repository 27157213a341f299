package ui

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/learn/drill"
	"linefall/internal/learn/progress"
	"linefall/internal/replay"
	"linefall/internal/replay/replaytest"
	"linefall/internal/review"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/screen/menu"
	"linefall/ui/internal/shell"
)

// fileThrownGame stores one that starts well, and is then thrown away.
func (d *driver) fileThrownGame(rules string, mode game.Mode, seed uint64) *replay.Replay {
	recorder := replaytest.Start(rules, mode, seed)
	replaytest.Play(recorder, 16)
	r := replaytest.Lose(recorder)
	d.store.Finish(r)
	return r
}

func (d *driver) openInLearn(name string) {
	d.Do(shell.FromTitle(menu.Learn{}))
	d.click(name)
}

func (d *driver) awaitPhase(phase drill.Phase) {
	d.t.Helper()
	d.until(fmt.Sprint("phase ", phase), func() bool { return d.table().desk().Phase() == phase })
	d.wait(700 * time.Millisecond)
}

func (d *driver) mistakeSteps() (steps []int) {
	queue, _ := d.progress.Mistakes()
	for _, m := range queue {
		steps = append(steps, m.Step)
	}
	return steps
}

func (d *driver) solveMistake() {
	d.t.Helper()
	d.awaitPhase(drill.Trying)
	for _, step := range d.table().desk().Task().Solution {
		withKeys().press(d, step)
	}
	d.wait(2 * time.Second) // for rules under which a piece locks by itself
	d.awaitPhase(drill.Passed)
}

func TestAReviewedMistakeReturnsUntilItIsMastered(t *testing.T) {
	d, now := newDriver(t, Options{}), time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	d.school.Now = func() time.Time { return now }
	d.openInLearn("Your mistakes")
	d.await("No mistakes to work on")
	d.checkLayout("no mistakes")

	r := d.fileThrownGame("modern", game.Marathon, 3)
	d.Do(shell.FromTitle(screen.Review{Replay: r}))
	d.until("the review is kept", func() bool { return len(d.progress.Games()) == 1 })
	d.store.DeleteReplay(d.store.Replays()[0].Name)
	d.openInLearn("Your mistakes")
	d.await("Practise 3 mistakes")
	d.checkLayout("mistakes")
	d.press(ebiten.KeyEnter)
	d.awaitPhase(drill.Trying)
	d.checkLayout("a mistake")

	for round, wait := range []int{1, 3, 7, 21, 1} {
		d.openInLearn("Your mistakes")
		d.await("Practise 3 mistakes")
		d.click("Practise 3 mistakes")
		for card := range 3 {
			if d.awaitPhase(drill.Trying); round == 4 && card == 0 {
				d.press(ebiten.KeySpace) // as in the game
				d.awaitPhase(drill.Failed)
				d.checkLayout("the same mistake")
				d.press(ebiten.KeyEnter)
			}
			if d.solveMistake(); round == 4 {
				d.checkLayout("a mistake mended")
			}
			d.press(ebiten.KeyEnter)
		}
		d.wait(time.Second)
		d.expect("Done for today")
		if now = now.AddDate(0, 0, wait-1); round == 3 {
			d.checkLayout("the end of the mistakes")
			d.press(ebiten.KeyEscape)
			d.await("Tomorrow")
			d.checkLayout("mistakes that wait")
		}
		now = now.AddDate(0, 0, 1)
	}
	if _, mastered := d.progress.Mistakes(); mastered != 2 || !slices.Equal(d.mistakeSteps(), []int{1}) || len(d.progress.History()) > 0 {
		t.Errorf("%d mastered, steps %v and ratings %v; want 2, one started over, and none", mastered, d.mistakeSteps(), d.progress.History())
	}
}

func TestAMistakeIsPlayedAndShownUnderItsOwnRules(t *testing.T) {
	for _, rules := range []string{"classic", "nineteen", "wide"} {
		d := newDriver(t, Options{})
		d.fileThrownGame(rules, game.Marathon, 3)
		d.openInLearn("Your mistakes")
		d.await("Practise")
		d.press(ebiten.KeyEnter)
		d.awaitPhase(drill.Trying)
		if got := d.table().Game.Match().Rules().ID(); got != rules {
			t.Errorf("a mistake of %s is played under %s", rules, got)
		}
		d.checkLayout("a mistake in " + rules)
		for d.table().desk().Phase() != drill.Showing {
			d.press(ebiten.KeyH)
		}
		d.wait(15 * time.Second)
		d.solveMistake()
		if !d.shows("tomorrow") || slices.Max(d.mistakeSteps()) != 1 {
			t.Errorf("%s: steps %v, and the screen has %v", rules, d.mistakeSteps(), d.texts)
		}
	}
}

func TestInsightsGradeOnlyWhileTheyAreOnShow(t *testing.T) {
	d := newDriver(t, Options{})
	d.openInLearn("Insights")
	d.await("No games to look at yet")
	d.checkLayout("no insights")
	d.click("Play a Sprint")
	if d.table().Game.Match().Mode() != game.Sprint || d.school.Grader.Busy() {
		t.Error("it is no sprint, or games are being graded beside it")
	}
	d.home()
	d.fileThrownGame("modern", game.Sprint, 1)
	d.fileThrownGame("modern", game.Marathon, 2)
	d.Do(menu.Learn{})
	if d.wait(time.Second); d.school.Grader.Busy() || len(d.progress.Games()) > 0 {
		t.Error("games are graded unasked")
	}
	d.click("Insights")
	d.await("All modes · last 2 games")
	d.press(ebiten.KeyArrowLeft)
	d.expect("Sprint · one game")
	d.checkLayout("one game's insights")
	d.press(ebiten.KeyEnter)
	d.on("learn.idea")
	d.press(ebiten.KeyEscape)
	d.on("learn.insightsScreen")
}

func TestEverySuggestionFitsAndLeadsOn(t *testing.T) {
	d := newDriver(t, Options{})
	games := []progress.Game{{Accuracy: 100}, {Accuracy: 95, Habit: "thinking"}, {Accuracy: 95, Habit: "presses"}, {Accuracy: 90, Next: "spin"}}
	for _, kind := range review.ReasonKinds() {
		games = append(games, progress.Game{Reasons: map[string]int{kind.ID(): 200}})
	}
	for i, g := range games {
		for n := range 10 {
			g.Name, g.At, g.Mode, g.Pieces, g.Millis, g.Fumbled = fmt.Sprint(i, n), int64(10*i+n)*50_000, string(game.Modes()[n%2]), 400, 90_000+i*n*1000, i*n
			d.progress.AddGame(g)
		}
		d.openInLearn("Insights")
		if i < 4 || i%3 == 0 { // each reason's name is on show for three
			d.checkLayout(fmt.Sprint("insights ", i))
		}
		d.wait(time.Second)
		if d.press(ebiten.KeyEnter); (i == 0) != (d.screenName() == "playing.Screen") || i > 0 && d.screenName() != "learn.idea" {
			t.Errorf("the suggestion for %+v leads to %s", g, d.screenName())
		}
	}
}
