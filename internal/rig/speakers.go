//go:build linux

package rig

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// SampleRate is that of [Speakers.Heard].
const SampleRate = 48000

// Speakers is a PulseAudio server that plays into a recording. It needs pulseaudio and parec.
type Speakers struct {
	socket, recording string
	server, recorder  *Process
}

// StartSpeakers starts a server whose socket and files are in dir.
func StartSpeakers(dir string) (*Speakers, error) {
	s := &Speakers{socket: filepath.Join(dir, "pulse.socket"), recording: filepath.Join(dir, "heard.raw")}
	env := []string{"HOME=" + dir, "XDG_RUNTIME_DIR=" + dir, "PULSE_SERVER=" + s.Address()}
	var err error
	// The socket comes last, so that once it is there the sink is too.
	s.server, err = start(env, "pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm",
		"-L", fmt.Sprintf("module-null-sink sink_name=null rate=%d norewinds=1", SampleRate),
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+s.socket)
	if err != nil {
		return nil, err
	}
	err = Until("PulseAudio to start", func() bool {
		_, err := os.Stat(s.socket)
		return err == nil
	})
	if err == nil {
		s.recorder, err = start(env, "parec", "-d", "null.monitor", "--latency-msec=30", "--format=s16le",
			fmt.Sprint("--rate=", SampleRate), "--channels=1", s.recording)
	}
	if err != nil {
		s.server.stop()
		return nil, fmt.Errorf("%w: %s", err, s.server.Output())
	}
	return s, nil
}

// Close ends the server at once, as a crash would.
func (s *Speakers) Close() {
	s.server.Kill()
	s.recorder.Kill()
}

// Address is what a program needs in PULSE_SERVER to use the speakers.
func (s *Speakers) Address() string { return "unix:" + s.socket }

// Reopen starts a server in the place of one that was closed, with a new recording.
func (s *Speakers) Reopen() (*Speakers, error) {
	if err := errors.Join(os.Remove(s.socket), os.Remove(s.recording)); err != nil {
		return nil, err
	}
	return StartSpeakers(filepath.Dir(s.socket))
}

// Heard returns all that has been played so far, in mono, from -1 to 1.
func (s *Speakers) Heard() []float64 {
	data, _ := os.ReadFile(s.recording) // until the recorder has made the file, nothing was heard
	samples := make([]float64, len(data)/2)
	for i := range samples {
		samples[i] = float64(int16(binary.LittleEndian.Uint16(data[2*i:]))) / (1 << 15)
	}
	return samples
}
