package main

import (
	"fmt"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// A version is three numbers and, between releases, what git describe adds: 1.2.0-3-g1a2b3c4.
type version struct {
	Name    string
	Numbers string // all that Windows and macOS accept
}

func parseVersion(name string) (version, error) {
	parts := regexp.MustCompile(`^(\d+\.\d+\.\d+)(-[0-9A-Za-z.]+)*$`).FindStringSubmatch(name)
	if parts == nil {
		return version{}, fmt.Errorf("the version %q is not of the form 1.2.0 or 1.2.0-rc1", name)
	}
	return version{Name: name, Numbers: parts[1]}, nil
}

// Debian returns the version in a form that dpkg puts in the right order:
// 1.2.0~rc1 comes before 1.2.0, and 1.2.0+3+g1a2b3c4 after it.
func (v version) Debian() string {
	suffix := strings.TrimPrefix(v.Name, v.Numbers)
	if regexp.MustCompile(`^-(alpha|beta|rc)`).MatchString(suffix) {
		suffix = "~" + suffix[1:]
	}
	return v.Numbers + strings.ReplaceAll(suffix, "-", "+")
}

// commitTime dates the packaged files, so that one commit always gives the same packages.
func commitTime() time.Time {
	out, _ := exec.Command("git", "log", "-1", "--format=%ct").Output()
	seconds, err := strconv.ParseInt(strings.TrimSpace(string(out)), 10, 64)
	if err != nil {
		return time.Now().UTC().Truncate(time.Second) // not a clone
	}
	return time.Unix(seconds, 0).UTC()
}
