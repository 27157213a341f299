package picture

import (
	"fmt"
	"image"
	"syscall/js"

	"linefall/internal/platform"
)

// decode leaves the work to the browser, which does it off the game's one
// thread and applies the EXIF orientation itself.
func decode(data []byte, h header) (m *image.RGBA, err error) {
	// A browser that is short of memory throws, which arrives as a panic.
	defer func() {
		if cause := recover(); cause != nil {
			m, err = nil, fmt.Errorf("%w: %v", ErrDamaged, cause)
		}
	}()
	bitmap, err := platform.Await(js.Global().Call("createImageBitmap", platform.Blob(data, string(h.format))))
	if err != nil {
		return nil, fmt.Errorf("%w: %v", ErrDamaged, err)
	}
	defer bitmap.Call("close")
	size := fit(image.Pt(bitmap.Get("width").Int(), bitmap.Get("height").Int()))

	canvas := newCanvas(size)
	defer canvas.free()
	context := canvas.context
	dark := backdrop()
	context.Set("fillStyle", fmt.Sprintf("rgb(%d,%d,%d)", dark.R, dark.G, dark.B))
	context.Call("fillRect", 0, 0, size.X, size.Y)
	context.Set("imageSmoothingQuality", "medium")
	context.Call("drawImage", bitmap, 0, 0, size.X, size.Y)

	m = image.NewRGBA(image.Rectangle{Max: size})
	js.CopyBytesToGo(m.Pix, context.Call("getImageData", 0, 0, size.X, size.Y).Get("data"))
	return m, nil
}
