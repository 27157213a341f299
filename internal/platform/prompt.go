//go:build !js

package platform

// Prompt asks nothing: a window gets what the system's input method types.
func Prompt(title, text string) (answer string, ok bool) { return "", false }
