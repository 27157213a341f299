package mixer

import (
	"math"
	"slices"
	"testing"
	"time"
)

// saw gives so many frames, each unlike its neighbours, in the left or right channel.
type saw struct{ side, length, at int }

func tooth(frame int) float32 { return float32(1+frame%1000) / 1024 }

func (s *saw) Fill(out []float32) int {
	frames := min(len(out)/2, s.length-s.at)
	clear(out)
	for i := range frames {
		out[2*i+s.side] = tooth(s.at + i)
	}
	s.at += frames
	return 2 * frames
}

// tape is a device that holds 4800 frames.
type tape struct {
	*Mixer
	samples []float32
}

func (t *tape) advance(frames int) {
	out := make([]float32, 2*frames)
	t.Advance(out, 4800)
	t.samples = append(t.samples, out...)
}

func (t *tape) remixIfStale(frames int) {
	select {
	case <-t.Stale():
		t.Remix(t.samples[len(t.samples)-2*frames:])
	default:
	}
}

func withMusic(frames int) (*tape, *Player) {
	t := &tape{Mixer: New()}
	music := t.NewPlayer(&saw{length: math.MaxInt})
	music.Play()
	t.remixIfStale(0)
	for range frames / 500 {
		t.advance(500)
	}
	return t, music
}

func TestAnEffectIsWrittenOverUnheardMusic(t *testing.T) {
	for _, back := range []int{0, 1, 4000, Reach} {
		for _, length := range []int{100, 4000, 30000} {
			tape, _ := withMusic(20000)
			tape.NewPlayer(&saw{side: 1, length: length}).Play()
			tape.advance(500) // must not start it, as that would be late
			tape.remixIfStale(back)
			for range 3 {
				tape.advance(Reach)
			}
			for frame := range len(tape.samples) / 2 {
				want := []float32{tooth(frame), 0}
				if at := frame - (20500 - back); at >= 0 && at < length {
					want[1] = tooth(at)
				}
				if got := tape.samples[2*frame:][:2]; !slices.Equal(got, want) {
					t.Fatalf("%d frames from %d back: frame %d is %v, want %v", length, back, frame, got, want)
				}
			}
		}
	}
}

func TestVolumeNeverJumps(t *testing.T) {
	tape, music := withMusic(5000)
	music.SetVolume(0.5)
	tape.advance(2100)
	music.SetVolume(0)
	tape.remixIfStale(2000) // from the middle of the first fall
	last := float32(1)
	for frame := range len(tape.samples) / 2 {
		gain := tape.samples[2*frame] / tooth(frame)
		if math.Abs(float64(gain-last)) > 1.01*slew || frame > 5500 && gain != 0 {
			t.Fatalf("the gain goes from %g to %g at frame %d", last, gain, frame)
		}
		last = gain
	}
}

func TestAPlayerGoesByWhatIsHeard(t *testing.T) {
	tape, source := &tape{Mixer: New()}, &saw{length: 2400}
	p := tape.NewPlayer(source)
	tape.advance(4800)
	for range 2 {
		p.Play()
		tape.remixIfStale(4320)
		if tape.advance(480 + 1200); !p.IsPlaying() || p.Position() != 25*time.Millisecond {
			t.Fatalf("half-way: playing is %v, at %v", p.IsPlaying(), p.Position())
		}
		if tape.advance(1200); p.IsPlaying() {
			t.Fatal("it plays past its end")
		}
		p.PauseAndStopReading()
		if source.at = 0; p.Rewind() != nil || p.Position() != 0 {
			t.Fatalf("rewound to %v", p.Position())
		}
	}
}

func TestAPauseKeepsThePlace(t *testing.T) {
	tape, music := withMusic(500)
	music.PauseAndStopReading()
	tape.advance(9000)
	music.Play()
	tape.remixIfStale(1)
	if got := tape.samples[2*9498:]; !slices.Equal(got, []float32{0, 0, tooth(500), 0}) {
		t.Errorf("it resumes with %v", got)
	}
	if err := music.Close(); err != nil || len(tape.players) != 0 {
		t.Errorf("closing leaves %d players, and %v", len(tape.players), err)
	}
}

func TestMixingMakesNoGarbage(t *testing.T) {
	tape, _ := withMusic(500)
	out := make([]float32, 960)
	if n := testing.AllocsPerRun(20, func() { tape.Advance(out, 4800); tape.Remix(out) }); n != 0 {
		t.Errorf("%g allocations", n)
	}
}
