package audio

import "linefall/audio/internal/band"

const (
	trackAll = "all"
	trackOwn = "own"
)

// Tracks returns the ids of the built-in pieces, in the order that "all" plays them.
func Tracks() []string { return band.Tracks() }
