//go:build !js

package input

import (
	"os"
	"path/filepath"

	"linefall/internal/platform"
)

// Choose lets the player pick a file, for preference with one of the extensions, such as "lfr". Call it
// on the frame after a click or key press. The Drop blocks until they have, and has no files if they cancel.
func Choose(title string, extensions ...string) Drop {
	return func() ([]File, error) {
		path, err := platform.ChooseFile(title, withDots(extensions))
		if path == "" {
			return nil, err
		}
		return filesAt(path), nil
	}
}

func filesAt(paths ...string) (files []File) {
	for _, path := range paths {
		folder, name := os.DirFS(filepath.Dir(path)), filepath.Base(path)
		files = append(files, File{name, func() ([]byte, error) { return readLimited(folder, name) }})
	}
	return files
}
