//go:build !js

package audio

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
	"slices"
	"testing"
	"time"

	"linefall/audio/internal/measure"
	"linefall/audio/internal/synth"
	"linefall/game"
)

// fakePlayer and fakeDevice stand in for Ebitengine, and mix on demand.
type fakePlayer struct {
	source          io.Reader
	playing, closed bool
	volume          float64
	frames          int
}

func (p *fakePlayer) Play()                   { p.playing = true }
func (p *fakePlayer) PauseAndStopReading()    { p.playing = false }
func (p *fakePlayer) IsPlaying() bool         { return p.playing }
func (p *fakePlayer) SetVolume(v float64)     { p.volume = v }
func (p *fakePlayer) Position() time.Duration { return time.Duration(p.frames) * time.Second / 48000 }

func (p *fakePlayer) Close() error {
	p.playing, p.closed = false, true
	return nil
}

func (p *fakePlayer) Rewind() error {
	p.frames = 0
	return nil
}

type fakeDevice struct {
	opened, locked bool
	players        []*fakePlayer
}

func (d *fakeDevice) open()         { d.opened = true }
func (d *fakeDevice) ready() bool   { return d.opened && !d.locked }
func (d *fakeDevice) missing() bool { return false }
func (d *fakeDevice) feed(bool)     {}

func (d *fakeDevice) newPlayer(s synth.Source, _ time.Duration) player {
	d.players = append(d.players, &fakePlayer{source: &stream{source: s}, volume: 1})
	return d.players[len(d.players)-1]
}

type rig struct {
	*Sound
	fakeDevice
	now   time.Time
	match *game.Match // played on and followed, if any
}

func newRig(music, effects int) *rig {
	r := &rig{Sound: New(true), now: time.Unix(0, 0)}
	r.device = &r.fakeDevice
	r.SetVolumes(music, effects)
	return r
}

// listen runs frames of 20 ms, and returns the mix.
func (r *rig) listen(seconds float64) []float32 {
	const frameSamples = 1920
	mix, raw := make([]float32, int(math.Round(seconds*50))*frameSamples), make([]byte, 4*frameSamples)
	for frame := range slices.Chunk(mix, frameSamples) {
		r.now = r.now.Add(20 * time.Millisecond)
		if r.match != nil {
			r.match.Advance(r.match.Now()+20*game.Millisecond, nil)
		}
		r.Follow(r.match, 0)
		r.update(r.now)
		for _, p := range r.players {
			if !p.playing {
				continue
			}
			n, err := io.ReadFull(p.source, raw)
			p.playing, p.frames = err == nil, p.frames+n/8
			for i := range n / 4 {
				frame[i] += float32(p.volume) * math.Float32frombits(binary.LittleEndian.Uint32(raw[4*i:]))
			}
		}
	}
	return mix
}

func locked(c game.Clear) []game.Event {
	return []game.Event{{Type: game.HardDropped}, {Type: game.Locked, Clear: c}}
}

func TestDefaultLevels(t *testing.T) {
	for _, id := range Tracks() {
		r := newRig(70, 80)
		r.SetTrack(id)
		if level := measure.RMS(r.listen(3)); level < -31 || level > -16 {
			t.Errorf("%s plays at %.1f dBFS", id, level)
		}
	}
	r := newRig(0, 80)
	r.listen(0.02)
	r.Hear([]game.Event{{Type: game.Locked, Clear: game.Clear{Lines: 1}}})
	if level := measure.RMS(r.listen(0.2)); level < -22 {
		t.Errorf("a clear plays at %.1f dBFS, too close to the music", level)
	}
}

func TestNothingClipsAtFullVolume(t *testing.T) {
	r := newRig(100, 100)
	r.SetTrack("kalinka")
	r.match = match(t, game.Marathon, 18)
	r.listen(2)
	for combo := range 40 {
		r.Hear(append(locked(game.Clear{Lines: 4, Combo: combo % 14, Spin: game.FullSpin, BackToBack: true, Perfect: true}),
			game.Event{Type: game.Sent, Count: 10}, game.Event{Type: game.Rose, Count: 8}, game.Event{Type: game.LevelledUp}))
		r.Play(CueBest)
		if peak := measure.Peak(r.listen(0.06)); peak > 0.97 || peak < 0.1 {
			t.Fatalf("peak %.2f", peak)
		}
	}
	if len(r.players) != 13 {
		t.Errorf("%d players, want 12 for effects and 1 for music", len(r.players))
	}
	r.match = nil
	if r.listen(4); r.players[0].volume != 0.6 {
		t.Errorf("the music came back to %g, want 0.6", r.players[0].volume)
	}
}

func TestBiggerClearsAreLouderAndLeaveTheMusicAlone(t *testing.T) {
	quieter := math.Inf(-1)
	for _, c := range []game.Clear{{}, {Lines: 1}, {Lines: 2}, {Lines: 4, BackToBack: true}} {
		r := newRig(70, 80)
		r.listen(0.1)
		music := r.players[0]
		before := music.volume
		music.playing = false
		if r.Hear(locked(c)); music.volume != before {
			t.Errorf("%d lines turned the music down to %g", c.Lines, music.volume)
		}
		level := measure.RMS(r.listen(0.4))
		if level <= quieter {
			t.Errorf("%d lines play at %.1f dBFS, and fewer at %.1f", c.Lines, level, quieter)
		}
		quieter = level
	}
}

func TestNoDeviceUntilSoundIsWanted(t *testing.T) {
	r := newRig(70, 80)
	r.SetMuted(true)
	r.listen(0.1)
	r.SetMuted(false)
	r.SetVolumes(0, 0)
	if r.listen(0.1); r.opened {
		t.Fatal("opened with nothing to hear")
	}
	r.SetVolumes(0, 1)
	if r.listen(0.02); !r.opened {
		t.Error("not opened")
	}
}

func TestEffectsThatCouldNotBeHeardAreDropped(t *testing.T) {
	r := newRig(0, 80)
	r.locked = true
	r.listen(0.1)
	r.Play(CueGo)
	r.locked = false
	r.SetMuted(true)
	r.Hear(locked(game.Clear{Lines: 4}))
	r.SetMuted(false)
	if peak := measure.Peak(r.listen(0.5)); peak != 0 {
		t.Errorf("heard a peak of %g", peak)
	}
	if r.Play(CueGo); measure.Peak(r.listen(0.02)) < 0.1 {
		t.Error("a later cue was not heard at once")
	}
}

func TestMusicStopsAndKeepsItsPlace(t *testing.T) {
	for name, stop := range map[string]func(*Sound, bool){"mute": (*Sound).SetMuted, "pause": (*Sound).PauseMusic} {
		r := newRig(70, 80)
		r.listen(1)
		stop(r.Sound, true)
		if peak, at := measure.Peak(r.listen(2)), r.players[0].Position(); peak != 0 || at != 1100*time.Millisecond {
			t.Errorf("%s: peak %g, and stopped at %v", name, peak, at)
		}
		stop(r.Sound, false)
		if measure.Peak(r.listen(0.2)) < 0.02 || len(r.players) != 1 {
			t.Errorf("%s: the same music did not go on", name)
		}
	}
}

// ownMusic is a second of 1000 Hz, in 8-bit mono at 8 kHz.
func ownMusic(t *testing.T) *Music {
	wav := []byte("RIFF\x64\x1f\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1f\x00\x00\x40\x1f\x00\x00\x01\x00\x08\x00data\x40\x1f\x00\x00")
	own, err := DecodeMusic(append(wav, slices.Repeat([]byte{128, 199, 228, 199, 128, 57, 28, 57}, 1000)...))
	if err != nil {
		t.Fatal(err)
	}
	return own
}

func TestChoosingATrack(t *testing.T) {
	r := newRig(70, 80)
	r.SetTrack("own")
	if measure.RMS(r.listen(1)) < -40 {
		t.Error("no built-in music in place of the missing file")
	}
	r.SetOwnMusic(ownMusic(t))
	r.listen(0.2)
	if level := measure.Tone(r.listen(2), 1, 1000); math.Abs(level-0.220) > 0.005 {
		t.Errorf("the file plays at %.3f, want 0.220", level)
	}
	if len(r.players) != 2 || !r.players[0].closed {
		t.Error("the first player was not replaced")
	}
	if _, err := DecodeMusic([]byte("fLaC")); !errors.Is(err, ErrFLAC) {
		t.Errorf("got %v, want ErrFLAC", err)
	}
}

func TestSilentSoundDoesNothing(t *testing.T) {
	s := New(true)
	s.Update()
	s.Hear(locked(game.Clear{Lines: 1}))
	s.Play(CueGo)
	if s.Unavailable() || len(s.voices) != 0 {
		t.Error("a silent Sound looked for a device")
	}
}

func TestFramesMakeNoGarbage(t *testing.T) {
	r := newRig(70, 80)
	r.listen(0.1)
	events, raw := locked(game.Clear{Lines: 4}), make([]byte, 4096)
	m := match(t, game.Marathon, 18)
	frame := func() {
		m.Advance(m.Now()+game.Millisecond, nil)
		r.Follow(m, 0)
		r.Hear(events)
		r.Play(CueMove)
		r.Update()
		for _, p := range r.players {
			_, _ = p.source.Read(raw)
		}
	}
	for range 100 {
		frame()
	}
	if n := testing.AllocsPerRun(100, frame); n != 0 {
		t.Errorf("%g allocations a frame", n)
	}
}

func TestIsDeviceError(t *testing.T) {
	for text, want := range map[string]bool{
		"audio: audio error: oto: PulseAudio error: EOF": true,
		"oto: PulseAudio error: connection closed":       true,
		"glfw: X11: failed to open display":              false,
		"open my photo: no such file":                    false,
	} {
		if IsDeviceError(errors.New(text)) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
	if IsDeviceError(nil) {
		t.Error("nil is no error")
	}
}
