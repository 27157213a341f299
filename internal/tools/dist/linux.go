package main

import (
	"fmt"
	"os"
	"slices"

	"linefall/internal/tools/release"
)

func (p packager) linux() ([]file, error) {
	var packages []file
	for _, arch := range []string{"amd64", "arm64"} {
		game, err := p.compile(release.Target{OS: "linux", Arch: arch})
		if err != nil {
			return nil, err
		}
		tarball, err := p.tarball(game, arch)
		if err != nil {
			return nil, err
		}
		packages = append(packages, tarball)
		if arch == "amd64" {
			deb, err := p.deb(game)
			if err != nil {
				return nil, err
			}
			packages = append(packages, deb)
		}
	}
	return packages, nil
}

func (p packager) tarball(game program, arch string) (file, error) {
	icon, err := os.ReadFile(iconPath("256"))
	if err != nil {
		return file{}, err
	}
	folder := fmt.Sprintf("linefall-%s-linux-%s", p.version.Name, arch)
	data, err := tarGzOf(slices.Concat([]file{
		{name: folder + "/linefall", data: game.binary, executable: true},
		{name: folder + "/linefall.desktop", data: p.text("linefall.desktop")},
		{name: folder + "/linefall.xml", data: p.text("linefall.xml")},
		{name: folder + "/linefall.png", data: icon},
		{name: folder + "/README.txt", data: p.text("linux.txt")},
		{name: folder + "/LICENSES.txt", data: game.licences},
	}, p.publicServerIn(folder+"/server"), p.siteIn(folder+"/web")), p.time)
	return file{name: folder + ".tar.gz", data: data}, err
}
