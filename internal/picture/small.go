package picture

import "image"

const (
	copyQuality = 90 // of 100
	// maxSmallBytes is more than a copy of pure noise takes.
	maxSmallBytes = 20 << 20
)

// SmallCopy encodes a picture that Decode returned as a file that Decode reads
// back cheaply, to keep in place of a large original. It is a JPEG, so make it
// only of a file that is not small already. It blocks, so call it in a goroutine.
func SmallCopy(m *image.RGBA) ([]byte, error) { return encodeJPEG(m) }

// IsSmall reports, from its header alone, whether a file is a picture that needs
// no shrinking: a SmallCopy, or an original that one would not improve on.
func IsSmall(data []byte) bool {
	h, err := readHeader(data)
	if err != nil || checkSize(h.width, h.height) != nil || len(data) > maxSmallBytes {
		return false
	}
	size := image.Pt(int(h.width), int(h.height))
	return fit(size) == size
}
