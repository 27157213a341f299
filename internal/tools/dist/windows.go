package main

import (
	"os"
	"path/filepath"

	"linefall/internal/tools/release"
)

func (p packager) windows() ([]file, error) {
	game, err := p.compile(release.Target{OS: "windows", Arch: "amd64"})
	if err != nil {
		return nil, err
	}
	exe, err := p.withResources(game.binary)
	if err != nil {
		return nil, err
	}
	return p.zip("windows-amd64", append([]file{
		{name: "linefall.exe", data: exe, executable: true},
		{name: "README.txt", data: p.text("windows.txt")},
		{name: "LICENSES.txt", data: game.licences},
	}, p.siteIn("web")...))
}

// withResources adds the icon, version and manifest to a linked program. The
// usual way, a .syso file beside main.go, would litter the source tree.
func (p packager) withResources(exe []byte) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "linefall-resources-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	if err := os.CopyFS(scratch, os.DirFS(filepath.Dir(iconPath("16")))); err != nil {
		return nil, err
	}
	exePath, listPath := filepath.Join(scratch, "linefall.exe"), filepath.Join(scratch, "winres.json")
	for path, data := range map[string][]byte{exePath: exe, listPath: p.text("winres.json")} {
		if err := os.WriteFile(path, data, 0o644); err != nil {
			return nil, err
		}
	}
	var thisMachine release.Target
	if _, err := thisMachine.Go("tool", "-modfile=.ci/tools.mod", "go-winres", "patch", "--no-backup", "--in", listPath, exePath); err != nil {
		return nil, err
	}
	return os.ReadFile(exePath)
}
