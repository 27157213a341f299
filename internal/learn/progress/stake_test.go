package progress

import (
	"testing"
	"time"

	"linefall/internal/learn/puzzles"
)

func TestAStakeIsALossUntilAnUnaidedPass(t *testing.T) {
	p, now := New(nil), time.Unix(1e9, 0)
	lost, won := puzzles.NewRating().After(900, false), puzzles.NewRating().After(900, true)
	stake := p.Stake("a", 900)
	if p.Tried("a") {
		t.Error("a puzzle that was only looked at counts as tried")
	}
	stake.Place(now)
	early := p.now.clone()
	p.Stake("a", 900).Pass(true, now) // after leaving and coming back
	if stake.Pass(false, now); p.Rating() != lost {
		t.Errorf("the rating is %v, want the loss's %v", p.Rating(), lost)
	}
	stake.Pass(true, now)
	p.now.join(&early) // as when the file was written in between
	if p.Rating() != won || p.Puzzle("a") != Solved {
		t.Errorf("the rating is %v, want the win's %v", p.Rating(), won)
	}
}

func TestADaysPuzzleIsSolvedOnlyAtItsFirstTry(t *testing.T) {
	p, now := New(nil), time.Unix(1e9, 0)
	date := DateOf(now)
	p.DayStake("a", date, 0).Pass(true, now)
	p.DayStake("a", date, 0).Pass(false, now)
	p.DayStake("b", date, 1).Place(now)
	p.DayStake("b", date, 1).Pass(true, now)
	p.DayStake("c", date, 2).Place(now)
	if got, want := p.Day(date).Puzzles, [3]Outcome{Solved, Helped, Failed}; got != want || p.Rating() != puzzles.NewRating() {
		t.Errorf("the day has %v and the rating is %v, want %v and no change", got, p.Rating(), want)
	}
}
