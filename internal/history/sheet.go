package history

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"linefall/game"
)

const (
	sheetVersion = 1
	// GamesKept is how many games the statistics go back.
	GamesKept = 2000
)

// sheet is the content of history.json. Any two can be joined, in any order and any number of times, with one result.
type sheet struct {
	Version int              `json:"version"`
	Bests   Measures         `json:"bests"`
	Games   map[string]entry `json:"games"` // by the names of their replays, which sort by when they began
}

// entry is a game that has been read. It is empty for one that does not count.
type entry struct {
	Mode game.Mode `json:"mode,omitempty"`
	Sums
}

func newSheet() *sheet {
	return &sheet{Version: sheetVersion, Bests: Measures{}, Games: map[string]entry{}}
}

// decodeSheet takes no text as an empty one.
func decodeSheet(text []byte) (*sheet, error) {
	var stored struct {
		Bests Measures
		Games map[string]entry
	}
	s := newSheet()
	if len(text) == 0 {
		return s, nil
	}
	if err := json.Unmarshal(text, &stored); err != nil {
		return nil, err
	}
	for _, e := range stored.Games {
		if !e.inRange() {
			return nil, errors.New("a game's figures are out of range")
		}
	}
	s.join(&sheet{Bests: stored.Bests, Games: stored.Games})
	return s, nil
}

func (s *sheet) encode() []byte {
	text, _ := json.Marshal(s) // it holds only texts and whole numbers
	return append(text, '\n')
}

// join reports whether the other sheet had anything more. Of a game that went two ways, the longer stays.
func (s *sheet) join(other *sheet) (grown bool) {
	var added []string
	for name, theirs := range other.Games {
		if ours, known := s.Games[name]; !known || theirs.exceeds(ours.Sums) {
			s.Games[name], added = theirs, append(added, name)
		}
	}
	if surplus := len(s.Games) - GamesKept; surplus > 0 {
		for _, name := range s.names()[:surplus] {
			delete(s.Games, name)
		}
	}
	return s.Bests.raise(other.Bests) || slices.ContainsFunc(added, s.has)
}

func (s *sheet) has(name string) bool {
	_, known := s.Games[name]
	return known
}

func (s *sheet) names() []string { return slices.Sorted(maps.Keys(s.Games)) }

// unread leaves out the games that the sheet has, and those that it has had to let go.
func (s *sheet) unread(names []string) []string {
	oldest := ""
	if len(s.Games) >= GamesKept {
		oldest = s.names()[0]
	}
	return slices.DeleteFunc(names, func(name string) bool { return name < oldest || s.has(name) })
}
