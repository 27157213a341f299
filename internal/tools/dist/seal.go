package main

import (
	"crypto/sha1"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"

	"linefall/internal/tools/release"
)

const bundleID = "game.linefall.Linefall"

// sealed is a resource as CodeResources lists it, with its hashes in base64.
type sealed struct{ Name, SHA1, SHA256 string }

// seal returns a bundle's CodeResources. The files' names start from its Contents folder.
func seal(resources []file) []byte {
	var list []sealed
	for _, f := range resources {
		old, current := sha1.Sum(f.data), sha256.Sum256(f.data)
		list = append(list, sealed{f.name, base64.StdEncoding.EncodeToString(old[:]), base64.StdEncoding.EncodeToString(current[:])})
	}
	return fill("CodeResources", list)
}

// signed returns the programs with ad-hoc signatures that cover the bundle's Info.plist and seal.
func signed(plist, seal []byte, programs ...[]byte) ([][]byte, error) {
	scratch, err := os.MkdirTemp("", "linefall-sign-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	var paths []string
	for i, data := range append([][]byte{plist, seal}, programs...) {
		paths = append(paths, filepath.Join(scratch, fmt.Sprint(i)))
		if err := os.WriteFile(paths[i], data, 0o644); err != nil {
			return nil, err
		}
	}
	var thisMachine release.Target
	if _, err := thisMachine.Go(append([]string{"run", "-C", ".ci/sign", ".", bundleID}, paths...)...); err != nil {
		return nil, err
	}
	var results [][]byte
	for _, path := range paths[2:] {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		results = append(results, data)
	}
	return results, nil
}
