package store

import (
	"bytes"
	"errors"
	"io/fs"
)

// filesSection is the player's own picture and music.
type filesSection struct{ theirs []packedFile }

func ownFiles() []string { return []string{OwnBackground, OwnMusic} }

func (*filesSection) name() string { return "files" }

func (*filesSection) pack(s *Store, p *packer) error {
	for _, name := range ownFiles() {
		if !s.HasFile(name) {
			continue
		}
		if data, err := s.backend.read(filePath(name), p.room); err != nil || !p.add(packedFile{filePath(name), data}) {
			p.manifest.Omitted.Files = append(p.manifest.Omitted.Files, name)
		}
	}
	return nil
}

func (c *filesSection) unpack(_ *Store, a *archive) error {
	for _, name := range ownFiles() {
		if !a.has(filePath(name)) {
			continue
		}
		if err := a.decode(filePath(name), fileLimit, func(data []byte) error {
			c.theirs = append(c.theirs, packedFile{name, data})
			return nil
		}); err != nil {
			return err
		}
	}
	return nil
}

func (c *filesSection) merge(s *Store, r *restoration) error {
	for _, theirs := range c.theirs {
		switch ours, err := s.LoadFile(theirs.name); {
		case errors.Is(err, fs.ErrNotExist):
			if err := r.write(filePath(theirs.name), theirs.data); err != nil {
				return err
			}
			r.Files = append(r.Files, theirs.name)
		case !bytes.Equal(ours, theirs.data):
			r.FilesKept = append(r.FilesKept, theirs.name)
		}
	}
	return nil
}
