//go:build linux

package e2e

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"linefall/internal/rig"
	"linefall/internal/tools/release"
)

// built holds the programs, each built when the first test wants it.
var built struct {
	program, site, inputProbe func() (string, error)
}

func TestMain(m *testing.M) {
	if err := os.Chdir("../.."); err != nil {
		log.Fatal(err)
	}
	dir, err := os.MkdirTemp("", "linefall-e2e-")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	built.program = sync.OnceValues(func() (string, error) {
		path := filepath.Join(dir, "linefall")
		return path, rig.Build(path, ".")
	})
	built.inputProbe = sync.OnceValues(func() (string, error) {
		path := filepath.Join(dir, "probe")
		return path, rig.Build(path, inputProbe)
	})
	built.site = sync.OnceValues(func() (string, error) {
		path := filepath.Join(dir, "web")
		_, err := release.Target{}.Go("run", "./internal/tools/web", "-out", path)
		return path, err
	})
	m.Run()
}

func need(t *testing.T, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") != "true" {
			t.Skipf("%s is not installed", program)
		} else {
			must(t, err)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func until(t *testing.T, what string, holds func() bool) {
	t.Helper()
	must(t, rig.Until(what, holds))
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
