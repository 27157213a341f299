package audio

import (
	"strings"
	"time"

	"linefall/audio/internal/synth"
)

// device is where sound goes.
type device interface {
	// open takes the next step towards being ready, without waiting.
	open()
	ready() bool
	missing() bool
	// feed is called in every frame while it is ready, for a device with no thread to make sound on. A muted one may rest.
	feed(muted bool)
	// newPlayer reads this far ahead, unless the device has its own measure.
	newPlayer(s synth.Source, ahead time.Duration) player
}

// player is the part of Ebitengine's player that is used. Those of the other devices do likewise.
type player interface {
	Play()
	PauseAndStopReading()
	IsPlaying() bool
	SetVolume(float64)
	Position() time.Duration
	Rewind() error
	Close() error
}

// ProbeMain does nothing and reports false.
//
// Deprecated: The package looks for a sound device without help from main.
func ProbeMain() bool { return false }

// IsDeviceError reports whether an error from ebiten.RunGame means that the
// sound device was lost. The process cannot open it a second time.
func IsDeviceError(err error) bool {
	// Neither Ebitengine nor its driver has a type for these errors.
	if err == nil {
		return false
	}
	text := " " + err.Error()
	return strings.Contains(text, " audio: audio error") || strings.Contains(text, " oto: ")
}
