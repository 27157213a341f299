package decode

import (
	"encoding/binary"
	"fmt"
)

const (
	oggHeaderBytes = 27
	oggLastPage    = 4 // a flag
)

// oggPage is a whole page: header, segment sizes and body.
type oggPage []byte

func (p oggPage) flags() byte    { return p[5] }
func (p oggPage) granule() int64 { return int64(binary.LittleEndian.Uint64(p[6:])) }
func (p oggPage) serial() uint32 { return binary.LittleEndian.Uint32(p[14:]) }
func (p oggPage) sizes() []byte  { return p[oggHeaderBytes:][:p[oggHeaderBytes-1]] }
func (p oggPage) body() []byte   { return p[oggHeaderBytes+len(p.sizes()):] }

func firstPage(data []byte) (oggPage, error) {
	if len(data) < oggHeaderBytes || len(data) < oggHeaderBytes+int(data[oggHeaderBytes-1]) {
		return nil, ErrTruncated
	}
	if !holds(data, 0, "OggS") {
		return nil, fmt.Errorf("%w: a page is missing", ErrDamaged)
	}
	sizes := oggPage(data).sizes()
	size := oggHeaderBytes + len(sizes)
	for _, s := range sizes {
		size += int(s)
	}
	if size > len(data) {
		return nil, ErrTruncated
	}
	return oggPage(data[:size]), nil
}

// oggFile is the first stream of an Ogg file.
type oggFile struct {
	layout
	pages []oggPage
}

func inspectOgg(data []byte) (file, error) {
	first, err := firstPage(data)
	if err != nil {
		return nil, err
	}
	header := first.body()
	switch {
	case holds(header, 0, "OpusHead"):
		return nil, ErrOpus
	case holds(header, 0, "\x7fFLAC"):
		return nil, ErrFLAC
	case !holds(header, 0, "\x01vorbis") || len(header) < 16:
		return nil, ErrFormat
	}
	f := &oggFile{layout: layout{channels: int(header[11]), rate: int(binary.LittleEndian.Uint32(header[12:]))}}
	for {
		page, err := firstPage(data)
		if err != nil {
			return nil, err
		}
		data = data[len(page):]
		if page.serial() != first.serial() {
			continue
		}
		f.pages, f.frames = append(f.pages, page), max(f.frames, page.granule())
		if page.flags()&oggLastPage != 0 {
			return f, nil
		}
	}
}
