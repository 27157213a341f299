// Package history is what the player's stored games add up to: medals, feats, statistics, and what to try next.
//
// Medals come from the records. Feats and statistics come from re-running each game once, and are kept
// in history.json, which outlives the replays. docs/progress.md has the thresholds.
package history

import (
	"maps"
	"sync"

	"linefall/game"
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/internal/store"
)

// Chooser says how the player has set each mode up. [play.Launcher] describes the method.
type Chooser interface{ ChosenIn(game.Mode) play.Plan }

// Book is the player's history. It reads its file when that is first needed.
type Book struct {
	store    *store.Store
	chooser  Chooser
	document *store.Document
	loading  sync.Once

	mu             sync.Mutex
	sheet          *sheet
	changes, saved int
	lately         []game.Mode // played since the game was opened, the latest last
}

// New returns the book of a store that has just been opened.
func New(s *store.Store, chooser Chooser) *Book {
	b := &Book{store: s, chooser: chooser, sheet: newSheet()}
	b.document = s.Keep("history", file{b})
	return b
}

// Records returns what the medals come from.
func (b *Book) Records() Records { return b.store }

func (b *Book) open() (done func()) {
	b.loading.Do(b.document.Load)
	b.mu.Lock()
	return b.mu.Unlock
}

// Measures returns what the feats count.
func (b *Book) Measures() Measures { return b.measures(nil) }

// measures can leave a game that has just been filed out of those that come from the records.
func (b *Book) measures(without *replay.Replay) Measures {
	done := b.open()
	m := maps.Clone(b.sheet.Bests)
	done()
	v, totals := view{b.store, without}, b.store.Totals()
	m[Games], m[AllLines], m[ModesTried], m[LevelBeaten] = totals.Games, totals.Lines, v.modesTried(), v.levelBeaten()
	if without != nil {
		added := store.TotalsOf(without)
		m[Games], m[AllLines] = m[Games]-added.Games, m[AllLines]-added.Lines
	}
	return m
}

// add takes in a game that has been read. Any goroutine may call it.
func (b *Book) add(name string, g *reading) {
	var e entry
	if g.sums.Games > 0 {
		e = entry{g.replay.Setup.Mode, g.sums}
	}
	defer b.open()()
	if b.sheet.join(&sheet{Bests: g.measures, Games: map[string]entry{name: e}}) {
		b.changes++
	}
}

// file is the book as the store sees it.
type file struct{ *Book }

func (f file) Take(text []byte) error {
	theirs, err := decodeSheet(text)
	if err != nil {
		return err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.sheet.join(theirs)
	return nil
}

func (f file) Unsaved() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.changes != f.saved
}

func (f file) Text() (text []byte, stored func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	changes := f.changes
	return f.sheet.encode(), func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.saved = changes
	}
}

func (file) Joined(ours, theirs []byte) (text []byte, grown bool, err error) {
	var sheets [2]*sheet
	for i, text := range [2][]byte{ours, theirs} {
		if sheets[i], err = decodeSheet(text); err != nil {
			return nil, false, err
		}
	}
	grown = sheets[0].join(sheets[1])
	return sheets[0].encode(), grown, nil
}
