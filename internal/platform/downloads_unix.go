//go:build unix

package platform

import (
	"os"
	"path/filepath"
	"strings"
)

// downloadsFolder follows the XDG setting, since Linux desktops translate the folder's name.
func downloadsFolder(home string) string {
	config, _ := os.UserConfigDir()
	settings, _ := os.ReadFile(filepath.Join(config, "user-dirs.dirs")) // absent on macOS and small systems
	for line := range strings.Lines(string(settings)) {
		if value, ok := strings.CutPrefix(strings.TrimSpace(line), "XDG_DOWNLOAD_DIR="); ok {
			if dir := strings.Replace(strings.Trim(value, `"`), "$HOME", home, 1); filepath.IsAbs(dir) {
				return dir
			}
		}
	}
	return filepath.Join(home, "Downloads")
}
