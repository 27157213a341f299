package progress

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// Game is what is kept of a graded game.
type Game struct {
	Name     string         `json:"-"`  // of its replay
	At       int64          `json:"at"` // when it began, in Unix seconds
	Mode     string         `json:"mode"`
	Rules    string         `json:"rules"`
	Pieces   int            `json:"pieces"` // 0 for a game that could not be graded
	Millis   int            `json:"ms"`
	Accuracy int            `json:"accuracy"`         // from 0 to 100
	Fumbled  int            `json:"fumbled"`          // pieces that took more presses than they need
	Reasons  map[string]int `json:"reasons,omitzero"` // how many pieces had each as their weightiest, by its id
	Habit    string         `json:"habit,omitzero"`   // the id of the one that cost most
	Next     string         `json:"next,omitzero"`    // the id of a technique that it lacked
}

type game struct {
	N int `json:"n"`
	Game
}

func (g game) order() int { return g.N }

func (g game) sound() bool {
	return counts(g.N, g.Pieces, g.Millis, g.Accuracy, g.Fumbled) && counts(slices.Collect(maps.Values(g.Reasons))...) && g.Accuracy <= 100 && g.Fumbled <= g.Pieces
}

// joined takes the longer of two endings of a game. Between two gradings of one ending, any fixed choice serves.
func (g game) joined(o game) game {
	n := max(g.N, o.N)
	if cmp.Or(cmp.Compare(g.Pieces, o.Pieces), cmp.Compare(fmt.Sprint(g.Game), fmt.Sprint(o.Game))) < 0 {
		g = o
	}
	g.N = n
	return g
}

// Graded reports whether a game, named by its replay, has been.
func (p *Progress) Graded(name string) bool {
	defer p.open()()
	_, graded := p.now.Games[name]
	return graded
}

// AddGame keeps a graded game, unless it is there.
func (p *Progress) AddGame(g Game) (added bool) {
	defer p.open()()
	entry := game{p.now.Games.next(), g}
	if _, graded := p.now.Games[g.Name]; graded || !entry.sound() {
		return false
	}
	entry.Name = ""
	p.now.Games.put(g.Name, entry)
	p.edited()
	return true
}

// Games returns the graded games, the oldest first. The caller must not change their reasons.
func (p *Progress) Games() (games []Game) {
	defer p.open()()
	for name, e := range p.now.Games {
		g := e.value.Game
		if g.Name = name; g.Pieces > 0 {
			games = append(games, g)
		}
	}
	slices.SortFunc(games, func(a, b Game) int { return cmp.Or(cmp.Compare(a.At, b.At), cmp.Compare(a.Name, b.Name)) })
	return games
}
