// Package band plays the built-in music. It is told what is wanted at any time, and
// follows at the next bar line.
package band

import (
	"sync"
	"time"

	"linefall/audio/internal/scale"
	"linefall/audio/internal/score"
	"linefall/audio/internal/synth"
	"linefall/internal/modes"
)

// Request is the music that is wanted.
type Request struct {
	Track   string // the piece that the player chose; anything else leaves the choice to the band
	Layers  score.Layers
	Muffled bool

	Game   bool // one is being followed, which has this energy and seed
	Energy modes.Energy
	Seed   uint64
}

// Under tension the band hurries, by this many percent and one step more with each bar.
const tenseHurry, franticHurry, hurryStep = 4, 8, 2

// Band is a source of sound that never ends. Fill belongs to one goroutine, and the other methods to any.
type Band struct {
	shared struct {
		sync.Mutex
		request        Request
		key, keyBefore scale.Key
		keyFrom        time.Duration
	}

	rota   rota
	piece  piece
	score  *score.Score
	bar    int          // of the score
	layers score.Layers // of this bar
	hurry  int
	notes  []synth.Note

	frame   int     // of the next sample
	barLine float64 // the next, in seconds

	performer *synth.Performer
	muffler   synth.Muffler
	limiter   synth.Limiter
}

// New returns a band that will start with what is requested.
func New(r Request) *Band {
	b := &Band{rota: rota{lastOf: map[modes.Energy]piece{}}, performer: synth.InRoom()}
	b.Ask(r)
	return b
}

// Ask replaces the request.
func (b *Band) Ask(r Request) {
	b.shared.Lock()
	defer b.shared.Unlock()
	b.shared.request = r
}

// KeyAt returns the key at a recent time of the band's sound. What is heard lags behind what has been played.
func (b *Band) KeyAt(heard time.Duration) scale.Key {
	b.shared.Lock()
	defer b.shared.Unlock()
	if heard < b.shared.keyFrom {
		return b.shared.keyBefore
	}
	return b.shared.key
}

// Fill writes left and right samples in turn, never beyond full scale.
func (b *Band) Fill(out []float32) int {
	b.shared.Lock()
	r := b.shared.request
	b.shared.Unlock()

	out = out[:len(out)&^1]
	for rest := out; len(rest) > 0; {
		if b.frame == synth.Frames(b.barLine) {
			b.startBar(r)
		}
		// A piece on its way out leaves the rest of the bar to the drums, so the wait is heard as a lead-in.
		b.performer.DrumsOnly = !r.allows(b.piece)
		n := b.performer.Fill(rest[:min(len(rest), 2*(synth.Frames(b.barLine)-b.frame))])
		b.frame, rest = b.frame+n/2, rest[n:]
	}
	b.muffler.Apply(out, r.Muffled)
	b.limiter.Apply(out, 1, 0.99)
	return len(out)
}

func (b *Band) startBar(r Request) {
	switch b.bar++; {
	case b.score == nil || !r.allows(b.piece) || b.bar > b.score.Bars():
		b.startPiece(b.rota.next(r))
	case b.bar == b.score.Bars() && r.chosen():
		b.bar = 0
	}
	layers := r.Layers
	if layers&score.Stages > b.layers&score.Stages {
		layers |= score.Entry
	}
	b.layers = layers

	stretch := b.keepPace()
	b.notes = b.score.Bar(b.notes, b.bar, layers)
	for i := range b.notes {
		b.notes[i].Start *= stretch
		b.notes[i].Length *= stretch
	}
	b.performer.Continue(b.notes, b.score.Beat()*stretch)
	b.barLine += b.score.BarLength() * stretch
}

func (b *Band) startPiece(p piece) {
	b.piece, b.score, b.bar = p, p.score(), 0
	b.performer.Release()

	b.shared.Lock()
	defer b.shared.Unlock()
	b.shared.keyBefore, b.shared.key = b.shared.key, b.score.Key
	b.shared.keyFrom = time.Duration(b.barLine * float64(time.Second))
}

// keepPace moves the tempo towards what the layers ask for, and returns the bar's length over that written.
func (b *Band) keepPace() float64 {
	wanted := 0
	switch {
	case b.layers&score.Frantic != 0:
		wanted = franticHurry
	case b.layers&score.Tense != 0:
		wanted = tenseHurry
	}
	b.hurry += min(max(wanted-b.hurry, -hurryStep), hurryStep)
	return 100 / float64(100+b.hurry)
}
