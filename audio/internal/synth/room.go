package synth

// delay is a delay line that dulls what passes through it.
type delay struct {
	samples []float32
	at      int
	dulled  float32
}

func newDelay(frames int) delay {
	return delay{samples: make([]float32, frames)}
}

func (d *delay) read() float32 {
	d.dulled += 0.42 * (d.samples[d.at] - d.dulled)
	return d.dulled
}

func (d *delay) write(v float32) {
	// The offset keeps a dying tail out of the denormal numbers, which are slow.
	d.samples[d.at] = v + 1e-12
	if d.at++; d.at == len(d.samples) {
		d.at = 0
	}
}

// room is an echo that bounces from side to side, and a small reverberation
// made of four delays that feed each other.
type room struct {
	ping, pong delay
	walls      [4]delay
}

// roomTail is the time in seconds that the room takes to fall silent.
const roomTail = 2.5

func newRoom(beat float64) *room {
	dottedEighth := int(0.75 * beat * Rate)
	return &room{
		ping: newDelay(dottedEighth), pong: newDelay(dottedEighth),
		walls: [4]delay{newDelay(1433), newDelay(1949), newDelay(2539), newDelay(3217)},
	}
}

// add adds the room's answer to send to both channels.
func (r *room) add(send, left, right *block) {
	const bounce, reflect, echoLevel, wallLevel = 0.36, 0.39, 0.55, 0.3
	w := &r.walls
	for i, in := range send {
		ping, pong := r.ping.read(), r.pong.read()
		r.ping.write(in + bounce*pong)
		r.pong.write(1.5 * bounce * ping)

		a, b, c, d := w[0].read(), w[1].read(), w[2].read(), w[3].read()
		w[0].write(in + reflect*(a+b+c+d))
		w[1].write(in + reflect*(a-b+c-d))
		w[2].write(in + reflect*(a+b-c-d))
		w[3].write(reflect*(a-b-c+d) - in)

		left[i] += echoLevel*ping + wallLevel*(a-c)
		right[i] += echoLevel*pong + wallLevel*(b-d)
	}
}
