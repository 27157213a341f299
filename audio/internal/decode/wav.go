package decode

import (
	"encoding/binary"
	"fmt"
)

const (
	wavInteger    = 1
	wavFloat      = 3
	wavExtensible = 0xfffe
	// Programs that write to a pipe cannot go back to fill in the size, and
	// leave one about this large or larger.
	wavUnknownSize = 0x7ff00000
)

type wavFile struct {
	layout
	float   bool
	width   int // bytes in a sample
	samples []byte
}

func inspectWAV(data []byte) (file, error) {
	const chunkHeader = 8
	var f wavFile
	for rest := data[12:]; len(rest) >= chunkHeader; {
		id, size := string(rest[:4]), int64(binary.LittleEndian.Uint32(rest[4:]))
		rest = rest[chunkHeader:]
		if id == "data" && size >= wavUnknownSize {
			size = int64(len(rest))
		}
		if size > int64(len(rest)) {
			break
		}
		switch id {
		case "fmt ":
			if err := f.readFormat(rest[:size]); err != nil {
				return nil, err
			}
		case "data":
			if f.width == 0 {
				return nil, fmt.Errorf("%w: the samples have no format", ErrDamaged)
			}
			f.samples, f.frames = rest[:size], size/int64(f.width*f.channels)
			return &f, nil
		}
		rest = rest[min(size+size%2, int64(len(rest))):]
	}
	return nil, ErrTruncated
}

func (f *wavFile) readFormat(chunk []byte) error {
	le := binary.LittleEndian
	if len(chunk) < 16 || le.Uint16(chunk[2:]) == 0 {
		return fmt.Errorf("%w: bad format chunk", ErrDamaged)
	}
	encoding, bits := le.Uint16(chunk), int(le.Uint16(chunk[14:]))
	if encoding == wavExtensible && len(chunk) >= 26 {
		encoding = le.Uint16(chunk[24:])
	}
	f.channels, f.rate = int(le.Uint16(chunk[2:])), int(le.Uint32(chunk[4:]))
	f.float, f.width = encoding == wavFloat, (bits+7)/8
	if encoding == wavInteger && bits >= 8 && bits <= 32 || f.float && (bits == 32 || bits == 64) {
		return nil
	}
	return fmt.Errorf("%w: %#x with %d bits", ErrWAVEncoding, encoding, bits)
}
