//go:build !js

package canvas

import "github.com/hajimehoshi/ebiten/v2"

// Surface is what the window shows frames on.
type Surface struct{}

// Density returns the number of pixels in a device-independent one.
func (*Surface) Density() float64 { return ebiten.Monitor().DeviceScaleFactor() }
