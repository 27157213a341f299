package filekind

import (
	"encoding/binary"
	"testing"
)

// branded returns the start of a file in MP4's container.
func branded(major, others string) string {
	box := "ftyp" + major + "\x00\x00\x00\x00" + others
	return string(binary.BigEndian.AppendUint32(nil, uint32(4+len(box)))) + box + "\x00\x00\x00\x08meta"
}

func TestKinds(t *testing.T) {
	for start, want := range map[string]Kind{
		"":                              Other,
		"GIF89a\x01\x00\x01\x00":        Other,
		"\xff\xfb\x90\x00":              Other,
		"a line of text, no more":       Other,
		"\x89PNG\r\n\x1a\n":             PNG,
		"\xff\xd8\xff\xe1":              JPEG,
		"RIFF\x00\x00\x00\x00WEBP":      WebP,
		"RIFF\x00\x00\x00\x00WAVE":      WAV,
		"OggS\x00":                      Ogg,
		"fLaC":                          FLAC,
		"\xff\xf1\x50\x80":              AAC,
		"\xff\xf0\x50\x80":              AAC,
		"ADIF":                          AAC,
		branded("M4A ", "M4A isom"):     AAC,
		branded("M4B ", "isom"):         AAC,
		branded("dash", "iso6mp41"):     AAC,
		branded("heic", "mif1heicmiaf"): HEIC,
		branded("heix", "mif1heix"):     HEIC,
		branded("mif1", "mif1heic"):     HEIC,
		branded("msf1", "msf1hevc"):     HEIC,
		branded("avif", "mif1miaf"):     AVIF,
		branded("avis", "msf1iso8"):     AVIF,
		branded("mif1", "mif1avif"):     AVIF,
		branded("crx ", "crx isom"):     Other,
	} {
		if got := Of([]byte(start)); got != want {
			t.Errorf("%q is of kind %d, want %d", start, got, want)
		}
	}
}
