package release

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestLicenceFilesComeFromEveryFolderAbove(t *testing.T) {
	module := fstest.MapFS{"LICENSE": {}, "NOTICE.md": {}, "license.go": {}, "a/COPYING.txt": {}, "a/b/b.go": {}, "c/LICENSE": {}}
	got, err := licenceFiles(module, "a/b")
	if want := []string{"a/COPYING.txt", "LICENSE", "NOTICE.md"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	if _, err := licenceFiles(fstest.MapFS{"a.go": {}}, "."); err == nil {
		t.Error("a module with no licence was accepted")
	}
}

func TestLicencesFollowWhatIsLinked(t *testing.T) {
	t.Chdir("../../..")
	for target, linksClipboard := range map[Target]bool{{"linux", "amd64"}: true, {"js", "wasm"}: false} {
		text, err := target.Licences("./internal/platform")
		if err != nil {
			t.Fatal(err)
		}
		for phrase, want := range map[string]bool{
			"The Linefall authors": true, "SIL OPEN FONT LICENSE": true, "The Go Authors": true, "go-locale": true,
			"github.com/atotto/clipboard": linksClipboard, "go-rod": false,
		} {
			if got := strings.Contains(string(text), phrase); got != want {
				t.Errorf("%v: mentions %q is %v", target, phrase, got)
			}
		}
	}
}
