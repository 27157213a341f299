package store

import (
	"errors"
	"fmt"
	"slices"
)

// BackupSuffix ends the name of a backup's file.
const BackupSuffix = ".zip"

// The causes for which a backup is not restored.
var (
	ErrNotBackup     = errors.New("not a Linefall backup")
	ErrBackupDamaged = errors.New("the backup is damaged")
	ErrBackupNewer   = errors.New("the backup is from a newer version of Linefall")
	ErrBackupTooBig  = errors.New("the backup holds more than 100 MiB or 20,000 files")
	ErrCannotRestore = errors.New("the backup cannot be stored here")
)

// Omitted counts what could not go into a backup, for want of room or because it could not be read.
type Omitted struct {
	Files   []string `json:"files,omitempty"` // [OwnBackground] or [OwnMusic]
	Replays int      `json:"replays,omitempty"`
}

// Summary is what a restore has added.
type Summary struct {
	Games, Replays, Unfinished int
	Settings                   bool     // some have changed, and [Store.UpdateSettings] has them
	Progress                   bool     // any [Document] has grown
	Files                      []string // [OwnBackground] or [OwnMusic]

	FilesKept []string // where the player has a different one here, which stays
	Omitted   Omitted  // when the backup was made
	Partial   bool     // it also holds kinds of data that only a newer version knows
}

// section is one kind of stored data in a backup. A value serves for one backup or one restore.
type section interface {
	name() string
	// pack runs on the writer, after a refresh.
	pack(*Store, *packer) error
	// unpack checks the section and keeps it. It changes nothing in the store.
	unpack(*Store, *archive) error
	// merge runs on the writer and under the lock, and changes files only through the restoration.
	merge(*Store, *restoration) error
}

// newSections lists them in the order in which they get room in a backup. They are merged from the last to the first,
// so that what refers to a file is written after it. A new kind of stored data is a [Document], or a section here.
func (s *Store) newSections() []section {
	records := new(recordsSection)
	sections := []section{new(settingsSection), records}
	for _, d := range s.documents {
		sections = append(sections, &documentSection{document: d})
	}
	return append(sections, &gamesSection{records: records}, new(replaysSection), new(filesSection))
}

// Backup returns all of the player's data as one file of at most 100 MB. [OmittedFrom] says what did not fit. It may block.
func (s *Store) Backup() (data []byte, err error) {
	p := newPacker()
	s.writer.run(func() {
		s.refresh()
		for _, section := range s.newSections() {
			p.manifest.Sections = append(p.manifest.Sections, section.name())
			if err = section.pack(s, p); err != nil {
				return
			}
		}
	})
	if err != nil {
		return nil, err
	}
	return p.finish()
}

// OmittedFrom returns what [Store.Backup] had to leave out of a backup.
func OmittedFrom(backup []byte) Omitted {
	a, err := openArchive(backup)
	if err != nil {
		return Omitted{}
	}
	return a.manifest.Omitted
}

// Restore merges a backup into the store, or changes nothing. Each error wraps one of the causes above. It may block.
func (s *Store) Restore(data []byte) (Summary, error) {
	a, err := openArchive(data)
	if err != nil {
		return Summary{}, err
	}
	sections, unknown := s.newSections(), a.manifest.Sections
	for _, section := range sections {
		if err := section.unpack(s, a); err != nil {
			return Summary{}, err
		}
		unknown = without(unknown, []string{section.name()})
	}
	r := &restoration{backend: s.backend, replaced: map[string][]byte{}}
	r.Omitted, r.Partial = a.manifest.Omitted, len(unknown) > 0
	s.writer.run(func() {
		s.refresh()
		err = s.locked(func() error {
			for _, section := range slices.Backward(sections) {
				if err := section.merge(s, r); err != nil {
					return errors.Join(err, r.undo())
				}
			}
			return nil
		})
		r.release()
		s.mu.Lock()
		clear(s.listed)
		s.mu.Unlock()
		s.refresh()
	})
	if err != nil {
		return Summary{}, fmt.Errorf("%w: %w", ErrCannotRestore, err)
	}
	return r.Summary, nil
}
