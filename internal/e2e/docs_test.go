//go:build linux

package e2e

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func anchorsOf(page []byte) (anchors []string) {
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllSubmatch(page, -1) {
		words := regexp.MustCompile(`[^\pL\pN_ -]`).ReplaceAllString(strings.ToLower(string(heading[1])), "")
		anchors = append(anchors, strings.ReplaceAll(words, " ", "-"))
	}
	return anchors
}

func TestTheDocsLinksLeadSomewhere(t *testing.T) {
	pages, err := filepath.Glob("docs/*.md")
	must(t, err)
	var listed []string
	for _, page := range append(pages, "README.md") {
		text, err := os.ReadFile(page)
		must(t, err)
		for _, link := range regexp.MustCompile(`\]\(([^):#]*)#?([^):]*)\)`).FindAllStringSubmatch(string(text), -1) {
			path := filepath.Join(filepath.Dir(page), cmp.Or(link[1], filepath.Base(page)))
			if page == "README.md" {
				listed = append(listed, path)
			}
			if _, err := os.Stat(path); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if target, _ := os.ReadFile(path); link[2] != "" && !slices.Contains(anchorsOf(target), link[2]) {
				t.Errorf("%s: %s has no heading %s", page, path, link[2])
			}
		}
	}
	for _, page := range pages {
		if !slices.Contains(listed, page) {
			t.Errorf("the README does not list %s", page)
		}
	}
}
