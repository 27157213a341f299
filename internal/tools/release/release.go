// Package release compiles the game for shipping and gathers the licences that
// must go with it. It works from the root of the repository.
package release

import (
	"bytes"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A Target is a system to build for, in the terms of GOOS and GOARCH.
type Target struct{ OS, Arch string }

//go:embed flags.txt
var flagsText string

// Flags returns those of go build that every release is compiled with.
func Flags() (flags []string) {
	for line := range strings.Lines(flagsText) {
		if strings.HasPrefix(line, "-") {
			flags = append(flags, strings.TrimSpace(line))
		}
	}
	return flags
}

// Build compiles the main package in dir and returns the program.
func (t Target) Build(dir, version string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "linefall-build-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	linkFlags := "-s -w -X main.version=" + version
	if t.Arch == "amd64" {
		linkFlags += " -funcalign=8"
	}
	if t.OS == "windows" {
		linkFlags += " -H windowsgui"
	}
	program := filepath.Join(scratch, "program")
	if _, err := t.Go(slices.Concat([]string{"build"}, Flags(), []string{"-ldflags", linkFlags, "-o", program, dir})...); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}

// Go runs the go command for the target and returns what it prints. The zero Target is this machine.
func (t Target) Go(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.OS, "GOARCH="+t.Arch)
	var complaints bytes.Buffer
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", strings.Join(args, " "), err, &complaints)
	}
	return strings.TrimSpace(string(out)), nil
}
