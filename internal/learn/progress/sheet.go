package progress

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"linefall/internal/store"
)

// How much is kept. Beyond it, what was added first goes.
const (
	mostPuzzles  = 12000
	mostDays     = 4000
	mostUntried  = 60 // mistakes
	mostUnderWay = 400
	mostMastered = 2000
	mostGames    = 300

	longestPosition = 2000 // bytes
)

// sheet is the file's content.
type sheet struct {
	Version    int            `json:"version"`
	Intro      Intro          `json:"intro"`
	RushBest   int            `json:"rush_best"`
	BestStreak int            `json:"best_streak"`
	Tasks      tally          `json:"tasks,omitempty"`
	Openers    tally          `json:"openers,omitempty"`
	Puzzles    table[try]     `json:"puzzles,omitempty"`
	Days       table[day]     `json:"days,omitempty"`
	Mistakes   table[mistake] `json:"mistakes,omitempty"`
	Games      table[game]    `json:"games,omitempty"`

	unknown object
}

// decode takes the text of a file whose version the store has checked, or nil.
func decode(text []byte) (s sheet, err error) {
	if len(text) == 0 {
		return s, nil
	}
	if err := json.Unmarshal(text, &s); err != nil {
		return s, err
	}
	s.unknown = parse(text)
	for _, key := range []string{"version", "intro", "rush_best", "best_streak", "tasks", "openers", "puzzles", "days", "mistakes", "games"} {
		delete(s.unknown, key)
	}
	return s, s.check()
}

func (s *sheet) check() error {
	numbers := slices.AppendSeq(slices.AppendSeq([]int{int(s.Intro), s.RushBest, s.BestStreak}, maps.Values(s.Tasks)), maps.Values(s.Openers))
	if !counts(numbers...) {
		return errors.New("a count is out of range")
	}
	for _, unsound := range []func() (string, bool){s.Puzzles.unsound, s.Days.unsound, s.Mistakes.unsound, s.Games.unsound} {
		if id, found := unsound(); found {
			return fmt.Errorf("the entry %.60q is out of range", id)
		}
	}
	for date := range s.Days {
		if err := new(Date).UnmarshalText([]byte(date)); err != nil {
			return err
		}
	}
	return nil
}

func (s sheet) encode() []byte {
	s.Version = store.ProgressVersion
	return append(s.unknown.with(s), '\n')
}

func (s *sheet) join(o *sheet) {
	s.Intro, s.RushBest, s.BestStreak = max(s.Intro, o.Intro), max(s.RushBest, o.RushBest), max(s.BestStreak, o.BestStreak)
	s.Tasks.join(o.Tasks)
	s.Openers.join(o.Openers)
	s.Puzzles.join(o.Puzzles)
	s.Days.join(o.Days)
	s.Mistakes.join(o.Mistakes)
	s.Games.join(o.Games)
	s.unknown = s.unknown.joined(o.unknown)
	s.trim()
}

func (s *sheet) trim() {
	s.Puzzles.keepLast(mostPuzzles, nil)
	s.Days.keepLast(mostDays, nil)
	s.Mistakes.keepLast(mostUntried, func(m mistake) bool { return m.Step == 0 })
	s.Mistakes.keepLast(mostUnderWay, func(m mistake) bool { return m.Step > 0 && m.Step < Mastered })
	s.Mistakes.keepLast(mostMastered, func(m mistake) bool { return m.Step >= Mastered })
	s.Games.keepLast(mostGames, nil)
}

// clone shares the entries, which never change.
func (s sheet) clone() sheet {
	s.Tasks, s.Openers, s.Puzzles = maps.Clone(s.Tasks), maps.Clone(s.Openers), maps.Clone(s.Puzzles)
	s.Days, s.Mistakes, s.Games = maps.Clone(s.Days), maps.Clone(s.Mistakes), maps.Clone(s.Games)
	return s
}
