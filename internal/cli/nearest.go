package cli

import "strings"

// nearest returns the name that the fewest slips, up to a limit, turn into word, or "".
func nearest(word string, names []string, limit int) string {
	word = strings.ToLower(word)
	for slips := range limit + 1 {
		for _, name := range names {
			if within(word, name, slips) {
				return name
			}
		}
	}
	return ""
}

// within reports whether so many letters added, dropped, changed or swapped make a into b.
func within(a, b string, slips int) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if a == "" || b == "" || slips == 0 {
		return len(a)+len(b) <= slips
	}
	swapped := len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0]
	return within(a[1:], b, slips-1) || within(a, b[1:], slips-1) || within(a[1:], b[1:], slips-1) ||
		swapped && within(a[2:], b[2:], slips-1)
}
