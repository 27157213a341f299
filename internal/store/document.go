package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

const (
	documentSuffix  = ".json"
	documentVersion = 1
	documentLimit   = 8 << 20
)

// Joinable is what a [Document] holds. The store keeps the file safe, and leaves what it means to this.
// Each text is a JSON object whose version is 1, or nil for none. Any goroutine may call the methods.
type Joinable interface {
	// Take joins a text into the content, or fails and changes nothing.
	Take(text []byte) error
	Unsaved() bool
	// Text returns all of the content, and what to call once that is stored.
	Text() (text []byte, stored func())
	// Joined returns two texts as one, and whether that holds more than the first. It changes nothing.
	Joined(ours, theirs []byte) (text []byte, grown bool, err error)
}

// Document is a file that is joined with what other copies of the game have written, and is a section of the backup.
type Document struct {
	store   *Store
	name    string   // of the file
	content Joinable // nil until it is named

	// Only the writer's jobs use these.
	inUse bool
	file  []byte // as it was last read or written
}

// Keep names what the file NAME.json, and the section NAME of a backup, are for.
// It reads nothing, and must come straight after [Open], before any other use of the store.
func (s *Store) Keep(name string, content Joinable) *Document {
	d := &Document{store: s, name: name + documentSuffix, content: content}
	s.documents = append(s.documents, d)
	return d
}

func (d *Document) peek() []byte {
	data, _ := d.store.backend.read(d.name, documentLimit)
	text, _ := editedText(data)
	return text
}

// Load hands the file to the content, which every refresh does again from then on. A frame may call it.
func (d *Document) Load() {
	if text, err := documentText(d.peek()); err == nil {
		_ = d.content.Take(text) // the writer deals with a bad file
	}
	d.Save()
}

// Save joins the file and the content in the background, and stores what is new.
func (d *Document) Save() {
	d.store.writer.add(d.name, func() {
		d.inUse = true
		d.sync()
	})
}

func documentText(data []byte) ([]byte, error) {
	text, err := editedText(data)
	if err != nil {
		return nil, err
	}
	fields, err := parseObject(text)
	var version float64
	switch {
	case err != nil:
		return nil, err
	case fields.isNewerThan(documentVersion):
		return nil, errNewer
	case json.Unmarshal(fields["version"], &version) != nil || version != documentVersion:
		return nil, errors.New("it has no version")
	}
	return text, nil
}

func (s *Store) syncDocuments() {
	for _, d := range s.documents {
		d.sync()
	}
}

// sync runs on the writer. What it cannot store waits for its next call.
func (d *Document) sync() {
	if !d.inUse {
		return
	}
	s := d.store
	s.report(s.locked(func() error {
		had := d.file != nil
		state, err := d.read()
		if err != nil || !d.content.Unsaved() && !(had && state != loaded) {
			return err
		}
		text, stored := d.content.Text()
		if err := d.write(text, s.backend.write); err != nil {
			return err
		}
		d.file = text
		stored()
		return nil
	}))
}

// read must run under the lock.
func (d *Document) read() (fileState, error) {
	return d.store.load(d.name, documentLimit, func(data []byte) error {
		if d.file != nil && string(data) == string(d.file) {
			return nil
		}
		text, err := documentText(data)
		if err == nil {
			err = d.content.Take(text)
		}
		if err == nil {
			d.file = data
		}
		return err
	})
}

func (d *Document) write(text []byte, write writeFunc) error {
	if len(text) > documentLimit {
		return fmt.Errorf("%s would grow beyond %d bytes", d.name, documentLimit)
	}
	return write(d.name, text)
}

// documentSection is a document in a backup.
type documentSection struct {
	document *Document
	theirs   []byte
}

func (c *documentSection) name() string { return strings.TrimSuffix(c.document.name, documentSuffix) }

func (c *documentSection) pack(_ *Store, p *packer) error {
	d := c.document
	if d.content == nil {
		return nil
	}
	d.inUse = true
	d.sync()
	text, _ := d.content.Text()
	return p.require(packedFile{d.name, text})
}

func (c *documentSection) unpack(_ *Store, a *archive) error {
	d := c.document
	if d.content == nil || !a.has(d.name) {
		return nil
	}
	return a.decode(d.name, documentLimit, func(data []byte) (err error) {
		if c.theirs, err = documentText(data); err == nil {
			_, _, err = d.content.Joined(nil, c.theirs)
		}
		return err
	})
}

// merge leaves the content in memory to the refresh that follows, since the restore may yet be taken back.
func (c *documentSection) merge(_ *Store, r *restoration) error {
	if c.theirs == nil {
		return nil
	}
	d := c.document
	d.inUse = true
	if _, err := d.read(); err != nil {
		return err
	}
	ours, _ := editedText(d.file)
	text, grown, err := d.content.Joined(ours, c.theirs)
	if r.Progress = r.Progress || grown; err != nil || !grown {
		return err
	}
	return d.write(text, r.write)
}
