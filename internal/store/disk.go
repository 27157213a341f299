//go:build !js

package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"
)

const inBrowser = false

const (
	lockFolder  = ".locks"
	lockTimeout = 5 * time.Second // only a copy that is frozen holds the lock for so long
	tempPattern = ".saving-*"
)

// disk is a folder.
type disk string

func openBackend(dir string) (b backend, folder string) {
	if dir == "" {
		config, err := os.UserConfigDir()
		if err != nil {
			return nowhere{err}, ""
		}
		dir = filepath.Join(config, "linefall")
	}
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nowhere{err}, ""
	}
	disk(dir).sweep()
	return disk(dir), dir
}

func (d disk) path(name string) string { return filepath.Join(string(d), filepath.FromSlash(name)) }

// sweep deletes the half-written files that a crash left. Fresh ones may be another copy's.
func (d disk) sweep() {
	for _, folder := range []string{".", replayFolder, fileFolder} {
		leftovers, _ := fs.Glob(os.DirFS(d.path(folder)), tempPattern)
		for _, name := range leftovers {
			path := d.path(folder + "/" + name)
			if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > time.Hour {
				os.Remove(path)
			}
		}
	}
}

func (d disk) read(name string, limit int) ([]byte, error) {
	info, err := os.Stat(d.path(name))
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%w: it is not a plain file", errUnreadable)
	case info.Size() > int64(limit):
		return nil, tooLarge(limit)
	}
	var data []byte
	err = patiently(func() (err error) {
		data, err = os.ReadFile(d.path(name))
		return err
	})
	if errors.Is(err, fs.ErrPermission) {
		return nil, fmt.Errorf("%w: %w", errUnreadable, err)
	}
	return data, err
}

func (d disk) write(name string, data []byte) error {
	path := d.path(name)
	// A player who links a file into a folder of their own wants the link to stay.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	temp, err := os.CreateTemp(filepath.Dir(path), tempPattern)
	if err != nil {
		return err
	}
	_, err = temp.Write(data)
	if err = cmp.Or(err, temp.Sync(), temp.Close()); err == nil {
		err = patiently(func() error { return os.Rename(temp.Name(), path) })
	}
	if err != nil {
		os.Remove(temp.Name())
	}
	return err
}

func (d disk) rename(from, to string) error {
	return patiently(func() error { return os.Rename(d.path(from), d.path(to)) })
}

func (d disk) remove(name string) error {
	if _, err := os.Lstat(d.path(name)); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	// Another copy may be tidying up too.
	if err := patiently(func() error { return os.Remove(d.path(name)) }); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (d disk) list(folder string) ([]string, error) {
	entries, err := os.ReadDir(d.path(folder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	names := make([]string, len(entries))
	for i, e := range entries {
		names[i] = e.Name()
	}
	return names, err
}

// lockFile may not be creatable. Where there are no locks to be had, as in a
// read-only folder, lock and claim succeed without, so that files can still be read.
func (d disk) lockFile(name string) *flock.Flock {
	os.MkdirAll(d.path(lockFolder), 0o755)
	return flock.New(d.path(lockFolder + "/" + name + ".lock"))
}

func (d disk) lock() (unlock func(), err error) {
	const retry = 2 * time.Millisecond
	ctx, cancel := context.WithTimeout(context.Background(), lockTimeout)
	defer cancel()
	file := d.lockFile("folder")
	if _, err := file.TryLockContext(ctx, retry); errors.Is(err, context.DeadlineExceeded) {
		return nil, errors.New("another copy of the game keeps the data folder locked")
	}
	return func() { file.Close() }, nil
}

func (d disk) claim(name string) (c claim, ok bool) {
	file := d.lockFile(name)
	locked, err := file.TryLock()
	return claim{release: func() { file.Close() }}, locked || err != nil
}

func (d disk) claimed(name string) bool {
	c, ok := d.claim(name)
	c.release()
	return !ok
}

// patiently tries again on Windows, where a virus scanner or another copy of the
// game that has a file open makes others fail for a moment.
func patiently(try func() error) error {
	const attempts, pause = 10, 20 * time.Millisecond
	err := try()
	for i := 1; i < attempts && runtime.GOOS == "windows" && err != nil && !errors.Is(err, fs.ErrNotExist); i++ {
		time.Sleep(pause)
		err = try()
	}
	return err
}
