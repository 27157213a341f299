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
	now, until time.Time
	depth      float64 // from 0 to 1
}

func (h *hush) start() { h.until = h.now.Add(hushLength - hushRise) }

func (h *hush) update(now time.Time) {
	passed := now.Sub(h.now).Seconds()
	if h.now = now; now.Before(h.until) {
		h.depth = min(h.depth+passed/hushFall.Seconds(), 1)
	} else {
		h.depth = max(h.depth-passed/hushRise.Seconds(), 0)
	}
}

func (h *hush) level() float64 { return 1 - h.depth*(1-hushLevel) }
