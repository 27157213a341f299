// Package scene is what each scene looks like: how its picture is painted, how it moves, and how it answers a big clear.
// It is all arithmetic, and needs no window.
package scene

import (
	"slices"

	"linefall/internal/store"
	"linefall/ui/internal/canvas"
)

// Scene is one backdrop.
type Scene struct {
	ID     string
	Accent canvas.Color

	compose func(*sheet) // nil where the picture is a file
	focus   float32      // what a narrow picture shows, from -1 for the left side to 1 for the right

	drift  func(*Motion)                      // adds the marks that are always there
	answer func(*Motion, Answer)              // adds those for a clear
	stir   func(m *Motion, x, y float32) Stir // moves and lights the picture itself
}

const amber = 0xffc86bff

// scenes is never written. Rising levels go round them in this order, in which neighbours differ in colour.
var scenes = []Scene{
	{"dusk", amber, nil, 0, duskDrift, shootingStars, duskStir},
	{"aurora", 0x7df0c4ff, nil, 0, auroraDrift, auroraSurge, auroraStir},
	{"sea", 0x9ccbffff, nil, 0, seaDrift, seaSparkle, seaStir},
	{"dunes", 0xf7dc8cff, dunes, 1, dunesDrift, sandDevils, dunesStir},
	{"bamboo", 0xc8ee7cff, bamboo, 1, bambooDrift, fireflySwarm, bambooStir},
	{"city", 0xff9ad5ff, city, 1, cityDrift, fireworks, cityStir},
	{"reef", 0x6fe6f0ff, reef, 1, reefDrift, shoal, reefStir},
	{"lanterns", 0xffb4a8ff, lanterns, 1, lanternsDrift, lanternFlight, lanternsStir},
	{"peaks", 0xc4dcffff, peaks, 1, peaksDrift, flurry, peaksStir},
	{"volcano", 0xff9f62ff, volcano, 1, volcanoDrift, eruption, volcanoStir},
	{"nebula", 0xd4b0ffff, nebula, 1, nebulaDrift, starRush, nebulaStir},
}

// own is never written.
var own = Scene{ID: store.Own, Accent: amber}

// Named returns the scene with an id from [store.Backgrounds], or else that of the player's own picture.
func Named(id string) *Scene {
	if i := indexOf(id); i >= 0 {
		return &scenes[i]
	}
	return &own
}

// After returns the scene that comes so many later. The player's own picture is followed only by itself.
func (s *Scene) After(steps int) *Scene {
	if i := indexOf(s.ID); i >= 0 {
		return &scenes[(i+steps)%len(scenes)]
	}
	return s
}

func indexOf(id string) int {
	return slices.IndexFunc(scenes, func(s Scene) bool { return s.ID == id })
}

// Painted reports whether the picture comes from [Scene.Paint], and not from a file.
func (s *Scene) Painted() bool { return s.compose != nil }

// CutAbove returns the part that is taken from the top, of what a wide window has no room for.
// Leaving most of the sky keeps the moons clear of the text at the head.
func (s *Scene) CutAbove() float64 {
	if s == &own {
		return 0.5
	}
	return 0.35
}

// Moves reports whether the scene has any motion.
func (s *Scene) Moves() bool { return s.drift != nil }
