package synth

import (
	"math"
	"slices"
)

const (
	openHertz, closedHertz = 12000.0, 480.0
	closingTime            = 0.25 // seconds, and as long to open
)

// Muffler is a low-pass filter that closes and opens smoothly. Open, it leaves sound untouched.
type Muffler struct {
	closed    float64 // from 0 to 1
	low, band [2]float32
}

// Apply filters left and right samples in turn, while it moves towards closed or open.
func (m *Muffler) Apply(samples []float32, closing bool) {
	for piece := range slices.Chunk(samples, 2*blockFrames) {
		if m.closed == 0 && !closing {
			*m = Muffler{}
			return
		}
		way := float64(len(piece)/2) / (closingTime * Rate)
		if !closing {
			way = -way
		}
		from := m.wet()
		m.closed = min(max(m.closed+way, 0), 1)
		m.filter(piece, from, m.wet())
	}
}

// wet is the filter's share of the sound. It takes over while it still changes little.
func (m *Muffler) wet() float32 { return float32(min(8*m.closed, 1)) }

func (m *Muffler) filter(samples []float32, wetFrom, wetTo float32) {
	const damping = 1.3
	tuning := math.Tan(math.Pi * openHertz * math.Pow(closedHertz/openHertz, m.closed) / Rate)
	g, scale := float32(tuning), float32(1/(1+tuning*(tuning+damping)))
	wet, slope := wetFrom, (wetTo-wetFrom)/float32(len(samples))
	for i, in := range samples {
		low, band := &m.low[i%2], &m.band[i%2]
		v := (*band + g*(in-*low)) * scale
		out := *low + g*v
		*band, *low = 2*v-*band, 2*out-*low
		samples[i] = in + (out-in)*wet
		wet += slope
	}
}
