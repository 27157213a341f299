// Package store keeps settings, records, replays, the unfinished game and the progress in Learn,
// on disk or in the browser.
//
// Several copies of the game may share a store. Saving never fails in the caller's
// sight and never makes it wait: changes show in memory at once, are written in the
// background, and what goes wrong becomes a [Notice]. docs/formats.md describes the files.
package store

import (
	"errors"
	"sync"

	"linefall/internal/replay"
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
	claim(name string) (c claim, ok bool)
	// claimed reports whether a copy has claimed a name. It must run under the lock.
	claimed(name string) bool
}

// claim is a copy's hold on a name.
type claim struct {
	release func()
	lapsed  func() bool // nil for one that cannot; it must not block
}

// writeFunc is [backend.write], or something that can take the write back.
type writeFunc func(name string, data []byte) error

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

	progress  *Document
	documents []*Document // the progress, and those that Keep has added

	// Only the writer's jobs use these.
	shutDown      bool
	savedSettings Settings
	held          map[string]*session // by the slots that this copy has claimed
	proven        map[string]uint32   // by name, the checksums of unfinished games that are known to re-run

	mu       sync.Mutex // never held while the backend works
	settings Settings
	arrived  *arrival
	records  *records   // what is stored, with the unfiled games counted in
	current  *session   // being played here
	waiting  []*session // to be continued, the first to offer first
	offered  *replay.Replay
	unfiled  []*session // ended, and not yet safely stored
	closed   map[gameID]fate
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
		held: map[string]*session{}, proven: map[string]uint32{},
		closed: map[gameID]fate{}, listed: map[string]ReplayInfo{}, told: map[topic]bool{},
	}
	s.progress = &Document{store: s, name: progressName}
	s.documents = []*Document{s.progress}
	s.writer.run(func() {
		s.loadSettings()
		s.lookAround()
	})
	return s
}

// Refresh takes in what other copies of the game have done: records, unfinished games,
// and settings, which [Store.UpdateSettings] then hands over. It may block.
func (s *Store) Refresh() { s.writer.run(s.refresh) }

func (s *Store) refresh() {
	if s.shutDown {
		return // it was asked for off the frame, and has come late
	}
	s.writeSettings()
	s.lookAtSettings()
	s.putDownAll()
	s.lookAround()
	s.fileEnded()
	s.syncDocuments()
}

func (s *Store) lookAround() {
	s.report(s.locked(func() error {
		s.loadRecords()
		_, err := s.survey()
		return err
	}))
}

// Dir returns the data folder, or "" where there is none, as in the browser.
func (s *Store) Dir() string { return s.dir }

// Flush waits until all that was saved is written. In the browser, where an event's
// handler must not wait, it returns at once; the page writes as the handler ends.
func (s *Store) Flush() {
	if !inBrowser {
		s.writer.settle()
	}
}

// Close writes what is left, and lets other copies take the unfinished game.
func (s *Store) Close() {
	s.mu.Lock()
	s.leave()
	s.mu.Unlock()
	s.writer.add("", func() {
		s.shutDown = true
		s.writeSettings()
		s.putDownAll()
		s.syncDocuments()
	})
	s.writer.settle() // a new game may crowd out others, whose slots must stay claimed until they are dropped
	s.writer.run(func() {
		s.fileEnded()
		for _, g := range s.held {
			s.releaseSlot(g)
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
