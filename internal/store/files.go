package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	fileFolder = "files"
	fileLimit  = 100 << 20

	logName  = "linefall.log"
	logLimit = 128 << 10
)

// isPlainName reports whether a name stays inside its folder, and is not hidden there.
func isPlainName(name string) bool {
	return filepath.IsLocal(name) && !strings.ContainsAny(name, `/\`) && name[0] != '.'
}

func filePath(name string) string { return fileFolder + "/" + name }

// The names of the player's own files.
const (
	OwnBackground = "background"
	OwnMusic      = "music"
)

// SaveFile keeps a copy of one of the player's own files. Empty data
// deletes the copy. It may block.
func (s *Store) SaveFile(name string, data []byte) error {
	switch {
	case !isPlainName(name):
		return fmt.Errorf("file %q: %w", name, fs.ErrInvalid)
	case len(data) > fileLimit:
		return fmt.Errorf("file %q is larger than %d MiB", name, fileLimit>>20)
	case len(data) == 0:
		return s.backend.remove(filePath(name))
	}
	return s.backend.write(filePath(name), data)
}

// LoadFile returns what [Store.SaveFile] kept, or an error that wraps [fs.ErrNotExist]. It may block.
func (s *Store) LoadFile(name string) ([]byte, error) {
	if !isPlainName(name) {
		return nil, fmt.Errorf("file %q: %w", name, fs.ErrNotExist)
	}
	return s.backend.read(filePath(name), fileLimit)
}

// HasFile reports whether [Store.SaveFile] has kept a file, without reading it. It may block.
func (s *Store) HasFile(name string) bool {
	names, _ := s.backend.list(fileFolder) // a folder that cannot be listed has nothing to offer
	return slices.Contains(names, name)
}

// Log adds dated text to the log at once, dropping the oldest lines to make room.
// It returns the log's path, or "" if there is no file for the player to open.
func (s *Store) Log(text string) (path string) {
	err := s.locked(func() error {
		log, err := s.backend.read(logName, logLimit)
		if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, errUnreadable) {
			return err
		}
		text = strings.TrimSpace(text[:min(len(text), logLimit/2)])
		log = fmt.Appendf(log, "%s %s\n", time.Now().UTC().Format(time.RFC3339), text)
		if extra := len(log) - logLimit; extra > 0 {
			_, log, _ = bytes.Cut(log[extra:], []byte("\n"))
		}
		return s.backend.write(logName, log)
	})
	if err != nil || s.dir == "" {
		return ""
	}
	return filepath.Join(s.dir, logName)
}

func tooLarge(limit int) error {
	return fmt.Errorf("%w: it is larger than %d bytes", errUnreadable, limit)
}

// nowhere is the backend when there is no place for files at all.
type nowhere struct{ cause error }

func (n nowhere) read(string, int) ([]byte, error) { return nil, fs.ErrNotExist }
func (n nowhere) write(string, []byte) error       { return n.cause }
func (n nowhere) rename(string, string) error      { return n.cause }
func (n nowhere) remove(string) error              { return nil }
func (n nowhere) list(string) ([]string, error)    { return nil, n.cause }
func (n nowhere) lock() (func(), error)            { return func() {}, nil }
func (n nowhere) claim(string) (claim, bool)       { return claim{release: func() {}}, true }
func (n nowhere) claimed(string) bool              { return false }
