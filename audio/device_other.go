//go:build !linux && !js

package audio

func newDevice() device { return new(speaker) }
