package decode

import "encoding/binary"

const (
	mp3HeaderBytes = 4
	// mp3Search is how much padding or rubbish may come before a frame.
	mp3Search = 64 << 10
	// mp3DecoderDelay is the silence that every decoder adds at the start.
	mp3DecoderDelay = 529
)

// mp3Header is the start of a frame of MPEG audio, layer III.
type mp3Header uint32

const (
	mpeg25 = 0
	mpeg2  = 2
	mpeg1  = 3
)

func (h mp3Header) version() int   { return int(h >> 19 & 3) }
func (h mp3Header) rateIndex() int { return int(h >> 10 & 3) }
func (h mp3Header) mono() bool     { return h>>6&3 == 3 }

func (h mp3Header) valid() bool {
	const sync, layer3 = 0x7ff, 1
	return h>>21 == sync && h>>17&3 == layer3 && h.kilobits() > 0 && h.rate() > 0
}

func (h mp3Header) rate() int {
	return [4][4]int{
		mpeg25: {11025, 12000, 8000}, mpeg2: {22050, 24000, 16000}, mpeg1: {44100, 48000, 32000},
	}[h.version()][h.rateIndex()]
}

func (h mp3Header) kilobits() int {
	if h.version() == mpeg1 {
		return [16]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}[h>>12&15]
	}
	return [16]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}[h>>12&15]
}

// samples returns the number of samples in each channel of the frame.
func (h mp3Header) samples() int {
	if h.version() == mpeg1 {
		return 1152
	}
	return 576
}

func (h mp3Header) size() int {
	return h.samples()*125*h.kilobits()/h.rate() + int(h>>9&1)
}

func (h mp3Header) sideInfoSize() int {
	switch {
	case h.version() == mpeg1 && !h.mono():
		return 32
	case h.version() != mpeg1 && h.mono():
		return 9
	}
	return 17
}

func headerAt(data []byte, at int) mp3Header {
	if at+mp3HeaderBytes > len(data) {
		return 0
	}
	return mp3Header(binary.BigEndian.Uint32(data[at:]))
}

// findFrames returns where three frames follow each other, as chance would
// hardly have it, or -1.
func findFrames(data []byte) int {
	for start := range min(len(data), mp3Search) {
		at, found := start, 0
		for h := headerAt(data, at); found < 3 && h.valid() && h.rate() == headerAt(data, start).rate(); h = headerAt(data, at) {
			at, found = at+h.size(), found+1
		}
		if found == 3 || start == 0 && found > 0 && at >= len(data) {
			return start
		}
	}
	return -1
}

// nextFrame returns the next frame, passing over tags and rubbish. It is nil at
// the end, and shorter than its header says if the data is cut short.
func nextFrame(data []byte) (frame, rest []byte) {
	if !headerAt(data, 0).valid() {
		data, _ = skipID3(data)
		start := findFrames(data)
		if start < 0 {
			return nil, nil
		}
		data = data[start:]
	}
	size := min(headerAt(data, 0).size(), len(data))
	return data[:size], data[size:]
}

// mp3File is what a walk over the frames finds. The decoder tells neither where
// the music begins and ends, nor whether it is all there, and a browser has none.
type mp3File struct {
	layout
	data []byte // from the first frame of sound to the last whole one
	lead int    // samples of silence that encoder and decoder put first
}

func inspectMP3(data []byte) (file, error) {
	start := findFrames(data)
	if start < 0 {
		return nil, ErrFormat
	}
	first, rest := nextFrame(data[start:])
	h := headerAt(first, 0)
	// The decoder always gives two channels.
	f := &mp3File{layout: layout{rate: h.rate(), channels: 2}, data: data[start:]}
	info, hasInfo := readMP3Info(first)
	if hasInfo {
		f.data = rest
	}
	var whole, begun int64
	for frame, rest := nextFrame(f.data); frame != nil; frame, rest = nextFrame(rest) {
		if begun++; len(frame) == headerAt(frame, 0).size() {
			whole++
		} else {
			f.data = f.data[:len(f.data)-len(frame)] // cutters and recorders stop in mid-frame
		}
	}
	// Encoders differ on whether the count includes the frame that holds it.
	if begun < info.count-1 || begun > 0 && whole == 0 {
		return nil, ErrTruncated
	}
	samples := int64(h.samples())
	f.frames = whole * samples
	if info.delay > 0 {
		f.lead = info.delay + mp3DecoderDelay
		f.frames = min(f.frames-int64(f.lead), begun*samples-int64(info.delay+info.padding))
	}
	return f, nil
}

// mp3Info is what encoders record in a silent first frame.
type mp3Info struct {
	count          int64 // of frames
	delay, padding int   // samples that are not part of the music
}

func readMP3Info(frame []byte) (info mp3Info, ok bool) {
	at := mp3HeaderBytes + headerAt(frame, 0).sideInfoSize()
	if !holds(frame, at, "Xing") && !holds(frame, at, "Info") || len(frame) < at+12 {
		return info, false
	}
	fields := frame[at+7]
	at += 8
	if fields&1 != 0 {
		info.count = int64(binary.BigEndian.Uint32(frame[at:]))
	}
	for i, size := range [...]int{4, 4, 100, 4} { // frames, bytes, seek table, quality
		at += size * int(fields>>i&1)
	}
	if (holds(frame, at, "LAME") || holds(frame, at, "Lav")) && len(frame) >= at+24 {
		gaps := int(binary.BigEndian.Uint32(frame[at+20:]) & 0xffffff)
		info.delay, info.padding = gaps>>12, gaps&0xfff
	}
	return info, true
}
