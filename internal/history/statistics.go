package history

import (
	"slices"

	"linefall/game"
	"linefall/internal/replay"
)

// Sums is what one game, or several, add up to.
type Sums struct {
	Games   int `json:"-"`
	Millis  int `json:"ms,omitempty"`
	Pieces  int `json:"pieces,omitempty"`
	Presses int `json:"presses,omitempty"`
	Lines   int `json:"lines,omitempty"`
	Quads   int `json:"quads,omitempty"`
	Attack  int `json:"attack,omitempty"`
}

func (s Sums) figures() []int {
	return []int{s.Millis, s.Pieces, s.Presses, s.Lines, s.Quads, s.Attack}
}

func (s Sums) exceeds(other Sums) bool { return slices.Compare(s.figures(), other.figures()) > 0 }

// inRange is for one game, in which nothing happens more often than once a millisecond for a day.
func (s Sums) inRange() bool {
	return slices.Min(s.figures()) >= 0 && slices.Max(s.figures()) <= int(replay.MaxDuration/game.Millisecond)
}

// Time returns how long was played.
func (s Sums) Time() game.Time { return game.Time(s.Millis) * game.Millisecond }

func addUp(games []Sums) (s Sums) {
	for _, g := range games {
		s = Sums{s.Games + 1, s.Millis + g.Millis, s.Pieces + g.Pieces, s.Presses + g.Presses, s.Lines + g.Lines, s.Quads + g.Quads, s.Attack + g.Attack}
	}
	return s
}

// Rate is one way of setting two sums against each other.
type Rate uint8

// The rates.
const (
	PiecesASecond Rate = iota
	PressesAPiece
	QuadShare // of the lines, in per cent
	AttackAMinute
	Rates // the number of them
)

// Of returns the rate, unless there is nothing to divide by.
func (r Rate) Of(s Sums) (value float64, known bool) {
	parts := [Rates][2]int{{1000 * s.Pieces, s.Millis}, {s.Presses, s.Pieces}, {4 * 100 * s.Quads, s.Lines}, {60_000 * s.Attack, s.Millis}}[r]
	return float64(parts[0]) / float64(max(1, parts[1])), parts[1] > 0
}

// LessIsBetter reports which way is progress.
func (r Rate) LessIsBetter() bool { return r == PressesAPiece }

// Statistics is the games of one mode, or of all.
type Statistics struct {
	Mode            game.Mode // or "" for all
	All             Sums
	Recent, Earlier Sums   // the last ten games, or the later half of fewer than twenty, and those before
	Trend           []Sums // all, in up to 40 stretches of as many games each
}

func statisticsOf(mode game.Mode, games []Sums) Statistics {
	const mostRecent, mostStretches = 10, 40
	split := len(games) - min(mostRecent, (len(games)+1)/2)
	s := Statistics{Mode: mode, All: addUp(games), Recent: addUp(games[split:]), Earlier: addUp(games[:split])}
	stretches := min(len(games), mostStretches)
	for i := range stretches {
		s.Trend = append(s.Trend, addUp(games[i*len(games)/stretches:(i+1)*len(games)/stretches]))
	}
	return s
}

// Statistics returns those of all modes together, and then of each that has been played. With no games there are none.
func (b *Book) Statistics() (all []Statistics) {
	defer b.open()()
	byMode := map[game.Mode][]Sums{}
	for _, name := range b.sheet.names() {
		if e := b.sheet.Games[name]; e.Mode != "" {
			byMode[e.Mode], byMode[""] = append(byMode[e.Mode], e.Sums), append(byMode[""], e.Sums)
		}
	}
	for _, mode := range append([]game.Mode{""}, game.Modes()...) {
		if games := byMode[mode]; len(games) > 0 {
			all = append(all, statisticsOf(mode, games))
		}
	}
	return all
}
