package picture

import (
	"bytes"
	"encoding/binary"
	"iter"

	"linefall/internal/filekind"
)

type format string

const (
	formatPNG  format = "image/png"
	formatJPEG format = "image/jpeg"
	formatWebP format = "image/webp"
)

// A header is what can be known without decoding. It is read here because the
// libraries cost too much: image.DecodeConfig, which skips EXIF, adds 370 kB to
// the page, and bep/imagemeta 410 kB to the program. A size that was not found is zero.
type header struct {
	format        format
	width, height int64
	exif          []byte
}

func readHeader(data []byte) (header, error) {
	switch filekind.Of(data) {
	case filekind.PNG:
		_, chunks := take(data, 8)
		return pngHeader(chunks), nil
	case filekind.JPEG:
		return jpegHeader(data[2:]), nil
	case filekind.WebP:
		return webpHeader(data[12:]), nil
	case filekind.HEIC:
		return header{}, ErrHEIC
	case filekind.AVIF:
		return header{}, ErrAVIF
	}
	return header{}, ErrFormat
}

// take splits off the first n bytes, or all of them in a file that was cut short.
func take(data []byte, n int64) (head, rest []byte) {
	n = min(n, int64(len(data)))
	return data[:n], data[n:]
}

func pngHeader(data []byte) header {
	h := header{format: formatPNG}
	for len(data) >= 8 {
		name := string(data[4:8])
		body, rest := take(data[8:], int64(binary.BigEndian.Uint32(data)))
		switch {
		case name == "IHDR" && len(body) >= 8:
			h.grow(binary.BigEndian.Uint32(body), binary.BigEndian.Uint32(body[4:]))
		case name == "eXIf":
			h.exif = body
		case name == "IEND":
			return h
		}
		_, data = take(rest, 4) // the checksum
	}
	return h
}

func jpegHeader(data []byte) header {
	const startOfScan, app1 = 0xda, 0xe1
	h := header{format: formatJPEG}
	for len(data) >= 4 {
		marker := data[1]
		if data[0] != 0xff || marker == 0xff || marker == 0 || marker >= 0xd0 && marker <= 0xd7 {
			data = data[1:] // decoders skip stray bytes between segments too
			continue
		}
		if marker == startOfScan {
			break
		}
		var body []byte
		body, data = take(data[4:], max(int64(binary.BigEndian.Uint16(data[2:]))-2, 0))
		startOfFrame := marker&0xf0 == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc
		switch {
		case startOfFrame && len(body) >= 5:
			h.grow(uint32(binary.BigEndian.Uint16(body[3:])), uint32(binary.BigEndian.Uint16(body[1:])))
		case marker == app1 && h.exif == nil && bytes.HasPrefix(body, []byte(exifPrefix)):
			h.exif = body
		}
	}
	return h
}

func webpHeader(data []byte) header {
	h := header{format: formatWebP}
	for name, body := range webpChunks(data) {
		switch {
		case name == "VP8X" && len(body) >= 10:
			h.grow(uint24(body[4:])+1, uint24(body[7:])+1)
		case name == "VP8 " && len(body) >= 10:
			size := binary.LittleEndian.Uint32(body[6:])
			h.grow(size&0x3fff, size>>16&0x3fff)
		case name == "VP8L" && len(body) >= 5:
			size := binary.LittleEndian.Uint32(body[1:])
			h.grow(size&0x3fff+1, size>>14&0x3fff+1)
		case name == "EXIF":
			h.exif = body
		}
	}
	return h
}

// grow keeps the largest size claimed, so that a small one cannot hide a huge one.
func (h *header) grow(width, height uint32) {
	h.width, h.height = max(h.width, int64(width)), max(h.height, int64(height))
}

func webpChunks(data []byte) iter.Seq2[string, []byte] {
	return func(yield func(name string, body []byte) bool) {
		for len(data) >= 8 {
			body, rest := take(data[8:], int64(binary.LittleEndian.Uint32(data[4:])))
			if !yield(string(data[:4]), body) {
				return
			}
			_, data = take(rest, int64(len(body)%2))
		}
	}
}

func uint24(b []byte) uint32 { return uint32(b[0]) | uint32(b[1])<<8 | uint32(b[2])<<16 }

const exifPrefix = "Exif\x00\x00"
