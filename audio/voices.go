package audio

import (
	"io"
	"time"

	"linefall/audio/internal/effect"
	"linefall/audio/internal/synth"
)

const (
	voiceCount = 12
	// effectsAhead covers the most that a driver takes at once. It adds no
	// delay, because each effect starts a player of its own.
	effectsAhead = 120 * time.Millisecond
	// positionError is how far ahead of the truth a player's position may be.
	positionError = 60 * time.Millisecond
)

// voice plays one effect at a time.
type voice struct {
	stream
	player    player
	performer synth.Performer
	effect    effect.Effect
	notes     []synth.Note
	busy      bool
}

// Seek starts the voice's effect. Rewinding is the one way to empty a player's
// buffer, and the player does not read meanwhile.
func (v *voice) Seek(_ int64, whence int) (int64, error) {
	if whence == io.SeekStart {
		v.notes = v.effect.Notes(v.notes[:0])
		v.performer.Restart(v.notes)
	}
	return 0, nil
}

// ceiling returns the most that the voice can still add to the mix.
func (v *voice) ceiling() float64 {
	if v.busy = v.busy && v.player.IsPlaying(); !v.busy {
		return 0
	}
	return v.remaining()
}

func (v *voice) remaining() float64 {
	return synth.Ceiling(v.notes, (v.player.Position() - positionError).Seconds())
}

// voices plays the effects, and turns them down together when they would clip.
type voices struct {
	all []*voice
}

func (vs *voices) play(d device, effects []effect.Effect, volume, headroom float64) {
	for _, e := range effects {
		v := vs.quietest(d)
		v.effect = e
		v.busy = v.player.Rewind() == nil
		vs.balanceWith(v, volume, headroom)
		v.player.Play()
	}
}

// quietest returns a free voice, or else the one that will be missed least.
func (vs *voices) quietest(d device) *voice {
	var quietest *voice
	var least float64
	for _, v := range vs.all {
		if level := v.ceiling(); quietest == nil || level < least {
			quietest, least = v, level
		}
	}
	if quietest == nil || quietest.busy && len(vs.all) < voiceCount {
		quietest = new(voice)
		quietest.source = &quietest.performer
		quietest.player = d.newPlayer(quietest, effectsAhead)
		vs.all = append(vs.all, quietest)
	}
	return quietest
}

func (vs *voices) balance(volume, headroom float64) {
	vs.balanceWith(nil, volume, headroom)
}

// balanceWith also counts a voice that is about to start.
func (vs *voices) balanceWith(starting *voice, volume, headroom float64) {
	var sum float64
	for _, v := range vs.all {
		if v == starting {
			sum += v.remaining()
		} else {
			sum += v.ceiling()
		}
	}
	if sum*volume > headroom {
		volume = headroom / sum
	}
	for _, v := range vs.all {
		if v.busy {
			v.player.SetVolume(volume)
		}
	}
}
