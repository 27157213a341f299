package store

import (
	"cmp"
	"slices"
	"time"

	"linefall/game"
	"linefall/internal/replay"
)

const (
	bestKept    = 10
	historyKept = 500
	countedKept = 100
)

// Category is what results are compared within.
type Category struct {
	Mode     game.Mode `json:"mode"`
	Rules    string    `json:"rules"`
	Goal     int       `json:"goal"`
	Opponent string    `json:"opponent,omitempty"` // in versus: "" for a person, "cpu:N" or "bot:NAME"
}

// CategoryOf returns a game's category, whether or not the game can set a record.
func CategoryOf(r *replay.Replay) Category {
	c := Category{Mode: r.Setup.Mode, Rules: r.Setup.Rules, Goal: r.Setup.Goal}
	if c.Mode == game.Versus {
		c.Opponent = r.Meta.Players[1-ownSide(r)]
	}
	return c
}

// ownSide returns the player whose result counts: the left one, unless only the right is a person.
func ownSide(r *replay.Replay) int {
	if r.Setup.Mode == game.Versus && r.Meta.Players[0] != "" && r.Meta.Players[1] == "" {
		return 1
	}
	return 0
}

// Timed reports whether the category's values are times, of which the least is best.
func (c Category) Timed() bool { return c.Mode == game.Sprint || c.Mode == game.Dig }

// Record is one game's result.
type Record struct {
	// Value is milliseconds in Sprint and Dig, lines in Zen, wins less losses so far in versus, or the score.
	Value  int       `json:"value"`
	Date   time.Time `json:"date"`             // when the game began, in UTC
	Replay string    `json:"replay,omitempty"` // "" in a history, and once the replay is deleted
}

// Totals adds up every game that a person played and that was filed.
type Totals struct {
	Games  int       `json:"games"`
	Pieces int       `json:"pieces"`
	Lines  int       `json:"lines"`
	Quads  int       `json:"quads"`
	Spins  int       `json:"spins"`
	Time   game.Time `json:"time_us"`
}

// records is the content of records.json.
type records struct {
	Version int      `json:"version"`
	Totals  Totals   `json:"totals"`
	Tables  []table  `json:"tables"`
	Counted []string `json:"counted"` // the last games, so that none counts twice after a crash
}

type table struct {
	Category
	Wins    int      `json:"wins,omitempty"`
	Losses  int      `json:"losses,omitempty"`
	Best    []Record `json:"best,omitempty"`
	History []Record `json:"history"`
}

func newRecords() *records { return &records{Version: recordsVersion} }

func (r *records) find(c Category) *table {
	if i := slices.IndexFunc(r.Tables, func(t table) bool { return t.Category == c }); i >= 0 {
		return &r.Tables[i]
	}
	return nil
}

// count adds a game, unless it is there already, and returns its rank.
func (r *records) count(name string, g *replay.Replay) (rank int) {
	if slices.Contains(r.Counted, name) {
		return 0
	}
	r.Counted = appendLatest(r.Counted, name, countedKept)
	if g.Meta.Players[ownSide(g)] != "" {
		return 0
	}
	r.Totals.add(g)
	value, counts := valueOf(g)
	if !counts {
		return 0
	}
	c := CategoryOf(g)
	if r.find(c) == nil {
		r.Tables = append(r.Tables, table{Category: c})
	}
	return r.find(c).add(Record{value, g.Meta.Started, name})
}

func (t *Totals) add(g *replay.Replay) {
	t.Games++
	t.Time += g.End
	for i, p := range g.Result.Players {
		if g.Meta.Players[i] == "" {
			t.Pieces += p.Pieces
			t.Lines += p.Lines
			t.Quads += p.Quads
			t.Spins += p.Spins
		}
	}
}

// valueOf returns what a game is ranked by, in versus 1 for a win and 0 for a loss.
func valueOf(g *replay.Replay) (value int, counts bool) {
	own := g.Result.Players[ownSide(g)]
	switch mode := g.Setup.Mode; {
	case g.Meta.Assisted || mode == game.Practice:
		return 0, false
	case mode == game.Zen:
		return own.Lines, own.Lines > 0
	case !g.Result.Over:
		return 0, false
	case mode == game.Versus && own.Wins == g.Setup.Goal:
		return 1, true
	case mode == game.Versus:
		return 0, true
	case CategoryOf(g).Timed():
		return int(g.Result.Clock / game.Millisecond), !own.Lost
	}
	return own.Score, own.Score > 0
}

func (t *table) add(r Record) (rank int) {
	if t.Mode == game.Versus {
		t.Wins += r.Value
		t.Losses += 1 - r.Value
		t.History = appendLatest(t.History, Record{Value: t.Wins - t.Losses, Date: r.Date}, historyKept)
		return 0
	}
	t.History = appendLatest(t.History, Record{Value: r.Value, Date: r.Date}, historyKept)
	place := 0
	for place < len(t.Best) && !t.beats(r.Value, t.Best[place].Value) {
		place++
	}
	if place >= bestKept {
		return 0
	}
	t.Best = slices.Insert(t.Best, place, r)
	t.Best = t.Best[:min(len(t.Best), bestKept)]
	return place + 1
}

func (c Category) beats(value, other int) bool {
	if c.Timed() {
		return value < other
	}
	return value > other
}

func appendLatest[E string | Record](list []E, e E, most int) []E {
	list = append(list, e)
	return list[max(0, len(list)-most):]
}

// bestReplays returns the names of the replays that hold a record.
func (r *records) bestReplays() map[string]bool {
	names := map[string]bool{}
	for _, t := range r.Tables {
		for _, best := range t.Best {
			names[best.Replay] = true
		}
	}
	return names
}

func (r *records) forgetReplay(name string) {
	for _, t := range r.Tables {
		for i := range t.Best {
			if t.Best[i].Replay == name {
				t.Best[i].Replay = ""
			}
		}
	}
}

// table returns a copy of a category's table, which is empty if nothing was played there.
func (s *Store) table(c Category) table {
	s.mu.Lock()
	defer s.mu.Unlock()
	if t := s.records.find(c); t != nil {
		return table{c, t.Wins, t.Losses, slices.Clone(t.Best), slices.Clone(t.History)}
	}
	return table{}
}

// Best returns up to ten results, the best first. Versus has a [Store.Standing] instead.
func (s *Store) Best(c Category) []Record { return s.table(c).Best }

// History returns the last 500 results, the oldest first.
func (s *Store) History(c Category) []Record { return s.table(c).History }

// Standing returns the versus matches won and lost. Between two people they are the left player's.
func (s *Store) Standing(c Category) (wins, losses int) {
	t := s.table(c)
	return t.Wins, t.Losses
}

// Categories lists those with a result, in the order of the modes and the rule sets.
func (s *Store) Categories() []Category {
	s.mu.Lock()
	defer s.mu.Unlock()
	modes, rules := game.Modes(), game.RuleIDs()
	var all []Category
	for _, t := range s.records.Tables {
		if slices.Contains(modes, t.Mode) && slices.Contains(rules, t.Rules) {
			all = append(all, t.Category)
		}
	}
	slices.SortFunc(all, func(a, b Category) int {
		return cmp.Or(
			slices.Index(modes, a.Mode)-slices.Index(modes, b.Mode),
			slices.Index(rules, a.Rules)-slices.Index(rules, b.Rules),
			cmp.Compare(a.Goal, b.Goal), cmp.Compare(a.Opponent, b.Opponent))
	})
	return all
}

// Totals returns the lifetime totals.
func (s *Store) Totals() Totals {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.records.Totals
}
