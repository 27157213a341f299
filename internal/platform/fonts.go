//go:build !js

package platform

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// SystemFonts returns the paths of installed fonts that are likely to cover
// Chinese, Japanese, Korean, Cyrillic and symbols, best first. Some are
// collections (.ttc). It walks the font folders, so call it once, when needed.
func SystemFonts() []string { return findFonts(fontFolders()) }

func fontFolders() []string {
	home, _ := os.UserHomeDir()
	switch runtime.GOOS {
	case "windows":
		return []string{filepath.Join(os.Getenv("SystemRoot"), "Fonts"), filepath.Join(os.Getenv("LocalAppData"), `Microsoft\Windows\Fonts`)}
	case "darwin":
		return []string{"/System/Library/Fonts", "/Library/Fonts", filepath.Join(home, "Library/Fonts")}
	}
	return []string{"/usr/share/fonts", "/usr/local/share/fonts", filepath.Join(home, ".local/share/fonts"), filepath.Join(home, ".fonts")}
}

func findFonts(folders []string) []string {
	installed := map[string]string{}
	for _, folder := range folders {
		// Walking a file system follows the folder if it is a link; unreadable parts are passed over.
		fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				installed[strings.ToLower(entry.Name())] = filepath.Join(folder, path)
			}
			return nil
		})
	}
	var found []string
	for name := range strings.SplitSeq(wantedFonts, ",") {
		if path, ok := installed[strings.ToLower(strings.TrimSpace(name))]; ok {
			found = append(found, path)
		}
	}
	return found
}

// wantedFonts has a line each for Windows, macOS and Linux, within these
// groups: Cyrillic and Greek, first because CJK fonts draw them too wide;
// Chinese; Korean and Japanese; symbols.
const wantedFonts = `
	segoeui.ttf, arial.ttf,
	HelveticaNeue.ttc,
	NotoSans-Regular.ttf, DejaVuSans.ttf, LiberationSans-Regular.ttf,

	msyh.ttc, msyh.ttf, msjh.ttc, simhei.ttf, simsun.ttc,
	Hiragino Sans GB.ttc, STHeiti Medium.ttc, PingFang.ttc,
	NotoSansCJK-Regular.ttc, NotoSansCJKsc-Regular.otf, NotoSansCJK-VF.ttc, SourceHanSans-Regular.ttc, SourceHanSansCN-Regular.otf,
	wqy-microhei.ttc, wqy-zenhei.ttc, DroidSansFallbackFull.ttf,

	malgun.ttf, YuGothM.ttc, meiryo.ttc, msgothic.ttc,
	AppleSDGothicNeo.ttc, Arial Unicode.ttf,
	NanumGothic.ttf, ipagp.ttf,

	seguisym.ttf, seguiemj.ttf,
	Apple Symbols.ttf,
	NotoSansSymbols-Regular.ttf, NotoSansSymbols2-Regular.ttf, Symbola_hint.ttf, unifont.otf`
