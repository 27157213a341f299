package queue

import (
	"encoding/binary"
	"math"
	"syscall/js"

	"linefall/audio/internal/synth"
)

// webAudio is an AudioContext. It uses no worklet, which a page on plain HTTP may not have.
type webAudio struct {
	context       js.Value
	raw           [4 * BlockFrames]byte
	floats, bytes js.Value // two views of one piece of the browser's memory
}

// WebAudio returns the device for an AudioContext that runs at the synthesiser's rate.
func WebAudio(context js.Value) Device {
	floats := js.Global().Get("Float32Array").New(BlockFrames)
	return &webAudio{context: context, floats: floats, bytes: js.Global().Get("Uint8Array").New(floats.Get("buffer"))}
}

func (w *webAudio) seconds() float64 { return w.context.Get("currentTime").Float() }

func (w *webAudio) Now() int64 { return int64(math.Round(w.seconds() * synth.Rate)) }

// Lead allows for the clock's next step, which is as long as the browser's buffer. Firefox gives that as 0.
func (w *webAudio) Lead() int64 {
	const least, quantum = 0.01, 128
	return int64(max(w.context.Get("baseLatency").Float(), least)*synth.Rate) + quantum
}

func (w *webAudio) NewChannel() Channel {
	node := w.context.Call("createGain")
	node.Call("connect", w.context.Get("destination"))
	return &channel{w, node, node.Get("gain")}
}

type channel struct {
	device     *webAudio
	node, gain js.Value
}

func (c *channel) SetVolume(volume float64, gradually bool) {
	const timeConstant = 0.004
	if now := c.device.seconds(); gradually {
		c.gain.Call("setTargetAtTime", volume, now, timeConstant)
	} else {
		c.gain.Call("cancelScheduledValues", 0)
		c.gain.Call("setValueAtTime", volume, now)
	}
}

func (c *channel) NewBlock() Block {
	return &block{channel: c, buffer: c.device.context.Call("createBuffer", 2, BlockFrames, synth.Rate)}
}

func (c *channel) Close() { c.node.Call("disconnect") }

type block struct {
	channel      *channel
	buffer, node js.Value
}

func (b *block) Load(samples *[2 * BlockFrames]float32) {
	w := b.channel.device
	for side := range 2 {
		for i := range BlockFrames {
			binary.LittleEndian.PutUint32(w.raw[4*i:], math.Float32bits(samples[2*i+side]))
		}
		js.CopyBytesToJS(w.bytes, w.raw[:])
		b.buffer.Call("copyToChannel", w.floats, side)
	}
}

func (b *block) Start(at int64) {
	b.node = b.channel.device.context.Call("createBufferSource") // each can start only once
	b.node.Set("buffer", b.buffer)
	b.node.Call("connect", b.channel.node)
	b.node.Call("start", float64(at)/synth.Rate)
}

func (b *block) Stop() { b.node.Call("stop") }
