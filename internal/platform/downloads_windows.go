package platform

import (
	"path/filepath"

	"golang.org/x/sys/windows"
)

func downloadsFolder(home string) string {
	if dir, err := windows.KnownFolderPath(windows.FOLDERID_Downloads, 0); err == nil {
		return dir
	}
	return filepath.Join(home, "Downloads")
}
