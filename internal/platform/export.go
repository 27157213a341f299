//go:build !js

package platform

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Export gives the player a file, in their downloads folder or else their home
// folder, and returns its path. A name that is taken gets a number.
func Export(name string, data []byte) (where string, err error) {
	dir, err := os.UserHomeDir()
	if err != nil {
		return "", err
	}
	downloads := downloadsFolder(dir)
	if info, err := os.Stat(downloads); err == nil && info.IsDir() {
		dir = downloads
	}
	file, err := createNew(dir, safeName(name))
	if err != nil {
		return "", err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		os.Remove(file.Name())
		return "", err
	}
	return file.Name(), nil
}

func createNew(dir, name string) (*os.File, error) {
	extension := filepath.Ext(name)
	stem := strings.TrimSuffix(name, extension)
	for n := 2; ; n++ {
		file, err := os.OpenFile(filepath.Join(dir, name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if !errors.Is(err, fs.ErrExist) {
			return file, err
		}
		name = fmt.Sprintf("%s (%d)%s", stem, n, extension)
	}
}

// safeName makes a name that is one visible file on every system.
func safeName(name string) string {
	name = strings.Trim(strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`/\:*?"<>|`, r) {
			return '-'
		}
		return r
	}, name), ". ")
	if name == "" {
		return "linefall"
	}
	return name
}
