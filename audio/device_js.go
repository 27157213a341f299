package audio

import (
	"syscall/js"
	"time"

	"linefall/audio/internal/queue"
	"linefall/audio/internal/synth"
	"linefall/internal/platform"
)

// page is the browser's sound.
type page struct {
	opened, absent bool
	context        js.Value
	queue          *queue.Queue // nil until the player has used the page
	noteState      js.Func
	running        bool
}

// With few cores, slow frames keep the browser's own sound threads waiting for longer than its usual buffer lasts.
const fewCores, patientBuffer = 2, 21 * time.Millisecond

func newDevice() device { return new(page) }

func (p *page) open() {
	if p.opened {
		return
	}
	if p.opened, p.absent = true, !js.Global().Get("AudioContext").Truthy(); p.absent {
		return
	}
	// iOS lets sound start, or come back after a call, only within a gesture.
	for _, gesture := range []string{"touchend", "mouseup", "keydown"} {
		platform.Listen(gesture, func(js.Value) { p.start() })
	}
	for _, change := range []string{"focus", "visibilitychange"} {
		platform.Listen(change, func(js.Value) { p.wake() })
	}
	// The gesture has gone by if it was the one that unmuted the game.
	if activation := js.Global().Get("navigator").Get("userActivation"); activation.Truthy() && activation.Get("hasBeenActive").Bool() {
		p.start()
	}
}

func (p *page) start() {
	if p.queue == nil {
		options := js.Global().Get("Object").New()
		options.Set("sampleRate", synth.Rate)
		if cores := js.Global().Get("navigator").Get("hardwareConcurrency"); cores.Truthy() && cores.Int() <= fewCores {
			options.Set("latencyHint", patientBuffer.Seconds())
		}
		p.context = js.Global().Get("AudioContext").New(options)
		p.noteState = js.FuncOf(func(js.Value, []js.Value) any {
			p.running = p.context.Get("state").String() == "running"
			return nil
		})
		p.context.Set("onstatechange", p.noteState)
		p.queue = queue.New(queue.WebAudio(p.context))
	}
	p.wake()
}

// wake resumes the sound of a page that is in view, and suspends that of a hidden one.
// Its clock stops too, so what is queued keeps its place. The state is no guide,
// as a change may be on its way.
func (p *page) wake() {
	if p.queue == nil {
		return
	}
	action := "resume"
	if js.Global().Get("document").Get("hidden").Truthy() {
		action = "suspend"
	}
	// After a refusal, the next event tries again.
	p.context.Call(action).Call("then", p.noteState, p.noteState)
}

func (p *page) ready() bool   { return p.running }
func (p *page) missing() bool { return p.absent }
func (p *page) feed(bool)     { p.queue.Feed() }

func (p *page) newPlayer(s synth.Source, _ time.Duration) player { return p.queue.NewPlayer(s) }
