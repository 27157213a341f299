// Package queue plays sounds on a device that starts blocks of samples by its own
// clock, as a browser does. Each player is queued well ahead, and apart from the
// others, so a slow frame leaves no gap and a new sound does not wait.
package queue

import (
	"slices"
	"time"

	"linefall/audio/internal/synth"
)

// All times are in frames of sound.
const (
	// BlockFrames is the length of a block.
	BlockFrames = synth.Rate / 20
	// A player is queued leastAhead, and more by the longest recent wait between feeds, up to longestWait.
	leastAhead, longestWait = synth.Rate / 5, synth.Rate * 4 / 5
)

// Device mixes channels, on a thread of its own.
type Device interface {
	// Now stands still while the device is suspended.
	Now() int64
	// Lead is how far from now a block must start so as not to be late.
	Lead() int64
	NewChannel() Channel
}

// Channel is a volume control.
type Channel interface {
	SetVolume(volume float64, gradually bool)
	NewBlock() Block
	Close()
}

// Block holds sound for one channel. It can be used again once it has ended or stopped.
type Block interface {
	Load(samples *[2 * BlockFrames]float32)
	Start(at int64)
	Stop()
}

// Queue feeds the players of one device. It and they belong to one goroutine.
type Queue struct {
	device  Device
	players []*Player
	fed     int64 // when last
	wait    int64
	samples [2 * BlockFrames]float32
}

// New returns a queue with no players.
func New(device Device) *Queue { return &Queue{device: device, fed: device.Now()} }

// Feed tops up every player. Call it once a frame.
func (q *Queue) Feed() {
	const forgetting = 20 // times as long as the wait itself
	now := q.device.Now()
	passed := now - q.fed
	q.fed, q.wait = now, min(max(passed, q.wait-passed/forgetting), longestWait)
	for _, p := range q.players {
		p.feed()
	}
}

// NewPlayer returns a player that is paused, at full volume.
func (q *Queue) NewPlayer(source synth.Source) *Player {
	p := &Player{queue: q, source: source, channel: q.device.NewChannel(), volume: 1}
	q.players = append(q.players, p)
	return p
}

// Player plays one source.
type Player struct {
	queue   *Queue
	source  synth.Source
	channel Channel
	volume  float64

	playing, ended bool
	queued, spare  []Block
	start          int64 // of the first queued block
	played         int64 // frames before that one
}

func (p *Player) end() int64 { return p.start + int64(len(p.queued))*BlockFrames }

func (p *Player) feed() {
	if !p.playing {
		return
	}
	q := p.queue
	for p.retire(); !p.ended && p.end() < q.fed+leastAhead+q.wait; {
		n := p.source.Fill(q.samples[:])
		clear(q.samples[n:])
		p.ended = n < len(q.samples)
		block := p.takeBlock()
		if block.Load(&q.samples); len(p.queued) == 0 {
			p.start = q.device.Now() + q.device.Lead()
		}
		block.Start(p.end())
		p.queued = append(p.queued, block)
	}
	p.playing = len(p.queued) > 0
}

// retire sets aside the blocks that have been heard.
func (p *Player) retire() {
	heard := min(max(p.queue.fed-p.start, 0)/BlockFrames, int64(len(p.queued)))
	p.spare = append(p.spare, p.queued[:heard]...)
	p.queued = slices.Delete(p.queued, 0, int(heard))
	p.start, p.played = p.start+heard*BlockFrames, p.played+heard*BlockFrames
}

func (p *Player) takeBlock() (block Block) {
	last := len(p.spare) - 1
	if last < 0 {
		return p.channel.NewBlock()
	}
	block, p.spare = p.spare[last], p.spare[:last]
	return block
}

// Play starts at once, or resumes with the block that a pause cut short.
func (p *Player) Play() {
	if p.playing {
		return
	}
	p.playing, p.start = true, p.queue.fed
	if len(p.queued) > 0 {
		p.start = p.queue.device.Now() + p.queue.device.Lead()
	}
	for i, block := range p.queued {
		block.Start(p.start + int64(i)*BlockFrames)
	}
	p.feed()
}

// PauseAndStopReading stops at once, and keeps what is queued.
func (p *Player) PauseAndStopReading() {
	if p.playing {
		for _, block := range p.queued {
			block.Stop()
		}
	}
	p.playing = false
}

// IsPlaying reports whether there is more to hear.
func (p *Player) IsPlaying() bool { return p.playing }

// SetVolume applies at once, also to what is queued.
func (p *Player) SetVolume(volume float64) {
	if volume != p.volume {
		p.volume = volume
		p.channel.SetVolume(volume, p.playing)
	}
}

// Position returns how much of the source had been heard at the last feed.
func (p *Player) Position() time.Duration {
	if !p.playing {
		return synth.Duration(p.played)
	}
	return synth.Duration(p.played + max(p.queue.fed-p.start, 0))
}

// Rewind readies a paused player for a source that has been set to start again.
func (p *Player) Rewind() error {
	p.spare = append(p.spare, p.queued...)
	p.queued, p.played, p.ended = p.queued[:0], 0, false
	return nil
}

// Close stops the player for good.
func (p *Player) Close() error {
	p.PauseAndStopReading()
	p.channel.Close()
	p.queue.players = slices.DeleteFunc(p.queue.players, func(other *Player) bool { return other == p })
	return nil
}
