package audio

import (
	"fmt"
	"slices"

	"linefall/assets"
	"linefall/audio/internal/score"
	"linefall/audio/internal/synth"
)

const (
	trackAll = "all"
	trackOwn = "own"
)

// Tracks returns the ids of the built-in pieces, in the order that "all" plays them.
func Tracks() []string {
	return []string{"skyline", "jasmine", "kalinka", "minuet"}
}

// programme is a choice of music: the player's own, or else a track.
type programme struct {
	own   *Music
	track string
}

func (p programme) source() source {
	switch {
	case p.own != nil:
		return p.own.clip.Loop()
	case slices.Contains(Tracks(), p.track):
		return synth.Loop(song(p.track))
	}
	return &playlist{tracks: Tracks()}
}

// song reads a built-in score. The tests read them all, so it cannot fail.
func song(id string) synth.Song {
	text, err := assets.Score(id)
	if err != nil {
		panic(err)
	}
	s, err := score.Parse(text)
	if err != nil {
		panic(fmt.Errorf("score %s: %w", id, err))
	}
	return s
}

// playlist plays each track in turn, for ever.
type playlist struct {
	tracks  []string
	next    int
	current synth.Performer
}

func (p *playlist) Fill(out []float32) int {
	n := p.current.Fill(out)
	for n < len(out) {
		p.current = *synth.Once(song(p.tracks[p.next]))
		p.next = (p.next + 1) % len(p.tracks)
		n += p.current.Fill(out[n:])
	}
	return n
}
