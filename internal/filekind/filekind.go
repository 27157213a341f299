// Package filekind tells pictures and music apart by their first bytes.
package filekind

import (
	"bytes"
	"slices"

	// gabriel-vasile/mimetype knows more, but adds 310 kB to the program and 610 kB to the page.
	"github.com/h2non/filetype/matchers"
	"github.com/h2non/filetype/matchers/isobmff"
)

// Kind is a format of file.
type Kind uint8

// The kinds. MP3 is not among them, since it may begin with anything.
const (
	Other Kind = iota
	PNG
	JPEG
	WebP
	HEIC
	AVIF
	WAV
	Ogg
	FLAC
	AAC // bare, or any MP4 file that is not a picture
)

// Of returns the kind of a file. It does not check that the file is sound.
func Of(data []byte) Kind {
	switch {
	case matchers.Png(data):
		return PNG
	case matchers.Jpeg(data):
		return JPEG
	case matchers.Webp(data):
		return WebP
	case matchers.Wav(data):
		return WAV
	case matchers.Ogg(data):
		return Ogg
	case matchers.Flac(data):
		return FLAC
	case isobmff.IsISOBMFF(data):
		return ofBrands(data)
	case matchers.M4a(data), bareAAC(data):
		return AAC
	}
	return Other
}

// ofBrands sorts the files that share MP4's container. The library's own
// matchers know no AVIF, and only one brand of HEIC.
func ofBrands(data []byte) Kind {
	const enough = 256 // a damaged length would make brands of the whole file
	major, _, brands := isobmff.GetFtyp(data[:min(len(data), enough)])
	has := func(wanted ...string) bool {
		return slices.ContainsFunc(wanted, func(brand string) bool { return brand == major || slices.Contains(brands, brand) })
	}
	switch {
	case has("avif", "avis"):
		return AVIF
	case has("heic", "heix", "mif1", "msf1"):
		return HEIC
	case has("crx "): // Canon's raw photos
		return Other
	}
	return AAC
}

// bareAAC also knows ADIF and frames with checksums, which matchers.Aac does not.
func bareAAC(data []byte) bool {
	return bytes.HasPrefix(data, []byte("ADIF")) || len(data) > 1 && data[0] == 0xff && data[1]&0xf6 == 0xf0
}
