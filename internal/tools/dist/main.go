// Command dist writes the packages for every system, and their SHA-256 sums.
// It works from the root of the repository, and changes nothing outside -out.
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"linefall/internal/tools/release"
)

func main() {
	log.SetFlags(0)
	out := flag.String("out", "dist", "folder to write to")
	web := flag.String("web", "dist/web", "the site that the web command wrote")
	name := flag.String("version", "0.0.0", "the game's version")
	flag.Parse()
	if err := run(*out, *web, *name); err != nil {
		log.Fatal("dist: ", err)
	}
}

func run(out, web, name string) error {
	v, err := parseVersion(name)
	if err != nil {
		return err
	}
	site, err := readSite(web)
	if err != nil {
		return err
	}
	p := packager{version: v, time: commitTime(), site: site, compile: func(t release.Target) (program, error) {
		log.Printf("building %s/%s", t.OS, t.Arch)
		binary, err := t.Build(".", name)
		if err != nil {
			return program{}, err
		}
		licences, err := t.Licences(".")
		return program{binary, licences}, err
	}}
	var packages []file
	for _, pack := range []func() ([]file, error){p.linux, p.windows, p.macOS, p.web} {
		files, err := pack()
		if err != nil {
			return err
		}
		packages = append(packages, files...)
	}
	return publish(out, packages)
}

// publish replaces the packages that an earlier run listed in dir with new ones.
func publish(dir string, packages []file) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	sumsPath := filepath.Join(dir, "SHA256SUMS")
	earlier, _ := os.ReadFile(sumsPath) // absent on a first run
	for line := range strings.Lines(string(earlier)) {
		if _, name, ok := strings.Cut(strings.TrimSpace(line), "  "); ok {
			os.Remove(filepath.Join(dir, filepath.Base(name)))
		}
	}
	var sums bytes.Buffer
	for _, f := range packages {
		if err := os.WriteFile(filepath.Join(dir, f.name), f.data, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(f.data), f.name)
		log.Printf("%5.1f MB  %s", float64(len(f.data))/1e6, filepath.Join(dir, f.name))
	}
	return os.WriteFile(sumsPath, sums.Bytes(), 0o644)
}
