package synth

import "time"

// Source makes sound. Fill writes left and right samples in turn and returns
// how many, falling short only at the end.
type Source interface {
	Fill(out []float32) int
}

// Duration returns how long so many frames last. A frame is a left and a right sample.
func Duration(frames int64) time.Duration {
	return time.Duration(float64(frames) * float64(time.Second) / Rate)
}
