package insights

import (
	"slices"

	"linefall/game"
	"linefall/internal/learn/lessons"
	"linefall/internal/learn/progress"
	"linefall/internal/learn/puzzles"
	"linefall/internal/review"
)

// Report is what some recent games have in common.
type Report struct {
	Games      []progress.Game // the oldest first
	Reasons    []Share         // the commonest first
	Suggestion Suggestion
}

// Share is how many pieces had a reason as their weightiest.
type Share struct {
	Kind   review.ReasonKind
	Pieces int
}

// Modes returns those of the recent games, in the game's order.
func Modes(p *progress.Progress) []game.Mode {
	games := recent(p)
	return slices.DeleteFunc(game.Modes(), func(mode game.Mode) bool {
		return !slices.ContainsFunc(games, func(g progress.Game) bool { return g.Mode == string(mode) })
	})
}

func recent(p *progress.Progress) []progress.Game {
	games := p.Games()
	return games[max(0, len(games)-Recent):]
}

// Of looks at the recent games of a mode, or with "" at all.
func Of(p *progress.Progress, mode game.Mode) Report {
	games := slices.DeleteFunc(recent(p), func(g progress.Game) bool { return mode != "" && g.Mode != string(mode) })
	return Report{games, sharesOf(games), suggest(p, games[max(0, len(games)-latest):])}
}

func sharesOf(games []progress.Game) (shares []Share) {
	for _, kind := range review.ReasonKinds() {
		share := Share{Kind: kind}
		for _, g := range games {
			share.Pieces += g.Reasons[kind.ID()]
		}
		if share.Pieces > 0 {
			shares = append(shares, share)
		}
	}
	slices.SortStableFunc(shares, func(a, b Share) int { return b.Pieces - a.Pieces })
	return shares
}

// Measure is something that can be followed from game to game. More is better.
type Measure uint8

// The measures. Measures is their number.
const (
	Accuracy Measure = iota // from 0 to 100
	Speed                   // pieces a second
	Finesse                 // pieces in a hundred that took the fewest presses
	Measures
)

// String returns the measure's id.
func (m Measure) String() string { return [Measures]string{"accuracy", "speed", "finesse"}[m] }

// Over returns the measure of some games, in which each piece counts the same.
func (m Measure) Over(games ...progress.Game) float64 {
	var pieces, worth, seconds, clean float64
	for _, g := range games {
		n := float64(g.Pieces)
		pieces, worth, seconds, clean = pieces+n, worth+n*float64(g.Accuracy), seconds+float64(g.Millis)/1000, clean+n-float64(g.Fumbled)
	}
	switch {
	case pieces == 0 || m == Speed && seconds == 0:
		return 0
	case m == Speed:
		return pieces / seconds
	case m == Finesse:
		return 100 * clean / pieces
	}
	return worth / pieces
}

// Trend returns how far the later half of some games is above the earlier, by their medians, which one odd game does not sway.
// It is not known of fewer than four.
func (m Measure) Trend(games []progress.Game) (gain float64, known bool) {
	half := len(games) / 2
	if half < 2 {
		return 0, false
	}
	return m.median(games[len(games)-half:]) - m.median(games[:half]), true
}

func (m Measure) median(games []progress.Game) float64 {
	values := make([]float64, 0, Recent)
	for _, g := range games {
		values = append(values, m.Over(g))
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

// latest is how many games a suggestion goes by, so that it moves on as the player does.
const latest = 10

// Suggestion is the one thing to work on.
type Suggestion struct {
	Reason, Habit, Technique string // one is the id of what calls for it, unless nothing stands out

	Lesson string        // "" where the puzzles are meant
	Theme  puzzles.Theme // of those puzzles
}

// suggest offers a lesson until it has been passed, and then puzzles on the same idea. Where there are none, it goes on to the next fault.
func suggest(p *progress.Progress, games []progress.Game) Suggestion {
	for _, s := range needs(games) {
		switch {
		case s.Lesson != "" && !passed(p, s.Lesson):
			return s
		case s.Theme != puzzles.Any:
			s.Lesson = ""
			return s
		}
	}
	return Suggestion{}
}

// needs lists what the games call for, the most pressing first. Speed and new techniques come first only for a player whose stack is sound.
func needs(games []progress.Game) []Suggestion {
	const soundAccuracy, fewestFaults = 85, 2
	var faults, polish []Suggestion
	for _, share := range sharesOf(games) {
		if share.Pieces >= fewestFaults {
			faults = append(faults, Suggestion{Reason: share.Kind.ID(), Lesson: lessons.ForReason(share.Kind), Theme: themeFor(share.Kind)})
		}
	}
	inMost := func(holds func(progress.Game) bool) bool {
		return 2*len(slices.DeleteFunc(slices.Clone(games), holds)) < len(games)
	}
	for _, habit := range []review.HabitKind{review.Fumbling, review.Hesitating} {
		if inMost(func(g progress.Game) bool { return g.Habit == habit.String() }) {
			polish = append(polish, Suggestion{Habit: habit.String(), Lesson: lessons.ForHabit(habit)})
		}
	}
	themes := map[review.Technique]puzzles.Theme{review.Tucking: puzzles.Tuck, review.Spinning: puzzles.SpinDouble}
	for _, t := range []review.Technique{review.Holding, review.Tucking, review.Spinning} {
		if inMost(func(g progress.Game) bool { return g.Next == t.String() }) {
			polish = append(polish, Suggestion{Technique: t.String(), Lesson: lessons.ForTechnique(t), Theme: themes[t]})
		}
	}
	if Accuracy.Over(games...) >= soundAccuracy {
		return append(polish, faults...)
	}
	return append(faults, polish...)
}

func passed(p *progress.Progress, lesson string) bool {
	for _, course := range lessons.Courses() {
		for _, l := range course.Lessons {
			for _, t := range l.Tasks {
				if l.ID == lesson && p.Stars(t.ID) == 0 {
					return false
				}
			}
		}
	}
	return true
}

func themeFor(kind review.ReasonKind) puzzles.Theme {
	switch kind {
	case review.TopsOut, review.NoRoom, review.TooHigh, review.MissesCancel:
		return puzzles.Survive
	case review.BlocksWell, review.MissesQuad, review.BreaksBackToBack:
		return puzzles.Quad
	case review.MissesPerfect:
		return puzzles.PerfectClear
	case review.MissesSpin, review.SpoilsSlot:
		return puzzles.SpinDouble
	case review.Seals, review.LeavesCovered:
		return puzzles.Tuck
	case review.Buries, review.MissesClear, review.MissesFinish:
		return puzzles.Dig
	case review.BreaksCombo:
		return puzzles.Combo
	}
	return puzzles.Clean
}
