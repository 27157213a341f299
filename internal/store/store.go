// Package store keeps settings, records, replays and the unfinished game, on disk
// or in the browser.
//
// Several copies of the game may share a store. Saving never fails in the caller's
// sight and never makes it wait: changes show in memory at once, are written in the
// background, and what goes wrong becomes a [Notice]. docs/formats.md describes the files.
package store

import (
	"errors"
	"sync"
)

// backend is a place for files, named by paths with slashes.
type backend interface {
	// read fails with fs.ErrNotExist, or with errUnreadable if trying again cannot help.
	read(name string, limit int) ([]byte, error)
	// write leaves the old file or the new one, whatever happens.
	write(name string, data []byte) error
	rename(from, to string) error
	// remove takes a missing file as done, and list a missing folder as empty.
	remove(name string) error
	list(folder string) ([]string, error)
	// lock keeps other copies of the game out while a file is read, changed and written.
	lock() (unlock func(), err error)
	// claim makes a name this copy's own until it is released or the copy ends, however it ends.
	claim(name string) (release func(), ok bool)
}

var (
	errUnreadable = errors.New("the file cannot be read")
	errNewer      = errors.New("the file is from a newer version of Linefall")
)

// Store is the player's data. Any goroutine may use it.
type Store struct {
	backend  backend
	dir      string
	knownKey func(string) bool
	writer   queue

	// Only the writer's jobs use these.
	savedSettings Settings

	mu       sync.Mutex // never held while the backend works
	settings Settings
	records  *records // what is stored, with the unfiled games counted in
	current  *session
	unfiled  []*session // ended, and not yet safely stored
	ended    map[string]bool
	listed   map[string]ReplayInfo
	notices  []Notice
	told     map[topic]bool
}

// Open loads the store in dir, or with "" in the default folder. knownKey says
// whether a key binding names a key; nil takes any name. A store that cannot be
// used lives in memory, with one notice.
func Open(dir string, knownKey func(string) bool) *Store {
	b, dir := openBackend(dir)
	return open(b, dir, knownKey)
}

func open(b backend, dir string, knownKey func(string) bool) *Store {
	s := &Store{
		backend: b, dir: dir, knownKey: knownKey,
		settings: DefaultSettings(), savedSettings: DefaultSettings(), records: newRecords(),
		ended: map[string]bool{}, listed: map[string]ReplayInfo{}, told: map[topic]bool{},
	}
	s.writer.run(func() {
		s.loadSettings()
		s.loadRecords()
		s.adoptOrphan()
	})
	return s
}

// Dir returns the data folder, or "" where there is none, as in the browser.
func (s *Store) Dir() string { return s.dir }

// Flush waits until all that was saved is written. In the browser, where an event's
// handler must not wait, it returns at once; the page writes as the handler ends.
func (s *Store) Flush() {
	if !inBrowser {
		s.writer.run(func() {})
	}
}

// Close writes what is left, and lets other copies take the unfinished game.
func (s *Store) Close() {
	s.writer.run(func() {
		s.writeSettings()
		s.fileEnded()
		s.mu.Lock()
		held := append([]*session{s.current}, s.unfiled...)
		s.mu.Unlock()
		for _, g := range held {
			if g != nil {
				g.releaseSlot()
			}
		}
	})
}

// locked runs a change that no other copy of the game may overlap.
func (s *Store) locked(change func() error) error {
	unlock, err := s.backend.lock()
	if err != nil {
		return err
	}
	defer unlock()
	return change()
}
