package store

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
)

// restoration is the changes that a restore has made so far, which it can take back.
type restoration struct {
	Summary
	backend  backend
	added    []string
	replaced map[string][]byte // what the files held at first
	releases []func()          // of the slots that it has claimed
}

func (r *restoration) write(name string, data []byte) error {
	return r.change(name, func() error { return r.backend.write(name, data) })
}

func (r *restoration) remove(name string) error {
	return r.change(name, func() error { return r.backend.remove(name) })
}

func (r *restoration) change(name string, change func() error) error {
	old, err := r.backend.read(name, fileLimit)
	isNew := errors.Is(err, fs.ErrNotExist)
	if err != nil && !isNew {
		return err
	}
	if err := change(); err != nil {
		return err
	}
	switch _, seen := r.replaced[name]; {
	case isNew:
		r.added = append(r.added, name)
	case !seen && !slices.Contains(r.added, name):
		r.replaced[name] = old
	}
	return nil
}

// undo deletes first, since the disk may be full.
func (r *restoration) undo() (err error) {
	for _, name := range r.added {
		err = cmp.Or(err, r.backend.remove(name))
	}
	for name, old := range r.replaced {
		err = cmp.Or(err, r.backend.write(name, old))
	}
	return err
}

func (r *restoration) release() {
	for _, release := range r.releases {
		release()
	}
}
