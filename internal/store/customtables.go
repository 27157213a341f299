package store

import (
	"cmp"
	"encoding/json"
	"slices"

	"linefall/game"
	"linefall/internal/custom"
)

// customMode is the mode of every custom game's table in records.json, where its rules are the recipe's key.
// A version that does not know the mode, or the key, keeps such a table and shows it nowhere.
const customMode game.Mode = "custom"

// storedTable is a table without its own way to JSON.
type storedTable table

// MarshalJSON puts a custom table's highest value first, as any version demands of a mode that it does not know.
func (t table) MarshalJSON() ([]byte, error) {
	if t.Custom.Exists() {
		t.Category = Category{Mode: customMode, Rules: t.Custom.Key(), Opponent: t.Opponent}
		t.Best = slices.Clone(t.Best)
		t.sortBest()
	}
	return json.Marshal(storedTable(t))
}

func (t *table) UnmarshalJSON(data []byte) error {
	if err := json.Unmarshal(data, (*storedTable)(t)); err != nil || t.Mode != customMode {
		return err
	}
	if r, known := custom.ByKey(t.Rules); known {
		t.Category = Category{Mode: r.Mode, Rules: r.Rules, Goal: r.Goal, Opponent: t.Opponent, Custom: r}
		t.sortBest()
	}
	return nil
}

// CustomCategories lists the custom games that have a result, by mode.
func (s *Store) CustomCategories() []Category {
	s.mu.Lock()
	defer s.mu.Unlock()
	var all []Category
	for _, t := range s.records.Tables {
		if t.Custom.Exists() {
			all = append(all, t.Category)
		}
	}
	order := game.Modes()
	slices.SortStableFunc(all, func(a, b Category) int { return cmp.Compare(slices.Index(order, a.Mode), slices.Index(order, b.Mode)) })
	return all
}
