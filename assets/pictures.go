package assets

import (
	"bytes"
	"embed"
	"image"
	"image/png"
)

// The pictures are drawn by internal/tools/art. The larger icons beside them
// go into the packages only.
//
//go:embed pictures/*.jpg pictures/icon-16.png pictures/icon-32.png pictures/icon-48.png pictures/icon-64.png
var pictures embed.FS

// Backgrounds returns the ids of the built-in backgrounds, the default first.
func Backgrounds() []string { return []string{"dusk", "aurora", "sea"} }

// Background returns a built-in background as a JPEG file, or nil for an unknown id.
func Background(id string) []byte {
	data, err := pictures.ReadFile("pictures/" + id + ".jpg")
	if err != nil {
		return nil
	}
	return data
}

// Icons returns the window's icon in several sizes, the smallest first.
func Icons() []image.Image {
	var icons []image.Image
	for _, size := range []string{"16", "32", "48", "64"} {
		data, err := pictures.ReadFile("pictures/icon-" + size + ".png")
		if err != nil {
			panic(err)
		}
		icon, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			panic(err)
		}
		icons = append(icons, icon)
	}
	return icons
}
