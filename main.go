// Linefall is a falling-block game that teaches you, and that friends join from a link.
package main

import (
	"cmp"
	"fmt"
	"os"
	"runtime/debug"

	"linefall/internal/cli"
	"linefall/internal/platform"
	"linefall/ui"
)

// version is set by the Makefile, from git.
var version string

func main() {
	platform.AttachConsole()
	window, exit := cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr, cmp.Or(version, moduleVersion()))
	if window == nil {
		os.Exit(exit)
	}
	if err := ui.Run(ui.Options(*window)); err != nil {
		fmt.Fprintln(os.Stderr, "linefall:", err)
		os.Exit(1)
	}
}

// moduleVersion is what a plain go build or go install knows.
func moduleVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version
	}
	return "unknown"
}
