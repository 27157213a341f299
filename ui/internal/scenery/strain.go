package scenery

import "time"

// strain decides when scenery gives way to the frame rate.
//
// Frames are quick again once it has, which says nothing about drawing them all. So it tries
// again only after a visit to the menus, and only twice, or else in a much smaller window.
type strain struct {
	debt    time.Duration // by how much the recent frames were late
	gaveWay bool
	times   int
	pixels  int // the window's, when it last gave way
}

// drew takes the length of a frame that the scenery had caused to be drawn.
func (s *strain) drew(frame time.Duration, pixels int) {
	const (
		onTime   = 21 * time.Millisecond // a display of 50 Hz is
		longest  = 80 * time.Millisecond // so that a stall or two do not count for much
		bearable = 600 * time.Millisecond
	)
	if s.debt = max(0, s.debt+min(frame, longest)-onTime); s.debt > bearable {
		*s = strain{gaveWay: true, times: s.times + 1, pixels: pixels}
	}
}

// rested is for each frame in the menus.
func (s *strain) rested() {
	const tries = 3
	s.debt, s.gaveWay = 0, s.times >= tries
}

func (s *strain) resized(pixels int) {
	if pixels < s.pixels*2/3 {
		*s = strain{}
	}
}
