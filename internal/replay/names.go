package replay

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// LongestName is the most characters in a person's name.
const LongestName = 16

// CleanName makes a typed or pasted name fit to show and to store: one line of visible characters
// at their usual width, with single spaces, cut to [LongestName]. Cleaning it again changes nothing.
func CleanName(typed string) string {
	visible := strings.Map(func(r rune) rune {
		if r == utf8.RuneError || !unicode.IsGraphic(r) && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}, typed)
	name := []rune(strings.Join(strings.Fields(width.Fold.String(visible)), " "))
	return strings.TrimSpace(string(name[:min(len(name), LongestName)]))
}
