package input

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// stroke is a key going down or up, and never its auto-repeat.
type stroke struct {
	at       time.Duration
	position ebiten.Key // on a US keyboard
	key      ebiten.Key // which differs where the system makes, say, Esc of Caps Lock
	down     bool
	letter   rune
	printed  rune
}

// keyboard turns strokes into events that pair up: one release for each press, with the same key and letter.
type keyboard struct {
	mac     bool
	pressed [ebiten.KeyMax + 1]Event // by position
	events  []Event
}

// The letters that a Mac's own menu takes with Cmd: hide, minimise and quit.
var macMenuLetters = []rune{'h', 'm', 'q'}

func (k *keyboard) take(s stroke) {
	// Ahead of a press, this makes up for a release that never came.
	k.release(s.at, s.position)
	if !s.down {
		return
	}
	e := Event{At: s.at, Type: Key, Down: true, Key: s.key, Letter: s.letter, printed: s.printed}
	if k.mac && k.holds(metaKeys...) && !k.holds(controlKeys...) {
		switch {
		case s.letter == macFullscreenLetter:
			e = Event{At: s.at, Type: Key, Down: true, Key: ebiten.KeyF11}
		case slices.Contains(macMenuLetters, s.letter):
			return
		}
	}
	if !k.holds(e.Key) {
		k.events = append(k.events, e)
	}
	k.pressed[s.position] = e
}

// holds reports whether any of the keys is down, at whichever position.
func (k *keyboard) holds(keys ...ebiten.Key) bool {
	return slices.ContainsFunc(k.pressed[:], func(e Event) bool { return e.Down && slices.Contains(keys, e.Key) })
}

func (k *keyboard) release(at time.Duration, position ebiten.Key) {
	e := &k.pressed[position]
	if !e.Down {
		return
	}
	if e.At, e.Down = at, false; !k.holds(e.Key) {
		k.events = append(k.events, *e)
	}
}

// releaseIf lets go of the keys whose own release has been lost.
func (k *keyboard) releaseIf(at time.Duration, lost func(ebiten.Key) bool) {
	for position := range ebiten.KeyMax + 1 {
		if e := &k.pressed[position]; e.Down && lost(e.Key) {
			k.release(at, position)
		}
	}
}

func (k *keyboard) releaseAll(at time.Duration) {
	k.releaseIf(at, func(ebiten.Key) bool { return true })
}

// flush moves the events so far to the end of a list.
func (k *keyboard) flush(to []Event) []Event {
	to = append(to, k.events...)
	k.events = k.events[:0]
	return to
}
