package canvas

import (
	"image"
	"strconv"
	"syscall/js"
)

// lastResort has the browser draw a character that the embedded fonts lack, since a page cannot read font files.
type lastResort struct{ context js.Value }

func (l *lastResort) sized(width, height, size int) js.Value {
	if l.context.IsUndefined() {
		options := js.Global().Get("Object").New()
		options.Set("willReadFrequently", true)
		l.context = js.Global().Get("document").Call("createElement", "canvas").Call("getContext", "2d", options)
	}
	// Setting the size also clears the surface.
	l.context.Get("canvas").Set("width", width)
	l.context.Get("canvas").Set("height", height)
	l.context.Set("font", strconv.Itoa(size)+"px sans-serif")
	return l.context
}

func (l *lastResort) advance(r rune) float32 {
	return float32(l.sized(1, 1, measuringSize).Call("measureText", string(r)).Get("width").Float()) / measuringSize
}

// draw returns a mask whose origin is the pen's place on the baseline.
func (l *lastResort) draw(r rune, size int) image.Image {
	mask := image.NewNRGBA(image.Rect(-size/2, -size*6/5, size*3/2, size*2/5))
	context := l.sized(mask.Rect.Dx(), mask.Rect.Dy(), size)
	context.Call("fillText", string(r), -mask.Rect.Min.X, -mask.Rect.Min.Y)
	js.CopyBytesToGo(mask.Pix, context.Call("getImageData", 0, 0, mask.Rect.Dx(), mask.Rect.Dy()).Get("data"))
	return mask
}
