//go:build !js

package host

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"linefall/internal/link"
)

const pageFile = "index.html"

// mediaType returns "" for a name that is not part of the web build. Nothing else is ever read from the disk.
func mediaType(name string) string {
	switch name {
	case "loader.js", "wasm_exec.js", "sw.js":
		return "text/javascript; charset=utf-8"
	case "linefall.wasm":
		return "application/wasm"
	case "manifest.json":
		return "application/manifest+json"
	case "icon-32.png", "icon-192.png", "icon-512.png", "icon-maskable.png":
		return "image/png"
	case "LICENSES.txt":
		return "text/plain; charset=utf-8"
	}
	return ""
}

// site serves the web build. It looks at the disk for each request, so a build may come or change while it runs.
type site struct {
	folders []string // the first that has a page counts

	packing sync.Mutex
	packed  map[string]packedFile
}

type packedFile struct {
	version string
	gzipped []byte
}

// besideProgram lists where the packages put the web build, and where make web does for a plain go build.
func besideProgram() (folders []string) {
	program, err := os.Executable()
	if err == nil {
		program, err = filepath.EvalSymlinks(program)
	}
	if err != nil {
		return nil
	}
	for _, place := range []string{"web", "../Resources/web", "../share/linefall/web", "dist/web"} {
		folders = append(folders, filepath.Join(filepath.Dir(program), place))
	}
	return folders
}

// folder returns "" if there is no web build. Somebody else's folder that happens to be called web is none.
func (s *site) folder() string {
	for _, folder := range s.folders {
		_, noPage := os.Stat(filepath.Join(folder, pageFile))
		_, noGame := os.Stat(filepath.Join(folder, "linefall.wasm"))
		if noPage == nil && noGame == nil {
			return folder
		}
	}
	return ""
}

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name, folder := strings.TrimPrefix(r.URL.Path, "/"), s.folder()
	w.Header().Set("Cache-Control", "no-cache")
	switch {
	case name == "" || name == pageFile || isRoomPath(r.URL.Path):
		// Whether the room exists is not told here, where guesses would go uncounted.
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = w.Write(page(folder)) // to a visitor who has left, there is nothing to say
	case folder == "" || mediaType(name) == "":
		http.NotFound(w, r)
	default:
		if err := s.serveFile(w, r, folder, name); err != nil {
			http.NotFound(w, r)
		}
	}
}

// page returns the game's page, made to find its files from any path and marked as coming from a server.
func page(folder string) []byte {
	const charset = `<meta charset="utf-8">`
	text, err := os.ReadFile(filepath.Join(folder, pageFile))
	if folder == "" || err != nil {
		return []byte(noWebBuild)
	}
	return bytes.Replace(text, []byte(charset), []byte(charset+`<base href="/"><meta name="`+link.PageMark+`" content="">`), 1)
}

func (s *site) serveFile(w http.ResponseWriter, r *http.Request, folder, name string) error {
	file, err := os.Open(filepath.Join(folder, name))
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	header := w.Header()
	var content io.ReadSeeker = file
	version := versionOf(info)
	if !strings.HasSuffix(name, ".png") && takesGzip(r) {
		gzipped, err := s.pack(name, version, file)
		if err != nil {
			return err
		}
		content, version = bytes.NewReader(gzipped), version+"-gzip"
		header.Set("Content-Encoding", "gzip")
	}
	// The page names its files by their build, so under such a name a file never changes.
	if build := r.URL.Query().Get("v"); build != "" && bytes.Contains(page(folder), []byte("?v="+build+`"`)) {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	header.Set("Content-Type", mediaType(name))
	header.Set("Vary", "Accept-Encoding")
	header.Set("ETag", `"`+version+`"`)
	http.ServeContent(w, r, name, time.Time{}, content)
	return nil
}

func versionOf(info fs.FileInfo) string {
	return fmt.Sprintf("%x-%x", info.ModTime().UnixNano(), info.Size())
}

func takesGzip(r *http.Request) bool {
	for coding := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		name, weight, weighed := strings.Cut(strings.ReplaceAll(strings.ToLower(coding), " ", ""), ";q=")
		if name == "gzip" {
			return !weighed || strings.Trim(weight, "0.") != ""
		}
	}
	return false
}

// pack compresses a file once for each of its versions.
func (s *site) pack(name, version string, file io.Reader) ([]byte, error) {
	s.packing.Lock()
	defer s.packing.Unlock()
	if s.packed[name].version != version {
		var gzipped bytes.Buffer
		packer := gzip.NewWriter(&gzipped)
		if _, err := io.Copy(packer, file); err != nil {
			return nil, err
		}
		if err := packer.Close(); err != nil {
			return nil, err
		}
		s.packed[name] = packedFile{version, bytes.Clone(gzipped.Bytes())}
	}
	return s.packed[name].gzipped, nil
}

const noWebBuild = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Linefall</title>
<body style="margin: 15vh auto; padding: 0 24px; max-width: 32em; background: #0b0e2a; color: #f2f1fb; font: 16px/1.5 system-ui, sans-serif">
<h1>Linefall</h1>
<p>This host has no web build, so you cannot play here in a browser. Copy this page's address, open the desktop game, and choose Friends, then Join.
<p>If you are the host: keep the folder <code>web</code> beside the program, as it came in the package.
<p lang="zh-Hans">这台主机没有网页版，无法在浏览器中游玩。请复制本页地址，打开桌面版游戏，选择“好友”，再选择“加入”。
<p lang="zh-Hans">如果你是主机：请像安装包中那样，把 <code>web</code> 文件夹放在程序旁边。
</body>
</html>
`
