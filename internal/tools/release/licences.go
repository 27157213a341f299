package release

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Licences returns one text with the licences of the game, its fonts, Go, and
// every module that the main package in dir links for the target.
func (t Target) Licences(dir string) ([]byte, error) {
	files, err := t.moduleLicences(dir)
	if err != nil {
		return nil, err
	}
	fonts, _ := filepath.Glob("assets/fonts/*.txt") // fails only for a bad pattern
	if len(fonts) == 0 {
		return nil, errors.New("no font licences in assets/fonts: run this from the root of the repository")
	}
	for _, font := range fonts {
		files["Font: "+filepath.Base(font)] = font
	}
	root, err := t.Go("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	const goTitle = "Go and its standard library"
	files[goTitle] = filepath.Join(root, "LICENSE")
	if _, err := os.Stat(files[goTitle]); err != nil {
		// Some distributions move the file. The Go project's modules carry the same text.
		if files[goTitle], err = t.Go("list", "-m", "-f", "{{.Dir}}/LICENSE", "golang.org/x/image"); err != nil {
			return nil, err
		}
	}
	titles := append([]string{"Linefall"}, slices.Sorted(maps.Keys(files))...)
	files["Linefall"] = "LICENSE"

	var all bytes.Buffer
	for _, title := range titles {
		text, err := os.ReadFile(files[title])
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(&all, "%s\n%s\n\n%s\n\n\n", title, strings.Repeat("=", len(title)), bytes.TrimSpace(text))
	}
	return all.Bytes(), nil
}

// moduleLicences maps a heading to each licence file of a linked module. A
// module may bundle others' code, so every folder above a linked package counts.
func (t Target) moduleLicences(dir string) (map[string]string, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Version}}\t{{.Dir}}\t{{$.ImportPath}}{{end}}{{end}}"
	packages, err := t.Go("list", "-deps", "-f", format, dir)
	if err != nil {
		return nil, err
	}
	files := map[string]string{}
	for line := range strings.Lines(packages) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		module, version, root, pkg := fields[0], fields[1], fields[2], fields[3]
		names, err := licenceFiles(os.DirFS(root), path.Clean("."+strings.TrimPrefix(pkg, module)))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", pkg, err)
		}
		for _, name := range names {
			files[fmt.Sprintf("%s %s: %s", module, version, name)] = filepath.Join(root, name)
		}
	}
	return files, nil
}

func licenceFiles(module fs.FS, folder string) ([]string, error) {
	isLicence := regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)(-\w+)?(\.md|\.txt)?$`).MatchString
	var names []string
	for atRoot := false; !atRoot; folder = path.Dir(folder) {
		atRoot = folder == "."
		entries, err := fs.ReadDir(module, folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if !entry.IsDir() && isLicence(entry.Name()) {
				names = append(names, path.Join(folder, entry.Name()))
			}
		}
	}
	if len(names) == 0 {
		return nil, errors.New("no licence file found")
	}
	return names, nil
}
