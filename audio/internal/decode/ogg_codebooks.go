//go:build !js

package decode

import (
	"math"
	"math/bits"
)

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
