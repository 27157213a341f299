//go:build linux

package rig

import (
	"slices"

	"linefall/internal/tools/release"
)

// Build compiles a main package to path as a release would be, with any further flags of go build.
func Build(path, pkg string, flags ...string) error {
	_, err := release.Target{}.Go(slices.Concat([]string{"build", "-ldflags", "-s -w", "-o", path}, release.Flags(), flags, []string{pkg})...)
	return err
}
