package audio

import (
	"syscall/js"

	"linefall/internal/platform"
)

// onNextContext hands over the next AudioContext that is made: the driver's, which it shows to nobody.
func onNextContext(take func(context js.Value)) {
	class, trap := js.Global().Get("AudioContext"), js.Global().Get("Object").New()
	trap.Set("construct", js.FuncOf(func(_ js.Value, args []js.Value) any {
		js.Global().Set("AudioContext", class)
		context := js.Global().Get("Reflect").Call("construct", class, args[1])
		take(context)
		return context
	}))
	js.Global().Set("AudioContext", js.Global().Get("Proxy").New(class, trap))
}

// keepAwake resumes sound that a call or a trip to the background has suspended.
// The driver does so only at the start, and iOS allows it only within a gesture.
func keepAwake(context js.Value) {
	for _, event := range []string{"touchend", "mouseup", "keydown", "focus", "visibilitychange"} {
		platform.Listen(event, func(js.Value) {
			if context.Get("state").String() != "running" && !js.Global().Get("document").Get("hidden").Truthy() {
				go platform.Await(context.Call("resume")) // after a refusal, the next event tries again
			}
		})
	}
}
