//go:build !windows

package platform

// AttachConsole lets a Windows program that has no console of its own print
// to the terminal that started it. Elsewhere it does nothing.
func AttachConsole() {}
