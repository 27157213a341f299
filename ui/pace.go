package ui

import "time"

// pace is how fast frames follow one another while they are drawn.
type pace struct {
	drawnAt time.Duration // 0 if the last frame was skipped
	average time.Duration
}

func (p *pace) follow(now time.Duration, draws bool) {
	const smoothing, longest = 8, 40 * time.Millisecond
	if p.drawnAt > 0 {
		p.average += (min(now-p.drawnAt, longest) - p.average) / smoothing
	}
	if p.drawnAt = 0; draws {
		p.drawnAt = now
	}
}

// beatsIdling reports whether drawing reads the keys more often than the 60 times a second
// at which Ebitengine runs while nothing is drawn: on a fast display, or with vsync off.
func (p *pace) beatsIdling() bool { return p.average < 14*time.Millisecond }
