// Package scale holds musical keys, through which the effects agree with the music.
package scale

const (
	octave  = 12
	middleC = 60
	// toRelativeMajor is the way from a minor key's tonic to that of the major key with the same notes.
	toRelativeMajor = 3
)

// Key is a tonic and the notes that belong with it. The zero value is C major.
type Key struct {
	Tonic      int // semitones above C
	Minor      bool
	Pentatonic bool // without the two notes that make semitones
}

// Has reports whether a pitch, as in MIDI, belongs to the key.
func (k Key) Has(pitch int) bool {
	mark := "x.x.xo.x.x.o"[(pitch-k.AsMajor().Tonic+2*octave)%octave]
	return mark == 'x' || mark == 'o' && !k.Pentatonic
}

// AsMajor returns the major key that has the same notes.
func (k Key) AsMajor() Key {
	if k.Minor {
		k.Tonic, k.Minor = (k.Tonic+toRelativeMajor)%octave, false
	}
	return k
}

// AsMinor returns the minor key that has the same notes.
func (k Key) AsMinor() Key {
	if !k.Minor {
		k.Tonic, k.Minor = (k.Tonic+octave-toRelativeMajor)%octave, true
	}
	return k
}

// Pitch returns a degree, counted in sevens to the octave from the tonic nearest to middle C.
// Where a pentatonic key lacks it, the nearest note stands in.
func (k Key) Pitch(degree int) int {
	full := Key{Tonic: k.Tonic, Minor: k.Minor}
	pitch := full.Above(middleC+(k.Tonic+octave/2)%octave-octave/2, degree)
	switch {
	case k.Has(pitch):
		return pitch
	case k.Has(pitch + 1):
		return pitch + 1
	}
	return pitch - 1
}

// Above returns the note that lies so many of the key's notes above a pitch, or below it.
func (k Key) Above(pitch, notes int) int {
	way := 1
	if notes < 0 {
		way = -1
	}
	for notes != 0 {
		if pitch += way; k.Has(pitch) {
			notes -= way
		}
	}
	return pitch
}
