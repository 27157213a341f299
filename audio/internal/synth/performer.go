package synth

// maxOscillators bounds the work. A note that finds them all busy is left out.
const maxOscillators = 96

// Performer plays notes. The zero value has nothing to play.
type Performer struct {
	notes   []Note
	next    int // the first note that has not started
	clock   int // blocks since the first bar
	repeat  int // the block at which to start again, or 0 to play once
	tail    int // blocks still to render once everything is silent
	room    *room
	playing []oscillator

	left, right block
	unread      int // frames of left and right that Fill has not handed out
}

// Loop returns a performer that plays a song for ever. Notes and echoes ring
// on over the repeat, so there is no seam.
func Loop(s Song) *Performer {
	p := Once(s)
	p.repeat = blocks(s.Length)
	return p
}

// Once returns a performer that plays a song and lets it die away.
func Once(s Song) *Performer {
	return &Performer{notes: s.Notes, room: newRoom(s.Beat), tail: blocks(roomTail)}
}

// Restart makes the performer play other notes, once and without echo. It
// reuses its memory, and keeps the notes until it is restarted again.
func (p *Performer) Restart(notes []Note) {
	*p = Performer{notes: notes, playing: p.playing[:0]}
}

func blocks(seconds float64) int {
	return int(seconds/blockSeconds + 0.5)
}

// Fill writes left and right samples in turn, and returns how many. It falls
// short only at the end.
func (p *Performer) Fill(out []float32) int {
	n := 0
	for ; n+1 < len(out); n += 2 {
		if p.unread == 0 && !p.renderBlock() {
			break
		}
		at := blockFrames - p.unread
		out[n], out[n+1] = p.left[at], p.right[at]
		p.unread--
	}
	return n
}

func (p *Performer) renderBlock() bool {
	p.startNotes()
	if p.repeat == 0 && p.next == len(p.notes) && len(p.playing) == 0 {
		if p.tail == 0 {
			return false
		}
		p.tail--
	}
	var left, right, send, voice block
	for i := 0; i < len(p.playing); {
		o := &p.playing[i]
		alive := o.render(&voice)
		toLeft, toRight, toEcho := o.left, o.right, o.echo
		for j, v := range &voice {
			left[j] += v * toLeft
			right[j] += v * toRight
			send[j] += v * toEcho
		}
		if alive {
			i++
			continue
		}
		last := len(p.playing) - 1
		*o, p.playing = p.playing[last], p.playing[:last]
	}
	if p.room != nil {
		p.room.add(&send, &left, &right)
	}
	p.left, p.right, p.unread = left, right, blockFrames
	if p.clock++; p.clock == p.repeat {
		p.clock, p.next = 0, 0
	}
	return true
}

func (p *Performer) startNotes() {
	for ; p.next < len(p.notes) && blocks(p.notes[p.next].Start) <= p.clock; p.next++ {
		n := &p.notes[p.next]
		layers := patches[n.Instrument].layers
		if len(p.playing)+len(layers) > maxOscillators {
			continue
		}
		for i := range layers {
			p.playing = append(p.playing, newOscillator(n, &layers[i], uint32(p.next+1)))
		}
	}
}
