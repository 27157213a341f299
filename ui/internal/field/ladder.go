package field

import (
	"time"

	"linefall/game"
	"linefall/internal/reward"
	"linefall/ui/internal/canvas"
)

// The colours of deeds.
const (
	Gold    canvas.Color = 0xffd35cff
	Ember   canvas.Color = 0xff8a3cff // a combo
	Leaf    canvas.Color = 0x7dffb0ff // a new level
	Warning canvas.Color = 0xff3b55ff
	Ice     canvas.Color = 0x7de3ffff // cancelled garbage
)

// fanfare is how a deed lights a board up. Lengths are in tiles.
type fanfare struct {
	colour  canvas.Color
	rainbow bool
	lasts   time.Duration
	beam    float32 // how far the cleared rows shine past the frame
	halo    float32
	rays    int
	rings   int
	swirls  int // round a spin
	sparks  int
	stars   bool    // its sparks are glints, not shards
	kick    float32 // how far the board gives
}

const ms = time.Millisecond

// ladder has more of everything on each rung. Line clears are cold and square; spins are violet, and whirl.
var ladder = [reward.Rungs]fanfare{
	reward.Single:     {colour: 0xdfe6ffff, lasts: 420 * ms, beam: 0.8, sparks: 8},
	reward.Mini:       {colour: 0xcdb4ffff, lasts: 520 * ms, beam: 2.5, halo: 0.7, swirls: 1, sparks: 16, stars: true, kick: 0.03},
	reward.Double:     {colour: 0x8cf5d2ff, lasts: 620 * ms, beam: 5, halo: 1.6, sparks: 36, kick: 0.06},
	reward.Triple:     {colour: 0x74a8ffff, lasts: 760 * ms, beam: 8, halo: 2.8, rings: 1, sparks: 64, kick: 0.1},
	reward.SpinSingle: {colour: 0xb98cffff, lasts: 900 * ms, beam: 10, halo: 3.7, rays: 10, rings: 1, swirls: 2, sparks: 90, stars: true, kick: 0.13},
	reward.Quad:       {colour: 0x55e2ffff, lasts: 1100 * ms, beam: 14, halo: 5, rays: 15, rings: 2, sparks: 140, kick: 0.2},
	reward.SpinDouble: {colour: 0xe07cffff, lasts: 1300 * ms, beam: 18, halo: 6.2, rays: 21, rings: 3, swirls: 3, sparks: 200, stars: true, kick: 0.24},
	reward.SpinTriple: {colour: 0xff6ad5ff, lasts: 1550 * ms, beam: 24, halo: 8.5, rays: 29, rings: 5, swirls: 5, sparks: 290, stars: true, kick: 0.28},
	reward.Perfect:    {colour: 0xfff3c4ff, rainbow: true, lasts: 2000 * ms, beam: 30, halo: 11, rays: 42, rings: 7, sparks: 420, kick: 0.32},
}

// The deeds that are no clears.
var (
	record   = fanfare{colour: Gold, lasts: 1800 * ms, halo: 5, rays: 10, sparks: 160, stars: true}
	knockOut = fanfare{colour: Warning, lasts: 1200 * ms, halo: 5, rings: 3, kick: 0.5}
	triumph  = fanfare{colour: Gold, lasts: 2400 * ms, halo: 10, rays: 32, rings: 4, sparks: 200, stars: true}
)

// RungColour returns the colour in which a clear is celebrated.
func RungColour(r reward.Rung) canvas.Color { return ladder[r].colour }

// tint returns the colour of the i-th of its rays, rings or sparks.
func (f *fanfare) tint(i int) canvas.Color {
	if f.rainbow {
		return ColorOf([...]game.Kind{game.Z, game.L, game.O, game.S, game.I, game.J, game.T}[i%7])
	}
	return f.colour
}
