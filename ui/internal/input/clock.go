//go:build !js

package input

import "time"

// clock turns the times of the system's key events, which may be another machine's, into the game's.
// A stroke fell between the last frame and this one, and each one that seems not to corrects the offset.
type clock struct {
	offset    time.Duration
	known     bool
	lastFrame time.Duration
}

// untimed is the time of a stroke that came with none. It gets that of the one before.
const untimed time.Duration = -1

// convert is for every frame.
func (c *clock) convert(strokes []stroke, now time.Duration) {
	earliest := c.lastFrame
	c.lastFrame = now
	for _, s := range strokes {
		switch {
		case s.at == untimed:
		case c.known:
			c.offset = max(c.offset, earliest-s.at)
		default:
			c.offset, c.known = now-s.at, true
		}
	}
	for _, s := range strokes {
		if s.at != untimed {
			c.offset = min(c.offset, now-s.at)
		}
	}
	for i, s := range strokes {
		if s.at != untimed {
			earliest = max(s.at+c.offset, earliest)
		}
		strokes[i].at = earliest
	}
}
