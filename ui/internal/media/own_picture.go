package media

import (
	"cmp"
	"image"

	"linefall/internal/picture"
	"linefall/internal/store"
)

// smallBackground is stored beside a large picture, which takes seconds and hundreds of megabytes to decode.
const smallBackground = store.OwnBackground + "-small"

// ReadPicture reads the player's own background. It blocks, as the others here do.
func (l *Loader) ReadPicture() (*image.RGBA, error) {
	if small, err := l.Files.LoadFile(smallBackground); err == nil {
		if decoded, err := picture.Decode(small); err == nil {
			return decoded, nil
		}
	}
	data, err := l.Files.LoadFile(store.OwnBackground)
	if err != nil {
		return nil, err
	}
	decoded, err := picture.Decode(data)
	if err == nil {
		l.keepSmallCopy(data, decoded)
	}
	return decoded, err
}

func (l *Loader) saveOwnPicture(data []byte, decoded *image.RGBA) error {
	if err := cmp.Or(l.Files.SaveFile(smallBackground, nil), l.Files.SaveFile(store.OwnBackground, data)); err != nil {
		return err
	}
	l.keepSmallCopy(data, decoded)
	return nil
}

// keepSmallCopy may fail unnoticed: without one, the next start is only slower.
func (l *Loader) keepSmallCopy(data []byte, decoded *image.RGBA) {
	if picture.IsSmall(data) {
		return
	}
	if small, err := picture.SmallCopy(decoded); err == nil {
		_ = l.Files.SaveFile(smallBackground, small)
	}
}
