// Package mixer adds sounds up well ahead of the ear, and can mix the part that
// is still unheard a second time. So a new sound does not wait behind the buffer.
package mixer

import (
	"slices"
	"sync"
	"sync/atomic"

	"linefall/audio/internal/synth"
)

// Reach is the most frames that can be mixed at once, or mixed again.
const Reach = synth.Rate / 4

// Mixer mixes players. Advance and Remix belong to one goroutine, and the players to one other.
type Mixer struct {
	stale chan struct{}
	head  int64        // the first frame that has never been mixed
	heard atomic.Int64 // the first that may be unheard
	muted atomic.Bool

	mutex   sync.Mutex
	players []*Player
	mixing  []*Player // a copy, so that the mutex is free while sound is made
}

// New returns a mixer with no players.
func New() *Mixer { return &Mixer{stale: make(chan struct{}, 1)} }

// Stale receives when a player has started or been silenced. A player is not heard until Remix is called.
func (m *Mixer) Stale() <-chan struct{} { return m.stale }

// SetMuted says whether all players are being turned down to nothing, so that the device may rest.
func (m *Mixer) SetMuted(muted bool) {
	if m.muted.Swap(muted) && !muted {
		m.markStale()
	}
}

// Muted returns what was last set.
func (m *Mixer) Muted() bool { return m.muted.Load() }

func (m *Mixer) markStale() {
	select {
	case m.stale <- struct{}{}:
	default:
	}
}

// Advance mixes the next frames, for a device that then holds so many.
func (m *Mixer) Advance(out []float32, held int) {
	m.mix(out, m.head, false)
	m.head += int64(len(out) / 2)
	m.heard.Store(max(m.heard.Load(), m.head-int64(held)))
}

// Remix mixes the last frames again. Players that are waiting start at the first of them.
func (m *Mixer) Remix(out []float32) { m.mix(out, m.head-int64(len(out)/2), true) }

func (m *Mixer) mix(out []float32, from int64, admit bool) {
	m.mutex.Lock()
	m.mixing = append(m.mixing[:0], m.players...)
	m.mutex.Unlock()

	clear(out)
	for _, p := range m.mixing {
		p.addTo(out, from, admit)
	}
	clear(m.mixing)
	for i, v := range out {
		out[i] = synth.Clamp(v)
	}
}

// NewPlayer returns a player that is paused, at full volume.
func (m *Mixer) NewPlayer(source synth.Source) *Player {
	p := &Player{mixer: m, source: source, volume: 1}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.players = append(m.players, p)
	return p
}

func (m *Mixer) remove(p *Player) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.players = slices.DeleteFunc(m.players, func(other *Player) bool { return other == p })
}
