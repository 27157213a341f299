package synth

import "slices"

const (
	// maxOscillators bounds the work. A note that finds them all busy is left out.
	maxOscillators = 96
	// A kick presses the notes that duck down within duckAttack, and they are mostly back after duckRecovery.
	duckAttack, duckRecovery = 0.004, 0.11
)

// Performer plays notes. The zero value has nothing to play, and no room.
type Performer struct {
	// DrumsOnly leaves out the tuned notes that have yet to start.
	DrumsOnly bool

	notes   []Note
	next    int          // the first note that has not started
	clock   int          // blocks since the notes were given
	struck  uint32       // notes so far, so that no two hiss alike
	playing []oscillator // those with the same placement lie together
	room    *room

	kick, duck float64 // the last kick dying away, and that with its edge taken off

	left, right block
	unread      int // frames of left and right that Fill has not handed out
}

// InRoom returns a performer with echo and reverberation, whose sound never ends.
func InRoom() *Performer {
	return &Performer{room: newRoom(), playing: make([]oscillator, 0, maxOscillators)}
}

// Restart makes the performer play other notes, once and without echo. It
// reuses its memory, and keeps the notes until it is given others.
func (p *Performer) Restart(notes []Note) {
	*p = Performer{notes: notes, playing: p.playing[:0]}
}

// Continue goes on with other notes, in order of Start and timed from now, while
// the earlier ones ring on. The echo keeps time with a beat of so many seconds.
// It is for a performer in a room.
func (p *Performer) Continue(notes []Note, beat float64) {
	p.notes, p.next, p.clock = notes, 0, 0
	p.room.setBeat(beat)
}

// Release lets go of every note that is still held.
func (p *Performer) Release() {
	for i := range p.playing {
		p.playing[i].length = 0
	}
}

// Frames returns the time nearest to so many seconds at which a note can start.
func Frames(seconds float64) int { return blocks(seconds) * blockFrames }

func blocks(seconds float64) int {
	return int(seconds/blockSeconds + 0.5)
}

// Fill writes left and right samples in turn, and returns how many. It falls
// short only at the end.
func (p *Performer) Fill(out []float32) int {
	n := 0
	for n+1 < len(out) && (p.unread > 0 || p.renderBlock()) {
		from := blockFrames - p.unread
		frames := min(p.unread, (len(out)-n)/2)
		for at := from; at < from+frames; at++ {
			out[n], out[n+1] = p.left[at], p.right[at]
			n += 2
		}
		p.unread -= frames
	}
	return n
}

func (p *Performer) renderBlock() bool {
	p.startNotes()
	if p.room == nil && p.next == len(p.notes) && len(p.playing) == 0 {
		return false
	}
	p.duck += (p.kick - p.duck) * (blockSeconds / duckAttack)
	if p.kick *= 1 - blockSeconds/duckRecovery; p.kick < inaudible {
		p.kick = inaudible // rather than the denormal numbers, which are slow
	}

	var left, right, send, sum block
	for i := range p.playing {
		o := &p.playing[i]
		o.add(&sum, p.duck)
		// Placing costs as much as sounding, so neighbours that share a place are placed together.
		if i+1 < len(p.playing) && p.playing[i+1].placement == o.placement {
			continue
		}
		toLeft, toRight, toEcho := o.left, o.right, o.echo
		for j, v := range &sum {
			left[j] += v * toLeft
			right[j] += v * toRight
			send[j] += v * toEcho
		}
		sum = block{}
	}
	for i := len(p.playing) - 1; i >= 0; i-- {
		if p.playing[i].ended {
			p.playing = slices.Delete(p.playing, i, i+1)
		}
	}
	if p.room != nil {
		p.room.add(&send, &left, &right)
	}
	p.left, p.right, p.unread = left, right, blockFrames
	p.clock++
	return true
}

func (p *Performer) startNotes() {
	for ; p.next < len(p.notes) && blocks(p.notes[p.next].Start) <= p.clock; p.next++ {
		n := &p.notes[p.next]
		layers := patches[n.Instrument].layers
		if len(p.playing)+len(layers) > maxOscillators || p.DrumsOnly && n.Instrument < Kick {
			continue
		}
		if n.Instrument == Kick || n.Instrument == Punch {
			p.kick = 1
		}
		p.struck++
		for i := range layers {
			p.join(newOscillator(n, &layers[i], p.struck))
		}
	}
}

func (p *Performer) join(o oscillator) {
	at := 0
	for at < len(p.playing) && p.playing[at].placement != o.placement {
		at++
	}
	p.playing = slices.Insert(p.playing, at, o)
}
