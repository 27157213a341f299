//go:build !js

package platform

// KeepSeat does nothing: only a page is reloaded.
func KeepSeat(code, token string) {}

// KeptSeat returns nothing.
func KeptSeat(code string) (token string) { return "" }
