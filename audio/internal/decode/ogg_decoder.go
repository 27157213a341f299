//go:build !js

package decode

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math/bits"

	"github.com/jfreymuth/vorbis"
)

// open hands the packets to the decoder that is inside ebiten/audio/vorbis. That
// package's own reader refuses surround sound and files with a second stream,
// panics on files cut by vcut, and lets a damaged header exhaust memory.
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
		if f.channels == 6 { // the decoder misreads the header of the bass channel
			return nil, fmt.Errorf("%w: Ogg Vorbis in 5.1", ErrChannels)
		}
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
	for _, page := range f.pages {
		if page.checksum() != binary.LittleEndian.Uint32(page[oggChecksumAt:]) {
			return false
		}
	}
	return true
}

// checksum is Ogg's CRC, whose bits run the other way from hash/crc32's.
func (p oggPage) checksum() uint32 {
	mirrored := make([]byte, len(p))
	for i, b := range p {
		mirrored[i] = bits.Reverse8(b)
	}
	clear(mirrored[oggChecksumAt:][:crc32.Size])
	return bits.Reverse32(^crc32.Update(^uint32(0), crc32.IEEETable, mirrored))
}
