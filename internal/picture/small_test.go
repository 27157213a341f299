//go:build !js

package picture

import (
	"bytes"
	"image"
	"image/jpeg"
	"math/rand/v2"
	"runtime"
	"testing"
)

// bytesToDecode returns all the memory that decoding a file asks for.
func bytesToDecode(t *testing.T, data []byte) (*image.RGBA, uint64) {
	t.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	m, err := Decode(data)
	runtime.ReadMemStats(&after)
	if err != nil {
		t.Fatal(err)
	}
	return m, after.TotalAlloc - before.TotalAlloc
}

func smallCopy(t *testing.T, m *image.RGBA) []byte {
	t.Helper()
	data, err := SmallCopy(m)
	if err != nil || !IsSmall(data) {
		t.Fatalf("a copy of %d bytes is not small: %v", len(data), err)
	}
	return data
}

func TestAPhonesPhotoOpensAndItsCopyIsCheap(t *testing.T) {
	photo := image.NewGray(image.Rect(0, 0, 9248, 6936))
	for i := range len(photo.Pix) / 2 {
		photo.Pix[i] = 250
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, photo, nil); err != nil {
		t.Fatal(err)
	}
	if IsSmall(file.Bytes()) {
		t.Error("the original counts as small")
	}
	m, _ := bytesToDecode(t, file.Bytes())
	again, cost := bytesToDecode(t, smallCopy(t, m))
	if again.Rect != image.Rect(0, 0, 2880, 2160) || quarters(again) != "WW??" {
		t.Errorf("the copy is %v %s", again.Rect, quarters(again))
	}
	if limit := uint64(len(again.Pix) * 3 / 2); cost > limit {
		t.Errorf("the copy takes %d bytes to decode, want at most %d", cost, limit)
	}
}

func TestACopyIsUprightAndOpaque(t *testing.T) {
	for _, name := range []string{"turned.jpg", "alpha.png"} {
		m, _ := bytesToDecode(t, sample(t, name))
		expect(t, name, smallCopy(t, m), m.Rect.Size(), quarters(m))
	}
}

func TestEvenACopyOfNoiseIsSmall(t *testing.T) {
	noise := image.NewRGBA(image.Rect(0, 0, longSide, shortSide))
	rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	smallCopy(t, noise)
}

func TestWhatIsSmall(t *testing.T) {
	const pngStart = "\x89PNG\r\n\x1a\n\x00\x00\x00\x0dIHDR"
	for name, c := range map[string]struct {
		file []byte
		want bool
	}{
		"nothing":           {nil, false},
		"no size":           {[]byte(pngStart), false},
		"a little picture":  {sample(t, "lossy.webp"), true},
		"2160 x 3840":       {[]byte(pngStart + "\x00\x00\x08\x70\x00\x00\x0f\x00"), true},
		"3840 x 2161":       {[]byte(pngStart + "\x00\x00\x0f\x00\x00\x00\x08\x71"), false},
		"with a film after": {append(sample(t, "baseline.jpg"), make([]byte, 20<<20)...), false},
	} {
		if got := IsSmall(c.file); got != c.want {
			t.Errorf("%s: %v", name, got)
		}
	}
}
