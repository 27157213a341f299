package main

import (
	"bytes"
	"embed"
	"fmt"
	"os"
	"path/filepath"
	"text/template"
	"time"

	"linefall/internal/tools/release"
)

// A program is the game compiled for one target, with the licences of what is in it.
type program struct{ binary, licences []byte }

// A packager has one method for each system, which returns that system's packages.
type packager struct {
	version version
	time    time.Time
	compile func(release.Target) (program, error)
	site    []file // the web build
}

//go:embed files
var templates embed.FS

func (p packager) text(name string) []byte { return fill(name, blanks{p.version, p.time, bundleID}) }

// fill completes a template under files/. They are embedded, so a failure is a bug.
func fill[T blanks | []sealed](name string, values T) []byte {
	var text bytes.Buffer
	if err := template.Must(template.ParseFS(templates, "files/"+name)).Execute(&text, values); err != nil {
		panic(err)
	}
	return text.Bytes()
}

// blanks are what the templates may refer to.
type blanks struct {
	Version  version
	Time     time.Time
	BundleID string
}

// iconPath names an icon that the art command drew.
func iconPath(kind string) string { return "assets/pictures/icon-" + kind + ".png" }

func (p packager) zip(system string, files []file) ([]file, error) {
	data, err := zipOf(files, p.time)
	return []file{{name: fmt.Sprintf("linefall-%s-%s.zip", p.version.Name, system), data: data}}, err
}

// web puts index.html at the top of the archive, where game hosts look for it.
func (p packager) web() ([]file, error) { return p.zip("web", p.site) }

// siteIn returns the web build in a folder of a package. A host serves it to friends who have no game.
func (p packager) siteIn(folder string) (files []file) {
	for _, f := range p.site {
		files = append(files, file{name: folder + "/" + f.name, data: f.data})
	}
	return files
}

// publicServerIn returns what a public server needs, in a folder of a package.
func (p packager) publicServerIn(folder string) []file {
	return []file{{name: folder + "/Caddyfile", data: p.text("Caddyfile")}, {name: folder + "/linefall.service", data: p.text("linefall.service")}}
}

func readSite(site string) ([]file, error) {
	entries, err := os.ReadDir(site)
	if err != nil {
		return nil, err
	}
	var files []file
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(site, entry.Name()))
		if err != nil {
			return nil, err
		}
		files = append(files, file{name: entry.Name(), data: data})
	}
	return files, nil
}
