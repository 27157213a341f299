package picture

import (
	"fmt"
	"image"
	"syscall/js"

	"linefall/internal/platform"
)

// encodeJPEG leaves the work to the browser, since Go's encoder would hold the game's one thread.
func encodeJPEG(m *image.RGBA) (data []byte, err error) {
	// A browser that is short of memory throws or gives no blob, and both arrive as a panic.
	defer func() {
		if cause := recover(); cause != nil {
			data, err = nil, fmt.Errorf("the browser cannot encode the picture: %v", cause)
		}
	}()
	canvas := newCanvas(m.Rect.Size())
	defer canvas.free()
	pixels := canvas.context.Call("createImageData", m.Rect.Dx(), m.Rect.Dy())
	js.CopyBytesToJS(pixels.Get("data"), m.Pix)
	canvas.context.Call("putImageData", pixels, 0, 0)

	blob := make(chan js.Value, 1)
	done := js.FuncOf(func(_ js.Value, args []js.Value) any {
		blob <- args[0]
		return nil
	})
	defer done.Release()
	canvas.element.Call("toBlob", done, string(formatJPEG), copyQuality/100.0)
	buffer, err := platform.Await((<-blob).Call("arrayBuffer"))
	if err != nil {
		return nil, err
	}
	array := js.Global().Get("Uint8Array").New(buffer)
	data = make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data, nil
}
