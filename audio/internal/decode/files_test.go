//go:build !js

package decode

import (
	"bytes"
	"encoding/binary"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// wav describes a test file: 440 Hz in the first channel and 1000 Hz in any
// other, at half of full scale.
type wav struct {
	rate, channels, bits int
	float, extensible    bool
}

var cd = wav{rate: 44100, channels: 2, bits: 16}

func (w wav) file(seconds float64) []byte { return w.tones(seconds, 440, 1000) }

func (w wav) tones(seconds, first, others float64) []byte {
	le := binary.LittleEndian
	var samples []byte
	for i := range int(seconds * float64(w.rate)) {
		for channel := range w.channels {
			hz := [...]float64{first, others}[min(channel, 1)]
			v := 0.5 * math.Sin(2*math.Pi*hz*float64(i)/float64(w.rate))
			switch {
			case w.float && w.bits == 64:
				samples = le.AppendUint64(samples, math.Float64bits(v))
			case w.float:
				samples = le.AppendUint32(samples, math.Float32bits(float32(v)))
			case w.bits == 8:
				samples = append(samples, byte(128.5+128*v))
			default:
				samples = append(samples, le.AppendUint32(nil, uint32(int32(v*(1<<31))))[4-w.bits/8:]...)
			}
		}
	}
	encoding, frameBytes := uint16(1), w.channels*w.bits/8
	if w.float {
		encoding = 3
	}
	format := le.AppendUint16(le.AppendUint16(nil, encoding), uint16(w.channels))
	format = le.AppendUint32(le.AppendUint32(format, uint32(w.rate)), uint32(w.rate*frameBytes))
	format = le.AppendUint16(le.AppendUint16(format, uint16(frameBytes)), uint16(w.bits))
	if w.extensible {
		le.PutUint16(format, 0xfffe)
		format = le.AppendUint16(append(format, 22, 0, byte(w.bits), 0, 0, 0, 0, 0), encoding)
		format = append(format, "\x00\x00\x00\x00\x10\x00\x80\x00\x00\xaa\x00\x38\x9b\x71"...)
	}
	return chunk("RIFF", bytes.Join([][]byte{[]byte("WAVE"), chunk("fmt ", format), chunk("data", samples)}, nil))
}

func chunk(id string, body []byte) []byte {
	c := append(binary.LittleEndian.AppendUint32([]byte(id), uint32(len(body))), body...)
	return append(c, make([]byte, len(body)%2)...)
}

// encode runs lame or oggenc on a WAV file.
func encode(t testing.TB, source []byte, program string, args ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		if os.Getenv("CI") == "true" {
			t.Fatal(err)
		}
		t.Skipf("%s is not installed", program)
	}
	dir := t.TempDir()
	in, out := filepath.Join(dir, "in.wav"), filepath.Join(dir, "out")
	if err := os.WriteFile(in, source, 0o600); err != nil {
		t.Fatal(err)
	}
	if args = append(args, "--quiet", in); program == "oggenc" {
		args = append(args, "-o")
	}
	if text, err := exec.Command(program, append(args, out)...).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v: %s", program, err, text)
	}
	data, err := os.ReadFile(out)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// withCover adds an ID3 tag of 256 KB that is full of what look like MP3 frames.
func withCover(mp3 []byte) []byte {
	decoy := append([]byte("\xff\xfb\x90\x00"), make([]byte, 413)...)
	art := bytes.Repeat(decoy, 700)[:1<<18]
	return bytes.Join([][]byte{[]byte("ID3\x03\x00\x00\x00\x10\x00\x00"), art, mp3, []byte("TAG"), make([]byte, 125)}, nil)
}

// oneOggPage returns an Ogg file of a single packet.
func oneOggPage(packet string) []byte {
	page := append([]byte("OggS\x00\x06"), make([]byte, 20)...)
	return append(append(page, 1, byte(len(packet))), packet...)
}

// reseal mends the checksums of an Ogg file, so that damage reaches the decoder.
func reseal(data []byte) []byte {
	data = bytes.Clone(data)
	for rest := data; ; {
		page, err := firstPage(rest)
		if err != nil {
			return data
		}
		binary.LittleEndian.PutUint32(page[oggChecksumAt:], page.checksum())
		rest = rest[len(page):]
	}
}

// patched returns a copy with text written at an offset from the first marker.
func patched(data []byte, marker string, offset int, text string) []byte {
	data = bytes.Clone(data)
	copy(data[bytes.Index(data, []byte(marker))+offset:], text)
	return data
}
