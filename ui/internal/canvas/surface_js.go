package canvas

import (
	"math"
	"syscall/js"
)

// Surface is the page's canvas element. Ebitengine sizes it by the zoom at which the page was
// opened, which blurs the picture at any other, so each size that it sets is replaced by the true one.
type Surface struct {
	element js.Value
	density float64
}

// Density returns the number of pixels in a device-independent one, and keeps the canvas in step with it.
func (s *Surface) Density() float64 {
	if s.element.IsUndefined() {
		s.element = js.Global().Get("document").Call("querySelector", `body > canvas[tabindex="1"]`)
		s.takeOver("width", "clientWidth")
		s.takeOver("height", "clientHeight")
	}
	if density := pixelRatio(); density != s.density {
		s.density = density
		s.element.Set("width", 0)
		s.element.Set("height", 0)
	}
	return s.density
}

func pixelRatio() float64 { return js.Global().Get("devicePixelRatio").Float() }

func (s *Surface) takeOver(side, bodySide string) {
	object := js.Global().Get("Object")
	property := object.Call("getOwnPropertyDescriptor", js.Global().Get("HTMLCanvasElement").Get("prototype"), side)
	set := property.Get("set")
	property.Set("set", js.FuncOf(func(js.Value, []js.Value) any {
		// Setting even the same size would clear the picture.
		if pixels := math.Round(js.Global().Get("document").Get("body").Get(bodySide).Float() * pixelRatio()); pixels != s.element.Get(side).Float() {
			set.Call("call", s.element, pixels)
		}
		return nil
	}))
	object.Call("defineProperty", s.element, side, property)
}
