package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"linefall/internal/tools/release"
)

func (p packager) deb(game program) (file, error) {
	files := []file{
		{name: "/usr/bin/linefall", data: game.binary, executable: true},
		{name: "/usr/share/applications/linefall.desktop", data: p.text("linefall.desktop")},
		{name: "/usr/share/mime/packages/linefall.xml", data: p.text("linefall.xml")},
		{name: "/usr/share/doc/linefall/copyright", data: game.licences},
	}
	for _, size := range []string{"16", "24", "32", "48", "64", "128", "256", "512"} {
		icon, err := os.ReadFile(iconPath(size))
		if err != nil {
			return file{}, err
		}
		files = append(files, file{name: "/usr/share/icons/hicolor/" + size + "x" + size + "/apps/linefall.png", data: icon})
	}
	data, err := p.debOf(slices.Concat(files, p.publicServerIn("/usr/share/linefall/server"), p.siteIn("/usr/share/linefall/web")))
	return file{name: "linefall_" + p.version.Name + "_amd64.deb", data: data}, err
}

// debOf runs nfpm, with the files added to the contents that end its template.
func (p packager) debOf(files []file) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "linefall-deb-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	config := p.text("nfpm.yaml")
	for i, f := range files {
		source := filepath.Join(scratch, fmt.Sprint(i))
		if err := os.WriteFile(source, f.data, 0o644); err != nil {
			return nil, err
		}
		config = fmt.Appendf(config, "  - {src: %q, dst: %q, file_info: {mode: %#o}}\n", source, f.name, f.mode())
	}
	configPath, debPath := filepath.Join(scratch, "nfpm.yaml"), filepath.Join(scratch, "linefall.deb")
	if err := os.WriteFile(configPath, config, 0o644); err != nil {
		return nil, err
	}
	var thisMachine release.Target
	if _, err := thisMachine.Go("tool", "-modfile=.ci/nfpm.mod", "nfpm", "package", "--config", configPath, "--target", debPath); err != nil {
		return nil, err
	}
	return os.ReadFile(debPath)
}
