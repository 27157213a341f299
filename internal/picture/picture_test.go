//go:build !js

package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"linefall/assets"
)

// Every file in testdata is 64 x 32, with red, green, blue and white quarters.
// Those named alpha have a clear quarter in place of the white.
func sample(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// quarters names the colours in the middle of a picture's quarters, in reading order.
func quarters(m *image.RGBA) string {
	names := map[string]color.RGBA{
		"R": {220, 30, 30, 255}, "G": {30, 200, 30, 255}, "B": {30, 30, 220, 255}, "W": {250, 250, 250, 255}, ".": {16, 18, 40, 255},
	}
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 4 }
	found := ""
	for _, p := range []image.Point{{1, 1}, {3, 1}, {1, 3}, {3, 3}} {
		c, match := m.RGBAAt(m.Rect.Dx()*p.X/4, m.Rect.Dy()*p.Y/4), "?"
		for name, want := range names {
			if near(c.R, want.R) && near(c.G, want.G) && near(c.B, want.B) && c.A == 255 {
				match = name
			}
		}
		found += match
	}
	return found
}

func expect(t *testing.T, name string, data []byte, size image.Point, colours string) {
	t.Helper()
	m, err := Decode(data)
	if err != nil {
		t.Errorf("%s: %v", name, err)
	} else if m.Rect.Size() != size || quarters(m) != colours {
		t.Errorf("%s: %v %s, want %v %s", name, m.Rect.Size(), quarters(m), size, colours)
	}
}

func TestOrdinaryFiles(t *testing.T) {
	for _, name := range []string{
		"baseline.jpg", "progressive.jpg", "cmyk.jpg", "palette.png", "interlaced16.png", "lossy.webp", "lossless.webp", "animated.webp",
	} {
		expect(t, name, sample(t, name), image.Pt(64, 32), "RGBW")
	}
	for _, name := range []string{"alpha.png", "alpha.webp", "animated-alpha.webp"} {
		expect(t, name, sample(t, name), image.Pt(64, 32), "RGB.")
	}
	for _, name := range []string{"turned.jpg", "turned.png", "turned.webp"} {
		expect(t, name, sample(t, name), image.Pt(32, 64), "BRWG")
	}
}

func withSegment(jpegFile []byte, marker byte, body []byte) []byte {
	length := binary.BigEndian.AppendUint16(nil, uint16(len(body)+2))
	return slices.Concat(jpegFile[:2], []byte{0xff, marker}, length, body, jpegFile[2:])
}

func TestEveryOrientationInBothByteOrders(t *testing.T) {
	wide, tall := image.Pt(64, 32), image.Pt(32, 64)
	for value, want := range []struct {
		size    image.Point
		colours string
	}{
		0: {wide, "RGBW"}, 1: {wide, "RGBW"}, 2: {wide, "GRWB"}, 3: {wide, "WBGR"}, 4: {wide, "BWRG"},
		5: {tall, "RBGW"}, 6: {tall, "BRWG"}, 7: {tall, "WGBR"}, 8: {tall, "GWRB"}, 9: {wide, "RGBW"},
	} {
		for _, tiff := range []string{
			"MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(rune(value)) + "\x00\x00",
			"II*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00" + string(rune(value)) + "\x00\x00\x00",
		} {
			file := withSegment(sample(t, "baseline.jpg"), 0xe1, []byte("Exif\x00\x00"+tiff))
			expect(t, tiff[:2]+string(rune('0'+value)), file, want.size, want.colours)
		}
	}
}

func TestBrokenExifAndThumbnailsAreIgnored(t *testing.T) {
	plain := sample(t, "baseline.jpg")
	expect(t, "offset past the end", withSegment(plain, 0xe1, []byte("Exif\x00\x00MM\x00*\xff\xff\xff\xff")), image.Pt(64, 32), "RGBW")
	expect(t, "huge thumbnail", withSegment(plain, 0xe2, []byte("\xff\xd8\xff\xc0\x00\x0b\x08\xff\xff\xff\xff")), image.Pt(64, 32), "RGBW")
}

func TestFit(t *testing.T) {
	for from, want := range map[image.Point]image.Point{
		{1, 1}: {1, 1}, {3840, 2160}: {3840, 2160}, {2160, 3840}: {2160, 3840}, {8000, 6000}: {2880, 2160},
		{3024, 4032}: {2160, 2880}, {7680, 1000}: {3840, 500}, {3000, 3000}: {2160, 2160}, {100000, 1}: {3840, 1},
	} {
		if got := fit(from); got != want {
			t.Errorf("fit(%v) = %v, want %v", from, got, want)
		}
	}
}

func TestALargePictureIsAveragedDown(t *testing.T) {
	stripes := image.NewGray(image.Rect(0, 0, 5760, 6))
	for i := range stripes.Pix {
		stripes.Pix[i] = []byte{0, 90, 210}[i%3] + byte(i/5760*6)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, stripes); err != nil {
		t.Fatal(err)
	}
	m, err := Decode(file.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	if m.Rect.Size() != image.Pt(3840, 4) {
		t.Fatalf("size %v", m.Rect.Size())
	}
	for p, want := range map[image.Point]uint8{{0, 0}: 32, {1, 0}: 172, {0, 1}: 40, {3838, 3}: 58, {3839, 3}: 198} {
		if got := m.RGBAAt(p.X, p.Y); got != (color.RGBA{want, want, want, 255}) {
			t.Errorf("at %v: %v, want grey %d", p, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	const pngStart = "\x89PNG\r\n\x1a\n\x00\x00\x00\x0dIHDR"
	const hugeLossless = "VP8L\x05\x00\x00\x00\x2f\xff\xff\xff\x0f\x00"
	const smallCanvas = "RIFF\x00\x01\x00\x00WEBPVP8X\x0a\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"
	arithmetic := bytes.Replace(sample(t, "baseline.jpg"), []byte{0xff, 0xc0}, []byte{0xff, 0xc9}, 1)
	for name, c := range map[string]struct {
		file string
		want error
	}{
		"empty":                 {"", ErrFormat},
		"text":                  {"hello, this is no picture", ErrFormat},
		"GIF":                   {"GIF89a\x01\x00\x01\x00\x00\x00\x00", ErrFormat},
		"WAV":                   {"RIFF\x24\x00\x00\x00WAVEfmt ", ErrFormat},
		"arithmetic JPEG":       {string(arithmetic), ErrFormat},
		"no width":              {pngStart + "\x00\x00\x00\x00\x00\x00\x00\x01", ErrDamaged},
		"HEIC":                  {"\x00\x00\x00\x1cftypheic\x00\x00\x00\x00mif1heicmiaf", ErrHEIC},
		"AVIF":                  {"\x00\x00\x00\x1cftypavif\x00\x00\x00\x00avifmif1miaf", ErrAVIF},
		"M4A":                   {"\x00\x00\x00\x1cftypM4A \x00\x00\x00\x00M4A isomiso2", ErrFormat},
		"half a signature":      {pngStart[:4], ErrDamaged},
		"16000 x 8000, no data": {pngStart + "\x00\x00\x3e\x80\x00\x00\x1f\x40", ErrDamaged},
		"16001 x 8000":          {pngStart + "\x00\x00\x3e\x81\x00\x00\x1f\x40", ErrTooManyPixels},
		"overflowing PNG":       {pngStart + "\xff\xff\xff\xff\xff\xff\xff\xff", ErrTooManyPixels},
		"huge JPEG":             {"\xff\xd8\xff\xc0\x00\x0b\x08\xff\xff\xff\xff", ErrTooManyPixels},
		"huge behind a canvas":  {smallCanvas + hugeLossless, ErrTooManyPixels},
		"huge frame":            {smallCanvas + "ANMF\x1e\x00\x00\x00" + string(make([]byte, 16)) + hugeLossless, ErrDamaged},
	} {
		if m, err := Decode([]byte(c.file)); m != nil || !errors.Is(err, c.want) || c.want != ErrFormat && errors.Is(err, ErrFormat) {
			t.Errorf("%s: %v, want %v", name, err, c.want)
		}
	}
	if _, err := Decode(make([]byte, 100<<20+1)); !errors.Is(err, ErrTooLarge) {
		t.Errorf("over 100 MB: %v", err)
	}
}

func TestAFileCutShortIsDamaged(t *testing.T) {
	for _, name := range []string{"baseline.jpg", "progressive.jpg", "alpha.png", "lossy.webp", "lossless.webp"} {
		data := sample(t, name)
		for n := 12; n < len(data)*3/4; n++ {
			if _, err := Decode(data[:n]); !errors.Is(err, ErrDamaged) {
				t.Fatalf("%s cut to %d bytes: %v", name, n, err)
			}
		}
	}
}

func FuzzDecode(f *testing.F) {
	files, err := filepath.Glob("testdata/*.*")
	if err != nil {
		f.Fatal(err)
	}
	for _, file := range files {
		f.Add(sample(f, filepath.Base(file)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if h, _ := readHeader(data); checkSize(h.width, h.height) == nil && h.width*h.height > 1<<18 {
			t.Skip("slow, and no different from a small picture")
		}
		m, err := Decode(data)
		if err != nil {
			causes := []error{ErrFormat, ErrHEIC, ErrAVIF, ErrDamaged, ErrTooManyPixels}
			if !slices.ContainsFunc(causes, func(cause error) bool { return errors.Is(err, cause) }) {
				t.Fatalf("an error that names no cause: %v", err)
			}
			return
		}
		if size := m.Rect.Size(); m.Rect.Empty() || fit(size) != size || !m.Opaque() {
			t.Fatalf("size %v, opaque %v", size, m.Opaque())
		}
	})
}

func BenchmarkDecodeBuiltIn(b *testing.B) {
	data := assets.Background("dusk")
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Decode(data); err != nil {
			b.Fatal(err)
		}
	}
}
