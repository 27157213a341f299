// Package effect says what the game's events sound like, as notes for the
// synthesiser. They are written in degrees of the scale, so they fit any key.
package effect

import (
	"cmp"
	"slices"

	"linefall/audio/internal/scale"
	"linefall/audio/internal/synth"
	"linefall/internal/reward"
)

// Kind is one sound effect.
type Kind uint8

// The effects. The comments say what Size is, for those that have one.
const (
	Move Kind = iota
	Turn
	Twist // a turn that will count as a spin
	Hold
	Lock
	HardDrop
	Clear // the combo that it is part of
	Combo // clears before this one
	BackToBack
	LevelUp
	Attack     // lines
	Cancel     // lines
	Incoming   // lines that have joined the meter
	Garbage    // rows that have risen
	Heartbeat  // up to GreatestDanger
	LastSecond // seconds left
	Wipe
	MenuMove
	MenuSelect
	MenuBack
	Count
	Go
	Best
	Fault
	Grade
	Medal // 0 for a feat, and up to BestMedal

	// The endings: first the happy ones, then the sad.
	KnockOut // of the rival
	RoundWon
	MatchWon
	GoalReached
	KnockedOut
	MatchLost
	TopOut
	kindCount
)

// Effect is a sound to play.
type Effect struct {
	Kind  Kind
	Rung  reward.Rung // for Clear
	Size  int
	Rival bool // from the other board: quieter, and to the right
}

// IsEnding reports whether the effect ends a round or a game, and so should have the stage to itself.
func (e Effect) IsEnding() bool { return e.Kind >= KnockOut }

// Notes appends the notes of effects that start together, and puts all in order.
func Notes(notes []synth.Note, key scale.Key, effects ...Effect) []synth.Note {
	for _, e := range effects {
		w := writer{notes: notes, key: e.keyFor(key), rival: e.Rival}
		w.effect(e)
		notes = w.notes
	}
	slices.SortStableFunc(notes, func(a, b synth.Note) int { return cmp.Compare(a.Start, b.Start) })
	return notes
}

// keyFor keeps the music's notes, but comes to rest on the major chord for a win and on the minor for a loss.
func (e Effect) keyFor(music scale.Key) scale.Key {
	switch {
	case e.Kind >= KnockedOut:
		return music.AsMinor()
	case e.Kind >= KnockOut:
		return music.AsMajor()
	}
	return music
}

// writer turns strokes into notes.
type writer struct {
	notes []synth.Note
	key   scale.Key
	rival bool
}

func (w *writer) effect(e Effect) {
	switch e.Kind {
	case Clear:
		w.clear(e.Rung, e.Size)
	case Combo:
		w.combo(e.Size)
	case Attack:
		w.attack(e.Size)
	case Cancel:
		w.cancel(e.Size)
	case Incoming:
		w.incoming(e.Size)
	case Garbage:
		w.garbage(e.Size)
	case Heartbeat:
		w.heartbeat(e.Size)
	case LastSecond:
		w.lastSecond(e.Size)
	case Medal:
		w.medal(e.Size)
	default:
		w.write(strokes[e.Kind]...)
	}
}

// The degrees of the scale, and the octaves to add to them. In C major, o4+do is middle C.
const (
	do, re, mi, fa, sol, la, ti    = 0, 1, 2, 3, 4, 5, 6
	o1, o2, o3, o4, o5, o6, o7, o8 = -21, -14, -7, 0, 7, 14, 21, 28
)

// stroke is a note, written compactly. Times are in milliseconds.
type stroke struct {
	at, length int
	instrument synth.Instrument
	degree     int
	gain, pan  float64
}

func (w *writer) write(strokes ...stroke) {
	for _, s := range strokes {
		w.writeAbove(s, 0)
	}
}

// writeAbove plays a stroke so many notes of the key higher.
func (w *writer) writeAbove(s stroke, notes int) {
	if w.rival {
		s.gain, s.pan = 0.4*s.gain, 0.6
	}
	w.notes = append(w.notes, synth.Note{
		Instrument: s.instrument, Pitch: float64(w.key.Above(w.key.Pitch(s.degree), notes)), Gain: s.gain, Pan: s.pan,
		Start: float64(s.at) / 1000, Length: float64(s.length) / 1000,
	})
}
