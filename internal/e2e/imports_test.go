//go:build linux

package e2e

import (
	"slices"
	"strings"
	"testing"

	"linefall/internal/tools/release"
)

// layer places a package of the module. None may import from a higher layer than its own.
func layer(path string) int {
	for i, roots := range [][]string{
		{"game"},
		nil, // the rest
		{"audio", "internal/play"},
		{"ui"},
		{"internal/tools", "internal/rig", "internal/e2e"},
	} {
		if within(path, roots...) {
			return i
		}
	}
	if path == "linefall" {
		return layer("linefall/ui")
	}
	return 1
}

func within(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(path+"/", "linefall/"+root+"/") })
}

func TestImportsPointOneWay(t *testing.T) {
	for _, target := range []release.Target{{OS: "linux", Arch: "amd64"}, {OS: "windows", Arch: "amd64"}, {OS: "darwin", Arch: "arm64"}, {OS: "js", Arch: "wasm"}} {
		listing, err := target.Go("list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")
		must(t, err)
		if !strings.Contains(listing, "\nlinefall/game ") {
			t.Fatalf("go list does not show the game package:\n%s", listing)
		}
		for line := range strings.Lines(listing) {
			paths := strings.Fields(line)
			for _, imported := range paths[1:] {
				if rule := brokenRule(paths[0], imported); rule != "" {
					t.Errorf("%s: %s imports %s, but %s", target.OS, paths[0], imported, rule)
				}
			}
		}
	}
}

func brokenRule(importer, imported string) string {
	host, _, _ := strings.Cut(imported, "/")
	own, engine := host == "linefall", strings.HasPrefix(imported, "github.com/hajimehoshi/ebiten/") || strings.HasPrefix(imported, "github.com/ebitengine/")
	switch {
	case within(importer, "game") && (own || strings.Contains(host, ".")):
		return "game uses only the standard library"
	case engine && importer != "linefall" && !within(importer, "ui", "audio", "internal/tools/bench"):
		return "only main, ui and audio use Ebitengine"
	case own && layer(imported) > layer(importer):
		return "imports point from ui to audio and play, to the rest, to game"
	case own && within(importer, "audio", "internal/play") && within(imported, "audio", "internal/play") && within(importer, "audio") != within(imported, "audio"):
		return "audio and play do not know each other"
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
		{"linefall", "linefall/internal/rig"},
	} {
		if brokenRule(pair[0], pair[1]) == "" {
			t.Errorf("%s may import %s", pair[0], pair[1])
		}
	}
}
