package audio

import (
	"time"

	"linefall/audio/internal/effect"
	"linefall/audio/internal/scale"
	"linefall/audio/internal/synth"
)

const (
	voiceCount = 12
	// effectLevel sets the effects against the music, and voiceCeiling is the
	// most that one voice reaches at full volume.
	effectLevel, voiceCeiling = 1.3, 0.8
	// effectsAhead covers the most that a driver takes at once. It adds no
	// delay, because each voice starts a player of its own.
	effectsAhead = 120 * time.Millisecond
	// positionError is how far ahead of the truth a player's position may be.
	positionError = 60 * time.Millisecond
)

type voiceState uint8

const (
	idle voiceState = iota
	loaded
	sounding
)

// voice plays the effects that start together, through a peak limiter.
type voice struct {
	player    player
	performer synth.Performer
	notes     []synth.Note
	state     voiceState
	limiter   synth.Limiter
}

func (v *voice) Fill(out []float32) int {
	n := v.performer.Fill(out)
	v.limiter.Apply(out[:n], effectLevel, voiceCeiling)
	return n
}

// ceiling returns the most that the voice can still add to the mix.
func (v *voice) ceiling() float64 {
	if v.state == sounding && !v.player.IsPlaying() {
		v.state = idle
	}
	if v.state == idle {
		return 0
	}
	return effectLevel * synth.Ceiling(v.notes, (v.player.Position()-positionError).Seconds(), voiceCeiling/effectLevel)
}

// voices plays the effects.
type voices []*voice

// load gets effects ready for the next call of play.
func (vs *voices) load(d device, key scale.Key, effects []effect.Effect) {
	v := vs.quietest(d)
	v.player.PauseAndStopReading()
	v.notes, v.state, v.limiter = effect.Notes(v.notes[:0], key, effects...), loaded, synth.Limiter{}
	v.performer.Restart(v.notes)
	_ = v.player.Rewind() // no player of ours can fail to
}

// quietest returns a free voice, or else the one that will be missed least.
func (vs *voices) quietest(d device) *voice {
	var quietest *voice
	var least float64
	for _, v := range *vs {
		if level := v.ceiling(); quietest == nil || level < least {
			quietest, least = v, level
		}
	}
	if quietest == nil || quietest.state != idle && len(*vs) < voiceCount {
		quietest = new(voice)
		quietest.player = d.newPlayer(quietest, effectsAhead)
		*vs = append(*vs, quietest)
	}
	return quietest
}

// ceiling returns the most that the effects can still reach, at full volume.
func (vs *voices) ceiling() (sum float64) {
	for _, v := range *vs {
		sum += v.ceiling()
	}
	return sum
}

// play sets the volume, and starts what has been loaded.
func (vs *voices) play(volume float64) {
	for _, v := range *vs {
		if v.state != idle {
			v.player.SetVolume(volume)
		}
		if v.state == loaded {
			v.player.Play()
			v.state = sounding
		}
	}
}
