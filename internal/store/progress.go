package store

import (
	"encoding/json"
	"errors"
	"fmt"
)

const (
	progressName = "progress.json"
	// ProgressVersion is that of progress.json.
	ProgressVersion = 1
	progressLimit   = 8 << 20
)

// Progress is what the player has done in Learn. The store keeps its file safe, and leaves what that means to it.
// Each text is a JSON object of the right version, or nil for none.
type Progress interface {
	// Take joins a text into the progress, or fails and changes nothing.
	Take(text []byte) error
	Unsaved() bool
	// Text returns all of the progress, and what to call once that is stored.
	Text() (text []byte, stored func())
	// Joined returns two texts as one, and whether that holds more than the first. It changes nothing.
	Joined(ours, theirs []byte) (text []byte, grown bool, err error)
}

// KeepProgress names what progress.json, and its section of a backup, are for. It reads nothing, and must come before any other use of them.
func (s *Store) KeepProgress(p Progress) { s.progress = p }

// PeekProgress returns the file's text, unchecked, or nil. It waits for nothing else, so a frame may call it.
func (s *Store) PeekProgress() []byte {
	data, _ := s.backend.read(progressName, progressLimit)
	text, _ := editedText(data)
	return text
}

// LoadProgress hands the file to the progress, which every refresh does again from then on. A frame may call it.
func (s *Store) LoadProgress() {
	if text, err := progressText(s.PeekProgress()); err == nil {
		_ = s.progress.Take(text) // the writer deals with a bad file
	}
	s.SaveProgress()
}

// SaveProgress joins the file and the progress in the background, and stores what is new.
func (s *Store) SaveProgress() {
	s.writer.add(progressName, func() {
		s.progressInUse = true
		s.syncProgress()
	})
}

func progressText(data []byte) ([]byte, error) {
	text, err := editedText(data)
	if err != nil {
		return nil, err
	}
	fields, err := parseObject(text)
	var version float64
	switch {
	case err != nil:
		return nil, err
	case fields.isNewerThan(ProgressVersion):
		return nil, errNewer
	case json.Unmarshal(fields["version"], &version) != nil || version != ProgressVersion:
		return nil, errors.New("it has no version")
	}
	return text, nil
}

// syncProgress runs on the writer. What it cannot store waits for its next call.
func (s *Store) syncProgress() {
	if !s.progressInUse {
		return
	}
	s.report(s.locked(func() error {
		had := s.progressFile != nil
		state, err := s.readProgress()
		if err != nil || !s.progress.Unsaved() && !(had && state != loaded) {
			return err
		}
		text, stored := s.progress.Text()
		if err := s.writeProgress(text, s.backend.write); err != nil {
			return err
		}
		s.progressFile = text
		stored()
		return nil
	}))
}

// readProgress must run under the lock.
func (s *Store) readProgress() (fileState, error) {
	return s.load(progressName, progressLimit, func(data []byte) error {
		if s.progressFile != nil && string(data) == string(s.progressFile) {
			return nil
		}
		text, err := progressText(data)
		if err == nil {
			err = s.progress.Take(text)
		}
		if err == nil {
			s.progressFile = data
		}
		return err
	})
}

func (s *Store) writeProgress(text []byte, write writeFunc) error {
	if len(text) > progressLimit {
		return fmt.Errorf("%s would grow beyond %d bytes", progressName, progressLimit)
	}
	return write(progressName, text)
}

// progressSection is the progress in Learn.
type progressSection struct{ theirs []byte }

func (*progressSection) name() string { return "progress" }

func (*progressSection) pack(s *Store, p *packer) error {
	if s.progress == nil {
		return nil
	}
	s.progressInUse = true
	s.syncProgress()
	text, _ := s.progress.Text()
	return p.require(packedFile{progressName, text})
}

func (c *progressSection) unpack(s *Store, a *archive) error {
	if s.progress == nil || !a.has(progressName) {
		return nil
	}
	return a.decode(progressName, progressLimit, func(data []byte) (err error) {
		if c.theirs, err = progressText(data); err == nil {
			_, _, err = s.progress.Joined(nil, c.theirs)
		}
		return err
	})
}

// merge leaves the progress in memory to the refresh that follows, since the restore may yet be taken back.
func (c *progressSection) merge(s *Store, r *restoration) error {
	if c.theirs == nil {
		return nil
	}
	s.progressInUse = true
	if _, err := s.readProgress(); err != nil {
		return err
	}
	ours, _ := editedText(s.progressFile)
	text, grown, err := s.progress.Joined(ours, c.theirs)
	if r.Progress = grown; err != nil || !grown {
		return err
	}
	return s.writeProgress(text, r.write)
}
