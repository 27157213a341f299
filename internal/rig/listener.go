//go:build linux

package rig

import (
	"slices"
	"sync"
	"time"

	"github.com/jfreymuth/pulse"
)

// shortestSilence is longer than music stays at zero, and shorter than any buffer.
const shortestSilence = time.Millisecond

// Silence is a stretch in which every sample is zero.
type Silence struct {
	Length time.Duration
	Ended  time.Time
}

// Listener notes the silences in what speakers play, as it happens.
type Listener struct {
	client *pulse.Client

	mutex    sync.Mutex
	zeros    int // the latest samples
	silences []Silence
}

// Listen starts a listener. It asks for no latency of its own, which would change the player's.
func (s *Speakers) Listen() (*Listener, error) {
	client, err := pulse.NewClient(pulse.ClientServerString(s.Address()), pulse.ClientTimeout(Patience))
	if err != nil {
		return nil, err
	}
	l := &Listener{client: client}
	stream, err := client.NewRecord(pulse.Float32Writer(l.hear), pulse.RecordSampleRate(SampleRate))
	if err != nil {
		client.Close()
		return nil, err
	}
	stream.Start()
	return l, nil
}

// hear gets each block as the server starts to play it.
func (l *Listener) hear(samples []float32) (int, error) {
	arrived := time.Now()
	length := func(samples int) time.Duration { return time.Duration(samples) * time.Second / SampleRate }
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for i, v := range samples {
		if v == 0 {
			l.zeros++
			continue
		}
		if length(l.zeros) >= shortestSilence {
			l.silences = append(l.silences, Silence{length(l.zeros), arrived.Add(length(i))})
		}
		l.zeros = 0
	}
	return len(samples), nil
}

// Silences returns those that have ended since a time, and how long the present one has lasted.
func (l *Listener) Silences(since time.Time) (ended []Silence, present time.Duration) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	ended = slices.DeleteFunc(slices.Clone(l.silences), func(s Silence) bool { return s.Ended.Before(since) })
	return ended, (time.Duration(l.zeros) * time.Second / SampleRate).Truncate(shortestSilence)
}

// Close stops listening.
func (l *Listener) Close() { l.client.Close() }
