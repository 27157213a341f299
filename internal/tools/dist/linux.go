package main

import (
	"bytes"
	"crypto/md5"
	"fmt"
	"os"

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
	data, err := tarGzOf([]file{
		{name: folder + "/linefall", data: game.binary, executable: true},
		{name: folder + "/linefall.desktop", data: p.text("linefall.desktop")},
		{name: folder + "/linefall.png", data: icon},
		{name: folder + "/README.txt", data: p.text("linux.txt")},
		{name: folder + "/LICENSES.txt", data: game.licences},
	}, p.time)
	return file{name: folder + ".tar.gz", data: data}, err
}

func (p packager) deb(game program) (file, error) {
	files := []file{
		{name: "./usr/bin/linefall", data: game.binary, executable: true},
		{name: "./usr/share/applications/linefall.desktop", data: p.text("linefall.desktop")},
		{name: "./usr/share/doc/linefall/copyright", data: game.licences},
	}
	for _, size := range []string{"16", "24", "32", "48", "64", "128", "256", "512"} {
		icon, err := os.ReadFile(iconPath(size))
		if err != nil {
			return file{}, err
		}
		files = append(files, file{name: "./usr/share/icons/hicolor/" + size + "x" + size + "/apps/linefall.png", data: icon})
	}
	var sums bytes.Buffer
	values := blanks{Version: p.version}
	for _, f := range files {
		fmt.Fprintf(&sums, "%x  %s\n", md5.Sum(f.data), f.name[len("./"):])
		values.InstalledKB += (len(f.data) + 1023) / 1024
	}
	control, err := tarGzOf([]file{{name: "./control", data: fill("control", values)}, {name: "./md5sums", data: sums.Bytes()}}, p.time)
	if err != nil {
		return file{}, err
	}
	contents, err := tarGzOf(files, p.time)
	return file{name: "linefall_" + p.version.Name + "_amd64.deb", data: arOf([]file{
		{name: "debian-binary", data: []byte("2.0\n")},
		{name: "control.tar.gz", data: control},
		{name: "data.tar.gz", data: contents},
	}, p.time)}, err
}
