package synth

// delay is a delay line that dulls what passes through it. It works a block at
// a time, so it is never shorter than one.
type delay struct {
	samples []float32 // whole blocks
	at      int       // where the next block is written
	frames  int
	dulled  float32
}

func newDelay(frames int) delay {
	return delay{samples: make([]float32, (frames/blockFrames+1)*blockFrames), frames: frames}
}

func (d *delay) read(out *block) {
	from := (d.at - d.frames + len(d.samples)) % len(d.samples)
	n := copy(out[:], d.samples[from:])
	copy(out[n:], d.samples)
	dulled := d.dulled
	for i, v := range out {
		// The offset keeps a dying tail out of the denormal numbers, which are slow.
		dulled = 0.58*dulled + (0.42*v + 1e-12)
		out[i] = dulled
	}
	d.dulled = dulled
}

// next returns the block to write.
func (d *delay) next() *block {
	b := (*block)(d.samples[d.at:])
	d.at = (d.at + blockFrames) % len(d.samples)
	return b
}

// room is an echo that bounces from side to side, and a small reverberation
// made of four delays that feed each other.
type room struct {
	ping, pong delay
	walls      [4]delay

	// Changing the echo's length would click, so it fades out for that, and in again.
	wanted int
	level  float32
}

const longestEcho = Rate / 2

func newRoom() *room {
	return &room{
		ping: newDelay(longestEcho), pong: newDelay(longestEcho), wanted: longestEcho,
		walls: [4]delay{newDelay(1433), newDelay(1949), newDelay(2539), newDelay(3217)},
	}
}

func (r *room) setBeat(seconds float64) {
	const dottedEighth = 0.75
	r.wanted = min(int(dottedEighth*seconds*Rate), longestEcho)
}

// add adds the room's answer to send to both channels.
func (r *room) add(send, left, right *block) {
	r.echo(send, left, right)
	r.reverberate(send, left, right)
}

func (r *room) echo(send, left, right *block) {
	const bounce, loudness, fade = 0.36, 0.55, 1.0 / 16
	level := r.level
	if level == 0 {
		r.ping.frames, r.pong.frames = r.wanted, r.wanted
	}
	if r.ping.frames == r.wanted {
		r.level = min(level+fade, 1)
	} else {
		r.level = level - fade
	}
	slope := (r.level - level) / blockFrames

	var pings, pongs block
	r.ping.read(&pings)
	r.pong.read(&pongs)
	toPing, toPong := r.ping.next(), r.pong.next()
	for i, in := range send {
		ping, pong := pings[i]*level, pongs[i]*level
		toPing[i], toPong[i] = in+bounce*pong, 1.5*bounce*ping
		left[i] += loudness * ping
		right[i] += loudness * pong
		level += slope
	}
}

func (r *room) reverberate(send, left, right *block) {
	const reflect, loudness = 0.39, 0.3
	var from [len(r.walls)]block
	for i := range r.walls {
		r.walls[i].read(&from[i])
	}
	toA, toB, toC, toD := r.walls[0].next(), r.walls[1].next(), r.walls[2].next(), r.walls[3].next()
	for i, in := range send {
		a, b, c, d := from[0][i], from[1][i], from[2][i], from[3][i]
		toA[i] = in + reflect*((a+b)+(c+d))
		toB[i] = in + reflect*((a-b)+(c-d))
		toC[i] = in + reflect*((a+b)-(c+d))
		toD[i] = reflect*((a-b)-(c-d)) - in
		left[i] += loudness * (a - c)
		right[i] += loudness * (b - d)
	}
}
