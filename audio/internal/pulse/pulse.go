//go:build linux

// Package pulse plays a mixer through PulseAudio, or PipeWire in its place. The
// server holds a long buffer, against gaps, and a new sound is written over the
// part of it that is still unheard.
package pulse

import (
	"encoding/binary"
	"errors"
	"math"
	"net"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/jfreymuth/pulse/proto"

	"linefall/audio/internal/mixer"
	"linefall/audio/internal/synth"
)

const (
	frameBytes = 8
	// period is how many frames the server is asked to take at a time. PipeWire rounds down to a power of two.
	period = 512
	// The buffer starts at firstBuffer frames, and grows to the mixer's reach if it runs dry.
	firstBuffer = 12 * period
	// patience leaves time for a server that is busy.
	patience = 6 * time.Second
)

// Stream is a connection to the server.
type Stream struct {
	client *proto.Client
	socket net.Conn
	index  uint32

	// What the server has said. Its reader must never wait, as replies come the same way.
	news      chan struct{}
	owed      atomic.Int64 // bytes
	dry, lost atomic.Bool

	buffer, period int // frames, as granted
	grown, resting bool
	mutedFor       int           // frames
	lag            time.Duration // the longest that a recent rewrite took
	samples        []float32
	asked          proto.GetPlaybackLatency // this and the next are kept, as locals would be allocated for each sound
	told           proto.GetPlaybackLatencyReply
	packet         []byte
}

// Open connects to the user's server.
func Open() (*Stream, error) {
	client, socket, err := proto.Connect("")
	if err != nil {
		return nil, err
	}
	s := &Stream{client: client, socket: socket, news: make(chan struct{}, 1), samples: make([]float32, 2*mixer.Reach)}
	client.Callback = s.hear
	client.SetTimeout(patience)
	if err := s.create(); err != nil {
		socket.Close()
		return nil, err
	}
	return s, nil
}

func (s *Stream) create() error {
	name := proto.PropListString(filepath.Base(os.Args[0]))
	if err := s.client.Request(&proto.SetClientName{Props: proto.PropList{"application.name": name}}, &proto.SetClientNameReply{}); err != nil {
		return err
	}
	var granted proto.CreatePlaybackStreamReply
	err := s.client.Request(&proto.CreatePlaybackStream{
		SampleSpec:     proto.SampleSpec{Format: proto.FormatFloat32LE, Channels: 2, Rate: synth.Rate},
		ChannelMap:     proto.ChannelMap{proto.ChannelLeft, proto.ChannelRight},
		ChannelVolumes: proto.ChannelVolumes{proto.VolumeNorm, proto.VolumeNorm},
		SinkIndex:      proto.Undefined,
		Properties:     proto.PropList{"media.name": name},

		BufferMaxLength: proto.Undefined, BufferPrebufferLength: proto.Undefined,
		BufferTargetLength: firstBuffer * frameBytes, BufferMinimumRequest: period * frameBytes,
		// With this the sound card's own buffer follows the period, not the length of ours.
		EarlyRequests: true,
	}, &granted)
	s.index, s.buffer, s.period = granted.StreamIndex, int(granted.BufferTargetLength/frameBytes), int(granted.BufferMinimumRequest/frameBytes)
	s.owed.Add(int64(granted.Missing))
	return err
}

func (s *Stream) hear(message any) {
	switch m := message.(type) {
	case *proto.Request:
		s.owed.Add(int64(m.Length))
	case *proto.Underflow:
		s.dry.Store(true)
	case *proto.ConnectionClosed, *proto.PlaybackStreamKilled:
		s.lost.Store(true)
	}
	select {
	case s.news <- struct{}{}:
	default:
	}
}

// Play plays until the server is lost, and closes the stream.
func (s *Stream) Play(m *mixer.Mixer) {
	defer s.socket.Close()
	// The client does not report a connection that was reset, but a request does.
	check := time.NewTicker(time.Second)
	defer check.Stop()
	for err := errors.Join(s.feed(m), s.rewrite(m)); err == nil && !s.lost.Load(); {
		select {
		case <-s.news:
			err = errors.Join(s.feed(m), s.rest(m))
		case <-m.Stale():
			err = errors.Join(s.rewrite(m), s.rest(m))
		case <-check.C:
			_, err = s.unread()
		}
	}
}

// feed sends what the server has asked for.
func (s *Stream) feed(m *mixer.Mixer) error {
	for s.owed.Load() >= frameBytes {
		frames := min(s.owed.Load()/frameBytes, mixer.Reach)
		s.owed.Add(-frames * frameBytes)
		m.Advance(s.samples[:2*frames], s.buffer)
		s.mutedFor += int(frames)
		if err := s.write(s.samples[:2*frames], 0); err != nil {
			return err
		}
	}
	if s.dry.Load() && !s.grown {
		return s.grow()
	}
	return nil
}

// rest stops the server asking for silence, once the last sound has faded and left the buffer.
func (s *Stream) rest(m *mixer.Mixer) error {
	if !m.Muted() {
		s.mutedFor = 0
	}
	if due := s.mutedFor > synth.Rate; due != s.resting {
		s.resting = due
		return s.client.Request(&proto.CorkPlaybackStream{StreamIndex: s.index, Corked: due}, nil)
	}
	return nil
}

func (s *Stream) grow() error {
	var granted proto.SetPlaybackStreamBufferAttrReply
	err := s.client.Request(&proto.SetPlaybackStreamBufferAttr{
		StreamIndex: s.index, BufferMaxLength: proto.Undefined, BufferPrebufferLength: proto.Undefined,
		BufferTargetLength: mixer.Reach * frameBytes, BufferMinimumRequest: period * frameBytes, EarlyRequests: true,
	}, &granted)
	s.grown, s.buffer, s.period = true, int(granted.BufferTargetLength/frameBytes), int(granted.BufferMinimumRequest/frameBytes)
	return err
}

// rewrite replaces all of the buffer but what the server may take in the meantime.
func (s *Stream) rewrite(m *mixer.Mixer) error {
	began := time.Now()
	unread, err := s.unread()
	if err != nil {
		return err
	}
	frames := min(max(unread-max(s.period, synth.Frames(s.lag.Seconds())), 0), mixer.Reach)
	if m.Remix(s.samples[:2*frames]); frames > 0 {
		err = s.write(s.samples[:2*frames], frames)
	}
	s.lag = min(max(time.Since(began), s.lag/2), synth.Duration(firstBuffer))
	return err
}

// unread asks how many frames the server has yet to take.
func (s *Stream) unread() (int, error) {
	s.asked.StreamIndex = s.index
	if err := s.client.Request(&s.asked, &s.told); err != nil {
		return 0, err
	}
	return int((s.told.WriteIndex - s.told.ReadIndex) / frameBytes), nil
}

// write sends samples that start so many frames before the buffer's end. The
// client's own Send cannot go back.
func (s *Stream) write(samples []float32, back int) error {
	const seekRelative = 0
	p := binary.BigEndian.AppendUint32(s.packet[:0], uint32(len(samples)/2*frameBytes))
	p = binary.BigEndian.AppendUint32(p, s.index)
	p = binary.BigEndian.AppendUint64(p, uint64(-back*frameBytes))
	p = binary.BigEndian.AppendUint32(p, seekRelative)
	for _, v := range samples {
		p = binary.LittleEndian.AppendUint32(p, math.Float32bits(v))
	}
	s.packet = p
	_, err := s.socket.Write(p)
	return err
}
