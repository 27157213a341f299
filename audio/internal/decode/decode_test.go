//go:build !js

package decode

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"linefall/audio/internal/measure"
)

// checkTones plays a one-second file for one and a half. The tones stay pure
// only if pitch, channels and the length of the loop are all right.
func checkTones(t *testing.T, data []byte, channels int, noiseBelow float64) {
	t.Helper()
	clip, err := Open(data)
	if err != nil {
		t.Fatal(err)
	}
	played := measure.Between(measure.Record(clip.Loop(), 1.5), 0.5, 1.5)
	residue := make([]float32, len(played))
	for channel, hz := range []float64{440, [...]float64{440, 1000}[channels-1]} {
		level := measure.Tone(played, channel, hz)
		if math.Abs(level-0.4) > 0.03 {
			t.Errorf("channel %d has %g Hz at %.3f, want 0.4", channel, hz, level)
		}
		phase := 0.0
		if clip.file.shape().rate > 48000 { // the low-pass filter delays a little
			phase = phaseOf(played, channel, hz)
		}
		for i := channel; i < len(played); i += 2 {
			residue[i] = played[i] - float32(level*math.Sin(2*math.Pi*hz*float64(i/2)/48000+phase))
		}
	}
	if noise := measure.RMS(residue); noise > noiseBelow {
		t.Errorf("noise is at %.1f dBFS, want under %g", noise, noiseBelow)
	}
}

func phaseOf(played []float32, channel int, hz float64) float64 {
	var sines, cosines float64
	for i := channel; i < len(played); i += 2 {
		sin, cos := math.Sincos(2 * math.Pi * hz * float64(i/2) / 48000)
		sines, cosines = sines+sin*float64(played[i]), cosines+cos*float64(played[i])
	}
	return math.Atan2(cosines, sines)
}

func TestWAV(t *testing.T) {
	for _, w := range []wav{
		cd,
		{rate: 8000, channels: 1, bits: 16},
		{rate: 11025, channels: 2, bits: 16},
		{rate: 48000, channels: 2, bits: 24},
		{rate: 96000, channels: 2, bits: 24, extensible: true},
		{rate: 192000, channels: 1, bits: 32},
		{rate: 44100, channels: 2, bits: 32, float: true},
		{rate: 32000, channels: 1, bits: 32, float: true, extensible: true},
		{rate: 88200, channels: 2, bits: 64, float: true},
	} {
		t.Run(fmt.Sprint(w), func(t *testing.T) { checkTones(t, w.file(1), w.channels, -80) })
	}
	t.Run("8 bits", func(t *testing.T) { checkTones(t, wav{rate: 22050, channels: 1, bits: 8}.file(1), 1, -50) })
	t.Run("a chunk of odd size", func(t *testing.T) {
		checkTones(t, bytes.Replace(cd.file(1), []byte("WAVE"), append([]byte("WAVE"), chunk("note", []byte("odd"))...), 1), 2, -80)
	})
	t.Run("written to a pipe", func(t *testing.T) { checkTones(t, patched(cd.file(1), "data", 4, "\xff\xff\xff\xff"), 2, -80) })
}

func TestMP3(t *testing.T) {
	for _, rate := range []int{11025, 12000, 16000, 22050, 24000, 32000, 44100, 48000} {
		for channels := 1; channels <= 2; channels++ {
			for _, quality := range []string{"-V2", "-b80", "-b160"} {
				t.Run(fmt.Sprint(rate, channels, quality), func(t *testing.T) {
					source := wav{rate: rate, channels: channels, bits: 16}.file(1)
					checkTones(t, encode(t, source, "lame", quality, "--resample", fmt.Sprint(float64(rate)/1000)), channels, -35)
				})
			}
		}
	}
	t.Run("cover art", func(t *testing.T) { checkTones(t, withCover(encode(t, cd.file(1), "lame")), 2, -35) })
	t.Run("checksums", func(t *testing.T) { checkTones(t, encode(t, cd.file(1), "lame", "-p"), 2, -35) })
	t.Run("padding first", func(t *testing.T) {
		checkTones(t, append(make([]byte, 3000), encode(t, cd.file(1), "lame")...), 2, -35)
	})
}

func TestVorbis(t *testing.T) {
	for _, rate := range []int{8000, 22050, 44100, 96000} {
		for channels := 1; channels <= 2; channels++ {
			for _, quality := range []string{"-1", "4", "10"} {
				t.Run(fmt.Sprint(rate, channels, "q"+quality), func(t *testing.T) {
					checkTones(t, encode(t, wav{rate: rate, channels: channels, bits: 16}.file(1), "oggenc", "-q", quality), channels, -27)
				})
			}
		}
	}
	t.Run("a second stream after the first", func(t *testing.T) {
		checkTones(t, append(encode(t, cd.file(1), "oggenc", "-s1"), encode(t, cd.file(0.3), "oggenc", "-s2")...), 2, -30)
	})
	t.Run("absurd comments", func(t *testing.T) {
		data := patched(encode(t, cd.file(1), "oggenc"), "\x03vorbis", 7, "\x00\x00\x00\x00\xff\xff\xff\xff")
		checkTones(t, reseal(data), 2, -30)
	})
}

func TestSurroundIsMixedDown(t *testing.T) {
	check := func(data []byte, tolerance float64) {
		t.Helper()
		clip, err := Open(data)
		if err != nil {
			t.Fatal(err)
		}
		played := measure.Record(clip.Loop(), 1)
		if first, others := measure.Tone(played, 1, 440), measure.Tone(played, 0, 1000); math.Abs(first-0.1) > tolerance || math.Abs(others-0.3) > tolerance {
			t.Errorf("levels are %.3f and %.3f, want 0.1 and 0.3", first, others)
		}
	}
	check(wav{rate: 48000, channels: 4, bits: 16, extensible: true}.file(1), 0.001)
	check(encode(t, wav{rate: 48000, channels: 4, bits: 16}.file(1), "oggenc"), 0.02)
}

func TestHighRatesLoseOnlyWhatCannotBeHeard(t *testing.T) {
	for _, rate := range []int{88200, 96000, 192000, 384000} {
		level := func(hz float64) float64 {
			clip, err := Open(wav{rate: rate, channels: 1, bits: 32}.tones(0.5, hz, hz))
			if err != nil {
				t.Fatal(err)
			}
			return measure.RMS(measure.Between(measure.Record(clip.Loop(), 0.3), 0.1, 0.3))
		}
		if low, high, above := level(1000), level(16000), level(30000); math.Abs(high-low) > 0.2 || above > -70 {
			t.Errorf("at %d: 1 kHz is at %.1f dBFS, 16 kHz at %.1f, and 30 kHz folds down at %.1f", rate, low, high, above)
		}
	}
}

func TestAnMP3MayEndInMidFrame(t *testing.T) {
	for _, args := range [][]string{{"-b128"}, {"-V2"}, {"-t"}, {"--resample", "22.05"}, {"--resample", "11.025"}} {
		data := encode(t, cd.file(1), "lame", args...)
		whole, err := Open(data)
		if err != nil {
			t.Fatal(err)
		}
		want := measure.Record(whole.Loop(), 0.9)
		for _, missing := range []int{1, 40} {
			cut, err := Open(data[:len(data)-missing])
			if err != nil {
				t.Fatalf("%s less %d bytes: %v", args, missing, err)
			}
			played := measure.Record(cut.Loop(), 1.8)
			if !slices.Equal(played[:len(want)], want) {
				t.Errorf("%s less %d bytes sounds different", args, missing)
			}
			if again := measure.Between(played, 1.2, 1.8); measure.Tone(again, 0, 440) < 0.35 {
				t.Errorf("%s less %d bytes does not loop", args, missing)
			}
		}
	}
}

func checkRefused(t *testing.T, name string, data []byte, want error) {
	t.Helper()
	if _, err := Open(data); !errors.Is(err, want) || want != ErrFormat && errors.Is(err, ErrFormat) {
		t.Errorf("%s: got %v, want %v", name, err, want)
	}
}

func TestRefusals(t *testing.T) {
	good := cd.file(1)
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"nothing":       {nil, ErrEmpty},
		"no samples":    {cd.file(0), ErrEmpty},
		"a click":       {cd.file(0.01), ErrEmpty},
		"too large":     {make([]byte, 100<<20+1), ErrTooLarge},
		"text":          {bytes.Repeat([]byte("la "), 999), ErrFormat},
		"a picture":     {[]byte("\xff\xd8\xff\xe0\x00\x10JFIF"), ErrFormat},
		"ADPCM":         {patched(good, "fmt ", 8, "\x02"), ErrWAVEncoding},
		"IMA ADPCM":     {patched(good, "fmt ", 8, "\x11"), ErrWAVEncoding},
		"µ-law":         {patched(wav{rate: 8000, channels: 1, bits: 8}.file(1), "fmt ", 8, "\x07"), ErrWAVEncoding},
		"3 kHz":         {wav{rate: 3000, channels: 1, bits: 8}.file(1), ErrSampleRate},
		"nine channels": {wav{rate: 8000, channels: 9, bits: 8}.file(1), ErrChannels},
		"HEIC":          {[]byte("\x00\x00\x00\x14ftypheic\x00\x00\x00\x00mif1"), ErrFormat},
		"AVIF":          {[]byte("\x00\x00\x00\x14ftypavif\x00\x00\x00\x00mif1"), ErrFormat},
		"no rate":       {patched(good, "fmt ", 12, "\x00\x00\x00\x00"), ErrSampleRate},
		"no channels":   {patched(good, "fmt ", 10, "\x00"), ErrDamaged},
		"no format":     {patched(good, "fmt ", 0, "junk"), ErrDamaged},
		"half a WAV":    {good[:len(good)/2], ErrTruncated},
		"half a header": {good[:30], ErrTruncated},
		"half a tag":    {withCover(nil)[:999], ErrTruncated},
		"FLAC":          {[]byte("fLaC\x00\x00\x00\x22"), ErrFLAC},
		"tagged FLAC":   {withCover([]byte("fLaC")), ErrFLAC},
		"FLAC in Ogg":   {oneOggPage("\x7fFLAC\x01\x00"), ErrFLAC},
		"Opus":          {oneOggPage("OpusHead\x01\x02"), ErrOpus},
		"Speex":         {oneOggPage("Speex   1.2"), ErrFormat},
		"M4A":           {[]byte("\x00\x00\x00\x20ftypM4A "), ErrAAC},
		"bare AAC":      {[]byte("\xff\xf1\x50\x80\x01\x3f\xfc"), ErrAAC},
	} {
		checkRefused(t, name, c.data, c.want)
	}
}

func TestRefusalsOfCompressedFiles(t *testing.T) {
	mp3, ogg := encode(t, cd.file(1), "lame"), encode(t, cd.file(1), "oggenc")
	checkRefused(t, "half an MP3", mp3[:len(mp3)/2], ErrTruncated)
	checkRefused(t, "one whole frame of an MP3", mp3[:417], ErrTruncated)
	checkRefused(t, "half a frame of an MP3", encode(t, cd.file(1), "lame", "-t")[:200], ErrTruncated)
	checkRefused(t, "an MP3 at 8 kHz", encode(t, cd.file(1), "lame", "--resample", "8"), ErrSampleRate)
	checkRefused(t, "an Ogg in 5.1", encode(t, wav{rate: 44100, channels: 6, bits: 16}.file(0.3), "oggenc"), ErrChannels)
	checkRefused(t, "half an Ogg", ogg[:len(ogg)/2], ErrTruncated)
	checkRefused(t, "an Ogg without its last page", ogg[:bytes.LastIndex(ogg, []byte("OggS"))], ErrTruncated)
	checkRefused(t, "a changed Ogg", patched(ogg, "OggS", len(ogg)-50, "scratch"), ErrDamaged)
	checkRefused(t, "a huge codebook", reseal(patched(ogg, "\x05vorbis", 11, "\xff\xff\xff\xff\xff")), ErrDamaged)
}

func FuzzOpen(f *testing.F) {
	small := wav{rate: 8000, channels: 1, bits: 8}.file(0.15)
	f.Add(small)
	f.Add(wav{rate: 4000, channels: 2, bits: 32, float: true, extensible: true}.file(0.11))
	f.Add(encode(f, small, "oggenc"))
	f.Add(encode(f, cd.file(0.15), "oggenc"))
	f.Add(encode(f, small, "lame", "--resample", "22.05"))
	f.Add(encode(f, cd.file(0.15), "lame", "--add-id3v2", "--tt", "Tone"))
	f.Fuzz(func(t *testing.T, data []byte) {
		clip, err := Open(reseal(data))
		if err != nil {
			for _, cause := range []error{ErrEmpty, ErrTruncated, ErrDamaged, ErrOpus, ErrFLAC, ErrAAC, ErrWAVEncoding, ErrSampleRate, ErrChannels, ErrFormat} {
				if errors.Is(err, cause) {
					return
				}
			}
			t.Fatalf("%v is none of the causes", err)
		}
		if played := measure.Record(clip.Loop(), 0.25); len(played) != 24000 || !(measure.Peak(played) < 4) {
			t.Fatalf("played %d samples with a peak of %g", len(played), measure.Peak(played))
		}
	})
}
