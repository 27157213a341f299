package ui

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"linefall/assets"
	"linefall/internal/lang"
	"linefall/ui/internal/canvas"
)

func readTables(t *testing.T, code string) map[string]string {
	texts := map[string]string{}
	names, _ := fs.Glob(assets.Files(), "text/*."+code+".txt")
	for _, name := range names {
		data, _ := fs.ReadFile(assets.Files(), name)
		for line := range strings.Lines(string(data)) {
			if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
				continue
			}
			key, text, ok := strings.Cut(line, " = ")
			if _, twice := texts[key]; !ok || twice {
				t.Errorf("%s: bad or repeated line %q", name, line)
			}
			texts[key] = text
		}
	}
	return texts
}

func TestEveryLanguageHasEveryTextAndGlyph(t *testing.T) {
	english, embedded := readTables(t, "en"), canvas.New(nil)
	placeholders := func(text string) []string {
		return slices.Sorted(slices.Values(regexp.MustCompile(`\{\d\}`).FindAllString(text, -1)))
	}
	for _, code := range lang.Codes() {
		texts := readTables(t, code)
		if !slices.Equal(slices.Sorted(maps.Keys(texts)), slices.Sorted(maps.Keys(english))) {
			t.Errorf("%s has other keys than English", code)
		}
		for key, text := range texts {
			if !slices.Equal(placeholders(text), placeholders(english[key])) {
				t.Errorf("%s: %s has other placeholders than English", code, key)
			}
			for _, r := range text {
				if !embedded.HasGlyph(r) {
					t.Errorf("%s: %s needs %q: run make fonts", code, key, r)
				}
			}
		}
	}
}

// source parses the code of the game, apart from its tests and tools.
func source(t *testing.T) map[string]*ast.File {
	files := map[string]*ast.File{}
	for _, root := range []string{".", "../internal"} {
		err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
			case slices.Contains([]string{"testdata", "tools", "rig"}, entry.Name()):
				return fs.SkipDir
			case strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go"):
				files[filepath.ToSlash(path)], err = parser.ParseFile(token.NewFileSet(), path, nil, 0)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return files
}

func TestTheSourceAndTheTextsHaveTheSameKeys(t *testing.T) {
	english, families := readTables(t, "en"), map[string]bool{}
	for key := range english {
		family, _, _ := strings.Cut(key, ".")
		families[family] = true
	}
	keyLike, fileLike := regexp.MustCompile(`^([a-z]+)\.[a-zA-Z.]*$`), regexp.MustCompile(`\.(json|lfr)$|^(crash|linefall)\.log$`)
	var used []string
	for path, file := range source(t) {
		for node := range ast.Preorder(file) {
			literal, ok := node.(*ast.BasicLit)
			if !ok {
				continue
			}
			key, _ := strconv.Unquote(literal.Value)
			parts := keyLike.FindStringSubmatch(key)
			// Outside ui, a dotted word may be anything.
			if parts == nil || fileLike.MatchString(key) || strings.HasPrefix(path, "..") && !families[parts[1]] {
				continue
			}
			if used = append(used, key); english[key] == "" && !strings.HasSuffix(key, ".") {
				t.Errorf("%s uses %s, which has no text", path, key)
			}
		}
	}
	for key := range english {
		if !slices.ContainsFunc(used, func(u string) bool { return key == u || strings.HasPrefix(key, strings.TrimSuffix(u, ".")+".") }) {
			t.Errorf("nothing uses the text %s", key)
		}
	}
}
