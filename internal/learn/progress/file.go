package progress

import (
	"bytes"
	"maps"
)

// file is the progress as the store sees it. It decodes and encodes without the mutex, so that no frame waits for that.
type file struct{ p *Progress }

func (f file) Take(text []byte) error {
	p := f.p
	p.mu.Lock()
	seen := bytes.Equal(text, p.seen)
	p.mu.Unlock()
	if seen {
		return nil
	}
	stored, err := decode(text)
	if err != nil {
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.now.join(&stored)
	p.seen, p.rated, p.changes = text, nil, p.changes+1
	return nil
}

func (f file) Unsaved() bool {
	f.p.mu.Lock()
	defer f.p.mu.Unlock()
	return f.p.edits > f.p.saved
}

func (f file) Text() (text []byte, stored func()) {
	p := f.p
	p.mu.Lock()
	s, built, edits := p.now.clone(), maps.Clone(p.built), p.edits
	p.mu.Unlock()
	for build, n := range built {
		s.Openers.raise(build, s.Openers[build]+n)
	}
	text = s.encode()
	return text, func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.now.Openers.join(s.Openers)
		for build, n := range built {
			if p.built[build] -= n; p.built[build] == 0 {
				delete(p.built, build)
			}
		}
		p.seen, p.saved = bytes.TrimSpace(text), edits
	}
}

func (file) Joined(ours, theirs []byte) (text []byte, grown bool, err error) {
	a, err := decode(ours)
	if err != nil {
		return nil, false, err
	}
	b, err := decode(theirs)
	if err != nil {
		return nil, false, err
	}
	before := a.encode()
	a.join(&b)
	text = a.encode()
	return text, !bytes.Equal(before, text), nil
}
