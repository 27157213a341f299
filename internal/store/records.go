package store

import (
	"cmp"
	"slices"
	"time"

	"linefall/game"
	"linefall/internal/custom"
	"linefall/internal/modes"
	"linefall/internal/replay"
)

const (
	bestKept    = 10
	historyKept = 500
	countedKept = 100
)

// Category is what results are compared within.
type Category struct {
	Mode     game.Mode     `json:"mode"`
	Rules    string        `json:"rules"`
	Goal     int           `json:"goal"`
	Opponent replay.Player `json:"opponent,omitzero"` // in a match
	Online   bool          `json:"-"`                 // which sets no record
	Custom   custom.Recipe `json:"-"`                 // the zero one for a standard game
}

// CategoryOf returns a game's category, whether or not the game can set a record.
func CategoryOf(r *replay.Replay) Category {
	c := CategoryFor(&r.Setup, r.Meta.Players)
	if r.Online != nil {
		c.Goal = r.Online.Goal
	}
	return c
}

// CategoryFor is [CategoryOf] for a game that has yet to be played.
func CategoryFor(s *game.Setup, players replay.Lineup) Category {
	c := Category{Mode: s.Mode, Rules: s.Rules, Goal: s.Goal, Online: s.Overrides.Online, Custom: custom.Of(s)}
	if boards := s.Players(); boards > 1 {
		c.Opponent = players[1-players.Own(boards)].Ranked()
	}
	return c
}

// Ranking returns what the category's results are compared by.
func (c Category) Ranking() modes.Ranking {
	if c.Custom.Exists() {
		return c.Custom.Ranking()
	}
	return modes.Of(c.Mode).Ranking
}

// Record is one game's result.
type Record struct {
	// Value is a score, milliseconds, lines, a grade with its time, or wins less losses so far, by the category's ranking.
	Value  int       `json:"value"`
	Date   time.Time `json:"date"`             // when the game began, in UTC
	Replay string    `json:"replay,omitempty"` // "" in a history, and once the replay is deleted

	Strength int `json:"strength,omitempty"` // of an adaptive opponent
}

// records is the content of records.json.
type records struct {
	Version int      `json:"version"`
	Totals  Totals   `json:"totals"`
	Tables  []table  `json:"tables"`
	Counted []string `json:"counted"` // the last games, so that none counts twice after a crash
	Ledger  ledger   `json:"ledger"`

	file []byte // that these were read from, or written to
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

func (r *records) tableFor(c Category) *table {
	if r.find(c) == nil {
		r.Tables = append(r.Tables, table{Category: c})
	}
	return r.find(c)
}

// outcome is a game as the records take it.
type outcome struct {
	entry
	name   string
	replay *replay.Replay
}

func outcomeOf(r *replay.Replay) outcome {
	name := nameOf(r)
	return outcome{entry{keyOf(name), tallyOf(r)}, name, r}
}

func (r *records) hasCounted(name string) bool {
	return slices.Contains(r.Counted, name) || r.Ledger.find(keyOf(name)) != nil
}

// isDone reports whether a game has ended, or has been counted as far as it has come.
// One that was filed elsewhere after a backup, and has gone further here, may go on.
func (r *records) isDone(name string, g *replay.Replay) bool {
	if g.Setup.Overrides.Online {
		return true // its other players are not there to go on
	}
	if e := r.Ledger.find(keyOf(name)); e != nil {
		return g.Result.Over || tallyOf(g).Time <= e.tally.Time
	}
	return g.Result.Over || r.hasCounted(name)
}

// count adds a game and returns its rank. Of a game that is there already, it adds only what is more or better.
func (r *records) count(g outcome) (rank int) {
	known, more := r.hasCounted(g.name), Totals{}
	if e := r.Ledger.find(g.gameKey); e != nil {
		more = g.tally.beyond(e.tally)
		e.tally = e.tally.plus(more)
	} else if !known {
		more = g.tally
		r.Counted = latest(append(r.Counted, g.name), countedKept)
		r.Ledger.add(g.entry)
	}
	r.Totals = r.Totals.plus(more)
	value, counts := valueOf(g.replay)
	if !counts {
		return 0
	}
	t, result := r.tableFor(CategoryOf(g.replay)), Record{Value: value, Date: g.replay.Meta.Started, Replay: g.name}
	if opponent := g.replay.Meta.Players[1-g.replay.Own()]; opponent.Kind == replay.Adaptive {
		result.Strength = opponent.Level
	}
	switch {
	case !known, t.Ranking() == modes.ByWins && more.Time > 0 && !t.hasMatch(result):
		return t.add(result)
	case t.Ranking() != modes.ByWins:
		t.mergeResults([]Record{result}, []Record{{Value: value, Date: result.Date}})
	}
	return 1 + slices.IndexFunc(t.Best, func(b Record) bool { return b.sameGame(result) && b.Value == value })
}

// beatsBest reports whether a game has passed a result that stands.
func (r *records) beatsBest(g *replay.Replay) bool {
	t := r.find(CategoryOf(g))
	value, counts := valueOf(g)
	return counts && t != nil && len(t.Best) > 0 && t.Beats(value, t.Best[0].Value)
}

// SetsRecords reports whether a game's result can be ranked at all. A custom game's is ranked in a category of its own.
func SetsRecords(s *game.Setup, m replay.Meta) bool {
	plain := s.Overrides == game.Overrides{} || s.Overrides.Custom && s.Overrides.Handicaps == [2]game.Handicap{}
	return modes.Of(s.Mode).Ranking != modes.Unranked && plain && !m.Assisted && !m.Players.Watched(s.Mode.Players())
}

// valueOf returns what a game is ranked by, in versus 1 for a win and 0 for a loss.
func valueOf(g *replay.Replay) (value int, counts bool) {
	own := g.Result.Players[g.Own()]
	switch ranking := CategoryOf(g).Ranking(); {
	case !SetsRecords(&g.Setup, g.Meta):
		return 0, false
	case ranking == modes.ByLines:
		return own.Lines, own.Lines > 0
	case ranking == modes.ByCombo:
		return own.Combo, own.Combo > 0
	case ranking == modes.ByScore:
		return own.Score, own.Score > 0
	case ranking == modes.ByEndurance:
		return int(g.Result.Clock / game.Millisecond), own.Pieces > 0
	case ranking == modes.ByGrade:
		grade := modes.GradeFor(own.Score, g.Result.Over && !own.Lost)
		return grade.Record(g.Result.Clock), grade > 0
	case !g.Result.Over:
		return 0, false
	case ranking == modes.ByWins && own.Wins == g.Setup.Goal:
		return 1, true
	case ranking == modes.ByWins:
		return 0, true
	}
	return int(g.Result.Clock / game.Millisecond), !own.Lost
}

func (t *table) add(r Record) (rank int) {
	if t.Ranking() == modes.ByWins {
		t.Wins += r.Value
		t.Losses += 1 - r.Value
		t.History = latest(append(t.History, Record{Value: t.Wins - t.Losses, Date: r.Date, Strength: r.Strength}), historyKept)
		return 0
	}
	t.History = latest(append(t.History, Record{Value: r.Value, Date: r.Date}), historyKept)
	place := 0
	for place < len(t.Best) && !t.Beats(r.Value, t.Best[place].Value) {
		place++
	}
	if place >= bestKept {
		return 0
	}
	t.Best = slices.Insert(t.Best, place, r)
	t.Best = t.Best[:min(len(t.Best), bestKept)]
	return place + 1
}

// Beats reports whether one value is better than another.
func (c Category) Beats(value, other int) bool {
	if c.Ranking() == modes.ByTime {
		return value < other
	}
	return value > other
}

func latest[E string | Record](list []E, most int) []E { return list[max(0, len(list)-most):] }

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

// Categories lists the standard ones with a result, in the order of the modes and the rule sets.
func (s *Store) Categories() []Category {
	s.mu.Lock()
	defer s.mu.Unlock()
	order, rules := game.Modes(), game.RuleIDs()
	var all []Category
	for _, t := range s.records.Tables {
		if !t.Custom.Exists() && slices.Contains(order, t.Mode) && slices.Contains(rules, t.Rules) {
			all = append(all, t.Category)
		}
	}
	slices.SortFunc(all, func(a, b Category) int {
		return cmp.Or(
			slices.Index(order, a.Mode)-slices.Index(order, b.Mode),
			slices.Index(rules, a.Rules)-slices.Index(rules, b.Rules),
			cmp.Compare(a.Goal, b.Goal), cmp.Compare(a.Opponent.String(), b.Opponent.String()))
	})
	return all
}
