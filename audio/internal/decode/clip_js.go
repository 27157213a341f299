package decode

import (
	"encoding/binary"
	"fmt"
	"math"
	"syscall/js"
	"time"

	"linefall/audio/internal/synth"
	"linefall/internal/platform"
)

// maxSeconds bounds memory: a browser decodes all at once, at 23 MB a minute.
const maxSeconds = 20 * 60

// file is a recognised file.
type file interface {
	shape() layout
}

// Clip is music that is ready to play. Its samples stay in the browser's memory.
type Clip struct {
	buffer js.Value // an AudioBuffer
}

// Open checks a file, and waits while the browser decodes it on another thread.
func Open(data []byte) (*Clip, error) {
	f, err := inspect(data)
	if err != nil {
		return nil, err
	}
	if f.shape().seconds() > maxSeconds {
		return nil, ErrTooLong
	}
	class := js.Global().Get("OfflineAudioContext")
	if !class.Truthy() {
		return nil, fmt.Errorf("%w: this browser decodes no sound", ErrFormat)
	}
	// Decoding resamples to the rate of the context.
	buffer, err := platform.Await(class.New(2, 1, synth.Rate).Call("decodeAudioData", toArrayBuffer(data)))
	if err != nil {
		return nil, fmt.Errorf("%w: the browser cannot decode it", ErrDamaged)
	}
	if buffer.Length() == 0 {
		return nil, ErrEmpty
	}
	return &Clip{buffer}, nil
}

// toArrayBuffer copies in pieces, and lets frames be drawn between them.
func toArrayBuffer(data []byte) js.Value {
	const piece = 4 << 20
	array := js.Global().Get("Uint8Array").New(len(data))
	for at := 0; at < len(data); at += piece {
		time.Sleep(time.Millisecond)
		js.CopyBytesToJS(array.Call("subarray", at), data[at:min(at+piece, len(data))])
	}
	return array.Get("buffer")
}

const windowFrames = 4096

// Loop plays a clip over and over, fetching a window of it at a time.
type Loop struct {
	buffer        js.Value
	floats, bytes js.Value // two views of one piece of the browser's memory
	position      int      // of the next window
	raw           [4 * windowFrames]byte
	window        [2 * windowFrames]float32
	unread        []float32
}

// Loop starts the clip from the beginning.
func (c *Clip) Loop() *Loop {
	floats := js.Global().Get("Float32Array").New(windowFrames)
	return &Loop{buffer: c.buffer, floats: floats, bytes: js.Global().Get("Uint8Array").New(floats.Get("buffer"))}
}

// Fill writes left and right samples in turn, and returns how many.
func (l *Loop) Fill(out []float32) int {
	for n := 0; n < len(out); {
		if len(l.unread) == 0 {
			l.fetch()
		}
		copied := copy(out[n:], l.unread)
		n, l.unread = n+copied, l.unread[copied:]
	}
	return len(out)
}

func (l *Loop) fetch() {
	total, channels := l.buffer.Length(), l.buffer.Get("numberOfChannels").Int()
	frames := min(windowFrames, total-l.position)
	clear(l.window[:])
	for channel := range channels {
		l.buffer.Call("copyFromChannel", l.floats, channel, l.position)
		js.CopyBytesToGo(l.raw[:], l.bytes)
		left, right := placement(channel, channels)
		for i := range frames {
			v := math.Float32frombits(binary.LittleEndian.Uint32(l.raw[4*i:]))
			l.window[2*i] += v * left
			l.window[2*i+1] += v * right
		}
	}
	l.unread, l.position = l.window[:2*frames], (l.position+frames)%total
}
