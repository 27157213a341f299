//go:build !js

package decode

import "encoding/binary"

// repacker rewrites the frames of low-rate MP3 files in a form that ebiten/audio/mp3
// decodes correctly. It loses a byte of some padded frames at 22.05 kHz, so all
// frames become unpadded ones of 160 kbit/s. And it refuses MPEG 2.5, which at
// 11.025 and 12 kHz is coded just as MPEG 2 is at 16 kHz.
//
// A frame's data may begin up to 255 bytes back, in the frame before, so each
// is held until the next has been seen.
type repacker struct {
	reservoir []byte // the latest data of the original frames
	held      []byte
	free      int // bytes at the end of held
}

const maxBackstep = 255

// repack takes a frame, or nil at the end, and returns the one before it.
func (r *repacker) repack(frame []byte) []byte {
	previous := r.held
	h := headerAt(frame, 0)
	side := mp3HeaderBytes
	if hasChecksum := h>>16&1 == 0; hasChecksum {
		side += 2
	}
	if r.held = nil; len(frame) < side+h.sideInfoSize() {
		r.free = 0
		return previous
	}
	sideInfo, body := frame[side:][:h.sideInfoSize()], frame[side+h.sideInfoSize():]
	data := r.take(body, int(sideInfo[0]), dataSize(sideInfo, h.mono()))

	h = h.repacked()
	backstep := min(r.free, maxBackstep)
	data = data[copy(previous[len(previous)-backstep:], data):]
	r.held = make([]byte, h.size())
	binary.BigEndian.PutUint32(r.held, uint32(h))
	end := mp3HeaderBytes + copy(r.held[mp3HeaderBytes:], sideInfo)
	end += copy(r.held[end:], data)
	r.held[mp3HeaderBytes], r.free = byte(backstep), len(r.held)-end
	return previous
}

// take returns a frame's data, which begins backstep bytes before its body.
func (r *repacker) take(body []byte, backstep, size int) []byte {
	kept := copy(r.reservoir, r.reservoir[max(len(r.reservoir)-maxBackstep, 0):])
	r.reservoir = append(r.reservoir[:kept], body...)
	if backstep > kept {
		return nil // the file was cut out of a longer one
	}
	data := r.reservoir[kept-backstep:]
	return data[:min(size, len(data))]
}

// dataSize adds up the 12-bit lengths that open each channel's side information.
func dataSize(sideInfo []byte, mono bool) int {
	bitsAt := func(bit int) int {
		return int(binary.BigEndian.Uint32(sideInfo[bit/8:]) << (bit % 8) >> 20)
	}
	if mono {
		return (bitsAt(9) + 7) / 8
	}
	return (bitsAt(10) + bitsAt(10+63) + 7) / 8
}

func (h mp3Header) repacked() mp3Header {
	const noChecksum, bitRate, rate, padding = 1 << 16, 15 << 12, 3 << 10, 1 << 9
	const at160Kilobits, at16Kilohertz = 14 << 12, 2 << 10
	if h.version() == mpeg25 {
		h = h&^rate | mpeg2<<19 | at16Kilohertz
	}
	return h&^(bitRate|padding) | at160Kilobits | noChecksum
}
