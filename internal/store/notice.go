package store

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"linefall/internal/replay"
)

// NoticeKind says what a [Notice] is about.
type NoticeKind uint8

// The kinds of notice.
const (
	CannotSave NoticeKind = iota // the game goes on in memory; given once
	BadValue                     // the setting Name, such as "solo.handling.das", fell back to its default
	Unreadable                   // the file Name was not used; it is now KeptAs, or still in place if that is ""
	Newer                        // the file Name is from a newer version, and stays untouched
)

// Notice is something that the player should be told.
type Notice struct {
	Kind   NoticeKind
	Name   string
	KeptAs string
	Err    error // the cause, in English; nil for BadValue
}

// topic is what the player is told about only once.
type topic struct {
	kind         NoticeKind
	name, keptAs string
}

// Notices returns those that have come up since the last call.
func (s *Store) Notices() []Notice {
	s.mu.Lock()
	defer s.mu.Unlock()
	notices := s.notices
	s.notices = nil
	return notices
}

func (s *Store) tell(n Notice) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if t := (topic{n.Kind, n.Name, n.KeptAs}); !s.told[t] {
		s.told[t] = true
		s.notices = append(s.notices, n)
	}
}

// report tells of a failure to save. A file from a newer version has had its own notice.
func (s *Store) report(err error) {
	if err != nil && !errors.Is(err, errNewer) {
		s.tell(Notice{Kind: CannotSave, Err: err})
	}
}

// fileState is what load found.
type fileState uint8

const (
	missing fileState = iota
	loaded
	setAside
)

// load reads a file and hands it to decode. One that cannot be used is moved out
// of the way, unless it is from a newer version. After an error the file is
// still there, and the caller must not write over it.
func (s *Store) load(name string, limit int, decode func([]byte) error) (fileState, error) {
	data, err := s.backend.read(name, limit)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return missing, nil
	case err == nil:
		err = decode(data)
	case !errors.Is(err, errUnreadable):
		return missing, err
	}
	switch {
	case err == nil:
		return loaded, nil
	case errors.Is(err, errNewer), errors.Is(err, replay.ErrNewer):
		s.tell(Notice{Kind: Newer, Name: name, Err: err})
		return missing, errNewer
	}
	return s.setAside(name, err)
}

func (s *Store) setAside(name string, cause error) (fileState, error) {
	taken, err := s.backend.list(path.Dir(name))
	if err != nil {
		return missing, err
	}
	kept := name + ".bad"
	for n := 2; slices.Contains(taken, path.Base(kept)); n++ {
		kept = fmt.Sprintf("%s.bad-%d", name, n)
	}
	if err := s.backend.rename(name, kept); err != nil {
		s.tell(Notice{Kind: Unreadable, Name: name, Err: cause})
		return missing, err
	}
	s.tell(Notice{Kind: Unreadable, Name: name, KeptAs: kept, Err: cause})
	return setAside, nil
}
