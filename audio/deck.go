package audio

import (
	"time"

	"linefall/audio/internal/band"
	"linefall/audio/internal/scale"
	"linefall/audio/internal/synth"
)

const (
	// musicAhead is how long a hiccup the music can ride out.
	musicAhead = 250 * time.Millisecond
	// fadeTime lets the driver ramp the volume down before the music stops,
	// which would otherwise click.
	fadeTime = 120 * time.Millisecond
)

// programme is a choice of music: the player's own, or else what to ask of the band.
type programme struct {
	own *Music
	band.Request
}

// deck plays the music. While it is stopped nothing is synthesised or decoded.
type deck struct {
	player  player
	own     *Music     // what is loaded is this,
	band    *band.Band // or else this
	playing bool
	fading  bool
	heardAt time.Time // when the loaded music was last wanted
	hush    hush
}

func (d *deck) update(dev device, wanted programme, audible bool, now time.Time) {
	if d.band != nil {
		d.band.Ask(wanted.Request)
	}
	if d.fading = d.playing && (!audible || wanted.own != d.own); d.fading {
		if now.Sub(d.heardAt) >= fadeTime {
			d.player.PauseAndStopReading()
			d.playing = false
		}
		return
	}
	if d.player != nil && wanted.own != d.own {
		_ = d.player.Close() // fails only if closed twice
		d.player, d.own, d.band = nil, nil, nil
	}
	if !audible {
		return
	}
	if d.player == nil {
		d.player = dev.newPlayer(d.load(wanted), musicAhead)
		d.player.SetVolume(0)
	}
	if !d.playing {
		d.player.Play()
	}
	d.playing, d.heardAt = true, now
}

func (d *deck) load(p programme) synth.Source {
	if d.own = p.own; d.own != nil {
		return d.own.clip.Loop()
	}
	d.band = band.New(p.Request)
	return d.band
}

// key returns that of the piece being heard, or C major if there is none.
func (d *deck) key() scale.Key {
	if d.band == nil || !d.playing {
		return scale.Key{}
	}
	return d.band.KeyAt(d.player.Position())
}

func (d *deck) setVolume(volume float64) {
	switch {
	case d.fading:
		volume = 0
	case d.band != nil:
		volume *= d.hush.level()
	}
	if d.playing {
		d.player.SetVolume(volume)
	}
}
