// Package audio plays Linefall's music and effects: events go in, and sound
// comes out. With no sound device it stays silent.
package audio

import (
	"math"
	"slices"
	"time"

	"linefall/audio/internal/effect"
	"linefall/audio/internal/mood"
	"linefall/game"
)

// Cue is a sound that no game event stands for.
type Cue uint8

// The cues.
const (
	CueMove   Cue = iota // the cursor moved in a menu
	CueSelect            // a menu item was chosen
	CueBack              // a menu was left
	CueCount             // a number of the countdown
	CueGo                // the end of the countdown
	CueBest              // a new record
	CueFault             // a finesse fault, or a refusal
	CueGrade             // a higher grade

	// Each of these is grander than the one before.
	CueFeat   // a feat is done
	CueBronze // a medal is earned
	CueSilver
	CueGold
	CuePlatinum
	CueDiamond
)

var cueEffects = [...]effect.Kind{
	CueMove: effect.MenuMove, CueSelect: effect.MenuSelect, CueBack: effect.MenuBack,
	CueCount: effect.Count, CueGo: effect.Go, CueBest: effect.Best, CueFault: effect.Fault, CueGrade: effect.Grade,
}

const (
	musicCeiling = 0.6  // the most that music reaches at full volume
	mixCeiling   = 0.97 // the most that music and effects reach together
	// limitRecovery is how long the mix would take to come back from silence. Any sooner, and it flutters with the keys.
	limitRecovery = 800 * time.Millisecond
)

// Sound is the game's music and effects. A process can have only one that is
// not silent, and all its methods belong on one goroutine. The setters only
// note what is wanted, so they may be called every frame.
type Sound struct {
	device device // nil if silent

	musicGain, effectGain float64
	muted, paused         bool
	muffled               bool
	track                 string
	own                   *Music

	follower mood.Follower
	deck     deck
	voices   voices
	effects  []effect.Effect // reused by Hear

	limit   float64 // the share of the volumes that is safe from clipping
	updated time.Time
}

// New returns at once, with the volumes at 70 and 80 and the track "all". The
// device is not touched until an Update at which something could be heard, and
// never if silent is set.
func New(silent bool) *Sound {
	s := &Sound{track: trackAll}
	s.SetVolumes(70, 80)
	if !silent {
		s.device = newDevice()
	}
	return s
}

// Update carries out what the setters asked for. Call it once a frame.
func (s *Sound) Update() {
	s.update(time.Now())
}

func (s *Sound) update(now time.Time) {
	if s.device == nil {
		return
	}
	passed := now.Sub(s.updated)
	s.updated, s.limit = now, min(s.limit+passed.Seconds()/limitRecovery.Seconds(), 1)
	s.deck.hush.pass(passed)
	audible := s.musicVolume() > 0 || s.effectVolume() > 0
	if audible {
		s.device.open()
	}
	if s.device.ready() {
		s.device.feed(!audible)
		s.deck.update(s.device, s.programme(), s.musicVolume() > 0, now)
		s.mix()
	}
	s.play(s.follower.TakeWarnings(now)...)
}

// mix sets the volumes, turning everything down together while it could clip.
// Most devices add the players up out of our reach, so this works from what the
// effects are about to do, rather than from the sum.
func (s *Sound) mix() {
	music, effects := s.musicVolume(), s.effectVolume()
	// Music that was just paused is still fading, so its share stays reserved.
	s.limit = min(s.limit, mixCeiling/(s.musicGain*musicCeiling+effects*s.voices.ceiling()))
	s.deck.setVolume(music * s.limit)
	s.voices.play(effects * s.limit)
}

// Unavailable reports whether it is known that there is no sound device. A
// silent Sound never looks, and so never knows.
func (s *Sound) Unavailable() bool {
	return s.device != nil && s.device.missing()
}

// Hear plays the effects for one frame's events. Player 0 is the listener; the
// other board is heard more quietly, and without its moves and turns.
func (s *Sound) Hear(events []game.Event) {
	s.effects = effect.ForEvents(s.effects[:0], events, s.follower.Duel())
	s.play(s.effects...)
}

// Follow makes the built-in music play along with a seat of a match, and sounds that
// seat's warnings: danger, garbage that arrives, and the last seconds. Call it every
// frame before Update, with nil where there is no match. The match is read only during
// the call. It may be over, and may have restarted or jumped since the last one.
func (s *Sound) Follow(m *game.Match, seat int) { s.follower.Follow(m, seat) }

// Muffle makes the built-in music sound as if from the next room, as for a pause.
// The player's own music waits instead. Effects still play.
func (s *Sound) Muffle(muffled bool) { s.muffled = muffled }

// Play plays a cue.
func (s *Sound) Play(c Cue) {
	if int(c) < len(cueEffects) {
		s.play(effect.Effect{Kind: cueEffects[c]})
	} else if c <= CueDiamond {
		s.play(effect.Effect{Kind: effect.Medal, Size: int(c - CueFeat)})
	}
}

// play drops what cannot be heard now, so that it does not burst out later.
func (s *Sound) play(effects ...effect.Effect) {
	if len(effects) == 0 || s.effectVolume() == 0 || s.device == nil || !s.device.ready() {
		return
	}
	s.voices.load(s.device, s.deck.key(), effects)
	if slices.ContainsFunc(effects, effect.Effect.IsEnding) {
		s.deck.hush.start()
	}
	s.mix()
}

// SetVolumes sets the volumes, each from 0 to 100.
func (s *Sound) SetVolumes(music, effects int) {
	s.musicGain, s.effectGain = gain(music), gain(effects)
}

// gain follows a power law, so that the steps of a slider sound about even.
func gain(volume int) float64 {
	v := float64(min(max(volume, 0), 100)) / 100
	return v * math.Sqrt(v)
}

// SetMuted silences everything. The music keeps its place.
func (s *Sound) SetMuted(muted bool) { s.muted = muted }

// PauseMusic holds the music where it is. Effects still play.
func (s *Sound) PauseMusic(paused bool) { s.paused = paused }

// SetTrack chooses the music: one of [Tracks], "all" for each of them in turn,
// or "own". An unknown id, or "own" with no music given, plays them all. While a match
// is followed, only those that suit its mode take turns. One piece gives way to another
// at the next bar line.
func (s *Sound) SetTrack(id string) { s.track = id }

// SetOwnMusic gives the music for the track "own". Nil removes it.
func (s *Sound) SetOwnMusic(m *Music) { s.own = m }

func (s *Sound) programme() programme {
	p := programme{Request: s.follower.Request()}
	if p.Track, p.Muffled = s.track, s.muffled; s.track == trackOwn {
		p.own = s.own
	}
	return p
}

func (s *Sound) musicVolume() float64 {
	if s.muted || s.paused || s.muffled && s.programme().own != nil {
		return 0
	}
	return s.musicGain * musicCeiling
}

func (s *Sound) effectVolume() float64 {
	if s.muted {
		return 0
	}
	return s.effectGain
}
