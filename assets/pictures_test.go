package assets

import (
	"bytes"
	"image/jpeg"
	"slices"
	"testing"
)

func TestEveryBackgroundIsAFullHDPicture(t *testing.T) {
	for _, id := range Backgrounds() {
		config, err := jpeg.DecodeConfig(bytes.NewReader(Background(id)))
		if err != nil || config.Width != 1920 || config.Height != 1080 {
			t.Errorf("%s: %d x %d, %v", id, config.Width, config.Height, err)
		}
	}
	if Background("noon") != nil {
		t.Error("an unknown id has a picture")
	}
}

func TestIconSizes(t *testing.T) {
	var sizes []int
	for _, icon := range Icons() {
		sizes = append(sizes, icon.Bounds().Dx())
	}
	if want := []int{16, 32, 48, 64}; !slices.Equal(sizes, want) {
		t.Errorf("sizes %v, want %v", sizes, want)
	}
}
