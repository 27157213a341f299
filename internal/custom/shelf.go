package custom

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"linefall/internal/replay"
)

// MostKept is how many custom games a player can keep.
const MostKept = 100

const deletionsKept = 500

// ErrShelfFull refuses a game beyond [MostKept].
var ErrShelfFull = errors.New("100 custom games are kept already")

// File stores a shelf. [store.Document] describes the methods.
type File interface {
	Load()
	Save()
}

// Shelf is the custom games that the player keeps, one name to a recipe. Any goroutine may use it.
type Shelf struct {
	File    File // set before any use; it is read when the shelf is first looked at
	loading sync.Once

	mu           sync.Mutex
	entries      entries
	games        []Game // those of the entries that this version can play
	presets      []Preset
	edits, saved int
}

// entry is the last thing that was done about a recipe. A deletion is kept, or another copy would bring the game back.
type entry struct {
	Name    string `json:"name,omitempty"`
	Deleted bool   `json:"deleted,omitempty"`
	Changed int64  `json:"changed_ms"`
}

// entries go by [Recipe.Key].
type entries map[string]entry

type shelfFile struct {
	Version int     `json:"version"`
	Games   entries `json:"games"`
}

func (s *Shelf) open() (done func()) {
	s.loading.Do(s.File.Load)
	s.mu.Lock()
	return s.mu.Unlock
}

// Games lists them, the last changed first. The caller must not change the list.
func (s *Shelf) Games() []Game {
	defer s.open()()
	return s.games
}

// Has reports whether a recipe is kept.
func (s *Shelf) Has(r Recipe) bool {
	return slices.ContainsFunc(s.Games(), func(g Game) bool { return g.Recipe == r })
}

// NameOf returns the player's name for a recipe, or else the id of its preset. With a seed, it may go by the game without one.
func (s *Shelf) NameOf(r Recipe) (own, preset string) {
	defer s.open()()
	if s.presets == nil {
		s.presets = Presets()
	}
	for _, wanted := range [...]Recipe{r, r.Unseeded()} {
		if i := slices.IndexFunc(s.games, func(g Game) bool { return g.Recipe == wanted && g.Name != "" }); i >= 0 {
			return s.games[i].Name, ""
		}
		if i := slices.IndexFunc(s.presets, func(p Preset) bool { return p.Recipe == wanted }); i >= 0 {
			return "", s.presets[i].ID
		}
	}
	return "", ""
}

// Keep adds a game, or renames the one with its recipe. It takes the place of another recipe, unless that is the zero one.
func (s *Shelf) Keep(g Game, inPlaceOf Recipe) error {
	replaces := s.Has(inPlaceOf)
	if !replaces && !s.Has(g.Recipe) && len(s.Games()) >= MostKept {
		return ErrShelfFull
	}
	changes := entries{}
	if replaces {
		changes[inPlaceOf.Key()] = entry{Deleted: true}
	}
	changes[g.Key()] = entry{Name: replay.CleanName(g.Name)}
	s.change(changes)
	return nil
}

// Delete takes a game off the shelf. Its records and replays stay.
func (s *Shelf) Delete(r Recipe) { s.change(entries{r.Key(): {Deleted: true}}) }

// change dates its entries after all others, whatever the clock says.
func (s *Shelf) change(changes entries) {
	defer s.File.Save()
	defer s.open()()
	now := time.Now().UnixMilli()
	for _, e := range s.entries {
		now = max(now, e.Changed+1)
	}
	for key, e := range changes {
		e.Changed = now
		changes[key] = e
	}
	s.edits++
	s.join(changes)
}

// join needs the mutex.
func (s *Shelf) join(others entries) {
	if s.entries == nil {
		s.entries = entries{}
	}
	for key, theirs := range others {
		if ours, both := s.entries[key]; !both || theirs.after(ours) {
			s.entries[key] = theirs
		}
	}
	s.games = nil
	deletions := 0
	for _, key := range slices.SortedFunc(maps.Keys(s.entries), func(a, b string) int {
		return cmp.Or(cmp.Compare(s.entries[b].Changed, s.entries[a].Changed), cmp.Compare(a, b))
	}) {
		if e := s.entries[key]; e.Deleted {
			if deletions++; deletions > deletionsKept {
				delete(s.entries, key)
			}
		} else if r, known := ByKey(key); known {
			s.games = append(s.games, Game{replay.CleanName(e.Name), r})
		}
	}
}

// after settles a tie in the same way in every copy.
func (e entry) after(other entry) bool {
	if e.Changed == other.Changed && e.Deleted != other.Deleted {
		return other.Deleted
	}
	return cmp.Or(cmp.Compare(e.Changed, other.Changed), cmp.Compare(e.Name, other.Name)) > 0
}

func parseEntries(text []byte) (entries, error) {
	file := shelfFile{Games: entries{}}
	if len(text) == 0 {
		return file.Games, nil
	}
	if err := json.Unmarshal(text, &file); err != nil || file.Games == nil {
		return entries{}, err
	}
	return file.Games, nil
}

func (all entries) text() []byte {
	text, _ := json.Marshal(shelfFile{1, all}) // strings and numbers cannot fail
	return append(text, '\n')
}

// Take joins what is stored into the shelf. It and the next three methods make the shelf a [store.Joinable].
func (s *Shelf) Take(text []byte) error {
	stored, err := parseEntries(text)
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.join(stored); !maps.Equal(s.entries, stored) {
		s.edits++
	}
	return nil
}

// Unsaved reports whether the shelf has anything that is not stored.
func (s *Shelf) Unsaved() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.edits != s.saved
}

// Text returns the file, and what to call once that is stored.
func (s *Shelf) Text() (text []byte, stored func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	edits := s.edits
	return s.entries.text(), func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.saved = edits
	}
}

// Joined adds a backup's games. It brings back those deleted since, and neither deletes nor renames any that is here.
func (*Shelf) Joined(ours, theirs []byte) (text []byte, grown bool, err error) {
	here, ourErr := parseEntries(ours)
	backup, err := parseEntries(theirs)
	if err = cmp.Or(ourErr, err); err != nil {
		return nil, false, err
	}
	for key, e := range backup {
		if old, both := here[key]; !e.Deleted && (!both || old.Deleted) {
			e.Changed = max(e.Changed, old.Changed+1)
			here[key], grown = e, true
		}
	}
	return here.text(), grown, nil
}
