package scenery

import (
	"bytes"
	"image"
	"testing"
)

func TestBrightPicturesAreDarkened(t *testing.T) {
	for level, want := range map[uint8]float32{20: 1, 168: 0.5} {
		picture := image.NewRGBA(image.Rect(0, 0, 3, 2))
		copy(picture.Pix, bytes.Repeat([]byte{level}, len(picture.Pix)))
		if got := exposureFor(picture); got != want {
			t.Errorf("exposure %v at level %d, want %v", got, level, want)
		}
	}
}
