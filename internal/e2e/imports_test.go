//go:build linux

package e2e

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"linefall/internal/tools/release"
)

// layers is the table in docs/architecture.md, from the top down. A package may import only from rows below its own.
func layers(t *testing.T) (rows [][]string) {
	doc, err := os.ReadFile("docs/architecture.md")
	must(t, err)
	_, section, _ := strings.Cut(string(doc), "\n## Packages\n")
	section, _, _ = strings.Cut(section, "\n## ")
	for _, row := range regexp.MustCompile("(?m)^\\| (`.*?`) \\|").FindAllStringSubmatch(section, -1) {
		rows = append(rows, strings.Split(strings.ReplaceAll(row[1], "`", ""), ", "))
	}
	return rows
}

// place returns a package's row, or -1, and the entry that it falls under. "…" stands for whatever lies below a package.
func place(rows [][]string, path string) (row int, entry string) {
	for i, entries := range rows {
		for _, entry := range entries {
			root, withBelow := strings.CutSuffix(entry, "/…")
			if path == "linefall/"+entry || withBelow && within(path, root) || entry == "main.go" && path == "linefall" {
				return i, entry
			}
		}
	}
	return -1, ""
}

func within(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(path+"/", "linefall/"+root+"/") })
}

func TestImportsPointOneWay(t *testing.T) {
	rows := layers(t)
	for _, target := range []release.Target{{OS: "linux", Arch: "amd64"}, {OS: "windows", Arch: "amd64"}, {OS: "darwin", Arch: "arm64"}, {OS: "js", Arch: "wasm"}} {
		listing, err := target.Go("list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")
		must(t, err)
		if !strings.Contains(listing, "\nlinefall/game ") {
			t.Fatalf("go list does not show the game package:\n%s", listing)
		}
		for line := range strings.Lines(listing) {
			paths := strings.Fields(line)
			for _, imported := range paths[1:] {
				if rule := brokenRule(rows, paths[0], imported); rule != "" {
					t.Errorf("%s: %s imports %s, but %s", target.OS, paths[0], imported, rule)
				}
			}
		}
	}
}

func brokenRule(rows [][]string, importer, imported string) string {
	host, _, _ := strings.Cut(imported, "/")
	own, engine := host == "linefall", strings.HasPrefix(imported, "github.com/hajimehoshi/ebiten/") || strings.HasPrefix(imported, "github.com/ebitengine/")
	fromRow, from := place(rows, importer)
	toRow, to := place(rows, imported)
	switch {
	case fromRow < 0:
		return "it has no row in docs/architecture.md"
	case within(importer, "game") && (own || strings.Contains(host, ".")):
		return "game uses only the standard library"
	case engine && importer != "linefall" && !within(importer, "ui", "audio", "internal/tools/bench"):
		return "only main, ui and audio use Ebitengine"
	case own && toRow <= fromRow && from != to:
		return "imports point down the table in docs/architecture.md"
	}
	return ""
}

func TestImportRulesRefuse(t *testing.T) {
	for _, pair := range [][2]string{
		{"linefall/game", "linefall/assets"},
		{"linefall/game", "golang.org/x/text"},
		{"linefall/internal/play", "github.com/hajimehoshi/ebiten/v2"},
		{"linefall/internal/store", "linefall/internal/play"},
		{"linefall/internal/play", "linefall/audio"},
		{"linefall/audio", "linefall/ui"},
		{"linefall/internal/bot", "linefall/internal/review"},
		{"linefall/internal/unlisted", "linefall/game"},
		{"linefall/ui/internal/shell", "linefall/ui/internal/stage"},
		{"linefall/ui/internal/screen/menu", "linefall/ui/internal/screen/study"},
		{"linefall/ui/internal/screen/study", "linefall/ui/internal/screen/menu"},
		{"linefall", "linefall/internal/rig"},
	} {
		if brokenRule(layers(t), pair[0], pair[1]) == "" {
			t.Errorf("%s may import %s", pair[0], pair[1])
		}
	}
}
