package mixer

import (
	"sync"
	"time"

	"linefall/audio/internal/synth"
)

const (
	// memory has room for the frame before the earliest that can be mixed again, whose gain is carried on.
	memory = Reach + 1
	// slew is the most that a gain changes in a frame. Any faster, and it clicks.
	slew = 1 / (0.01 * synth.Rate)
)

type state uint8

const (
	paused  state = iota
	waiting       // for the next Remix
	playing
	ended // the source has, though its end may be unheard
)

// Player plays one source.
type Player struct {
	mixer *Mixer

	// reading is held while sound is made, which only a pause has to wait for.
	reading sync.Mutex
	source  synth.Source
	samples [2 * memory]float32 // rings, by the mixer's frame
	gains   [memory]float32

	mutex             sync.Mutex
	state             state
	volume, firstGain float32
	begin, end        int64 // the mixer's frames that have been filled since the last start
	read              int64 // frames, since the last Rewind
}

// Play starts or resumes, as early in the unheard sound as the device allows.
func (p *Player) Play() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.state == paused {
		p.state, p.firstGain, p.end = waiting, p.volume, p.begin
		p.mixer.markStale()
	}
}

// PauseAndStopReading returns once the source is no longer in use. What has been mixed plays out.
func (p *Player) PauseAndStopReading() {
	p.reading.Lock()
	defer p.reading.Unlock()
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.state = paused
}

// IsPlaying reports whether there is more to hear.
func (p *Player) IsPlaying() bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.state == waiting || p.state == playing || p.state == ended && p.end > p.mixer.heard.Load()
}

// SetVolume applies to what is mixed from now on. Silence does not wait for that.
func (p *Player) SetVolume(volume float64) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if volume == 0 && p.volume > 0 && p.state != paused {
		p.mixer.markStale()
	}
	p.volume = float32(volume)
}

// Position returns how much of the source has surely been heard.
func (p *Player) Position() time.Duration {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return synth.Duration(p.read - max(p.end-max(p.mixer.heard.Load(), p.begin), 0))
}

// Rewind readies a paused player for a source that has been set to start again.
func (p *Player) Rewind() error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.read, p.end = 0, p.begin
	return nil
}

// Close takes the player out of the mix.
func (p *Player) Close() error {
	p.PauseAndStopReading()
	p.mixer.remove(p)
	return nil
}

func (p *Player) addTo(out []float32, from int64, admit bool) {
	p.reading.Lock()
	defer p.reading.Unlock()
	to := from + int64(len(out)/2)

	p.mutex.Lock()
	if admit && p.state == waiting {
		p.state, p.begin, p.end = playing, from, from
	}
	state, begin, end, volume, gain := p.state, p.begin, p.end, p.volume, p.firstGain
	p.mutex.Unlock()

	if state == playing {
		end = p.fill(end, to)
	}
	if from > begin {
		gain = p.gains[(from-1)%memory]
	}
	for frame := max(from, begin); frame < min(to, end); frame++ {
		at, i := frame%memory, 2*(frame-from)
		gain = min(max(volume, gain-slew), gain+slew)
		p.gains[at] = gain
		out[i] += gain * p.samples[2*at]
		out[i+1] += gain * p.samples[2*at+1]
	}
}

// fill reads the source into the frames up to another, and returns how far it came.
func (p *Player) fill(from, to int64) (end int64) {
	more := true
	for end = from; end < to && more; {
		at := end % memory
		piece := p.samples[2*at : 2*min(at+to-end, memory)]
		n := p.source.Fill(piece)
		end, more = end+int64(n/2), n == len(piece)
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.end, p.read = end, p.read+end-from; !more {
		p.state = ended
	}
	return end
}
