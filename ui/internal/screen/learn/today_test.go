package learn

import (
	"testing"

	"linefall/game"
	"linefall/internal/learn/progress"
	"linefall/ui/internal/text"
)

func TestADaysResultIsOneLine(t *testing.T) {
	for _, test := range []struct {
		mode   game.Mode
		result progress.DayGame
		streak int
		want   string
	}{
		{game.Sprint, progress.DayGame{Played: true, Finished: true, Millis: 83450}, 5, " · Sprint 1:23.45 · 5-day streak"},
		{game.Ultra, progress.DayGame{Played: true, Finished: true, Score: 12300}, 1, " · Ultra 12,300 · 1-day streak"},
		{game.Dig, progress.DayGame{Played: true}, 0, ""},
	} {
		d := day{date: "2026-12-25"}
		d.Game.Mode = test.mode
		done := progress.Day{Puzzles: [3]progress.Outcome{progress.Solved, progress.Helped, progress.Failed}, Game: test.result}
		if got, want := resultLine(text.NewWords("en"), &d, done, progress.Streak{Days: test.streak}), "Linefall 2026-12-25 · 🟩🟨🟥"+test.want; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
