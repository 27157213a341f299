//go:build !js

package decode

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
	"math/bits"

	"github.com/jfreymuth/vorbis"
)

func (f *oggFile) open() (decoder, error) {
	packets := packetReader{pages: f.pages}
	var d vorbis.Decoder
	if err := d.ReadHeader(packets.next()); err != nil {
		return nil, err
	}
	packets.next() // the comments, with any cover art
	setup := packets.next()
	if !soundCodebooks(setup) {
		return nil, errors.New("bad Vorbis codebooks")
	}
	if err := d.ReadHeader(setup); err != nil {
		return nil, err
	}
	buffer := make([]float32, d.BufferSize())
	return func() ([]float32, error) {
		packet := packets.next()
		if packet == nil {
			return nil, io.EOF
		}
		return d.DecodeInto(packet, buffer)
	}, nil
}

// packetReader joins the segments of pages into packets.
type packetReader struct {
	pages       []oggPage
	sizes, body []byte
	packet      []byte
}

// next returns the next packet that is not empty, or nil. It is valid until the next call.
func (r *packetReader) next() []byte {
	const continues = 255
	r.packet = r.packet[:0]
	for len(r.sizes) > 0 || len(r.pages) > 0 {
		if len(r.sizes) == 0 {
			r.sizes, r.body, r.pages = r.pages[0].sizes(), r.pages[0].body(), r.pages[1:]
			continue
		}
		size := r.sizes[0]
		r.packet = append(r.packet, r.body[:size]...)
		r.sizes, r.body = r.sizes[1:], r.body[size:]
		if size != continues && len(r.packet) > 0 {
			return r.packet
		}
	}
	return nil
}

const oggChecksumAt = 22

// intact reports whether every page has the right checksum.
func (f *oggFile) intact() bool {
	table := newChecksumTable()
	for _, page := range f.pages {
		if table.sum(page) != binary.LittleEndian.Uint32(page[oggChecksumAt:]) {
			return false
		}
	}
	return true
}

// checksumTable is for Ogg's CRC, whose bits run the other way from hash/crc32's.
type checksumTable [256]uint32

func newChecksumTable() *checksumTable {
	var t checksumTable
	for i := range t {
		t[i] = uint32(i) << 24
		for range 8 {
			t[i] = t[i]<<1 ^ t[i]>>31*0x04c11db7
		}
	}
	return &t
}

func (t *checksumTable) sum(page oggPage) (sum uint32) {
	for i, b := range page {
		if i >= oggChecksumAt && i < oggChecksumAt+4 {
			b = 0
		}
		sum = sum<<8 ^ t[byte(sum>>24)^b]
	}
	return sum
}

// soundCodebooks checks what the decoder takes on trust. A huge codebook would
// exhaust memory and an empty one would loop for ever, and recover helps with
// neither. The fields are those of the Vorbis I specification, section 3.2.1.
func soundCodebooks(setup []byte) bool {
	const signature, maxEntries = "\x05vorbis", 1 << 16
	if !holds(setup, 0, signature) {
		return false
	}
	r := bitReader{data: setup[len(signature):]}
	budget := 4 << 20 // values in all books; real files need a tenth of it
	for range r.read(8) + 1 {
		r.read(24) // a fixed pattern
		dimensions, entries := r.read(16), r.read(24)
		if dimensions == 0 || entries < 2 || entries > maxEntries || dimensions > budget/entries || !r.skipCodeLengths(entries) {
			return false
		}
		budget -= dimensions * entries
		if lookup := r.read(4); lookup != 0 {
			r.at += 64 // the lowest value, and the step
			width := r.read(4) + 1
			values := entries * dimensions
			if lookup == 1 {
				values = int(math.Pow(float64(entries), 1/float64(dimensions)))
			}
			r.at += 1 + values*width
		}
	}
	return r.at < 8*len(r.data)
}

// bitReader reads from the lowest bit up, and gives zeros past the end.
type bitReader struct {
	data []byte
	at   int
}

func (r *bitReader) read(width int) (v int) {
	for i := range width {
		if r.at/8 < len(r.data) {
			v |= int(r.data[r.at/8]>>(r.at%8)&1) << i
		}
		r.at++
	}
	return v
}

// skipCodeLengths reports whether the codebook has any code at all.
func (r *bitReader) skipCodeLengths(entries int) bool {
	const longestCode = 32
	if ordered := r.read(1) == 1; ordered {
		for length := r.read(5) + 1; entries > 0 && length <= longestCode; length++ {
			entries -= r.read(bits.Len(uint(entries)))
		}
		return entries == 0
	}
	sparse, used := r.read(1) == 1, false
	for range entries {
		if !sparse || r.read(1) == 1 {
			r.at, used = r.at+5, true
		}
	}
	return used
}
