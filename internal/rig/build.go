//go:build linux

package rig

import "linefall/internal/tools/release"

// Build compiles a main package to path as a release would be, with any further flags of go build.
func Build(path, pkg string, flags ...string) error {
	args := append([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags", "-s -w", "-o", path}, flags...)
	_, err := release.Target{}.Go(append(args, pkg)...)
	return err
}
