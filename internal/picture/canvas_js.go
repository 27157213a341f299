package picture

import (
	"image"
	"syscall/js"
)

// A canvas is one of the browser's, off the page.
type canvas struct{ element, context js.Value }

func newCanvas(size image.Point) canvas {
	element := js.Global().Get("document").Call("createElement", "canvas")
	element.Set("width", size.X)
	element.Set("height", size.Y)
	return canvas{element, element.Call("getContext", "2d", map[string]any{"willReadFrequently": true})}
}

// free gives up the pixels, which Safari otherwise does late.
func (c canvas) free() { c.element.Set("width", 0) }
