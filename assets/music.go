package assets

import "embed"

//go:embed music/*.score
var scores embed.FS

// Score returns the text of a built-in piece of music.
func Score(id string) (string, error) {
	text, err := scores.ReadFile("music/" + id + ".score")
	return string(text), err
}
