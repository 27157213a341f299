package audio

import "time"

// The music falls to hushLevel within hushFall, stays there, and is back after hushLength.
const (
	hushLevel                      = 0.25
	hushFall, hushRise, hushLength = 120 * time.Millisecond, 900 * time.Millisecond, 2700 * time.Millisecond
)

// hush makes the music step back while an ending is heard. It works on the volume,
// because the samples were made too long before.
type hush struct {
	left  time.Duration // until the music starts to come back
	depth float64       // from 0 to 1
}

func (h *hush) start() { h.left = hushLength - hushRise }

func (h *hush) pass(d time.Duration) {
	if h.left = max(h.left-d, 0); h.left > 0 {
		h.depth = min(h.depth+d.Seconds()/hushFall.Seconds(), 1)
	} else {
		h.depth = max(h.depth-d.Seconds()/hushRise.Seconds(), 0)
	}
}

func (h *hush) level() float64 { return 1 - h.depth*(1-hushLevel) }
