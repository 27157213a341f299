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
	heardAt time.Time // when the loaded music was last wanted
}

func (d *deck) update(dev device, wanted programme, volume float64, now time.Time) {
	if d.playing && (volume == 0 || wanted != d.loaded) {
		d.fadeOut(now)
		return
	}
	if d.player != nil && wanted != d.loaded {
		_ = d.player.Close() // fails only if closed twice
		d.player, d.loaded = nil, programme{}
	}
	if volume == 0 {
		return
	}
	if d.player == nil {
		d.player, d.loaded = dev.newPlayer(&stream{source: wanted.source()}, musicAhead), wanted
	}
	if !d.playing {
		d.player.Play()
		d.playing = true
	}
	d.player.SetVolume(volume)
	d.heardAt = now
}

func (d *deck) fadeOut(now time.Time) {
	d.player.SetVolume(0)
	if now.Sub(d.heardAt) >= fadeTime {
		d.player.Pause()
		d.playing = false
	}
}
