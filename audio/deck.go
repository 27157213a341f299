package audio

import "time"

const (
	// musicAhead is how long a hiccup the music can ride out.
	musicAhead = 250 * time.Millisecond
	// fadeTime lets the driver ramp the volume down before the music stops,
	// which would otherwise click.
	fadeTime = 120 * time.Millisecond
)

// deck plays the music. While it is stopped nothing is synthesised or decoded.
type deck struct {
	player  player
	loaded  programme
	playing bool
	fading  bool
	heardAt time.Time // when the loaded music was last wanted
}

func (d *deck) update(dev device, wanted programme, audible bool, now time.Time) {
	if d.fading = d.playing && (!audible || wanted != d.loaded); d.fading {
		if now.Sub(d.heardAt) >= fadeTime {
			d.player.PauseAndStopReading()
			d.playing = false
		}
		return
	}
	if d.player != nil && wanted != d.loaded {
		_ = d.player.Close() // fails only if closed twice
		d.player, d.loaded = nil, programme{}
	}
	if !audible {
		return
	}
	if d.player == nil {
		d.player, d.loaded = dev.newPlayer(&stream{source: wanted.source()}, musicAhead), wanted
		d.player.SetVolume(0)
	}
	if !d.playing {
		d.player.Play()
	}
	d.playing, d.heardAt = true, now
}

func (d *deck) setVolume(volume float64) {
	if d.fading {
		volume = 0
	}
	if d.playing {
		d.player.SetVolume(volume)
	}
}
